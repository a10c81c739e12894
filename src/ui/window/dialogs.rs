//! The dialogs that cover the window: at most one, and one more over it.

use std::cell::RefCell;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::model::Pause;
use crate::ui::compat::Dialog;
use crate::ui::{activate, pad_legend};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Layer {
    /// Preferences, and the others that the main menu opens.
    Lower,
    /// What may be opened from those, and returns to them: a question, a message or the controls.
    Upper,
}

#[derive(Default)]
pub struct OpenDialogs(RefCell<Vec<(Layer, Dialog)>>);

impl OpenDialogs {
    fn top(&self) -> Option<Dialog> {
        self.0.borrow().last().map(|(_, dialog)| dialog.clone())
    }

    /// Puts `dialog` on top, and closes those that it replaces.
    fn push(&self, layer: Layer, dialog: Dialog) {
        let is_replaced =
            |(other, _): &mut (Layer, Dialog)| layer == Layer::Lower || *other == layer;
        let replaced = Vec::from_iter(self.0.borrow_mut().extract_if(.., is_replaced));
        self.top().inspect(|under| under.set_covered(true));
        self.0.borrow_mut().push((layer, dialog));
        replaced.iter().rev().for_each(|(_, dialog)| dialog.close());
    }

    /// Forgets a dialog that has closed, and says whether it was among them.
    fn remove(&self, closed: &Dialog) -> bool {
        let mut open = self.0.borrow_mut();
        let place = open.iter().position(|(_, dialog)| dialog == closed);
        place.map(|place| open.remove(place)).is_some()
    }

    fn close_all(&self) {
        let open = self.0.borrow().clone();
        open.iter().rev().for_each(|(_, dialog)| dialog.close());
    }
}

impl Window {
    /// Opens a dialog in place of any other. Play stands still under it.
    pub fn show_dialog(&self, dialog: Dialog) {
        self.open_dialog(Layer::Lower, dialog);
    }

    /// The same, but a dialog that it was opened from stays under it.
    pub(super) fn show_dialog_on_top(&self, dialog: Dialog) {
        self.open_dialog(Layer::Upper, dialog);
    }

    fn open_dialog(&self, layer: Layer, dialog: Dialog) {
        self.set_covered(Pause::Dialog, true);
        self.imp().dialogs.push(layer, dialog.clone());
        dialog.connect_closed(clone!(
            #[weak(rename_to = window)]
            self,
            move |closed| {
                if window.imp().dialogs.remove(closed) {
                    window.return_from_dialog();
                }
            }
        ));
        if !self.is_visible() {
            self.present();
        }
        dialog.share_actions_of(self);
        dialog.present(self.upcast_ref());
    }

    fn return_from_dialog(&self) {
        let imp = self.imp();
        match imp.dialogs.top() {
            // A question closes before it gives its answer, which may close the dialog under it too.
            Some(_) => imp.refocus.start(Duration::ZERO, self, Self::refocus),
            None => self.set_covered(Pause::Dialog, false),
        }
    }

    /// Gives the focus back to the dialog that is left, or else to the page.
    fn refocus(&self) {
        match self.imp().dialogs.top() {
            Some(dialog) => dialog.set_covered(false),
            None => self.focus_page(),
        }
    }

    pub fn close_dialogs(&self) {
        self.imp().dialogs.close_all();
    }

    /// Closes the dialog on top, or else goes back.
    pub(in crate::ui) fn dismiss(&self) {
        match self.imp().dialogs.top() {
            Some(dialog) => dialog.close(),
            None => activate(self, "win.back", None),
        }
    }

    /// The only way out of a file chooser for a player who has no keyboard or pointer.
    pub(in crate::ui) fn close_chooser(&self) {
        self.imp().chooser.take();
    }

    pub(super) fn set_covered(&self, cover: Pause, is_covered: bool) {
        let imp = self.imp();
        self.model().session.set_pause_reason(cover, is_covered);
        pad_legend::show(&imp.pad_legend, self.model());
        if !is_covered {
            imp.auto_pause
                .get()
                .inspect(|auto_pause| auto_pause.await_focus());
            // GTK has yet to hand the focus back to the menu button, where arrows would be dead.
            imp.refocus.start(Duration::ZERO, self, Self::refocus);
        }
    }
}
