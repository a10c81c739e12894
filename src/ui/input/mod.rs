//! Gives every press to the router, and does what the router says.

mod events;
mod focus;
mod focus_ring;
mod idle;
mod letters;
mod popups;
mod rows;
mod scanner;
mod stepper;
mod tour;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use futures_util::StreamExt;
use glib::{Propagation, WeakRef};
use gtk::prelude::*;

use self::focus::FocusMover;
use self::idle::IdleInhibitor;
use self::scanner::Scanner;
use super::{Window, activate};
use crate::clock::Timer;
use crate::game::{Millis, Seat};
use crate::input::{
    ActiveBindings, Context, Control, Focus, Hit, Input, Moment, Route, Router, gamepad,
};
use crate::model::{Model, Pause};
use crate::words;

/// Pads are looked for once the window is up, so that the launch is no slower.
const AFTER_LAUNCH: Duration = Duration::from_millis(300);

pub struct Dispatcher {
    window: WeakRef<Window>,
    model: Rc<Model>,
    router: RefCell<Router>,
    scanner: Rc<Scanner>,
    idle_inhibitor: Rc<IdleInhibitor>,
    launch_timer: Timer,
    repeat_timer: Timer,
}

impl Dispatcher {
    /// It lasts as long as the window.
    pub fn attach(app: &gtk::Application, window: &Window) {
        let dispatcher = Rc::new(Self {
            window: window.downgrade(),
            model: window.model().clone(),
            router: RefCell::default(),
            scanner: Scanner::new(app, window),
            idle_inhibitor: IdleInhibitor::new(window),
            launch_timer: Timer::default(),
            repeat_timer: Timer::default(),
        });
        focus_ring::keep_in_view(app, window);
        let listener = Rc::downgrade(&dispatcher);
        events::listen(app, window.upcast_ref(), listener);
        dispatcher
            .launch_timer
            .start(AFTER_LAUNCH, &dispatcher, Self::listen_to_pads);
        window.connect_destroy(move |_| dispatcher.launch_timer.stop());
    }

    fn listen_to_pads(self: &Rc<Self>) {
        let dispatcher = Rc::downgrade(self);
        let mut inputs = gamepad::listen();
        glib::spawn_future_local(async move {
            while let Some((input, dispatcher)) = inputs.next().await.zip(dispatcher.upgrade()) {
                dispatcher.dispatch(input, None);
            }
        });
    }

    /// `source` is the window that the input came to. A pad's comes to none.
    fn dispatch(self: &Rc<Self>, input: Input, source: Option<&gtk::Window>) -> Propagation {
        let Some(window) = self.window.upgrade() else {
            return Propagation::Proceed;
        };
        let focus = self.focus(&window, source);
        let route = self.ask_router(focus, |router, context| router.route(input, context));
        let pad = self.router.borrow().pad_in_use();
        ActiveBindings::get().set_pad_in_use(pad);
        let is_press = matches!(
            input,
            Input::KeyPressed { .. } | Input::ButtonPressed { .. } | Input::Clicked { .. }
        );
        if is_press
            && route != Route::Nowhere
            && window.page().is_some_and(|page| page.skip_ahead())
        {
            return Propagation::Stop;
        }
        let is_click_outside = route == Route::Widget
            && matches!(focus, Focus::Overlay { .. })
            && matches!(input, Input::Clicked { target, .. } if target != Hit::OtherSurface);
        if is_click_outside && close_popover_without_grab(&window) {
            return Propagation::Stop;
        }
        let propagation = self.carry_out(&window, route);
        if matches!(input, Input::ButtonPressed { .. }) {
            self.idle_inhibitor.note_pad_press();
        }
        propagation
    }

    fn repeat(self: &Rc<Self>) {
        if let Some(window) = self.window.upgrade() {
            for route in self.ask_router(self.focus(&window, None), Router::repeat) {
                self.carry_out(&window, route);
            }
        }
    }

    fn focus(&self, window: &Window, source: Option<&gtk::Window>) -> Focus {
        if self.model.session.is_paused_by(Pause::Chooser) {
            return Focus::FileChooser;
        }
        let in_use = source.cloned().or_else(|| focus::active_window(window));
        in_use.map_or(Focus::OtherProgram, |in_use| {
            focus::kind(&in_use, self.model.session.is_covered())
        })
    }

