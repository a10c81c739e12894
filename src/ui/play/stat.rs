//! A figure under its caption.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::ui::set_accessible_name;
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
        self.set_with_sign(caption, value, None);
    }

    /// Shows `sign` in place of the value, which a screen reader still gets.
    pub fn set_with_sign(&self, caption: &str, value: &str, sign: Option<&str>) {
        let imp = self.imp();
        for (label, text) in [
            (&imp.caption_label, caption),
            (&imp.value_label, sign.unwrap_or(value)),
        ] {
            if label.label() != text {
                label.set_label(text);
            }
        }
        let name = words::named_value(caption, value);
        if imp.name.replace(name.clone()) != name {
            set_accessible_name(self, &name);
        }
    }
}
