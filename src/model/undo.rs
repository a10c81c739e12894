//! Undoing the latest step that put work aside, until the next piece is laid.
//!
//! A try that is started again stays in its slot as the saved game until then, so it outlasts
//! quitting too.

use std::cell::RefCell;

use glib::clone;
use glib::prelude::*;
use glib::subclass::prelude::*;

use super::navigator::Visit;
use super::{Cause, Model, Navigator, Notice, Profile, Session, Update, my_levels};
use crate::game::{Event, Game, LevelId};
use crate::storage::Section;

#[derive(Debug, Clone)]
pub enum Undoable {
    /// A game was started again.
    Restart(Box<DroppedGame>),
    /// A game that is never saved was left.
    Leaving(Box<DroppedGame>),
    Deletion(Vec<LevelId>),
    Reset(Section),
}

/// A game in progress, and where it was being played.
#[derive(Debug, Clone)]
pub struct DroppedGame {
    pub game: Game,
    pub(super) stack: Vec<Visit>,
}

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

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Undo)]
    pub struct Undo {
        #[property(name = "is-possible", type = bool, get = |undo: &Self| undo.latest.borrow().is_some())]
        pub latest: RefCell<Option<Undoable>>,
        /// The saved try that ends once another in its slot is begun.
        pub restarted: RefCell<Option<Game>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Undo {
        const NAME: &str = "SpillwayUndo";
        type Type = super::Undo;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Undo {}
}

glib::wrapper! {
    /// It notifies `is-possible` when there is another step to undo, or none.
    pub struct Undo(ObjectSubclass<imp::Undo>);
}

impl Undo {
    pub(super) fn follow(navigator: &Navigator) -> Self {
        let undo: Self = glib::Object::new();
        let (session, profile) = (navigator.session(), navigator.profile());
        navigator.connect_told(clone!(
            #[weak]
            undo,
            move |notice| undo.note(notice)
        ));
        session.connect_updated(clone!(
            #[weak]
            undo,
            #[weak]
            session,
            #[weak]
            profile,
            move |update| undo.note_update(update, &session, &profile)
        ));
        crate::signal::watch(&undo, &profile, "changed", {
            let profile = profile.downgrade();
            move |undo| {
                let profile = profile.upgrade();
                undo.forget_if(|step| profile.is_none_or(|it| !step.is_still_possible(&it)));
            }
        });
        undo
    }

    pub fn latest(&self) -> Option<Undoable> {
        self.imp().latest.borrow().clone()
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
                    self.imp().restarted.replace(Some(saved.clone()));
                }
                self.imp().latest.replace(Some(step.clone()));
                self.notify_is_possible();
            }
            // The reset before that one is no slip to undo.
            Notice::ResetUndone(undone) => {
                self.forget_if(|step| matches!(step, Undoable::Reset(section) if section == undone))
            }
            _ => {}
        }
    }

    fn note_update(&self, update: &Update, session: &Session, profile: &Profile) {
        let is_piece = |event: &Event| matches!(event, Event::Placed { .. });
        let has_laid = update.cause == Cause::Move && update.events.iter().any(is_piece);
        let Some((id, slot)) = (has_laid || update.cause == Cause::Opened)
            .then(|| session.read(|game| (game.id(), game.slot())))
            .flatten()
        else {
            return;
        };
        let is_in_view = |game: &Game| slot.is_some() && game.slot() == slot && game.id() == id;
        self.forget_if(|step| has_laid || step.game().is_some_and(is_in_view));

        let is_settled = |old: &mut Game| is_in_view(old) || has_laid && old.slot() == slot;
        let old = self.imp().restarted.borrow_mut().take_if(is_settled);
        if let Some(saved) = old
            .filter(|_| has_laid)
            .and_then(|old| profile.saved_version_of(&old))
        {
            profile.end_saved_game(saved);
        }
    }

    fn forget_if(&self, is_over: impl FnOnce(&Undoable) -> bool) {
        let forgotten = self.imp().latest.borrow_mut().take_if(|step| is_over(step));
        if forgotten.is_some() {
            self.notify_is_possible();
        }
    }
}

pub(super) fn undo_reset(model: &Model, section: Section) {
    if model.profile.latest_reset(section).is_some() {
        model.profile.undo_reset(section);
        model.navigator.tell(Notice::ResetUndone(section));
    }
}
