//! The contents of the Keyboard Shortcuts dialog. It shows the player's own keys and buttons.

use adw::prelude::*;

use super::add_group;
use crate::game::{Mode, Piece, Side, Tool};
use crate::i18n::gettext;
use crate::input::{ActiveBindings, Control, DeviceKind, Scope, number_row_key};
use crate::ui::set_accessible_description;
use crate::words;

/// While a pad is in use, what it can do comes first.
pub fn page() -> adw::PreferencesPage {
    let active = ActiveBindings::get();
    let row_for = |kind, control: Control| row(&control.title(), &active.names(kind, control));
    let rows_of = |kind: DeviceKind| kind.controls().map(|it| row_for(kind, it)).collect();
    let rows_in = |scopes: &[Option<Scope>]| {
        let controls = Control::shortcuts().filter(|control| scopes.contains(&control.scope()));
        Vec::from_iter(controls.map(|control| row(&control.title(), &names(control))))
    };
    let shortcuts = |first, scopes: &[Option<Scope>]| [vec![first], rows_in(scopes)].concat();
    let numbers = |control: Control, count: usize| {
        let keys = format!("{} … {}", number_row_key(0), number_row_key(count - 1));
        row(&control.title(), &[keys])
    };
    // This one is GTK's own.
    let menu = row(&Control::Menu.title(), &["F10".to_owned()]);
    let pieces = numbers(Control::Piece(0), Piece::BASIC.len());
    let drawing = match active.kind_in_use() {
        DeviceKind::Pad => active.name_of(Control::Place),
        // Translators: the name of the key.
        _ => gettext("Shift"),
    };
    let drawing = row(
        &Control::Draw(Side::Up).title(),
        &[format!("{drawing} + ← ↑ ↓ →")],
    );
    let brushes = numbers(Control::Brush(0), Tool::ALL.len());
    let keyboard = (gettext("Keyboard"), rows_of(DeviceKind::Keyboard));
    let general = (gettext("General"), shortcuts(menu, &[None]));
    let puzzles = (
        words::mode_name(Mode::Puzzle),
        [vec![drawing], shortcuts(pieces, &[Some(Scope::Tray)])].concat(),
    );
    let runs = (
        words::mode_name(Mode::Watershed),
        rows_in(&[Some(Scope::Stock)]),
    );
    let workshop = (
        gettext("Workshop"),
        shortcuts(brushes, &[Some(Scope::Editor)]),
    );
    let pad = (gettext("Gamepad"), rows_of(DeviceKind::Pad));
    let groups = match active.kind_in_use() {
        DeviceKind::Pad => [puzzles, runs, pad, keyboard, general, workshop],
        _ => [keyboard, general, puzzles, runs, workshop, pad],
    };
    let page = adw::PreferencesPage::new();
    for (title, rows) in groups {
        add_group(&page, &title, rows);
    }
    page
}

/// The keys of a shortcut, or the button that stands for it while a pad is in use.
fn names(control: Control) -> Vec<String> {
    let active = ActiveBindings::get();
    match control.lender() {
        usual if usual != control && active.kind_in_use() == DeviceKind::Pad => {
            active.names(DeviceKind::Pad, usual)
        }
        _ if control == Control::TakeAllBack => {
            active.names(DeviceKind::Keyboard, Control::Restart)
        }
        _ => active.names(DeviceKind::Keyboard, control),
    }
}

fn row(title: &str, names: &[String]) -> adw::ActionRow {
    let row = adw::ActionRow::builder().title(title).build();
    let caps = gtk::Box::builder().css_classes(["keys"]).build();
    // Two combinations side by side would leave no room for the title in a narrow window.
    if names.iter().filter(|name| name.contains('+')).count() > 1 {
        caps.set_orientation(gtk::Orientation::Vertical);
    }
    names.iter().for_each(|name| caps.append(&key_cap(name)));
    row.add_suffix(&caps);
    set_accessible_description(&row, &names.join(", "));
    row
}

pub fn key_cap(name: &str) -> gtk::Label {
    gtk::Label::builder()
        .label(name)
        .halign(gtk::Align::End)
        .valign(gtk::Align::Center)
        .css_classes(["key"])
        .build()
}
