//! The system's style and its wishes about motion, as the painter needs them.

use gtk::prelude::*;
use gtk::{gdk, gio};

use super::compat;
use crate::paint::{Colour, Palette};
use crate::signal;

thread_local! {
    /// The monitor forgets the profile once nothing holds it.
    static MONITOR: gio::PowerProfileMonitor = gio::PowerProfileMonitor::get_default();
}

pub fn palette() -> Palette {
    let style = adw::StyleManager::default();
    Palette::new(
        forced_darkness().unwrap_or(style.is_dark()),
        style.is_high_contrast(),
    )
}

/// `GTK_THEME` goes behind libadwaita's back, so only the text's colour tells how dark it is.
fn forced_darkness() -> Option<bool> {
    std::env::var_os("GTK_THEME")?;
    let window = gtk::Window::toplevels().item(0).and_downcast()?;
    let text = compat::text_colour(&window);
    Some(text.red() + text.green() + text.blue() > 1.5)
}

pub fn animations_enabled() -> bool {
    gtk::Settings::default().is_none_or(|settings| {
        settings.is_gtk_enable_animations() && !compat::asks_for_less_motion(&settings)
    })
}

pub fn is_saving_power() -> bool {
    MONITOR.with(PowerProfileMonitorExt::is_power_saver_enabled)
}

/// Calls `changed` whenever [`palette`] or [`animations_enabled`] does, while `widget` lives.
pub fn watch<W: IsA<gtk::Widget> + IsA<glib::Object>>(widget: &W, changed: fn(&W)) {
    let style = adw::StyleManager::default();
    let settings = widget.settings();
    for property in ["dark", "high-contrast"] {
        signal::watch(widget, &style, &format!("notify::{property}"), changed);
    }
    for property in ["gtk-enable-animations", compat::REDUCED_MOTION] {
        signal::watch(widget, &settings, &format!("notify::{property}"), changed);
    }
}

/// Calls `changed` whenever [`is_saving_power`] does, while `widget` lives.
pub fn watch_power<W: IsA<gtk::Widget> + IsA<glib::Object>>(widget: &W, changed: fn(&W)) {
    MONITOR.with(|monitor| signal::watch(widget, monitor, "notify::power-saver-enabled", changed));
}

pub fn rgba(colour: Colour) -> gdk::RGBA {
    let [red, green, blue, alpha] =
        [colour.red, colour.green, colour.blue, colour.alpha].map(|part| part as f32);
    gdk::RGBA::new(red, green, blue, alpha)
}
