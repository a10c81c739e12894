//! Undoing the latest step that put work aside, until the next piece is laid.
//!
//! A try that is started again stays in its slot as the saved game until then, so it outlasts
//! quitting too.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Cause, Model, Navigator, Notice, Profile, Session, Undoable, my_levels};
use crate::game::Game;
use crate::signal::{self, Changes};
use crate::storage::Section;

impl Undoable {
    pub(super) fn game(&self) -> Option<&Game> {
        match self {
            Self::Restart(dropped) | Self::Leaving(dropped) => Some(&dropped.game),
            Self::Deletion(_) | Self::Reset(_) => None,
        }
    }

    /// Whether nothing else has brought the work back since, or ended it after a question.
    fn is_still_possible(&self, profile: &Profile) -> bool {
        match self {
            Self::Restart(dropped) if dropped.game.slot().is_some() => {
                profile.saved_version_of(&dropped.game).is_some()
            }
            Self::Restart(_) | Self::Leaving(_) => true,
            Self::Deletion(ids) => ids.iter().any(|id| profile.levels().is_deleted(id)),
            Self::Reset(section) => profile.latest_reset(*section).is_some(),
        }
    }
}

pub struct Undo {
    /// There is another step to undo, or none.
    pub changes: Changes,
    session: Session,
    profile: Profile,
    latest: RefCell<Option<Undoable>>,
    /// The saved try that ends once another in its slot is begun.
    restarted: RefCell<Option<Game>>,
}

impl Undo {
    pub(super) fn follow(navigator: &Navigator, session: &Session, profile: &Profile) -> Rc<Self> {
        let undo = Rc::new(Self {
            changes: Changes::default(),
            session: session.clone(),
            profile: profile.clone(),
            latest: RefCell::default(),
            restarted: RefCell::default(),
        });
        navigator.connect_told(glib::clone!(
            #[weak]
            undo,
            move |notice| undo.note(notice)
        ));
        signal::follow(&undo, session, "laid", |undo| undo.note_game(true));
        session.follow(&undo, |undo, update| {
            if update.cause == Cause::Opened {
                undo.note_game(false);
            }
        });
        signal::follow(&undo, &profile.changes, "changed", |undo| {
            undo.forget_if(|step| !step.is_still_possible(&undo.profile));
        });
        undo
    }

    pub fn latest(&self) -> Option<Undoable> {
        self.latest.borrow().clone()
    }

    pub(super) fn bring_back(&self, model: &Model) {
        let latest = self.latest();
        self.forget_if(|_| true);
        match latest {
            Some(Undoable::Restart(dropped) | Undoable::Leaving(dropped)) => {
                model.navigator.return_to(*dropped);
                model.navigator.tell(Notice::GameRestored);
            }
            Some(Undoable::Deletion(ids)) => my_levels::restore(model, ids),
            Some(Undoable::Reset(section)) => undo_reset(model, section),
            None => {}
        }
    }

    fn note(&self, notice: &Notice) {
        match notice {
            Notice::Undoable(step) => {
                if let Some(saved) = step.game().filter(|game| game.slot().is_some()) {
                    self.restarted.replace(Some(saved.clone()));
                }
                self.latest.replace(Some(step.clone()));
                self.changes.emit();
            }
            // The reset before that one is no slip to undo.
            Notice::ResetUndone(undone) => {
                self.forget_if(|step| matches!(step, Undoable::Reset(section) if section == undone))
            }
            _ => {}
        }
    }

    /// A game has come into view, or a piece has been laid in it.
    fn note_game(&self, has_laid: bool) {
        let Some((id, slot)) = self.session.read(|game| (game.id(), game.slot())) else {
            return;
        };
        let is_in_view = |game: &Game| slot.is_some() && game.slot() == slot && game.id() == id;
        self.forget_if(|step| has_laid || step.game().is_some_and(is_in_view));

        let is_settled = |old: &mut Game| is_in_view(old) || has_laid && old.slot() == slot;
        let old = self.restarted.borrow_mut().take_if(is_settled);
        if let Some(saved) = old
            .filter(|_| has_laid)
            .and_then(|old| self.profile.saved_version_of(&old))
        {
            self.profile.end_saved_game(saved);
        }
    }

    fn forget_if(&self, is_over: impl FnOnce(&Undoable) -> bool) {
        let forgotten = self.latest.borrow_mut().take_if(|step| is_over(step));
        if forgotten.is_some() {
            self.changes.emit();
        }
    }
}

pub(super) fn undo_reset(model: &Model, section: Section) {
    if model.profile.latest_reset(section).is_some() {
        model.profile.undo_reset(section);
        model.navigator.tell(Notice::ResetUndone(section));
    }
}
