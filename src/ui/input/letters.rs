//! Letters to spell a name with, for a player who has no keyboard.

use glib::clone;
use gtk::prelude::*;

use crate::i18n::gettext;
use crate::ui::set_icon_and_label;

const COLUMNS: i32 = 7;

pub fn offer(entry: &gtk::Entry) {
    let grid = gtk::Grid::builder()
        .column_homogeneous(true)
        .row_spacing(2)
        .column_spacing(2)
        .build();
    let popover = gtk::Popover::builder()
        .child(&grid)
        .position(gtk::PositionType::Top)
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

    let done = gtk::Button::builder()
        .label(gettext("Done"))
        .css_classes(["suggested-action"])
        .build();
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
    for (place, letter) in (0..).zip(gettext("ABCDEFGHIJKLMNOPQRSTUVWXYZ").chars()) {
        let button = gtk::Button::with_label(&letter.to_string());
        edit(&button, Box::new(move |text| text.push(letter)));
        grid.attach(&button, place % COLUMNS, 1 + place / COLUMNS, 1, 1);
    }

    done.connect_clicked(clone!(
        #[weak]
        popover,
        move |_| popover.popdown()
    ));
    popover.connect_closed(clone!(
        #[weak]
        entry,
        move |popover| {
            // GTK is still in the middle of closing it.
            let popover = popover.clone();
            glib::idle_add_local_once(move || {
                entry.emit_activate();
                popover.unparent();
            });
        }
    ));
    popover.add_css_class("letters");
    popover.set_parent(entry);
    popover.popup();
    done.grab_focus();
}
