//! The hint button. Where there are stars to earn, it says what a hint would cost.

use std::cell::RefCell;

use gtk::pango::EllipsizeMode;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::game::Scene;
use crate::i18n::gettext;
use crate::ui::{compat, set_class};
use crate::words::{self, HintCost};

/// In a narrower window the button says it in signs.
const WIDTH_FOR_WORDS: i32 = 720;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "hint_button.ui")]
    pub struct HintButton {
        #[template_child]
        pub content: TemplateChild<gtk::Box>,
        #[template_child]
        pub limit: TemplateChild<gtk::Label>,
        pub cost: RefCell<Option<HintCost>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HintButton {
        const NAME: &str = "SpillwayHintButton";
        type Type = super::HintButton;
        type ParentType = gtk::Button;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for HintButton {
        fn constructed(&self) {
            self.parent_constructed();
            compat::add_breakpoint(
                &*self.obj(),
                |size| size.width < WIDTH_FOR_WORDS,
                super::HintButton::set_brief,
            );
        }
    }

    impl WidgetImpl for HintButton {}

    impl ButtonImpl for HintButton {}
}

glib::wrapper! {
    pub struct HintButton(ObjectSubclass<imp::HintButton>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl HintButton {
    pub fn show_cost(&self, scene: &Scene) {
        let cost = words::of(scene.round.supply()).hint_cost(scene);
        let cost = cost.filter(|_| !scene.is_practice);
        let limit = cost.clone().map(|cost| cost.sentence);
        self.imp().limit.set_visible(cost.is_some());
        self.imp().cost.replace(cost);
        self.set_brief(self.has_css_class("brief"));
        // A screen reader gets the tooltip too.
        let tooltip = words::sentences([gettext("Hint")].into_iter().chain(limit));
        self.set_tooltip_text(Some(&tooltip));
    }

    fn set_brief(&self, is_brief: bool) {
        let imp = self.imp();
        set_class(self, "brief", is_brief);
        let cost = imp.cost.borrow();
        let label = (cost.as_ref()).map(|cost| if is_brief { cost.signs } else { &cost.label });
        imp.limit.set_label(label.unwrap_or_default());
        if is_brief {
            imp.content.set_orientation(gtk::Orientation::Vertical);
            imp.limit.set_ellipsize(EllipsizeMode::None);
        } else {
            imp.content.set_orientation(gtk::Orientation::Horizontal);
            // Or the words could keep the window from getting narrow enough to drop them.
            imp.limit.set_ellipsize(EllipsizeMode::End);
        }
    }
}
