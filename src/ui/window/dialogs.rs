//! The window's dialogs. One is open at a time, and play stands still under it.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::i18n::gettext;
use crate::ui::compat::Dialog;
use crate::ui::preferences_page::PreferencesPage;
use crate::ui::session::Pause;
use crate::ui::{help, shortcuts};

impl Window {
    pub fn show_preferences(&self) {
        let page = PreferencesPage::new(self.preferences());
        self.show_dialog(Dialog::new(&gettext("Preferences"), &page, (520, 400)));
    }

    pub fn show_shortcuts(&self) {
        let title = gettext("Keyboard Shortcuts");
        self.show_dialog(Dialog::new(&title, &shortcuts::page(), (520, 600)));
    }

    pub fn show_help(&self) {
        self.show_dialog(Dialog::new(
            &gettext("How to Play"),
            &help::page(),
            (560, 620),
        ));
    }

    pub fn show_about(&self) {
        self.show_dialog(Dialog::about());
    }

    pub(super) fn close_dialog(&self) {
        let open = self.imp().dialog.borrow().clone();
        open.inspect(|dialog| dialog.close());
    }

    pub(super) fn show_dialog(&self, dialog: Dialog) {
        self.set_covered(Pause::Dialog, true);
        if let Some(earlier) = self.imp().dialog.replace(Some(dialog.clone())) {
            earlier.close();
        }
        dialog.connect_closed(clone!(
            #[weak(rename_to = window)]
            self,
            move |closed| {
                let open = window
                    .imp()
                    .dialog
                    .borrow_mut()
                    .take_if(|open| open == closed);
                if open.is_some() {
                    window.set_covered(Pause::Dialog, false);
                }
            }
        ));
        if !self.is_visible() {
            self.present();
        }
        dialog.present(self.upcast_ref());
    }
}
