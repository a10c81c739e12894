//! The system's style and its wishes about motion, as the painter needs them.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::{gdk, gio};

use super::compat;
use crate::paint::{Colour, Light, Palette};
use crate::{config, signal};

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

/// Keeps the style sheet's `@paper` in step with the palette.
///
/// GTK 4.8 has no media queries, and today's libadwaita warns of a `style-dark.css`.
pub fn follow_paper(window: &gtk::ApplicationWindow) {
    thread_local! {
        static PAPER: (gtk::CssProvider, Cell<&'static str>) = Default::default();
    }
    let load = |_: &gtk::ApplicationWindow| {
        let name = match palette().light {
            Light::Day => "day",
            Light::Night => "night",
            Light::Glare | Light::Blackout => "plain",
        };
        PAPER.with(|(provider, loaded)| {
            if loaded.replace(name) != name {
                let folder = config::APP_ID.replace('.', "/");
                provider.load_from_resource(&format!("/{folder}/paper-{name}.css"));
            }
        });
    };
    load(window);
    PAPER.with(|(provider, _)| {
        let (display, priority) = (
            WidgetExt::display(window),
            gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
        );
        gtk::style_context_add_provider_for_display(&display, provider, priority);
    });
    // The style of a forced theme can be read only then.
    window.connect_realize(load);
    watch(window, load);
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
