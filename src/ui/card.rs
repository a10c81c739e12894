//! A large button that leads to a game, with a small one at its side that starts that afresh.

use std::cell::OnceCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::{name_button, paragraph, set_accessible_name, set_action};
use crate::ui::compat;
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "card.ui")]
    pub struct Card {
        #[template_child]
        pub button: TemplateChild<gtk::Button>,
        #[template_child]
        pub afresh: TemplateChild<gtk::Button>,
        pub name: OnceCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Card {
        const NAME: &str = "SpillwayCard";
        type Type = super::Card;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("game-card");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Card {}
    impl WidgetImpl for Card {}
    impl BoxImpl for Card {}
}

glib::wrapper! {
    pub struct Card(ObjectSubclass<imp::Card>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Card {
    pub fn new(name: &str, content: &impl IsA<gtk::Widget>) -> Self {
        let card: Self = glib::Object::new();
        card.imp().name.get_or_init(|| name.to_owned());
        card.button().set_child(Some(content));
        name_button(card.button(), name);
        card
    }

    /// A label for the name, which its content shows.
    pub fn title(name: &str) -> gtk::Label {
        let title = paragraph(name, "heading");
        title.set_wrap_mode(gtk::pango::WrapMode::Word);
        title
    }

    pub fn button(&self) -> &gtk::Button {
        &self.imp().button
    }

    /// Gives the small button its words and its action.
    pub fn set_afresh(&self, words: &str, action: &str, target: glib::Variant) {
        let imp = self.imp();
        let name = imp.name.get().map_or("", String::as_str);
        compat::set_tooltip(&*imp.afresh, words);
        set_accessible_name(&*imp.afresh, &words::named_value(name, words));
        set_action(&*imp.afresh, action, Some(target));
    }

    /// The small button is there for a game that is begun, on a card that has an action for it.
    pub fn set_begun(&self, is_begun: bool) {
        let afresh = &self.imp().afresh;
        afresh.set_visible(is_begun && afresh.action_name().is_some());
    }
}
