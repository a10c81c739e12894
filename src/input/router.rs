//! Decides where each press goes.

use gtk::gdk::{self, Key};

use super::long_press::LongPress;
use super::presses::{BOUNCE_MS, Debouncer, HeldKeys, Repeater, Source};
use super::{
    Context, Control, Device, DeviceKind, Focus, Hit, Input, KeyPress, Moment, Pad, PadButton,
    Route, Scope, guard,
};
use crate::game::{Millis, Seat};

/// The mouse button that browsers go back with.
const BUTTON_BACK: u32 = 8;

#[derive(Default)]
pub struct Router {
    held_keys: HeldKeys,
    debouncer: Debouncer,
    repeater: Repeater,
    long_press: LongPress,
    bursts: guard::Bursts,
    /// The Shift key or the pad's button that makes steps draw while it is down.
    drawing_with: Option<Source>,
    /// The pad that the first player pressed last, unless they have used something else since.
    pad_in_use: Option<Pad>,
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
                return self.let_go(Source::Key(code));
            }
            Input::KeyboardLost => {
                self.held_keys = HeldKeys::default();
                self.release(|source| !matches!(source, Source::Button(..)));
            }
            Input::ClickEnded if self.long_press.ends_spent_click() => return Route::Nowhere,
            Input::ClickEnded => self.release(Source::is_click),
            Input::ButtonReleased { pad, button } => {
                return self.let_go(Source::Button(pad, button));
            }
        }
        Route::Widget
    }

    /// This comes far too often to be given a context.
    pub fn note_pointer_moved(&mut self) {
        self.long_press.note_pointer_moved();
    }

    /// When [`Self::repeat`] next has something to give, on the monotonic clock.
    pub fn next_repeat(&self) -> Option<Millis> {
        let times = [self.repeater.next_due(), self.long_press.due()];
        times.into_iter().flatten().min()
    }

    /// What comes of the presses that are held. A step that no longer means the same is let go.
    pub fn repeat(&mut self, context: &Context) -> Vec<Route> {
        self.repeater.release(|_, route| match route {
            Route::Page(..) => !context.is_in(Scope::TwoPeoplePlaying),
            _ if context.moment == Moment::JustEnded => true,
            Route::Action(_) => !context.is_on_page(),
            _ => matches!(context.focus, Focus::FileChooser | Focus::OtherProgram),
        });
        self.long_press.release(|_| !context.is_on_page());
        let mut routes = self.repeater.repeat(context.now);
        let is_long = self.long_press.has_matured(context.now);
        routes.extend(is_long.then_some(Route::OfferScanning));
        routes
    }

    pub fn pad_in_use(&self) -> Option<Pad> {
        self.pad_in_use
    }

    fn let_go(&mut self, released: Source) -> Route {
        let is_press = self.long_press.is_press_due(released);
        let ends_stroke = self.drawing_with == Some(released);
        self.release(|source| source == released);
        if is_press {
            Route::Focus(Control::Place)
        } else if ends_stroke {
            Route::Shared(Control::EndStroke)
        } else {
            Route::Widget
        }
    }

    fn release(&mut self, is_released: impl Fn(Source) -> bool) {
        self.repeater.release(|source, _| is_released(source));
        self.drawing_with.take_if(|source| is_released(*source));
        self.long_press.release(is_released);
    }

    /// The first of two people keeps their pad's legend whatever the other presses, so the board stays put.
    fn note_other_device(&mut self, context: &Context) {
        self.pad_in_use = match context.party.device(Seat::First) {
            Some(Device::Pad(pad)) if context.has_seats() => Some(pad),
            _ => None,
        };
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
        let half = context.bindings.half_for_key(press);
        let playing_half = half.filter(|_| context.is_in(Scope::TwoPeoplePlaying));

        if self.bursts.swallows_key(press, context) {
            return Route::Nowhere;
        }
        if let Some(route) = guard::route_key(press, is_repeat, context) {
            return route;
        }
        let is_second_players = playing_half
            .is_some_and(|(device, _)| context.party.seat_of(device) == Some(Seat::Second));
        if context.is_scanning && press.activates() && !is_second_players {
            self.pad_in_use = None;
            return if is_repeat {
                Route::Nowhere
            } else {
                self.switch_pressed(time, context)
            };
        }
        if let Some((device, control)) = playing_half {
            let Some(seat) = seat_of_half(device, context) else {
                return Route::Nowhere;
            };
            let is_new = !is_repeat
                && (control.moves_cursor() || self.debouncer.accepts(seat, source, time, guard_ms));
            if !is_new {
                return Route::Nowhere;
            }
            let route = self.player_pressed(seat, source, control, context);
            return match context.party.seat_of(device) {
                Some(_) => route,
                None => Route::JoinAndPlay(seat, device, control),
            };
        }

        self.note_other_device(context);
        let control = context.bindings.control_for_key(press, context.scope);
        let is_new = !is_repeat && self.debouncer.accepts(Seat::First, source, time, guard_ms);
        if !is_new && !may_repeat(press, control, context) {
            return Route::Nowhere;
        }
        if let Some(kind) = context.rebinding {
            return Route::Rebind(kind.binding_for(press));
        }
        if is_new && let Some(accept) = self.watch_for_switch(source, press.activates(), context) {
            return accept;
        }
        if context.focus == Focus::StartButton && press.activates() {
            self.long_press.put_off_press();
            return Route::Nowhere;
        }
        if let Some((device, _)) = half.filter(|_| may_join(press, context)) {
            match context.party.seat_for(device) {
                // The key that has opened the page, or has just joined, may still be down.
                _ if is_repeat => return Route::Nowhere,
                Some(seat) => return Route::Join(seat, device),
                None => {}
            }
        }
        let is_place_key = half.is_some_and(|(_, control)| control == Control::Place);
        if is_place_key && !press.activates() && context.is_in(Scope::TwoPeopleWaiting) {
            // As Space and Enter do, where they have not been rebound.
            return Route::Focus(Control::Place);
        }
        if context.can_draw() && matches!(press.key, Key::Shift_L | Key::Shift_R) {
            self.drawing_with = Some(source);
        }
        match control {
            Some(Control::Step(side)) if context.can_draw() && press.is_shifted() => {
                self.long_press.release(|_| true);
                Route::Page(Seat::First, Control::Draw(side))
            }
            Some(control) if context.is_on_page() => route_key(press, control, context),
            Some(Control::Mute) if context.focus == (Focus::Overlay { is_text: false }) => {
                route_key(press, Control::Mute, context)
            }
            // It closes the menu or dialog, and leaves the page behind that alone.
            Some(Control::Back) if matches!(context.focus, Focus::Overlay { .. }) => {
                Route::Focus(Control::Dismiss)
            }
            _ => Route::Widget,
        }
    }

    fn clicked(&mut self, button: u32, target: Hit, time: u32, context: &Context) -> Route {
        self.note_other_device(context);
        if button == BUTTON_BACK && context.focus != Focus::FileChooser {
            return Route::Focus(Control::Dismiss);
        }
        let is_primary = button == gdk::BUTTON_PRIMARY;
        if context.is_scanning && is_primary {
            return self.switch_pressed(time, context);
        }
        let source = Source::Click(button, target);
        // In the editor, people hold a brush or a number's button.
        let could_be_switch = is_primary && context.scope != Scope::Editor;
        if let Some(accept) = self.watch_for_switch(source, could_be_switch, context) {
            return accept;
        }
        let is_bounce = matches!(target, Hit::Cell(_) | Hit::BoardFrame)
            && !self
                .debouncer
                .accepts(Seat::First, source, time, context.guard_ms);
        let cell = match target {
            _ if is_bounce => return Route::Nowhere,
            Hit::Cell(pos) if context.is_on_page() => Some(pos),
            Hit::BoardFrame if context.is_on_page() => None,
            _ => return Route::Widget,
        };
        match (button, cell) {
            (gdk::BUTTON_PRIMARY, Some(pos)) => Route::Shared(Control::PressCell(pos)),
            (gdk::BUTTON_SECONDARY, _) => Route::Shared(Control::SecondaryPress(cell)),
            _ => Route::Widget,
        }
    }

    fn button_pressed(
        &mut self,
        pad: Pad,
        button: PadButton,
        time: u32,
        context: &Context,
    ) -> Route {
        let control = context
            .bindings
            .control_for_button(button, context.is_on_page());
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
        let own_seat = context
            .party
            .seat_of(device)
            .filter(|_| context.has_seats());
        let seat = own_seat.unwrap_or_default();

        // In a menu or dialog a pad has no seat to play from, but it is still its player's.
        let player = if context.is_for_two() {
            context.party.seat_of(device)
        } else {
            Some(Seat::First)
        };
        if player.is_some_and(|player| self.bursts.swallows(player, control, context)) {
            return Route::Nowhere;
        }
        if !two_are_playing || own_seat == Some(Seat::First) {
            self.pad_in_use = Some(pad);
        }
        if context.is_guarded() {
            return guard::route(if context.is_scanning {
                Some(Control::Place)
            } else {
                control
            });
        }
        if context.is_scanning && seat == Seat::First && context.rebinding.is_none() {
            return self.switch_pressed(time, context);
        }
        let is_step = matches!(control, Some(Control::Step(_)));
        if !is_step && !self.debouncer.accepts(seat, source, time, context.guard_ms) {
            return Route::Nowhere;
        }
        if let Some(kind) = context.rebinding {
            // Back is the way out, and any button ends the wait for a key.
            let is_bound = kind == DeviceKind::Pad && control != Some(Control::Dismiss);
            return Route::Rebind(is_bound.then(|| button.to_owned()));
        }
        if let Some(accept) = self.watch_for_switch(source, !is_step, context) {
            return accept;
        }
        let is_leaving = context.scope == Scope::Joining && control == Some(Control::Dismiss);
        if context.has_seats()
            && !is_leaving
            && let Some(seat) = context.party.seat_for(device)
        {
            return Route::Join(seat, device);
        }
        match control.map(|control| control.in_scope(context.scope)) {
            Some(control) if two_are_playing && control.is_per_player() => match own_seat {
                Some(seat) => self.player_pressed(seat, source, control, context),
                None => Route::Nowhere,
            },
            // A spare pad must not leave the others' round, and a hint moves the first cursor.
            Some(Control::Dismiss) if two_are_playing && own_seat.is_none() => Route::Nowhere,
            Some(Control::Hint) if two_are_playing && own_seat != Some(Seat::First) => {
                Route::Nowhere
            }
            Some(Control::Dismiss) if context.moment == Moment::InPlay && context.is_on_page() => {
                Control::Pause
                    .action()
                    .map_or(Route::Nowhere, Route::Action)
            }
            Some(Control::Place) if context.focus == Focus::StartButton => {
                self.long_press.put_off_press();
                Route::Nowhere
            }
            // It does not repeat, as one step too many would lay a piece.
            Some(Control::Step(side)) if context.can_draw() && self.is_drawing_with(pad) => {
                self.long_press.release(|_| true);
                Route::Page(seat, Control::Draw(side))
            }
            Some(Control::Place) if context.can_draw() => {
                self.drawing_with = Some(source);
                Route::Focus(Control::Place)
            }
            Some(control @ Control::Step(_)) => {
                self.repeater
                    .hold(seat, source, Route::Focus(control), context.now);
                Route::Focus(control)
            }
            Some(control @ (Control::Place | Control::Dismiss | Control::Menu)) => {
                Route::Focus(control)
            }
            Some(control @ (Control::ToTop | Control::ToBottom)) if context.is_on_page() => {
                Route::Page(seat, control)
            }
            Some(control) if context.is_on_page() => {
                let route = control.action().map_or(Route::Nowhere, Route::Action);
                if control.steps_through_moves() {
                    self.repeater.hold(seat, source, route.clone(), context.now);
                }
                route
            }
            None if matches!(button, "LB" | "RB") && !context.is_on_page() => Route::TurnPage {
                is_onward: button == "RB",
            },
            _ => Route::Nowhere,
        }
    }

    fn is_drawing_with(&self, pad: Pad) -> bool {
        matches!(self.drawing_with, Some(Source::Button(held, _)) if held == pad)
    }

    fn pad_lost(&mut self, pad: Pad, context: &Context) -> Route {
        self.release(|source| matches!(source, Source::Button(held, _) if held == pad));
        let was_last_used = self.pad_in_use.take_if(|in_use| *in_use == pad).is_some();
        let had_a_seat = context.party.seat_of(Device::Pad(pad)).is_some();
        let was_in_use = match context.scope {
            Scope::TwoPeoplePlaying | Scope::TwoPeopleWaiting => had_a_seat,
            _ => was_last_used,
        };
        Route::PadLost { pad, was_in_use }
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
        if context.is_guarded() {
            guard::route(Some(Control::Place))
        } else if self
            .debouncer
            .accepts(Seat::First, Source::Switch, time, context.guard_ms)
        {
            Route::Switch
        } else {
            Route::Nowhere
        }
    }

    /// Times a press that could be of a switch. Gives a route if the press accepts the offer of scanning.
    fn watch_for_switch(
        &mut self,
        source: Source,
        could_be_switch: bool,
        context: &Context,
    ) -> Option<Route> {
        if self.long_press.accepts_offer(source) && !context.is_on_page() {
            return Some(Route::Focus(Control::Place));
        }
        let is_alone = !context.has_seats() && context.is_on_page();
        if could_be_switch && is_alone && context.focus != Focus::Text {
            self.long_press.begin(source, context.now);
        }
        None
    }
}

