//! What GTK 4.12 and later know about a window. It is read by name, as older bindings lack it.

use gtk::gdk;
use gtk::prelude::*;

/// The screen's pixels to each logical one. Before 4.12 it is always a whole number.
pub fn scale(surface: &gdk::Surface) -> f64 {
    if surface.has_property("scale") {
        surface.property("scale")
    } else {
        surface.scale_factor().into()
    }
}

/// Whether the window is out of the player's sight. X11 says “minimized”, and Wayland “suspended”.
pub fn is_hidden(toplevel: &gdk::Toplevel) -> bool {
    let state = toplevel.property_value("state");
    glib::FlagsValue::from_value(&state).is_some_and(|(_, flags)| {
        flags
            .iter()
            .any(|flag| matches!(flag.nick(), "minimized" | "suspended"))
    })
}
