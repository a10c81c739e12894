//! Pauses when the player leaves or hides the window.

use std::rc::Rc;
use std::time::Duration;

use glib::{WeakRef, clone};
use gtk::gdk;
use gtk::prelude::*;

use crate::model::{Pause, Session, Timer};
use crate::ui::compat;

/// How long the focus may be nowhere while it passes between the window and its menu or dialog.
const FOCUS_HANDOVER: Duration = Duration::from_millis(750);

pub struct AutoPause {
    app: WeakRef<gtk::Application>,
    session: Session,
    handover: Timer,
}

impl AutoPause {
    pub fn new(app: &gtk::Application, window: &gtk::Window, session: &Session) -> Rc<Self> {
        let auto_pause = Rc::new(Self {
            app: app.downgrade(),
            session: session.clone(),
            handover: Timer::default(),
        });
        auto_pause.watch_focus_of(window);
        app.connect_window_added(clone!(
            #[weak]
            auto_pause,
            move |_, dialog| auto_pause.watch_focus_of(dialog)
        ));
        window.connect_realize(clone!(
            #[weak]
            session,
            move |window| pause_when_hidden(window, &session)
        ));
        auto_pause
    }

    /// Gives the focus a moment to come back to one of our windows, and pauses if it does not.
    pub fn await_focus(self: &Rc<Self>) {
        (self.handover).start(FOCUS_HANDOVER, self, |auto_pause| {
            auto_pause.pause_if_left()
        });
    }

    fn watch_focus_of(self: &Rc<Self>, window: &gtk::Window) {
        window.connect_is_active_notify(clone!(
            #[weak(rename_to = auto_pause)]
            self,
            move |window| {
                if window.is_active() {
                    return;
                }
                match auto_pause.session.is_covered() || auto_pause.handover.is_running() {
                    true => auto_pause.await_focus(),
                    false => auto_pause.pause_if_left(),
                }
            }
        ));
    }

    fn pause_if_left(&self) {
        let windows = (self.app.upgrade().map(|app| app.windows())).unwrap_or_default();
        let choosing = self.session.is_paused_by(Pause::Chooser);
        if !choosing && !windows.iter().any(GtkWindowExt::is_active) {
            self.session.set_paused(Pause::Player, true);
        }
    }
}

fn pause_when_hidden(window: &gtk::Window, session: &Session) {
    if let Some(toplevel) = window.surface().and_downcast::<gdk::Toplevel>() {
        toplevel.connect_state_notify(clone!(
            #[weak]
            session,
            move |toplevel| {
                if compat::is_hidden(toplevel) {
                    session.set_paused(Pause::Player, true);
                }
            }
        ));
    }
}
