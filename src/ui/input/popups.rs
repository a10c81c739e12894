//! Menus and lists that a pad or a switch has opened.
//!
//! A popover usually grabs the keyboard and the pointer. GNOME's compositor refuses that unless a key
//! or a click asked for it, and a grab would take a switch's click for a wish to close the popover.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::i18n::gettext;
use crate::ui::children;

/// The first popover in `widget`.
pub fn popover_in(widget: &gtk::Widget) -> Option<gtk::Popover> {
    let own = widget.clone().downcast().ok();
    own.or_else(|| children(widget).find_map(|child| popover_in(&child)))
}

/// Has `open` show the popover with no grab, and does for it what the grab would have done.
pub fn open_without_grab(popover: &gtk::Popover, open: impl FnOnce()) {
    let opener = popover.root().and_then(|root| root.focus());
    popover.set_autohide(false);
    open();
    match selected_item(popover.upcast_ref()) {
        Some(item) => _ = item.grab_focus(),
        None if popover.focus_child().is_none() => {
            popover.child_focus(gtk::DirectionType::TabForward);
        }
        None => {}
    }

    let focus = gtk::EventControllerFocus::new();
    focus.connect_leave(|focus| {
        // The focus may only be passing from one item to the next.
        let focus = focus.clone();
        glib::idle_add_local_once(move || {
            if let Some(popover) = focus.widget().and_downcast::<gtk::Popover>()
                && !focus.contains_focus()
            {
                popover.popdown();
            }
        });
    });
    popover.add_controller(focus.clone());

    let handler = Rc::new(Cell::new(None));
    let own_handler = handler.clone();
    handler.set(Some(popover.connect_closed(move |popover| {
        if let Some(handler) = own_handler.take() {
            popover.disconnect(handler);
        }
        popover.remove_controller(&focus);
        opener.as_ref().inspect(|opener| _ = opener.grab_focus());
        // GTK is still in the middle of closing it.
        let popover = popover.clone();
        glib::idle_add_local_once(move || {
            if !popover.is_visible() {
                popover.set_autohide(true);
            }
        });
    })));
}

fn selected_item(widget: &gtk::Widget) -> Option<gtk::Widget> {
    let is_selected = |item: &gtk::Widget| item.state_flags().contains(gtk::StateFlags::SELECTED);
    if widget.is::<gtk::ListView>() {
        return children(widget).find(is_selected);
    }
    children(widget).find_map(|child| selected_item(&child))
}

/// Shows `content` over `widget` until it is closed, and then calls `closed`.
pub fn offer(
    widget: &impl IsA<gtk::Widget>,
    content: &impl IsA<gtk::Widget>,
    closed: impl Fn() + Clone + 'static,
) {
    let popover = gtk::Popover::builder()
        .child(content)
        .position(gtk::PositionType::Top)
        .css_classes(["offer"])
        .build();
    popover.set_parent(widget);
    open_without_grab(&popover, || popover.popup());
    // A parent that is hidden may be about to go, and must have no child left then.
    popover.connect_unmap(move |popover| {
        let (popover, closed) = (popover.clone(), closed.clone());
        let parent = popover.parent();
        glib::idle_add_local_once(move || {
            popover.unparent();
            drop(parent);
            closed();
        });
    });
}

/// A button that closes the popover that it is in.
pub fn done_button() -> gtk::Button {
    let done = gtk::Button::builder()
        .label(gettext("Done"))
        .css_classes(["suggested-action"])
        .build();
    done.connect_clicked(|done| {
        let popover = done.ancestor(gtk::Popover::static_type());
        popover.and_downcast().inspect(gtk::Popover::popdown);
    });
    done
}
