//! Changing what a container holds, in ways that every GTK can bear.

use gtk::prelude::*;

/// Empties a box or a grid.
pub fn remove_children(container: &impl IsA<gtk::Widget>) {
    while let Some(child) = container.first_child() {
        child.unparent();
        destroy_when_idle(child);
    }
}

/// Puts `rows` in place of all that a list has.
pub fn replace_rows(list: &gtk::ListBox, rows: impl IntoIterator<Item = adw::ActionRow>) {
    while let Some(row) = list.row_at_index(0) {
        list.remove(&row);
        destroy_when_idle(row);
    }
    rows.into_iter().for_each(|row| list.append(&row));
}

/// Has `container` and all round it take note that text which wraps has been put in it.
///
/// GTK 4.8 remembers that an empty box's height does not depend on its width, until the box itself
/// is measured. A parent that asks before then gives each label one line, and text is drawn over text.
pub fn note_wrapping_text(container: &impl IsA<gtk::Widget>) {
    let inside_out = std::iter::successors(Some(container.clone().upcast()), gtk::Widget::parent);
    for widget in inside_out.take_while(|widget| !widget.is::<gtk::Root>()) {
        widget.measure(gtk::Orientation::Horizontal, -1);
    }
}

/// Keeps a widget that has been taken out of the window alive until GTK is done with the event.
///
/// GTK 4.8 crashes if the widget that the pointer or the focus is crossing is destroyed.
pub fn destroy_when_idle(widget: impl IsA<gtk::Widget>) {
    glib::idle_add_local_once(move || drop(widget));
}

/// Does `remove` a moment later, to a page or dialog that has been hidden.
///
/// GTK starts a scroller's bounce 50 ms after the wheel turns, and complains if it has no window by then.
pub fn after_scrolling(remove: impl FnOnce() + 'static) {
    glib::timeout_add_local_once(std::time::Duration::from_millis(200), remove);
}
