//! The dialogs that are open: at most one, and one more over it.

use std::cell::RefCell;

use crate::ui::compat::Dialog;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// Preferences, and the others that the main menu opens.
    Lower,
    /// What may be opened from those, and returns to them: a question, a message or the controls.
    Upper,
}

#[derive(Default)]
pub struct OpenDialogs(RefCell<Vec<(Layer, Dialog)>>);

impl OpenDialogs {
    pub fn top(&self) -> Option<Dialog> {
        self.0.borrow().last().map(|(_, dialog)| dialog.clone())
    }

    /// Puts `dialog` on top, and closes those that it replaces.
    pub fn push(&self, layer: Layer, dialog: Dialog) {
        let is_replaced =
            |(other, _): &mut (Layer, Dialog)| layer == Layer::Lower || *other == layer;
        let replaced = Vec::from_iter(self.0.borrow_mut().extract_if(.., is_replaced));
        self.top().inspect(|under| under.set_covered(true));
        self.0.borrow_mut().push((layer, dialog));
        replaced.iter().rev().for_each(|(_, dialog)| dialog.close());
    }

    /// Forgets a dialog that has closed, and says whether it was among them.
    pub fn remove(&self, closed: &Dialog) -> bool {
        let mut open = self.0.borrow_mut();
        let place = open.iter().position(|(_, dialog)| dialog == closed);
        place.map(|place| open.remove(place)).is_some()
    }

    pub fn close_all(&self) {
        let open = self.0.borrow().clone();
        open.iter().rev().for_each(|(_, dialog)| dialog.close());
    }
}