    fn moment(&self) -> Moment {
        let latest = self.model.session.latest();
        if latest.is_some_and(|it| it.is_guarded && it.ending.is_some()) {
            Moment::JustEnded
        } else if self.model.is_round_in_play() {
            Moment::InPlay
        } else {
            Moment::AtRest
        }
    }

    /// Gives the router its context, and then sets the timer for any step that it holds.
    fn ask_router<T>(
        self: &Rc<Self>,
        focus: Focus,
        ask: impl FnOnce(&mut Router, &Context) -> T,
    ) -> T {
        let active = ActiveBindings::get();
        let context = Context {
            bindings: &active.bindings(),
            party: self.model.seats.party(),
            scope: self.model.input_scope(),
            moment: self.moment(),
            focus,
            rebinding: active.rebinding().map(|(kind, _)| kind),
            is_scanning: self.scanner.is_on(),
            guard_ms: self.model.preferences.int("repeat-guard").unsigned_abs(),
            now: (self.repeat_timer.clock().monotonic() / 1000) as Millis,
        };
        let mut router = self.router.borrow_mut();
        let answer = ask(&mut router, &context);
        match router.next_repeat() {
            Some(due) => self.repeat_timer.start(
                Duration::from_millis(due.saturating_sub(context.now)),
                self,
                Self::repeat,
            ),
            None => self.repeat_timer.stop(),
        }
        answer
    }

    fn carry_out(&self, window: &Window, route: Route) -> Propagation {
        let Some(page) = window.page() else {
            return Propagation::Proceed;
        };
        match route {
            Route::Widget => return Propagation::Proceed,
            Route::Nowhere => {}
            // Away from play there is nothing to put back, and Escape leaves the page.
            Route::Page(_, Control::PutBack) if !self.model.navigator.screen().shows_session() => {
                activate(window, "win.back", None)
            }
            Route::Page(seat, Control::PutBack) => {
                return page.handle(seat, Control::PutBack).into();
            }
            Route::Page(seat, control) => {
                window.set_focus_visible(true);
                page.handle(seat, control);
            }
            Route::Shared(control) => {
                page.handle(Seat::First, control);
                return Propagation::Proceed;
            }
            Route::Focus(control) => work_focus(window, control),
            Route::Action(action) => activate(page.widget(), action, None),
            Route::TurnPage { is_onward } => {
                FocusMover::in_active_window(window).and_then(|mover| mover.turn_page(is_onward));
            }
            Route::Join(seat, device) => {
                self.model.seats.join(seat, device);
                let joined = words::joined(seat, device);
                // The join page shows it by itself.
                match window.play_page() {
                    Some(_) => window.report(&joined),
                    None => window.say(&joined),
                }
            }
            Route::JoinAndPlay(seat, device, control) => {
                self.model.seats.join(seat, device);
                return self.carry_out(window, Route::Page(seat, control));
            }
            Route::Switch => self.scanner.press(),
            Route::Rebind(input) => ActiveBindings::get().finish_rebinding(input),
            Route::CloseFileChooser => window.close_chooser(),
            Route::OfferScanning => self.model.offer_scanning(),
            Route::PadLost { pad, was_in_use } => self.model.lose_pad(pad, was_in_use),
        }
        Propagation::Stop
    }
}

impl events::Listener for Dispatcher {
    fn hear(self: Rc<Self>, input: Input, source: &gtk::Window) -> Propagation {
        self.dispatch(input, Some(source))
    }

    fn note_pointer_moved(&self) {
        self.router.borrow_mut().note_pointer_moved();
    }
}

/// Says whether there was one.
fn close_popover_without_grab(window: &Window) -> bool {
    FocusMover::in_active_window(window)
        .is_some_and(|mover| mover.is_in_popover_without_grab() && mover.close_popover())
}

/// Does for a pad what GTK does for a keyboard.
fn work_focus(window: &Window, control: Control) {
    let Some(mover) = FocusMover::in_active_window(window) else {
        return;
    };
    match control {
        Control::Step(side) => mover.step(side),
        Control::Place => mover.accept(),
        Control::Dismiss | Control::Menu if mover.close_popover() => {}
        Control::Dismiss => window.dismiss(),
        Control::Menu => mover.open_menu(),
        _ => {}
    }
}
