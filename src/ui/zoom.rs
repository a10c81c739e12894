//! Text and controls grow with the window, in steps.

use gtk::pango;
use gtk::prelude::*;

use super::compat::{self, WindowSize};
use super::set_class;

/// In percent. Each has a rule in the style sheet.
const ZOOMS: [i32; 6] = [100, 125, 150, 200, 250, 300];
/// In pixels. The pages have room for GNOME's Large Text, and anything larger counts as a zoom.
const LARGE_TEXT: i32 = 19;
const USUAL_TEXT: i32 = 15;

/// Gives `content` the class of the zoom that its window has room for.
pub fn follow_window(content: &gtk::Box) {
    compat::add_breakpoint(content, step_for, |content, chosen| {
        for zoom in ZOOMS {
            set_class(content, &format!("zoom-{zoom}"), zoom == chosen);
        }
    });
}

/// Lets a clamp's width grow with the text in it.
pub fn widen(clamp: &(impl IsA<gtk::Widget> + IsA<glib::Object>)) {
    let usual: i32 = clamp.property("maximum-size");
    compat::add_breakpoint(
        clamp,
        move |size| usual * percent_for(size) / 100,
        |clamp, width| {
            clamp.set_property("maximum-size", width);
            clamp.set_property("tightening-threshold", width);
        },
    );
}

/// How much larger than usual things are, by the zoom and by a very large font.
pub fn percent_for(size: WindowSize) -> i32 {
    step_for(size) * font_percent() / 100
}

/// The largest zoom that leaves a page as much room as it has in a window of the usual size.
fn step_for(size: WindowSize) -> i32 {
    let usual = if size.width > size.height {
        (940, 620)
    } else {
        (520, 840)
    };
    let room = (100 * size.width / usual.0).min(100 * size.height / usual.1);
    ZOOMS
        .into_iter()
        .rfind(|zoom| zoom * font_percent() / 100 <= room)
        .unwrap_or(ZOOMS[0])
}

/// The size of a window that would have as much room with no zoom.
pub fn unzoomed(size: WindowSize) -> WindowSize {
    let percent = percent_for(size);
    WindowSize {
        width: 100 * size.width / percent,
        height: 100 * size.height / percent,
    }
}

/// A length that holds mostly text, as it is in the desktop's size of text.
pub fn for_text(length: i32) -> i32 {
    length * font_pixels().clamp(USUAL_TEXT, LARGE_TEXT) / USUAL_TEXT
}

/// How much larger the desktop's text is than Large Text, or 100 if it is not.
fn font_percent() -> i32 {
    (100 * font_pixels() / LARGE_TEXT).max(100)
}

fn font_pixels() -> i32 {
    let pixels = gtk::Settings::default().and_then(|settings| {
        let points =
            pango::FontDescription::from_string(&settings.gtk_font_name()?).size() / pango::SCALE;
        Some(points * (settings.gtk_xft_dpi() / 1024).max(96) / 72)
    });
    pixels.unwrap_or(0)
}
