//! Pausing by itself whenever the player cannot be playing.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gdk;

use super::Window;
use crate::i18n::gettext;
use crate::ui::compat;
use crate::ui::session::Pause;

/// How long the focus may be nowhere while it passes between the window and its menu or dialog.
const FOCUS_HANDOVER: Duration = Duration::from_millis(750);

impl Window {
    pub(super) fn pause_when_covered(&self) {
        // The menu is built when it is first opened, which shortens the launch.
        self.imp().menu_button.set_create_popup_func(clone!(
            #[weak(rename_to = window)]
            self,
            move |button| {
                if button.popover().is_none() {
                    button.set_popover(Some(&window.build_menu()));
                }
            }
        ));
        self.watch_focus_of(self.upcast_ref());
        if let Some(app) = self.application() {
            app.connect_window_added(clone!(
                #[weak(rename_to = window)]
                self,
                move |_, dialog| window.watch_focus_of(dialog)
            ));
        }
    }

    fn build_menu(&self) -> gtk::PopoverMenu {
        let menu = gtk::PopoverMenu::from_model(Some(&*self.imp().main_menu));
        crate::ui::set_accessible_name(&menu, &gettext("Main Menu"));
        menu.connect_map(|menu| compat::mend_names(menu.upcast_ref()));
        menu.connect_visible_notify(clone!(
            #[weak(rename_to = window)]
            self,
            move |menu| window.set_covered(Pause::Menu, menu.get_visible())
        ));
        menu
    }

    pub(super) fn pause_when_hidden(&self) {
        if let Some(toplevel) = self.surface().and_downcast::<gdk::Toplevel>() {
            toplevel.connect_state_notify(clone!(
                #[weak(rename_to = window)]
                self,
                move |toplevel| {
                    if compat::is_hidden(toplevel) {
                        window.session().set_paused(Pause::Player, true);
                    }
                }
            ));
        }
    }

    pub(super) fn is_covered(&self) -> bool {
        [Pause::Menu, Pause::Dialog, Pause::Chooser]
            .iter()
            .any(|cover| self.session().is_paused_by(*cover))
    }

    pub(super) fn set_covered(&self, cover: Pause, covered: bool) {
        self.session().set_paused(cover, covered);
        if !covered {
            self.await_focus();
            // GTK has yet to hand the focus back to the menu button, where arrows would be dead.
            self.imp()
                .refocus
                .start(Duration::ZERO, self, Self::focus_page);
        }
    }

    fn watch_focus_of(&self, watched: &gtk::Window) {
        watched.connect_is_active_notify(clone!(
            #[weak(rename_to = window)]
            self,
            move |watched| {
                let handing_over = window.is_covered() || window.imp().focus_check.is_running();
                if !watched.is_active() && handing_over {
                    window.await_focus();
                } else if !watched.is_active() {
                    window.pause_if_left();
                }
            }
        ));
    }

    fn await_focus(&self) {
        (self.imp().focus_check).start(FOCUS_HANDOVER, self, Self::pause_if_left);
    }

    fn pause_if_left(&self) {
        let windows = self
            .application()
            .map(|app| app.windows())
            .unwrap_or_default();
        let choosing = self.session().is_paused_by(Pause::Chooser);
        if !choosing && !windows.iter().any(GtkWindowExt::is_active) {
            self.session().set_paused(Pause::Player, true);
        }
    }
}
