//! Letters to spell a name with, for a player who has no keyboard.

use glib::clone;
use gtk::prelude::*;

use super::popups;
use crate::i18n::gettext;
use crate::ui::set_icon_and_label;

const COLUMNS: i32 = 7;
const DIGITS: &str = "0123456789";

pub fn offer(entry: &gtk::Entry) {
    let grid = gtk::Grid::builder()
        .column_homogeneous(true)
        .row_spacing(2)
        .column_spacing(2)
        .build();
    let edit = |button: &gtk::Button, change: Box<dyn Fn(&mut String)>| {
        button.connect_clicked(clone!(
            #[weak]
            entry,
            move |_| {
                let mut text = entry.text().into();
                change(&mut text);
                entry.set_text(&text);
            }
        ));
    };

    let done = popups::done_button();
    let space = gtk::Button::with_label(&gettext("Space"));
    let delete = gtk::Button::new();
    set_icon_and_label(&delete, "edit-clear-symbolic", &gettext("Delete"));
    edit(&space, Box::new(|text| text.push(' ')));
    edit(&delete, Box::new(|text| _ = text.pop()));
    grid.attach(&done, 0, 0, 3, 1);
    grid.attach(&space, 3, 0, 2, 1);
    grid.attach(&delete, 5, 0, 2, 1);
    // Translators: the letters that a name can be spelt with by gamepad. Use your own alphabet if
    // it has about this many, and otherwise keep these.
    for (place, letter) in (0..).zip((gettext("ABCDEFGHIJKLMNOPQRSTUVWXYZ") + DIGITS).chars()) {
        let button = gtk::Button::with_label(&letter.to_string());
        edit(&button, Box::new(move |text| text.push(letter)));
        grid.attach(&button, place % COLUMNS, 1 + place / COLUMNS, 1, 1);
    }

    let closed = clone!(
        #[weak]
        entry,
        move || entry.emit_activate()
    );
    popups::offer(entry, &grid, closed);
}