/// Whether a key of a half that has no seat takes one, and does nothing else.
fn may_join(press: KeyPress, context: &Context) -> bool {
    // On the join page's other buttons, Space and Enter do as they always do.
    context.is_in(Scope::Joining) && (context.focus == Focus::PlayButton || !press.activates())
        || context.is_in(Scope::TwoPeopleWaiting) && !context.party.is_empty()
}

/// The seat that a half of the keyboard has, or would take in play. With both free, it takes that on its side.
fn seat_of_half(half: Device, context: &Context) -> Option<Seat> {
    let party = context.party;
    if party.is_empty() && half == Device::RightKeys {
        return Some(Seat::Second);
    }
    party.seat_of(half).or(party.seat_for(half))
}

/// Whether holding the key should do its work again and again: only moving, typing and undoing should.
fn may_repeat(press: KeyPress, control: Option<Control>, context: &Context) -> bool {
    let edits = press.is_text() || matches!(press.key, Key::BackSpace | Key::Delete);
    let is_typing = edits
        && matches!(
            context.focus,
            Focus::Text | Focus::Overlay { is_text: true }
        );
    press.moves_focus() && control != Some(Control::Back)
        || control.is_some_and(|control| control.moves_cursor() || control.steps_through_moves())
        || is_typing
}

