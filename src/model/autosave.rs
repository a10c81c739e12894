//! Gives the game in view to the profile as it changes.

use std::cell::RefCell;
use std::rc::Rc;

use glib::clone;

use super::{Cause, Profile, Session, Update};
use crate::game::{Event, Game};

pub struct Autosave {
    profile: Profile,
    /// The game in view as the profile last had it, so that one that is only looked at is not written.
    last_saved: RefCell<Option<Game>>,
}

impl Autosave {
    pub fn follow(session: &Session, profile: &Profile) -> Rc<Self> {
        let autosave = Rc::new(Self {
            profile: profile.clone(),
            last_saved: RefCell::default(),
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
            move |game| {
                autosave.save(game);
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

    /// Saves a game in progress, if it has changed. A result is recorded only when its game finishes.
    pub fn save(&self, game: &Game) {
        let has_changed = self.last_saved.borrow().as_ref() != Some(game);
        if has_changed && game.is_in_progress() && game.slot().is_some() {
            self.last_saved.replace(Some(game.clone()));
            self.profile.save_game(game.clone());
        }
    }

    /// Saves soon after a move, and at once when play stops or a round begins or ends.
    fn note_update(&self, session: &Session, update: &Update) {
        let is_urgent = match update.cause {
            Cause::Opened => {
                self.last_saved.replace(session.read(Game::clone));
                return;
            }
            Cause::NextRound => true,
            Cause::Pause => update.paused,
            Cause::Move | Cause::Time | Cause::Seek | Cause::Redraw => {
                update.events.contains(&Event::Ended)
            }
        };
        if (is_urgent || update.cause == Cause::Move)
            && let Some(game) = session.read(Game::clone)
        {
            self.save(&game);
            if is_urgent {
                self.profile.write_pending_now();
            }
        }
    }
}
