//! Keeps the screen awake while somebody plays by pad. The desktop counts only keys and the pointer as use.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use glib::{WeakRef, clone};
use gtk::prelude::*;

use crate::clock::Timer;
use crate::game::Seat;
use crate::i18n::gettext;
use crate::input::{ActiveBindings, Device, DeviceKind, Scope};
use crate::model::{Abilities, Model, Pause};
use crate::signal;
use crate::ui::Window;

/// A player who has pressed nothing for so long has left, even from an untimed game.
const PATIENCE: Duration = Duration::from_secs(10 * 60);

pub struct IdleInhibitor {
    window: WeakRef<Window>,
    /// Runs from each press of a pad in play.
    patience: Timer,
    cookie: Cell<Option<u32>>,
}

impl IdleInhibitor {
    pub fn new(window: &Window) -> Rc<Self> {
        let inhibitor = Rc::new(Self {
            window: window.downgrade(),
            patience: Timer::default(),
            cookie: Cell::default(),
        });
        let refresh = clone!(
            #[weak]
            inhibitor,
            move |_: &Window| inhibitor.refresh()
        );
        let model = window.model();
        signal::watch(window, &model.session, "updated", refresh.clone());
        model.navigator.changes.watch(window, refresh.clone());
        ActiveBindings::get().changes.watch(window, refresh.clone());
        window.connect_is_active_notify(refresh);
        inhibitor
    }

    pub fn note_pad_press(self: &Rc<Self>) {
        self.patience.start(PATIENCE, self, |it| it.refresh());
        self.refresh();
    }

    fn refresh(&self) {
        let Some(window) = self.window.upgrade() else {
            return;
        };
        let is_wanted =
            self.patience.is_running() && window.is_active() && pad_plays(window.model());
        let Some(app) = window.application() else {
            return;
        };
        if is_wanted && self.cookie.get().is_none() {
            let reason = gettext("A game is being played by gamepad");
            let idle = gtk::ApplicationInhibitFlags::IDLE;
            self.cookie
                .set(Some(app.inhibit(Some(&window), idle, Some(&reason))));
        } else if !is_wanted {
            self.patience.stop();
            // A desktop that cannot be asked gives 0.
            if let Some(cookie) = self.cookie.take().filter(|cookie| *cookie != 0) {
                app.uninhibit(cookie);
            }
        }
    }
}

/// Whether a pad is at work in a round, a replay or the editor.
fn pad_plays(model: &Model) -> bool {
    let scope = model.input_scope();
    let has_pad = |seat| matches!(model.seats.party().device(seat), Some(Device::Pad(_)));
    let is_by_pad = ActiveBindings::get().kind_in_use() == DeviceKind::Pad
        || scope == Scope::TwoPeoplePlaying && Seat::BOTH.into_iter().any(has_pad);
    let is_running = model.session.abilities().contains(Abilities::PAUSE)
        && !model.session.is_paused_by(Pause::UntilResumed);
    is_by_pad && (is_running || scope == Scope::Editor)
}