/// Where a key that has a control goes, while the focus is on the page.
fn route_key(press: KeyPress, control: Control, context: &Context) -> Route {
    let is_among_two = matches!(
        context.scope,
        Scope::Joining
            | Scope::TwoPeoplePlaying
            | Scope::TwoPeopleWaiting
            | Scope::WithBuiltInPlayer
    );
    let is_left_to_the_widget = match (control, context.focus) {
        (Control::PutBack, _) => return Route::Page(Seat::First, control),
        (Control::Step(_) | Control::Jump(_), Focus::Board | Focus::Grid)
        | (Control::Place, Focus::Board) => return Route::Page(Seat::First, control),
        // Q is beside W and A, and on AZERTY it is the key for left.
        (Control::Quit, _) if press.is_bare() && is_among_two => true,
        // And it is under the keys of the first brushes, whose strokes could no longer be undone.
        (Control::Quit, _) if press.is_bare() && context.scope == Scope::Editor => true,
        // With Shift it is Redo, where there is any.
        (Control::BringBack, focus) => focus == Focus::Text || press.is_shifted(),
        (Control::Paste, focus) => focus == Focus::Text,
        (Control::Undo | Control::Redo, _) => false,
        (Control::Brush(_) | Control::Turn, Focus::Text) => true,
        (Control::Brush(_) | Control::Piece(_), _) => return Route::Page(Seat::First, control),
        (Control::Erase, focus) => focus != Focus::Board,
        (_, Focus::Board) => false,
        (_, Focus::Text) => {
            press.is_bare()
                && !matches!(control, Control::Help | Control::Fullscreen | Control::Test)
        }
        (_, _) => press.is_bare() && (press.moves_focus() || press.activates()),
    };
    match control.action() {
        Some(action) if !is_left_to_the_widget => Route::Action(action),
        _ => Route::Widget,
    }
}
