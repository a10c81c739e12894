//! Decides where each press goes.

use gtk::gdk::{self, Key};

use super::bindings::Bindings;
use super::party::keyboard_half;
use super::presses::{BOUNCE_MS, Debouncer, HeldKeys, Repeater, Source};
use super::{Control, Device, DeviceKind, KeyPress, PadButton, Party};
use crate::game::{Millis, Pos, Seat};

/// Something that a device did. Each `time` is the device's own, in milliseconds that wrap round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    KeyPressed {
        press: KeyPress,
        time: u32,
    },
    KeyReleased {
        code: u32,
    },
    /// A menu, a dialog or another program will get the releases of the keys that are down.
    KeyboardLost,
    /// A mouse button or a finger.
    Clicked {
        button: u32,
        target: Target,
        time: u32,
    },
    ButtonPressed {
        pad: usize,
        button: PadButton,
        time: u32,
    },
    ButtonReleased {
        pad: usize,
        button: PadButton,
    },
    PadLost {
        pad: usize,
    },
}

/// What is under a click.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Cell(Pos),
    BoardFrame,
    OffBoard,
}

/// What the page in view means for input.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    Ordinary,
    MyLevels,
    Editor,
    /// Two people are choosing their devices.
    Joining,
    /// Two people are laying pieces.
    TwoPeoplePlaying,
    /// Any other moment of a game for two.
    GameForTwo,
}

/// What has the keyboard focus.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Focus {
    Board,
    /// The map's levels, which are moved about as a board's cells are, but pressed as buttons are.
    Grid,
    Text,
    #[default]
    Other,
    /// Something in a menu, a list that has dropped down or a dialog.
    Overlay {
        is_text: bool,
    },
    FileChooser,
    OtherProgram,
}

/// All that the meaning of a press depends on.
pub struct Context<'a> {
    pub bindings: &'a Bindings,
    pub party: Party,
    pub scope: Scope,
    pub focus: Focus,
    /// The kind of device whose next press is to be bound to a control.
    pub rebinding: Option<DeviceKind>,
    pub is_scanning: bool,
    /// A second press of the same thing within so many milliseconds is ignored.
    pub guard_ms: u32,
    /// The monotonic clock.
    pub now: Millis,
}

impl Context<'_> {
    fn is_on_page(&self) -> bool {
        matches!(
            self.focus,
            Focus::Board | Focus::Grid | Focus::Text | Focus::Other
        )
    }

    fn is_in(&self, scope: Scope) -> bool {
        self.scope == scope && self.is_on_page()
    }
}

/// Where a press goes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Route {
    /// GTK gives it to the widget that has the focus, or is under the pointer.
    Widget,
    Nowhere,
    /// To the page's board or grid. Sides are as they are on the screen.
    Page(Seat, Control),
    /// Moves the focus, presses what has it, or opens or closes a menu.
    Focus(Control),
    Action(&'static str),
    Join(Device),
    /// The one switch takes what scanning offers.
    Switch,
    /// The key's name or the button's id for the control that waits for one, or `None` to cancel.
    Rebind(Option<String>),
    CloseFileChooser,
    /// A pad that somebody was playing with has gone.
    Pause,
}

#[derive(Default)]
pub struct Router {
    held_keys: HeldKeys,
    debouncer: Debouncer,
    repeater: Repeater,
    /// The pad that the first player pressed last, unless they have used something else since.
    pad_in_use: Option<usize>,
}

impl Router {
    pub fn route(&mut self, input: Input, context: &Context) -> Route {
        match input {
            Input::KeyPressed { press, time } => return self.key_pressed(press, time, context),
            Input::Clicked {
                button,
                target,
                time,
            } => return self.clicked(button, target, time, context),
            Input::ButtonPressed { pad, button, time } => {
                return self.button_pressed(pad, button, time, context);
            }
            Input::PadLost { pad } => return self.pad_lost(pad, context),
            Input::KeyReleased { code } => {
                self.held_keys.release(code);
                self.repeater
                    .release(|source, _| source == Source::Key(code));
            }
            Input::KeyboardLost => {
                self.held_keys = HeldKeys::default();
                self.repeater
                    .release(|source, _| matches!(source, Source::Key(_)));
            }
            Input::ButtonReleased { pad, button } => {
                self.repeater
                    .release(|source, _| source == Source::Button(pad, button));
            }
        }
        Route::Widget
    }

