//! The session's part in watching a replay.

use glib::subclass::prelude::*;

use super::{Pause, Session, pace};
use crate::game::{Event, Millis, Replay};

/// The longest sleep in a replay, whose moves and seek bar do not wait for the water.
const LONGEST_SLEEP_MS: Millis = 100;
/// A record may hold any number of moves in one instant. Only the last few are shown happening.
const MOST_EVENTS: usize = 16;

/// Where a replay has got to.
#[derive(Debug, Clone, Copy)]
pub struct Watching {
    pub time: Millis,
    pub length: Millis,
    pub running: bool,
}

impl Watching {
    pub(super) fn of(replay: &Replay, held: bool) -> Self {
        Self {
            time: replay.time(),
            length: replay.length(),
            running: !held && replay.time() < replay.length(),
        }
    }
}

impl Session {
    pub fn is_watching(&self) -> bool {
        self.imp().replay.borrow().is_some()
    }

    pub fn read_replay<T>(&self, ask: impl FnOnce(&Replay) -> T) -> Option<T> {
        self.imp().replay.borrow().as_ref().map(ask)
    }

    pub fn watch(&self, replay: Replay) {
        // The pause has the game saved as it stands.
        self.set_paused(Pause::Player, true);
        self.imp().replay.replace(Some(replay));
        self.refresh();
        self.set_paused(Pause::Player, false);
    }

    /// Leaves the game paused, and any replay behind.
    pub fn leave(&self) {
        self.set_paused(Pause::Player, true);
        if self.imp().replay.take().is_some() {
            self.refresh();
        }
    }

    /// Pauses or resumes. A replay that has run to its end starts again.
    pub fn toggle_pause(&self) {
        let ended = self.read_replay(|replay| replay.time() == replay.length()) == Some(true);
        if ended {
            self.seek(0);
        }
        self.set_paused(Pause::Player, !ended && !self.is_paused_by(Pause::Player));
    }

    pub fn seek(&self, time: Millis) {
        if let Some(replay) = &mut *self.imp().replay.borrow_mut() {
            replay.seek(time, &mut Vec::new());
        }
        self.imp().stopwatch.take();
        self.refresh();
    }

    pub fn set_replay_speed(&self, speed: u32) {
        self.imp().replay_speed.set(speed);
    }

    fn speed(&self) -> u64 {
        self.imp().replay_speed.get().max(1).into()
    }

    pub(super) fn advance_replay(&self, elapsed: Millis, events: &mut Vec<Event>) {
        if let Some(replay) = &mut *self.imp().replay.borrow_mut() {
            replay.seek(replay.time() + elapsed * self.speed(), events);
            events.drain(..events.len().saturating_sub(MOST_EVENTS));
        }
    }

    /// How long to sleep, given how long the water would at normal speed.
    pub(super) fn replay_sleep(&self, water: Option<Millis>) -> Millis {
        (water.unwrap_or(Millis::MAX) / self.speed()).clamp(pace::FRAME_MS, LONGEST_SLEEP_MS)
    }
}
