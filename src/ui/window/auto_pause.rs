//! Pauses, and stops the music, when the player leaves or hides the window.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use glib::{WeakRef, clone};
use gtk::gdk;
use gtk::prelude::*;

use crate::clock::Timer;
use crate::model::{Model, Pause, Session, Soundtrack};
use crate::ui::compat;

/// How long the focus may be nowhere while it passes between the window and its menu or dialog.
const FOCUS_HANDOVER: Duration = Duration::from_millis(750);
/// sway takes the focus and gives it straight back when a screen or keyboard changes.
const FOCUS_BLINK: Duration = Duration::from_millis(200);

pub struct AutoPause {
    app: WeakRef<gtk::Application>,
    session: Session,
    soundtrack: Rc<Soundtrack>,
    handover: Timer,
    /// The main window, while it is no longer the one in front.
    left: WeakRef<gtk::Window>,
}

impl AutoPause {
    pub fn new(app: &gtk::Application, window: &gtk::Window, model: &Model) -> Rc<Self> {
        let auto_pause = Rc::new(Self {
            app: app.downgrade(),
            session: model.session.clone(),
            soundtrack: model.soundtrack.clone(),
            handover: Timer::default(),
            left: WeakRef::new(),
        });
        auto_pause.watch_focus_of(window);
        app.connect_window_added(clone!(
            #[weak]
            auto_pause,
            move |_, dialog| auto_pause.watch_focus_of(dialog)
        ));
        window.connect_realize(clone!(
            #[weak]
            auto_pause,
            move |window| auto_pause.watch_state_of(window)
        ));
        auto_pause
    }

    /// Gives the focus a moment to come back to one of our windows, and pauses if it does not.
    pub fn await_focus(self: &Rc<Self>) {
        self.handover.start(FOCUS_HANDOVER, self, |auto_pause| {
            auto_pause.pause_if_left()
        });
    }

    fn watch_focus_of(self: &Rc<Self>, window: &gtk::Window) {
        window.connect_is_active_notify(clone!(
            #[weak(rename_to = auto_pause)]
            self,
            move |window| auto_pause.follow_focus_of(window)
        ));
    }

    /// With a popup open, only the state shows that the player has left: `is-active` may not change.
    fn watch_state_of(self: &Rc<Self>, window: &gtk::Window) {
        let Some(toplevel) = window.surface().and_downcast::<gdk::Toplevel>() else {
            return;
        };
        let was_in_front = Cell::new(false);
        toplevel.connect_state_notify(clone!(
            #[weak(rename_to = auto_pause)]
            self,
            #[weak]
            window,
            move |toplevel| {
                let in_front = is_in_front(&window);
                if in_front {
                    auto_pause.left.set(None);
                    auto_pause.soundtrack.set_away(false);
                } else if was_in_front.get() {
                    auto_pause.left.set(Some(&window));
                    auto_pause.follow_focus_of(&window);
                }
                was_in_front.set(in_front);
                if compat::is_hidden(toplevel) {
                    auto_pause.leave();
                }
            }
        ));
    }

    fn follow_focus_of(self: &Rc<Self>, window: &gtk::Window) {
        if self.has_focus(window) {
            return self.soundtrack.set_away(false);
        }
        if self.session.is_covered() || self.handover.is_running() {
            self.await_focus()
        } else {
            self.handover
                .start(FOCUS_BLINK, self, |it| it.pause_if_left())
        }
    }

    fn has_focus(&self, window: &gtk::Window) -> bool {
        self.left.upgrade().as_ref() != Some(window) && has_keyboard(window)
    }

    fn pause_if_left(&self) {
        let windows = self
            .app
            .upgrade()
            .map(|app| app.windows())
            .unwrap_or_default();
        let choosing = self.session.is_paused_by(Pause::Chooser);
        if !choosing && !windows.iter().any(|window| self.has_focus(window)) {
            self.leave();
        }
    }

    fn leave(&self) {
        self.session.set_pause_reason(Pause::UntilResumed, true);
        self.soundtrack.set_away(true);
    }
}

/// Under Wayland an open popup may hold the keyboard in its window's place.
pub fn has_keyboard(window: &gtk::Window) -> bool {
    let popup = GtkWindowExt::focus(window).and_then(|it| it.ancestor(gtk::Popover::static_type()));
    window.is_active() || (popup.is_some() && is_in_front(window))
}

fn is_in_front(window: &gtk::Window) -> bool {
    let toplevel = window.surface().and_downcast::<gdk::Toplevel>();
    toplevel.is_some_and(|toplevel| toplevel.state().contains(gdk::ToplevelState::FOCUSED))
}
