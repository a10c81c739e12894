//! The small widgets that many pages are built from.

use gtk::prelude::*;

use super::{compat, set_accessible_name, set_class, set_text, zoom};
use crate::i18n::gettext;

/// Gives a button an icon, with its name as a tooltip and for screen readers.
pub fn set_icon_and_label(button: &gtk::Button, icon: &str, name: &str) {
    button.set_icon_name(icon);
    compat::set_tooltip(button, name);
    set_accessible_name(button, name);
    compat::fix_accessible_labels(button.upcast_ref());
}

/// Labels the button that leads to a board, on which a game may have been begun.
pub fn show_play_or_continue(button: &gtk::Button, is_begun: bool) {
    let label = if is_begun {
        gettext("Continue")
    } else {
        gettext("_Play")
    };
    // A screen reader would say even the same label again.
    if button.label().as_deref() != Some(&label) {
        button.set_label(&label);
    }
    compat::fix_accessible_labels(button.upcast_ref());
}

/// A label for a number. Its sign stays to the left of its digits in every language.
pub fn figure(text: &str) -> gtk::Label {
    let label = gtk::Label::builder()
        .label(text)
        .css_classes(["numeric"])
        .build();
    label.set_direction(gtk::TextDirection::Ltr);
    label
}

/// Centred text that wraps, in the style of `class`.
pub fn paragraph(text: &str, class: &str) -> gtk::Label {
    let label = gtk::Label::builder()
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .justify(gtk::Justification::Center)
        .css_classes([class])
        .build();
    set_text(&label, text);
    label
}

/// A column on paper.
pub fn plaque() -> gtk::Box {
    gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .accessible_role(gtk::AccessibleRole::Group)
        .css_classes(["plaque"])
        .build()
}

/// A button whose words wrap, which those of a plain one do not. They may have a mnemonic.
pub fn wrapping_button(text: &str, action: &str) -> gtk::Button {
    let label = paragraph(text, "button-text");
    label.set_use_underline(true);
    let button = gtk::Button::builder().child(&label).build();
    button.set_detailed_action_name(action);
    set_accessible_name(&button, &label.text());
    button
}

pub fn boxed_list(name: &str) -> gtk::ListBox {
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["boxed-list"])
        .build();
    set_accessible_name(&list, name);
    list
}

/// Puts the children of a box side by side while the window is this wide at its zoom, and otherwise in a column.
pub fn side_by_side_from(columns: &gtk::Box, width: i32) {
    side_by_side_by(columns, move || width);
}

/// The same for a width that can change.
pub fn side_by_side_by(columns: &gtk::Box, width: impl Fn() -> i32 + 'static) {
    compat::add_breakpoint(
        columns,
        move |size| zoom::unzoomed(size).width >= width(),
        |columns, has_room| {
            set_class(columns, "side-by-side", has_room);
            columns.set_orientation(if has_room {
                gtk::Orientation::Horizontal
            } else {
                gtk::Orientation::Vertical
            });
        },
    );
}
