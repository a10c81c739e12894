//! The levels that are in the editor, with their histories.

use std::cell::RefCell;
use std::rc::Rc;

use super::Model;
use crate::game::Draft;
use crate::storage::OwnLevel;

impl Model {
    /// A level as the editor last had it, with its history.
    pub fn draft_of(&self, id: &str) -> Rc<RefCell<Draft>> {
        let new = || {
            let draft = |own: &OwnLevel| {
                Draft::new(own.level.clone()).with_leftovers(*own.leftovers.clone())
            };
            let draft = self.profile.levels().get(id).map(draft);
            Rc::new(draft.unwrap_or_default().into())
        };
        self.drafts
            .borrow_mut()
            .entry(id.to_owned())
            .or_insert_with(new)
            .clone()
    }

    /// Changes a level's draft, stores the level, and says whether it is now different.
    pub fn change_draft(&self, id: &str, change: impl FnOnce(&mut Draft)) -> bool {
        let draft = self.draft_of(id);
        let state = |draft: &Draft| (draft.level().clone(), draft.leftovers().clone());
        let (before, old_leftovers) = state(&draft.borrow());
        change(&mut draft.borrow_mut());
        let (after, leftovers) = state(&draft.borrow());
        if leftovers != old_leftovers {
            self.profile.keep_leftovers(id, leftovers);
        }
        let is_different = after != before;
        if is_different {
            self.profile.edit_level(id, before, after);
        }
        is_different
    }
}
