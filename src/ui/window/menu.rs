//! The main menu.

use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::i18n::gettext;
use crate::model::Pause;
use crate::signal;
use crate::ui::{compat, set_accessible_name};

impl Window {
    /// The main menu, unless something else is open.
    pub(in crate::ui) fn menu_to_open(&self) -> Option<gtk::Popover> {
        self.build_menu();
        let menu = self.imp().menu_button.popover();
        menu.filter(|_| !self.model().session.is_covered())
    }

    /// The menu is built when it is first opened, which shortens the launch.
    pub(super) fn add_menu(&self) {
        self.imp().menu_button.set_create_popup_func(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.build_menu()
        ));
    }

    fn build_menu(&self) {
        let imp = self.imp();
        if imp.menu_button.popover().is_some() {
            return;
        }
        let menu = gtk::PopoverMenu::from_model(Some(&*imp.main_menu));
        set_accessible_name(&menu, &gettext("Main Menu"));
        compat::keep_menu_labels(&menu);
        // A menu that the compositor refuses counts as visible, but is never mapped.
        for (signal, is_covered) in [("map", true), ("unmap", false)] {
            signal::watch(self, &menu, signal, move |window| {
                window.set_covered(Pause::Menu, is_covered)
            });
        }
        imp.menu_button.set_popover(Some(&menu));
    }
}
