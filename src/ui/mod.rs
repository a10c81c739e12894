//! The widgets, in a folder for each screen, and the helpers that they share.

mod baked;
mod board;
mod card;
mod choice_buttons;
mod comparison;
pub mod compat;
mod daily;
pub mod dialogs;
mod even_grid;
mod input;
mod join;
mod landscape;
mod level_map;
mod pad_legend;
mod page;
mod picture;
mod picture_layer;
mod play;
mod portrait;
mod puzzles;
mod records;
mod rect;
mod solved_mark;
mod star_row;
mod start;
mod text;
mod theme;
mod watershed;
mod window;
mod workshop;
mod zoom;

use std::rc::Rc;

use gtk::prelude::*;
pub use window::{Window, files};

use self::compat::set_accessible_description;
use self::rect::{Rect, place_child};
use self::text::set_text;
use crate::i18n::gettext;
use crate::model::Model;

/// Makes the main window, with all that works it.
pub fn new_window(app: &gtk::Application, model: &Rc<Model>) -> Window {
    let window = Window::new(app, model);
    input::Dispatcher::attach(app, &window);
    window
}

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

/// Names a button for screen readers, in place of all the words in it.
fn name_button(button: &gtk::Button, name: &str) {
    button.reset_relation(gtk::AccessibleRelation::LabelledBy);
    set_accessible_name(button, name);
}

/// Changes a widget's action and its parameter together. GTK warns while the two do not fit.
fn set_action(widget: &impl IsA<gtk::Actionable>, name: &str, parameter: Option<glib::Variant>) {
    if widget.action_name().as_deref() != Some(name) {
        widget.set_action_name(None);
    }
    widget.set_action_target_value(parameter.as_ref());
    widget.set_action_name(Some(name));
}

/// Gives a button an icon, with its name as a tooltip and for screen readers.
fn set_icon_and_label(button: &gtk::Button, icon: &str, name: &str) {
    button.set_icon_name(icon);
    compat::set_tooltip(button, name);
    set_accessible_name(button, name);
    compat::fix_accessible_labels(button.upcast_ref());
}

/// Labels the button that leads to a board, on which a game may have been begun.
fn show_play_or_continue(button: &gtk::Button, is_begun: bool) {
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
fn plaque() -> gtk::Box {
    gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .accessible_role(gtk::AccessibleRole::Group)
        .css_classes(["plaque"])
        .build()
}

/// A button whose words wrap, which those of a plain one do not. They may have a mnemonic.
fn wrapping_button(text: &str, action: &str) -> gtk::Button {
    let label = paragraph(text, "button-text");
    label.set_use_underline(true);
    let button = gtk::Button::builder().child(&label).build();
    button.set_detailed_action_name(action);
    set_accessible_name(&button, &label.text());
    button
}

fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, wanted: bool) {
    if wanted {
        widget.add_css_class(class);
    } else {
        widget.remove_css_class(class);
    }
}

/// For a button that stands for one of several values.
fn set_chosen(button: &gtk::Button, is_chosen: bool) {
    set_class(button, "chosen", is_chosen);
    let checked = if is_chosen {
        gtk::AccessibleTristate::True
    } else {
        gtk::AccessibleTristate::False
    };
    button.update_state(&[gtk::accessible::State::Checked(checked)]);
}

fn children(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> + use<> {
    std::iter::successors(widget.first_child(), WidgetExt::next_sibling)
}

/// Empties a box or a grid.
fn remove_children(container: &impl IsA<gtk::Widget>) {
    while let Some(child) = container.first_child() {
        child.unparent();
        destroy_when_idle(child);
    }
}

/// Has `container` and all round it take note that text which wraps has been put in it.
///
/// GTK 4.8 remembers that an empty box's height does not depend on its width, until the box itself
/// is measured. A parent that asks before then gives each label one line, and text is drawn over text.
fn note_wrapping_text(container: &impl IsA<gtk::Widget>) {
    let inside_out = std::iter::successors(Some(container.clone().upcast()), gtk::Widget::parent);
    for widget in inside_out.take_while(|widget| !widget.is::<gtk::Root>()) {
        widget.measure(gtk::Orientation::Horizontal, -1);
    }
}

/// Shows or hides a widget that keeps its room, so that nothing else moves.
fn set_shown(widget: &impl IsA<gtk::Widget>, is_shown: bool) {
    let widget = widget.as_ref();
    if widget.is_child_visible() != is_shown {
        widget.set_child_visible(is_shown);
        widget.update_state(&[gtk::accessible::State::Hidden(!is_shown)]);
    }
}

fn boxed_list(name: &str) -> gtk::ListBox {
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["boxed-list"])
        .build();
    set_accessible_name(&list, name);
    list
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

/// Does `remove` a moment later, to a page or dialog that has been hidden.
///
/// GTK starts a scroller's bounce 50 ms after the wheel turns, and complains if it has no window by then.
fn after_scrolling(remove: impl FnOnce() + 'static) {
    glib::timeout_add_local_once(std::time::Duration::from_millis(200), remove);
}

/// Lets go of the children that a custom widget has parented itself.
fn unparent_children(widget: &impl IsA<gtk::Widget>) {
    while let Some(child) = widget.first_child() {
        child.unparent();
    }
}

/// Activates an action of the window or the application. A disabled one does nothing.
fn activate(widget: &impl IsA<gtk::Widget>, action: &str, parameter: Option<glib::Variant>) {
    let _ = widget.activate_action(action, parameter.as_ref());
}

fn enable_action(actions: &gtk::gio::SimpleActionGroup, name: &str, is_enabled: bool) {
    if let Some(action) = actions
        .lookup_action(name)
        .and_downcast::<gtk::gio::SimpleAction>()
    {
        action.set_enabled(is_enabled);
    }
}

/// Says something through a screen reader, if `widget` is in the main window.
fn say(widget: &impl IsA<gtk::Widget>, message: &str) {
    if let Some(window) = widget.root().and_downcast::<Window>() {
        window.say(message);
    }
}

/// Puts the children of a box side by side while the window is this wide at its zoom, and otherwise in a column.
fn side_by_side_from(columns: &gtk::Box, width: i32) {
    side_by_side_by(columns, move || width);
}

/// The same for a width that can change.
fn side_by_side_by(columns: &gtk::Box, width: impl Fn() -> i32 + 'static) {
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
