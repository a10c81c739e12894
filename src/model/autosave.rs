//! Gives the game in view to the profile as it changes.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;

use super::{Cause, Profile, Session, Update};
use crate::game::{Event, Game, Stage};

pub struct Autosave {
    profile: Profile,
    /// The game in view as the profile last had it, so that one that is only looked at is not written.
    last_saved: Cell<Option<Stage>>,
}

impl Autosave {
    pub fn follow(session: &Session, profile: &Profile) -> Rc<Self> {
        let autosave = Rc::new(Self {
            profile: profile.clone(),
            last_saved: Cell::default(),
        });
        session.connect_updated(clone!(
            #[weak]
            autosave,
            #[weak]
            session,
            move |update| autosave.note_update(&session, update)
        ));
        session.connect_closing(clone!(
            #[weak]
            autosave,
            move |session| {
                autosave.save(session);
                autosave.profile.write_pending_now();
            }
        ));
        let profile = profile.clone();
        session.connect_finished(move |game| {
            if game.is_scored() {
                profile.save_game(game.clone());
            }
        });
        autosave
    }

    /// Saves the game in view if it is in progress and has changed. A result is recorded only when it finishes.
    pub fn save(&self, session: &Session) {
        let if_changed = |game: &Game| {
            let is_saved = game.is_in_progress() && game.slot().is_some();
            let stage = Some(game.stage());
            (is_saved && self.last_saved.replace(stage) != stage).then(|| game.clone())
        };
        if let Some(game) = session.read(if_changed).flatten() {
            self.profile.save_game(game);
        }
    }

    /// Saves soon after a move, and at once when play stops or a round begins or ends.
    fn note_update(&self, session: &Session, update: &Update) {
        let is_urgent = match update.cause {
            Cause::Opened => {
                self.last_saved.set(session.read(Game::stage));
                return;
            }
            Cause::NextRound => true,
            Cause::Pause => update.paused,
            Cause::Move | Cause::Time | Cause::Seek | Cause::Redraw => {
                update.events.contains(&Event::Ended)
            }
        };
        if is_urgent || update.cause == Cause::Move {
            self.save(session);
        }
        if is_urgent && update.watching.is_none() {
            self.profile.write_pending_now();
        }
    }
}