    /// When [`Self::repeat`] next has something to give, on the monotonic clock.
    pub fn next_repeat(&self) -> Option<Millis> {
        self.repeater.next_due()
    }

    /// The steps that are held and due again. One that no longer means the same is let go.
    pub fn repeat(&mut self, context: &Context) -> Vec<Route> {
        self.repeater.release(|_, route| match route {
            Route::Page(..) => !context.is_in(Scope::TwoPeoplePlaying),
            _ => matches!(context.focus, Focus::FileChooser | Focus::OtherProgram),
        });
        self.repeater.repeat(context.now)
    }

    pub fn kind_in_use(&self) -> DeviceKind {
        match self.pad_in_use {
            Some(_) => DeviceKind::Pad,
            None => DeviceKind::Keyboard,
        }
    }

    fn key_pressed(&mut self, press: KeyPress, time: u32, context: &Context) -> Route {
        let is_repeat = self.held_keys.is_repeat(press.code, time);
        let source = Source::Key(press.code);
        // Keys do not bounce, so they are guarded only for a player who has asked for more.
        let guard_ms = if context.guard_ms > BOUNCE_MS {
            context.guard_ms
        } else {
            0
        };
        let half = keyboard_half(press);

        if context.is_scanning && press.activates() {
            self.pad_in_use = None;
            return if is_repeat {
                Route::Nowhere
            } else {
                self.switch_pressed(time, context)
            };
        }
        if let Some((device, control)) = half.filter(|_| context.is_in(Scope::TwoPeoplePlaying)) {
            let seat = context.party.seat_of(device);
            let is_new = !is_repeat
                && (control.moves_cursor() || self.debouncer.accepts(seat, source, time, guard_ms));
            return if is_new {
                self.player_pressed(seat, source, control, context)
            } else {
                Route::Nowhere
            };
        }

        self.pad_in_use = None;
        let control = context.bindings.control_for_key(press);
        let is_new = !is_repeat && self.debouncer.accepts(Seat::First, source, time, guard_ms);
        if !is_new && !may_repeat(press, control, context) {
            return Route::Nowhere;
        }
        if let Some(kind) = context.rebinding {
            let can_be_bound = kind == DeviceKind::Keyboard
                && press.is_bare()
                && !matches!(press.key, Key::Escape | Key::Tab);
            return Route::Rebind(press.key.name().filter(|_| can_be_bound).map(String::from));
        }
        match (half, control) {
            (Some((device, Control::Step(_))), _) if context.is_in(Scope::Joining) => {
                Route::Join(device)
            }
            (_, Some(control)) if context.is_on_page() => route_key(press, control, context),
            // It closes the menu or dialog, and leaves the page behind that alone.
            (_, Some(Control::Back)) if matches!(context.focus, Focus::Overlay { .. }) => {
                Route::Focus(Control::Dismiss)
            }
            _ => Route::Widget,
        }
    }

    fn clicked(&mut self, button: u32, target: Target, time: u32, context: &Context) -> Route {
        if !context.is_in(Scope::TwoPeoplePlaying) {
            self.pad_in_use = None;
        }
        if context.is_scanning && button == gdk::BUTTON_PRIMARY {
            return self.switch_pressed(time, context);
        }
        let source = Source::Click(button, target);
        let is_bounce = target != Target::OffBoard
            && !self
                .debouncer
                .accepts(Seat::First, source, time, context.guard_ms);
        if is_bounce {
            Route::Nowhere
        } else {
            Route::Widget
        }
    }

