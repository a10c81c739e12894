//! The contents of the Keyboard Shortcuts dialog. It shows the player's own keys and buttons.

use adw::prelude::*;

use crate::controls::{Control, Controls, Device, key_name};
use crate::i18n::gettext;
use crate::input::shortcuts::{self, Shortcut};

pub fn page() -> adw::PreferencesPage {
    let page = adw::PreferencesPage::new();
    let general = adw::PreferencesGroup::builder()
        .title(gettext("General"))
        .build();
    for Shortcut { keys, title, .. } in shortcuts::all() {
        let keys = keys.split(' ').filter_map(gtk::accelerator_parse);
        general.add(&row(
            &title,
            keys.map(|(key, modifiers)| key_name(key, modifiers))
                .collect(),
        ));
    }
    let mut groups = [group(Device::Keyboard), general, group(Device::Pad)];
    if Controls::get().pad_in_use() {
        groups.rotate_right(1);
    }
    groups.iter().for_each(|group| page.add(group));
    page
}

pub fn device_name(device: Device) -> String {
    match device {
        Device::Keyboard => gettext("Keyboard"),
        Device::Pad => gettext("Gamepad"),
    }
}

fn group(device: Device) -> adw::PreferencesGroup {
    let group = adw::PreferencesGroup::builder()
        .title(device_name(device))
        .build();
    for control in Control::on(device) {
        group.add(&row(
            &control.title(),
            Controls::get().bindings().names(device, control),
        ));
    }
    group
}

fn row(title: &str, names: Vec<String>) -> adw::ActionRow {
    let row = adw::ActionRow::builder().title(title).build();
    for name in &names {
        row.add_suffix(&key_cap(name));
    }
    row.update_property(&[gtk::accessible::Property::Description(&names.join(", "))]);
    row
}

pub fn key_cap(name: &str) -> gtk::Label {
    gtk::Label::builder()
        .label(name)
        .valign(gtk::Align::Center)
        .css_classes(["key"])
        .build()
}
