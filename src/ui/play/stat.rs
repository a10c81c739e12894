//! A figure under its caption.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::ui::{set_accessible_name, set_text};
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "stat.ui")]
    pub struct Stat {
        #[template_child]
        pub caption_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub value_label: TemplateChild<gtk::Label>,
        pub name: std::cell::RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Stat {
        const NAME: &str = "SpillwayStat";
        type Type = super::Stat;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("stat");
            klass.set_accessible_role(gtk::AccessibleRole::Label);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Stat {
        fn constructed(&self) {
            self.parent_constructed();
            // A sign stays to the left of its digits in every language.
            self.value_label.set_direction(gtk::TextDirection::Ltr);
        }
    }

    impl WidgetImpl for Stat {}
    impl BoxImpl for Stat {}
}

glib::wrapper! {
    pub struct Stat(ObjectSubclass<imp::Stat>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Stat {
    pub fn set(&self, caption: &str, value: &str) {
        let imp = self.imp();
        set_text(&imp.caption_label, caption);
        set_text(&imp.value_label, value);
        let name = words::named_value(caption, value);
        if imp.name.replace(name.clone()) != name {
            set_accessible_name(self, &name);
        }
    }
}
