//! Changes of layout with the window's size. libadwaita 1.2 has no `AdwBreakpoint`.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::signal;
use crate::ui::children;

/// Of the window, in logical pixels.
#[derive(Debug, Clone, Copy)]
pub struct WindowSize {
    pub width: i32,
    pub height: i32,
}

/// Calls `apply` with what `choose` makes of the size: before `widget` is first shown, and on each change.
pub fn add_breakpoint<W: IsA<gtk::Widget> + IsA<glib::Object>, T: Copy + PartialEq + 'static>(
    widget: &W,
    choose: impl Fn(WindowSize) -> T + 'static,
    apply: fn(&W, T),
) {
    let last = Cell::new(None);
    let news = Rc::new(move |widget: &W| {
        let choice = choose(window_size(widget.upcast_ref::<gtk::Widget>())?);
        (last.replace(Some(choice)) != Some(choice)).then_some(choice)
    });
    widget.connect_realize(move |widget| {
        if let Some(choice) = news(widget) {
            apply(widget, choice);
        }
        let Some(surface) = widget.native().and_then(|native| native.surface()) else {
            return;
        };
        let news = news.clone();
        signal::watch(widget, &surface, "layout", move |widget| {
            if let Some(choice) = news(widget) {
                // The layout that is under way must not be disturbed.
                let widget = widget.clone();
                glib::idle_add_local_once(move || {
                    apply(&widget, choice);
                    forget_sizes(widget.upcast_ref());
                });
            }
        });
    });
}

/// On X11 GTK measures the window at once, and would mix the spacing of a new style class with sizes from the old.
fn forget_sizes(widget: &gtk::Widget) {
    widget.queue_resize();
    children(widget).for_each(|child| forget_sizes(&child));
}

fn window_size(widget: &gtk::Widget) -> Option<WindowSize> {
    let window = widget.root().and_downcast::<gtk::Window>()?;
    let (width, height) = match window.width() {
        // It has yet to be laid out.
        0 => window.default_size(),
        width => (width, window.height()),
    };
    Some(WindowSize { width, height })
}
