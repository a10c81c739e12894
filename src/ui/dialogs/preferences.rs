//! The contents of the Preferences dialog.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::FlowSpeed;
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
        pub speed: TemplateChild<adw::ComboRow>,
        #[template_child]
        pub queue_length: TemplateChild<gtk::SpinButton>,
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

    impl ObjectImpl for PreferencesPage {}

    impl WidgetImpl for PreferencesPage {
        /// A number that was typed but not confirmed still counts when the dialog closes.
        fn unmap(&self) {
            self.delay.update();
            self.queue_length.update();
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
        preferences.bind("untimed", &*imp.untimed, "active").build();
        preferences.bind("delay", &*imp.delay, "value").build();
        preferences
            .bind("queue-length", &*imp.queue_length, "value")
            .build();

        let names: gtk::StringList = FlowSpeed::ALL.map(words::speed_name).into_iter().collect();
        imp.speed.set_model(Some(&names));
        preferences
            .bind("flow-speed", &*imp.speed, "selected")
            .mapping(|id, _| {
                let index = FlowSpeed::ALL
                    .iter()
                    .position(|speed| Some(speed.id()) == id.str())?;
                Some((index as u32).to_value())
            })
            .set_mapping(|index, _| {
                let speed = FlowSpeed::ALL.get(index.get::<u32>().ok()? as usize)?;
                Some(speed.id().to_variant())
            })
            .build();
        page
    }
}
