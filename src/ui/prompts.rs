//! A line of advice above the board, in the first round that a player ever plays.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::session::Update;
use crate::game::{Phase, Scene};
use crate::i18n::gettext;

fn texts() -> [String; 4] {
    [
        gettext("Lay the framed piece where the valve points"),
        gettext("Lay a piece that does not fit where you can use it later"),
        gettext("Needs counts the pieces that the water must still fill"),
        gettext("That is long enough. Build on, or start fast flow"),
    ]
}

/// Which of the [`texts`] suits the scene.
fn choose(scene: &Scene) -> usize {
    match scene.placed {
        _ if scene.round.shortfall() == 0 => 3,
        0 => 0,
        1..5 => 1,
        _ => 2,
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Prompts {
        /// As tall as its tallest text, so that the board never moves.
        pub stack: gtk::Stack,
        pub wanted: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Prompts {
        const NAME: &str = "SpillwayPrompts";
        type Type = super::Prompts;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("prompts");
        }
    }

    impl ObjectImpl for Prompts {
        fn constructed(&self) {
            self.parent_constructed();
            for (index, text) in texts().into_iter().enumerate() {
                let label = gtk::Label::builder()
                    .label(text)
                    .wrap(true)
                    .justify(gtk::Justification::Center);
                self.stack
                    .add_named(&label.build(), Some(&index.to_string()));
            }
            self.stack
                .set_transition_type(gtk::StackTransitionType::Crossfade);
            self.obj().set_child(Some(&self.stack));
        }
    }

    impl WidgetImpl for Prompts {}
    impl BinImpl for Prompts {}
}

glib::wrapper! {
    pub struct Prompts(ObjectSubclass<imp::Prompts>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Prompts {
    pub fn set_wanted(&self, wanted: bool) {
        self.imp().wanted.set(wanted);
    }

    pub fn update(&self, update: &Update) {
        let imp = self.imp();
        imp.wanted.set(
            imp.wanted.get() && update.scene.phase == Phase::Playing && update.watching.is_none(),
        );
        self.set_visible(imp.wanted.get() && !update.paused);
        if imp.wanted.get() {
            imp.stack
                .set_visible_child_name(&choose(&update.scene).to_string());
        }
    }
}
