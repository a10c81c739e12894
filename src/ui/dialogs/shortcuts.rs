//! The contents of the Keyboard Shortcuts dialog.

use adw::prelude::*;

use crate::input::shortcuts::{Shortcut, groups};

pub fn page() -> adw::PreferencesPage {
    let page = adw::PreferencesPage::new();
    for (title, shortcuts) in groups() {
        let group = adw::PreferencesGroup::builder().title(title).build();
        for Shortcut { keys, title, .. } in shortcuts {
            let row = adw::ActionRow::builder().title(title).build();
            let names: Vec<_> = keys.split(' ').filter_map(key_name).collect();
            for name in &names {
                let cap = gtk::Label::builder()
                    .label(name)
                    .valign(gtk::Align::Center)
                    .css_classes(["key"]);
                row.add_suffix(&cap.build());
            }
            row.update_property(&[gtk::accessible::Property::Description(&names.join(", "))]);
            group.add(&row);
        }
        page.add(&group);
    }
    page
}

/// GTK's own label widget would show “Page_Up” in English.
fn key_name(accelerator: &str) -> Option<String> {
    let (key, modifiers) = gtk::accelerator_parse(accelerator)?;
    Some(gtk::accelerator_get_label(key, modifiers).replace('_', " "))
}
