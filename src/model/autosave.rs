//! Gives the game in view to the profile as it changes.

use std::cell::Cell;
use std::rc::Rc;

use super::{Cause, Profile, Session, Update};
use crate::game::{Event, Game, Stage};
use crate::signal;

pub struct Autosave {
    session: Session,
    profile: Profile,
    /// The game in view as the profile last had it, so that one that is only looked at is not written.
    last_saved: Cell<Option<Stage>>,
}

impl Autosave {
    pub fn follow(session: &Session, profile: &Profile) -> Rc<Self> {
        let autosave = Rc::new(Self {
            session: session.clone(),
            profile: profile.clone(),
            last_saved: Cell::default(),
        });
        session.follow(&autosave, |autosave, update| autosave.note_update(update));
        signal::follow(&autosave, session, "closing", |autosave| {
            autosave.save();
            autosave.profile.write_pending_now();
        });
        signal::follow(&autosave, session, "finished", |autosave| {
            if let Some(game) = autosave.session.read(Game::clone).filter(Game::is_scored) {
                autosave.profile.save_game(game);
            }
            let has_passed = |game: &Game| game.can_pass_level() && game.round().is_passed();
            if let Some(game) = autosave.session.read(Game::clone).filter(has_passed) {
                autosave.profile.pass_level(game);
            }
        });
        autosave
    }

    /// Saves the game in view if it is in progress and has changed. A result is recorded only when it finishes.
    pub fn save(&self) {
        let if_changed = |game: &Game| {
            let is_saved = game.is_in_progress() && game.slot().is_some();
            let stage = Some(game.stage());
            (is_saved && self.last_saved.replace(stage) != stage).then(|| game.clone())
        };
        if let Some(game) = self.session.read(if_changed).flatten() {
            self.profile.save_game(game);
        }
    }

    /// Saves soon after a move, and at once when play stops or a round begins or ends.
    fn note_update(&self, update: &Update) {
        let is_urgent = match update.cause {
            Cause::Opened => {
                self.last_saved.set(self.session.read(Game::stage));
                return;
            }
            Cause::NextRound => true,
            Cause::Pause => update.paused,
            _ => update.events.contains(&Event::Ended),
        };
        if is_urgent || update.cause == Cause::Move {
            self.save();
        }
        if is_urgent && update.watching.is_none() {
            self.profile.write_pending_now();
        }
    }
}
