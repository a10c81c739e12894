//! A line of advice above the board, in the first round that a player ever plays and
//! on the first level of each chapter.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Phase, Scene};
use crate::i18n::gettext;
use crate::model::Update;
use crate::words;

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
        _ if scene.round.wins_as_it_lies() => 3,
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
        pub lesson: gtk::Label,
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
            self.lesson.set_wrap(true);
            self.lesson.set_justify(gtk::Justification::Center);
            let column = gtk::Box::new(gtk::Orientation::Vertical, 0);
            column.append(&self.lesson);
            column.append(&self.stack);
            self.obj().set_child(Some(&column));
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
    pub fn update(&self, update: &Update) {
        let (imp, scene) = (self.imp(), &update.scene);
        let playing = scene.phase == Phase::Playing && update.watching.is_none();

        if update.new_board {
            let lesson = words::lesson(scene);
            imp.lesson.set_visible(lesson.is_some());
            imp.lesson.set_label(&lesson.unwrap_or_default());
        }
        imp.stack.set_visible(update.with_tips);
        if update.with_tips {
            imp.stack.set_visible_child_name(&choose(scene).to_string());
        }
        let has_advice = update.with_tips || imp.lesson.get_visible();
        self.set_visible(has_advice && playing && !update.paused);
    }
}
