//! The contents of the Keyboard Shortcuts dialog. It shows the player's own keys and buttons.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Piece, Tool};
use crate::input::{ActiveBindings, Control, DeviceKind, Scope, number_row_key};
use crate::ui::set_accessible_description;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "shortcuts.ui")]
    pub struct ShortcutsPage {
        #[template_child]
        pub keyboard: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub general: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub workshop: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub puzzles: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub pad: TemplateChild<adw::PreferencesGroup>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ShortcutsPage {
        const NAME: &str = "SpillwayShortcutsPage";
        type Type = super::ShortcutsPage;
        type ParentType = adw::PreferencesPage;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for ShortcutsPage {}

    impl WidgetImpl for ShortcutsPage {}

    impl PreferencesPageImpl for ShortcutsPage {}
}

glib::wrapper! {
    pub struct ShortcutsPage(ObjectSubclass<imp::ShortcutsPage>)
        @extends adw::PreferencesPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl ShortcutsPage {
    pub fn new() -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        let active = ActiveBindings::get();
        let row_for = |kind, control: Control| row(&control.title(), &active.names(kind, control));
        for (kind, group) in [
            (DeviceKind::Keyboard, &imp.keyboard),
            (DeviceKind::Pad, &imp.pad),
        ] {
            kind.controls()
                .for_each(|control| group.add(&row_for(kind, control)));
        }
        // This one is GTK's own.
        imp.general
            .add(&row(&Control::Menu.title(), &["F10".to_owned()]));
        for (group, control, count) in [
            (&imp.workshop, Control::Brush(0), Tool::ALL.len()),
            (&imp.puzzles, Control::Piece(0), Piece::BAG.len()),
        ] {
            let keys = format!("{} … {}", number_row_key(0), number_row_key(count - 1));
            group.add(&row(&control.title(), &[keys]));
        }
        for control in Control::shortcuts().filter(|control| control.scope() != Some(Scope::Tray)) {
            let group = if control.scope().is_some() {
                &imp.workshop
            } else {
                &imp.general
            };
            group.add(&row_for(DeviceKind::Keyboard, control));
        }
        for control in Control::shortcuts().filter(|control| control.scope() == Some(Scope::Tray)) {
            let button = Control::WITH_TRAY
                .into_iter()
                .find(|(_, does)| *does == control);
            let names = match button {
                Some((usual, _)) if active.kind_in_use() == DeviceKind::Pad => {
                    active.names(DeviceKind::Pad, usual)
                }
                _ if control == Control::TakeAllBack => {
                    active.names(DeviceKind::Keyboard, Control::Restart)
                }
                _ => active.names(DeviceKind::Keyboard, control),
            };
            imp.puzzles.add(&row(&control.title(), &names));
        }
        if active.kind_in_use() == DeviceKind::Pad {
            for group in [&imp.keyboard, &imp.general, &imp.workshop] {
                move_to_end(&page, group);
            }
        }
        page
    }
}

pub fn move_to_end(page: &impl IsA<adw::PreferencesPage>, group: &adw::PreferencesGroup) {
    page.remove(group);
    page.add(group);
}

fn row(title: &str, names: &[String]) -> adw::ActionRow {
    let row = adw::ActionRow::builder().title(title).build();
    for name in names {
        row.add_suffix(&key_cap(name));
    }
    set_accessible_description(&row, &names.join(", "));
    row
}

pub fn key_cap(name: &str) -> gtk::Label {
    gtk::Label::builder()
        .label(name)
        .valign(gtk::Align::Center)
        .css_classes(["key"])
        .build()
}
