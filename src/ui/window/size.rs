//! Follows the window's size, and remembers it.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::ui::{compat, set_class, zoom};

/// Below this width, large text leaves no room for anything that can be spared.
const NARROW: i32 = 440;

impl Window {
    pub fn remember_size(&self) {
        let preferences = &self.model().preferences;
        let (width, height) = self.default_size();
        preferences.remember("window-width", width);
        preferences.remember("window-height", height);
        preferences.remember("window-maximized", self.is_maximized());
        preferences.remember("window-fullscreen", self.is_fullscreen());
    }

    pub(super) fn follow_size(&self, app: &gtk::Application) {
        compat::add_breakpoint(self, |size| size.width < NARROW, Self::set_narrow);
        zoom::follow_window(&self.imp().content);
        // A player in fullscreen may be at arm's length or more from the menus and dialogs too.
        self.connect_fullscreened_notify(|window| set_class(window, "far", window.is_fullscreen()));
        app.connect_window_added(clone!(
            #[weak(rename_to = window)]
            self,
            move |_, dialog| set_class(dialog, "far", window.is_fullscreen())
        ));
    }

    /// Shrinks the figures, and gives the title the room of two buttons.
    fn set_narrow(&self, is_narrow: bool) {
        let usual = self
            .settings()
            .gtk_decoration_layout()
            .filter(|_| is_narrow);
        let spare = usual.map(|layout| layout.replace("minimize", "").replace("maximize", ""));
        self.imp().header.set_decoration_layout(spare.as_deref());
        set_class(self, "narrow", is_narrow);
    }
}
