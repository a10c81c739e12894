//! The system's style, as the painter needs it.

use gtk::prelude::*;

use crate::paint::Palette;

pub fn palette() -> Palette {
    let style = adw::StyleManager::default();
    Palette::new(style.is_dark(), style.is_high_contrast())
}

pub fn animations_enabled() -> bool {
    gtk::Settings::default().is_none_or(|settings| settings.is_gtk_enable_animations())
}

/// Calls `changed` whenever [`palette`] or [`animations_enabled`] does, while `widget` lives.
pub fn watch<W: IsA<gtk::Widget>>(widget: &W, changed: fn(&W)) {
    let widget = widget.upcast_ref::<gtk::Widget>();
    let watch = |object: &glib::Object, signal| {
        let weak = widget.downgrade();
        let closure = glib::RustClosure::new_local(move |_| {
            changed(weak.upgrade()?.downcast_ref()?);
            None
        });
        widget.watch_closure(&closure);
        object.connect_closure(signal, false, closure);
    };
    watch(adw::StyleManager::default().upcast_ref(), "notify::dark");
    watch(
        adw::StyleManager::default().upcast_ref(),
        "notify::high-contrast",
    );
    watch(
        widget.settings().upcast_ref(),
        "notify::gtk-enable-animations",
    );
}
