//! An upgrade or a twist, with its picture and its sentence.

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;

use crate::game::{Loadout, Modifier};
use crate::ui::text::always_wrap;
use crate::ui::{compat, paragraph, picture, zoom};
use crate::words;

pub const WIDTH_FOR_ROWS: i32 = 600;

/// Its picture is over its words where cards stand side by side, and beside them where they are in a column.
pub fn offer_content(
    upgrade: &'static Modifier,
    held: Loadout,
    name: &str,
    note: Option<&str>,
) -> gtk::Box {
    let words = gtk::Box::builder()
        .orientation(Vertical)
        .hexpand(true)
        .build();
    words.append(&paragraph(name, "heading"));
    words.append(&paragraph(
        &upgrade.family.map(words::family_name).unwrap_or_default(),
        "note",
    ));
    words.append(&sentence(&words::modifier_sentence(upgrade), "sentence"));
    note.inspect(|note| words.append(&sentence(note, "note")));
    let content = under_badge(upgrade, held);
    content.append(&words);
    content.set_hexpand(false);
    compat::add_breakpoint(
        &content,
        |size| zoom::unzoomed(size).width < WIDTH_FOR_ROWS,
        |content, is_narrow| content.set_orientation(if is_narrow { Horizontal } else { Vertical }),
    );
    content
}

pub fn held_content(upgrade: &'static Modifier, held: Loadout) -> gtk::Box {
    let content = under_badge(upgrade, held);
    content.append(&paragraph(&words::held_name(upgrade, held), "heading"));
    content.append(&sentence(&words::modifier_sentence(upgrade), "sentence"));
    content
}

fn under_badge(upgrade: &'static Modifier, held: Loadout) -> gtk::Box {
    let content = gtk::Box::builder()
        .orientation(Vertical)
        .css_classes(["upgrade"])
        .build();
    let badge = picture::badge(upgrade, held);
    badge.set_halign(gtk::Align::Center);
    content.append(&badge);
    content
}

/// The picture beside the words.
pub fn line_about(modifier: &'static Modifier, heading: &str) -> gtk::Box {
    let words = gtk::Box::builder()
        .orientation(Vertical)
        .valign(gtk::Align::Center)
        .build();
    for label in [
        paragraph(heading, "heading"),
        sentence(&words::modifier_sentence(modifier), "sentence"),
    ] {
        label.set_justify(gtk::Justification::Left);
        label.set_xalign(0.0);
        words.append(&label);
    }
    let line = gtk::Box::new(Horizontal, 0);
    line.append(&picture::badge(modifier, Loadout::NONE));
    line.append(&words);
    line
}

fn sentence(text: &str, class: &str) -> gtk::Label {
    let label = paragraph(text, class);
    always_wrap(&label);
    label
}