    fn button_pressed(
        &mut self,
        pad: usize,
        button: PadButton,
        time: u32,
        context: &Context,
    ) -> Route {
        let control = context.bindings.control_for_button(button);
        match context.focus {
            Focus::FileChooser if control == Some(Control::Dismiss) || context.is_scanning => {
                return Route::CloseFileChooser;
            }
            Focus::FileChooser | Focus::OtherProgram => return Route::Nowhere,
            _ => {}
        }
        let device = Device::Pad(pad);
        let source = Source::Button(pad, button);
        let two_are_playing = context.is_in(Scope::TwoPeoplePlaying);
        let seat = if two_are_playing {
            context.party.seat_of(device)
        } else {
            Seat::First
        };

        if seat == Seat::First {
            self.pad_in_use = Some(pad);
            if let Some(kind) = context.rebinding {
                // A button also ends the wait for a key, so that a player with only a pad is not stuck.
                return Route::Rebind((kind == DeviceKind::Pad).then(|| button.to_owned()));
            }
            if context.is_scanning {
                return self.switch_pressed(time, context);
            }
        }
        let is_step = matches!(control, Some(Control::Step(_)));
        if !is_step && !self.debouncer.accepts(seat, source, time, context.guard_ms) {
            return Route::Nowhere;
        }
        if context.is_in(Scope::Joining)
            && !context.party.includes(device)
            && control != Some(Control::Dismiss)
        {
            return Route::Join(device);
        }
        match control {
            Some(control) if two_are_playing && control.is_per_player() => {
                self.player_pressed(seat, source, control, context)
            }
            Some(control @ Control::Step(_)) => {
                self.repeater
                    .hold(seat, source, Route::Focus(control), context.now);
                Route::Focus(control)
            }
            Some(control @ (Control::Place | Control::Dismiss | Control::Menu)) => {
                Route::Focus(control)
            }
            Some(control) if context.is_on_page() => {
                control.action().map_or(Route::Nowhere, Route::Action)
            }
            _ => Route::Nowhere,
        }
    }

    fn pad_lost(&mut self, pad: usize, context: &Context) -> Route {
        self.repeater
            .release(|source, _| matches!(source, Source::Button(held, _) if held == pad));
        let was_in_use = self.pad_in_use.take_if(|in_use| *in_use == pad).is_some();
        let had_a_seat =
            context.scope == Scope::TwoPeoplePlaying && context.party.includes(Device::Pad(pad));
        if was_in_use || had_a_seat {
            Route::Pause
        } else {
            Route::Nowhere
        }
    }

    /// One of two people has worked a control of their own.
    fn player_pressed(
        &mut self,
        seat: Seat,
        source: Source,
        control: Control,
        context: &Context,
    ) -> Route {
        let route = Route::Page(seat, control);
        if control.moves_cursor() {
            self.repeater.hold(seat, source, route.clone(), context.now);
        }
        route
    }

    fn switch_pressed(&mut self, time: u32, context: &Context) -> Route {
        if self
            .debouncer
            .accepts(Seat::First, Source::Switch, time, context.guard_ms)
        {
            Route::Switch
        } else {
            Route::Nowhere
        }
    }
}

/// Whether holding the key should do its work again and again: only moving and typing should.
fn may_repeat(press: KeyPress, control: Option<Control>, context: &Context) -> bool {
    let edits = press.is_text() || matches!(press.key, Key::BackSpace | Key::Delete);
    let is_typing = edits
        && matches!(
            context.focus,
            Focus::Text | Focus::Overlay { is_text: true }
        );
    press.moves_focus() && control != Some(Control::Back)
        || control.is_some_and(Control::moves_cursor)
        || is_typing
}

/// Where a key that has a control goes, while the focus is on the page.
fn route_key(press: KeyPress, control: Control, context: &Context) -> Route {
    let is_among_two = matches!(
        context.scope,
        Scope::Joining | Scope::TwoPeoplePlaying | Scope::GameForTwo
    );
    let is_left_to_the_widget = match (control, context.focus) {
        (Control::PutBack, _) => return Route::Page(Seat::First, control),
        (Control::Step(_) | Control::Jump(_), Focus::Board | Focus::Grid)
        | (Control::Place, Focus::Board) => return Route::Page(Seat::First, control),
        // Q is beside W and A, and on AZERTY it is the key for left.
        (Control::Quit, _) if press.is_bare() && is_among_two => true,
        (Control::PasteLevel, _) => context.scope != Scope::MyLevels,
        (Control::Undo | Control::Redo, _) => context.scope != Scope::Editor,
        (Control::Erase, focus) => context.scope != Scope::Editor || focus != Focus::Board,
        (_, Focus::Board) => false,
        (_, Focus::Text) => {
            press.is_bare() && !matches!(control, Control::Help | Control::Fullscreen)
        }
        (_, _) => press.is_bare() && (press.moves_focus() || press.activates()),
    };
    match control.action() {
        Some(action) if !is_left_to_the_widget => Route::Action(action),
        _ => Route::Widget,
    }
}
