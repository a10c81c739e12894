//! What a part of the Records page shows while it has nothing to list, with a button that would fill it.

use gtk::prelude::*;

use crate::game::Mode;
use crate::ui::{paragraph, picture, set_accessible_description, wrapping_button};
use crate::words;

/// Adds it to `column`, with a `title` if it has the page to itself.
pub fn invite(column: &gtk::Box, title: Option<String>, text: String, (verb, mode): (&str, Mode)) {
    let play = wrapping_button(verb, &format!("win.open-mode::{}", mode.id()));
    play.set_halign(gtk::Align::Center);
    play.set_css_classes(&["pill", "suggested-action"]);
    column.append(&picture::things_to_win());
    if let Some(title) = &title {
        column.append(&paragraph(title, "title-2"));
    }
    column.append(&paragraph(&text, "body"));
    column.append(&play);
    set_accessible_description(&play, &words::sentences(title.into_iter().chain([text])));
}
