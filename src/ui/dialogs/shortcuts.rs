//! The contents of the Keyboard Shortcuts dialog.

use adw::prelude::*;

use crate::input::shortcuts::{Shortcut, groups};
use crate::ui::compat;

pub fn page() -> adw::PreferencesPage {
    let page = adw::PreferencesPage::new();
    for (title, shortcuts) in groups() {
        let group = adw::PreferencesGroup::builder().title(title).build();
        for Shortcut { keys, title, .. } in shortcuts {
            let row = adw::ActionRow::builder().title(title).build();
            let caps = compat::shortcut_label(keys);
            caps.set_valign(gtk::Align::Center);
            row.add_suffix(&caps);
            let names: Vec<_> = (keys.split(' ').filter_map(gtk::accelerator_parse))
                .map(|(key, modifiers)| gtk::accelerator_get_label(key, modifiers))
                .collect();
            row.update_property(&[gtk::accessible::Property::Description(&names.join(", "))]);
            group.add(&row);
        }
        page.add(&group);
    }
    page
}
