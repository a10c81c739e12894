//! The widgets, in a folder for each screen, and the helpers that they share.

mod accessible;
mod action;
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
mod widgets;
mod window;
mod workshop;
mod zoom;

use std::rc::Rc;

use gtk::prelude::*;
pub use window::{Window, files};

use self::accessible::{name_button, name_row, set_accessible_name, set_chosen};
use self::action::{activate, enable_action, set_action};
use self::compat::{
    after_scrolling, destroy_when_idle, note_wrapping_text, remove_children, replace_rows,
    set_accessible_description,
};
use self::rect::{Rect, place_child};
use self::text::set_text;
use self::widgets::{
    boxed_list, figure, paragraph, plaque, set_icon_and_label, show_play_or_continue,
    side_by_side_by, side_by_side_from, wrapping_button,
};
use crate::model::Model;

/// Makes the main window, with all that works it.
pub fn new_window(app: &gtk::Application, model: &Rc<Model>) -> Window {
    let window = Window::new(app, model);
    input::Dispatcher::attach(app, &window);
    window
}

fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, wanted: bool) {
    if wanted {
        widget.add_css_class(class);
    } else {
        widget.remove_css_class(class);
    }
}

fn children(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> + use<> {
    std::iter::successors(widget.first_child(), WidgetExt::next_sibling)
}

/// Shows or hides a widget that keeps its room, so that nothing else moves.
fn set_shown(widget: &impl IsA<gtk::Widget>, is_shown: bool) {
    let widget = widget.as_ref();
    if widget.is_child_visible() != is_shown {
        widget.set_child_visible(is_shown);
        widget.update_state(&[gtk::accessible::State::Hidden(!is_shown)]);
    }
}

/// Lets go of the children that a custom widget has parented itself.
fn unparent_children(widget: &impl IsA<gtk::Widget>) {
    while let Some(child) = widget.first_child() {
        child.unparent();
    }
}

/// Says something through a screen reader, if `widget` is in the main window.
fn say(widget: &impl IsA<gtk::Widget>, message: &str) {
    if let Some(window) = widget.root().and_downcast::<Window>() {
        window.say(message);
    }
}
