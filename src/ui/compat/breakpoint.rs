//! Changes of layout with the window's size. libadwaita 1.2 has no `AdwBreakpoint`.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::signal;

/// Of the window, in logical pixels.
#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

/// Calls `apply` with whether `condition` holds: before `widget` is first shown, and on each change.
pub fn add_breakpoint<W: IsA<gtk::Widget> + IsA<glib::Object>>(
    widget: &W,
    condition: impl Fn(Size) -> bool + 'static,
    apply: fn(&W, bool),
) {
    let held = Cell::new(None);
    let news = Rc::new(move |widget: &W| {
        let holds = condition(window_size(widget.upcast_ref::<gtk::Widget>())?);
        (held.replace(Some(holds)) != Some(holds)).then_some(holds)
    });
    widget.connect_realize(move |widget| {
        if let Some(holds) = news(widget) {
            apply(widget, holds);
        }
        let Some(surface) = widget.native().and_then(|native| native.surface()) else {
            return;
        };
        let news = news.clone();
        signal::watch(widget, &surface, "layout", move |widget| {
            if let Some(holds) = news(widget) {
                // The layout that is under way must not be disturbed.
                let widget = widget.clone();
                glib::idle_add_local_once(move || apply(&widget, holds));
            }
        });
    });
}

fn window_size(widget: &gtk::Widget) -> Option<Size> {
    let window = widget.root().and_downcast::<gtk::Window>()?;
    let (width, height) = match window.width() {
        // It has yet to be laid out.
        0 => window.default_size(),
        width => (width, window.height()),
    };
    Some(Size { width, height })
}
