//! An upgrade or a twist, with its picture and its sentence.

use gtk::prelude::*;

use crate::game::Modifier;
use crate::ui::{paragraph, picture};
use crate::words;

/// One above another. With a `footnote`, it has room for its family too.
pub fn card_content(upgrade: &'static Modifier, footnote: Option<&str>) -> gtk::Box {
    let content = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["upgrade"])
        .build();
    let badge = picture::badge(Some(upgrade));
    badge.set_halign(gtk::Align::Center);
    content.append(&badge);
    content.append(&paragraph(&words::modifier_name(upgrade), "heading"));
    if let Some(family) = upgrade.family.filter(|_| footnote.is_some()) {
        content.append(&paragraph(&words::family_name(family), "family"));
    }
    let sentence = paragraph(&words::modifier_sentence(upgrade), "sentence");
    sentence.set_valign(gtk::Align::Start);
    content.append(&sentence);
    if let Some(footnote) = footnote {
        if let Some(note) = upgrade.family.and_then(words::family_note) {
            content.append(&paragraph(&note, "family"));
        }
        let footnote = paragraph(footnote, "footnote");
        footnote.set_valign(gtk::Align::End);
        footnote.set_vexpand(true);
        content.append(&footnote);
        content.set_vexpand(false);
    }
    content
}

/// The picture beside the words.
pub fn line_about(modifier: &'static Modifier, heading: &str) -> gtk::Box {
    let words = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .valign(gtk::Align::Center)
        .build();
    for label in [
        paragraph(heading, "heading"),
        paragraph(&words::modifier_sentence(modifier), "sentence"),
    ] {
        label.set_justify(gtk::Justification::Left);
        label.set_xalign(0.0);
        words.append(&label);
    }
    let line = gtk::Box::new(gtk::Orientation::Horizontal, 0);
    line.append(&picture::badge(Some(modifier)));
    line.append(&words);
    line
}
