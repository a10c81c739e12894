//! The contents of the Preferences dialog.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{FlowSpeed, Pace};
use crate::preferences::Preferences;
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "preferences.ui")]
    pub struct PreferencesPage {
        #[template_child]
        pub untimed: TemplateChild<gtk::Switch>,
        #[template_child]
        pub delay: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub pace: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub speed: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub queue_length: TemplateChild<gtk::SpinButton>,
        #[template_child]
        pub volume: TemplateChild<gtk::SpinButton>,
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
    impl ObjectSubclass for PreferencesPage {
        const NAME: &str = "SpillwayPreferencesPage";
        type Type = super::PreferencesPage;
        type ParentType = adw::PreferencesPage;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl PreferencesPage {
        /// Each with its key.
        pub fn numbers(&self) -> [(&str, &gtk::SpinButton); 5] {
            [
                ("delay", &self.delay),
                ("queue-length", &self.queue_length),
                ("volume", &self.volume),
                ("repeat-guard", &self.repeat_guard),
                ("scan-interval", &self.scan_interval),
            ]
        }
    }

    impl ObjectImpl for PreferencesPage {}

    impl WidgetImpl for PreferencesPage {
        /// A number that was typed but not confirmed still counts when the dialog closes.
        fn unmap(&self) {
            self.numbers()
                .iter()
                .for_each(|(_, number)| number.update());
            self.parent_unmap();
        }
    }

    impl PreferencesPageImpl for PreferencesPage {}
}

glib::wrapper! {
    pub struct PreferencesPage(ObjectSubclass<imp::PreferencesPage>)
        @extends adw::PreferencesPage, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl PreferencesPage {
    pub fn new(preferences: &Preferences) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        for (key, switch) in [
            ("untimed", &imp.untimed),
            ("mono", &imp.mono),
            ("scanning", &imp.scanning),
        ] {
            preferences.bind(key, &**switch, "active").build();
        }
        for (key, number) in imp.numbers() {
            preferences.bind(key, number, "value").build();
        }
        bind_choice(
            preferences,
            "flow-speed",
            &imp.speed,
            FlowSpeed::ALL.map(|speed| (speed.id(), words::speed_name(speed))),
        );
        bind_choice(
            preferences,
            "pace",
            &imp.pace,
            Pace::ALL.map(|pace| (pace.id(), words::pace_name(pace))),
        );
        page
    }
}

/// Makes a row choose among a key's values, each given with its name.
fn bind_choice<const N: usize>(
    preferences: &Preferences,
    key: &str,
    row: &adw::ComboRow,
    choices: [(&'static str, String); N],
) {
    let ids = choices.each_ref().map(|(id, _)| *id);
    row.set_model(Some(&gtk::StringList::from_iter(
        choices.map(|(_, name)| name),
    )));
    preferences
        .bind(key, row, "selected")
        .mapping(move |id, _| {
            Some((ids.iter().position(|known| Some(*known) == id.str())? as u32).to_value())
        })
        .set_mapping(move |index, _| Some(ids.get(index.get::<u32>().ok()? as usize)?.to_variant()))
        .build();
}
