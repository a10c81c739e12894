//! What a widget tells a screen reader.

use gtk::prelude::*;

use super::set_class;

/// Gives a widget its name for screen readers.
pub fn set_accessible_name(widget: &impl IsA<gtk::Accessible>, name: &str) {
    widget.update_property(&[gtk::accessible::Property::Label(name)]);
}

/// Names a row for screen readers, in place of the title that it would go by.
pub fn name_row(row: &adw::ActionRow, name: &str) {
    row.reset_relation(gtk::AccessibleRelation::LabelledBy);
    row.reset_relation(gtk::AccessibleRelation::DescribedBy);
    set_accessible_name(row, name);
}

/// Names a button for screen readers, in place of all the words in it.
pub fn name_button(button: &gtk::Button, name: &str) {
    button.reset_relation(gtk::AccessibleRelation::LabelledBy);
    set_accessible_name(button, name);
}

/// For a button that stands for one of several values.
pub fn set_chosen(button: &gtk::Button, is_chosen: bool) {
    set_class(button, "chosen", is_chosen);
    let checked = if is_chosen {
        gtk::AccessibleTristate::True
    } else {
        gtk::AccessibleTristate::False
    };
    button.update_state(&[gtk::accessible::State::Checked(checked)]);
}
