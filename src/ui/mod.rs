//! The widgets, in a folder for each screen, and the helpers that they share.

mod board;
pub mod compat;
mod daily;
pub mod dialogs;
mod hands_free;
mod level_map;
mod pace_row;
mod picture_layer;
mod play;
mod scores;
mod simple_page;
mod start;
mod theme;
mod two_players;
mod window;
mod workshop;

pub use window::{Window, files};

use gtk::prelude::*;

/// Gives a widget its name for screen readers.
fn set_accessible_name(widget: &impl IsA<gtk::Accessible>, name: &str) {
    widget.update_property(&[gtk::accessible::Property::Label(name)]);
}

/// Names a row for screen readers, in place of the title that it would go by.
fn name_row(row: &adw::ActionRow, name: &str) {
    row.reset_relation(gtk::AccessibleRelation::LabelledBy);
    row.reset_relation(gtk::AccessibleRelation::DescribedBy);
    set_accessible_name(row, name);
}

/// Gives a button an icon, with its name as a tooltip and for screen readers.
fn dress_icon_button(button: &gtk::Button, icon: &str, name: &str) {
    button.set_icon_name(icon);
    button.set_tooltip_text(Some(name));
    set_accessible_name(button, name);
    compat::mend_names(button.upcast_ref());
}

/// A label for a number. Its sign stays to the left of its digits in every language.
fn figure(text: &str) -> gtk::Label {
    let label = gtk::Label::builder()
        .label(text)
        .css_classes(["numeric"])
        .build();
    label.set_direction(gtk::TextDirection::Ltr);
    label
}

/// Centred text that wraps, in the style of `class`.
fn paragraph(text: &str, class: &str) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .justify(gtk::Justification::Center)
        .css_classes([class])
        .build()
}

/// The one obvious thing to press on a page.
fn main_button(label: &str, action: &str, target: Option<&glib::Variant>) -> gtk::Button {
    let button = gtk::Button::builder()
        .label(label)
        .use_underline(true)
        .halign(gtk::Align::Center)
        .css_classes(["pill", "suggested-action"])
        .build();
    button.set_action_target_value(target);
    button.set_action_name(Some(action));
    button
}

/// Scrolls up and down, and keeps whatever has the focus in view.
fn scrolling(content: &impl IsA<gtk::Widget>) -> gtk::ScrolledWindow {
    let viewport = gtk::Viewport::builder()
        .scroll_to_focus(true)
        .child(content)
        .build();
    gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .child(&viewport)
        .build()
}

/// Two columns where there is room for both, and otherwise one above the other.
fn side_by_side(first: &impl IsA<gtk::Widget>, second: &impl IsA<gtk::Widget>) -> gtk::Box {
    /// Narrower than this, two columns would be too cramped.
    const ROOM_FOR_TWO: i32 = 740;
    let both = gtk::Box::builder()
        .spacing(24)
        .orientation(gtk::Orientation::Vertical)
        .build();
    both.append(first);
    both.append(second);
    let arrange = |both: &gtk::Box| {
        let surface = both.native().and_then(|native| native.surface());
        let has_room = surface.is_some_and(|surface| surface.width() >= ROOM_FOR_TWO);
        both.set_homogeneous(has_room);
        both.set_orientation(if has_room {
            gtk::Orientation::Horizontal
        } else {
            gtk::Orientation::Vertical
        });
    };
    both.connect_map(move |both| {
        arrange(both);
        if let Some(surface) = both.native().and_then(|native| native.surface()) {
            theme::watch_property(both, &surface, "width", arrange);
        }
    });
    both
}

fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, wanted: bool) {
    if wanted {
        widget.add_css_class(class);
    } else {
        widget.remove_css_class(class);
    }
}

fn is_typing(window: &gtk::Window) -> bool {
    GtkWindowExt::focus(window).is_some_and(|focus| focus.is::<gtk::Editable>())
}

fn children(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> {
    std::iter::successors(widget.first_child(), WidgetExt::next_sibling)
}

fn remove_children(container: &gtk::Box) {
    while let Some(child) = container.first_child() {
        container.remove(&child);
        destroy_when_idle(child);
    }
}

/// Puts `rows` in place of all that a list has.
fn replace_rows(list: &gtk::ListBox, rows: impl IntoIterator<Item = adw::ActionRow>) {
    while let Some(row) = list.row_at_index(0) {
        list.remove(&row);
        destroy_when_idle(row);
    }
    rows.into_iter().for_each(|row| list.append(&row));
}

/// Keeps a widget that has been taken out of the window alive until GTK is done with the event.
///
/// GTK 4.8 crashes if the widget that the pointer or the focus is crossing is destroyed.
fn destroy_when_idle(widget: impl IsA<gtk::Widget>) {
    glib::idle_add_local_once(move || drop(widget));
}

/// Lets go of the children that a custom widget has parented itself.
fn unparent_children(widget: &impl IsA<gtk::Widget>) {
    while let Some(child) = widget.first_child() {
        child.unparent();
    }
}

/// Allocates a child, which GTK insists on measuring first.
fn place_child(child: &impl IsA<gtk::Widget>, x: i32, y: i32, width: i32, height: i32) {
    if child.should_layout() {
        let width = width.max(child.measure(gtk::Orientation::Horizontal, -1).0);
        let height = height.max(child.measure(gtk::Orientation::Vertical, width).0);
        child.size_allocate(&gtk::Allocation::new(x, y, width, height), -1);
    }
}

/// Activates an action of the window or the application. A disabled one does nothing.
fn activate(widget: &impl IsA<gtk::Widget>, action: &str, parameter: Option<glib::Variant>) {
    let _ = widget.activate_action(action, parameter.as_ref());
}
