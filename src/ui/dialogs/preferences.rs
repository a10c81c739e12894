//! The contents of the Preferences dialog.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Day, FlowSpeed};
use crate::model::Model;
use crate::preferences::Preferences;
use crate::storage::Section;
use crate::ui::choice_buttons::pace_buttons;
use crate::ui::set_action;
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "preferences.ui")]
    pub struct PreferencesPages {
        #[template_child]
        pub stack: TemplateChild<gtk::Stack>,
        #[template_child]
        pub delay_row: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub delay: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub pace: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub speed: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub queue_length: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub resets: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub volume: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub music_volume: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub sound: TemplateChild<gtk::Switch>,
        #[template_child]
        pub mono: TemplateChild<gtk::Switch>,
        #[template_child]
        pub repeat_guard: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub scanning: TemplateChild<gtk::Switch>,
        #[template_child]
        pub scan_interval: TemplateChild<gtk::SpinButton>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PreferencesPages {
        const NAME: &str = "SpillwayPreferencesPages";
        type Type = super::PreferencesPages;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("preferences");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl PreferencesPages {
        /// Each with its key.
        pub fn numbers(&self) -> [(&str, &gtk::SpinButton); 6] {
            [
                ("delay", &self.delay),
                ("queue-length", &self.queue_length),
                ("volume", &self.volume),
                ("music-volume", &self.music_volume),
                ("repeat-guard", &self.repeat_guard),
                ("scan-interval", &self.scan_interval),
            ]
        }
    }

    impl ObjectImpl for PreferencesPages {}

    impl WidgetImpl for PreferencesPages {
        /// Down from the tabs goes to the first row. GTK would go to another tab, or to no control at all.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let is_on_tabs = self
                .obj()
                .focus_child()
                .is_some_and(|child| child != *self.stack);
            if direction == gtk::DirectionType::Down && is_on_tabs {
                self.stack.child_focus(gtk::DirectionType::TabForward)
            } else {
                self.parent_focus(direction)
            }
        }

        /// A number that was typed but not confirmed still counts when the dialog closes.
        fn unmap(&self) {
            self.numbers()
                .iter()
                .for_each(|(_, number)| number.update());
            self.parent_unmap();
        }
    }

    impl BoxImpl for PreferencesPages {}
}

glib::wrapper! {
    pub struct PreferencesPages(ObjectSubclass<imp::PreferencesPages>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl PreferencesPages {
    pub fn new(model: &Model) -> Self {
        let preferences = &model.preferences;
        let page: Self = glib::Object::new();
        let imp = page.imp();
        for (key, switch) in [
            ("sound", &imp.sound),
            ("mono", &imp.mono),
            ("scanning", &imp.scanning),
        ] {
            preferences.bind(key, &**switch, "active").build();
        }
        for (key, number) in imp.numbers() {
            preferences.bind(key, number, "value").build();
        }
        preferences
            .bind("untimed", &*imp.delay_row, "sensitive")
            .invert_boolean()
            .get()
            .no_sensitivity()
            .build();
        bind_flow_speed(preferences, &imp.speed);
        imp.pace.add(&pace_buttons(preferences));
        for section in Section::ALL {
            if let Some(day) = model.profile.latest_reset(section) {
                imp.resets.add(&undo_row(section, day));
            }
        }
        page
    }

    /// Shows the next page, or the one before, and puts the focus on its first control.
    pub fn turn_page(&self, is_onward: bool) -> Option<()> {
        let stack = &self.imp().stack;
        let shown = stack.visible_child()?;
        let next = if is_onward {
            shown.next_sibling().or_else(|| stack.first_child())
        } else {
            shown.prev_sibling().or_else(|| stack.last_child())
        }?;
        self.root()?.set_focus(gtk::Widget::NONE);
        stack.set_visible_child(&next);
        next.child_focus(gtk::DirectionType::TabForward);
        Some(())
    }
}

fn undo_row(section: Section, day: Day) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .title(words::undo_reset(section))
        .subtitle(words::undo_reset_details(day))
        .activatable(true)
        .build();
    set_action(&row, "win.undo-reset", Some(section.id().into()));
    row
}

fn bind_flow_speed(preferences: &Preferences, row: &adw::ComboRow) {
    let ids = FlowSpeed::ALL.map(FlowSpeed::id);
    row.set_model(Some(&gtk::StringList::from_iter(
        FlowSpeed::ALL.map(words::speed_name),
    )));
    preferences
        .bind("flow-speed", row, "selected")
        .mapping(move |id, _| {
            Some((ids.iter().position(|known| Some(*known) == id.str())? as u32).to_value())
        })
        .set_mapping(move |index, _| Some(ids.get(index.get::<u32>().ok()? as usize)?.to_variant()))
        .build();
}
