//! The bar under a puzzle: how hard it is or how the player stands against a ghost, and the ways to take moves back.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::stat::Stat;
use crate::game::puzzles;
use crate::input::Control;
use crate::model::Update;
use crate::ui::{compat, picture, set_accessible_name, set_icon_and_label, set_shown, set_text};
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "puzzle_bar.ui")]
    pub struct PuzzleBar {
        #[template_child]
        pub difficulty: TemplateChild<Stat>,
        #[template_child]
        pub race: TemplateChild<gtk::Box>,
        #[template_child]
        pub ours: TemplateChild<gtk::Label>,
        #[template_child]
        pub ghost_line: TemplateChild<gtk::Box>,
        #[template_child]
        pub theirs: TemplateChild<gtk::Label>,
        #[template_child]
        pub buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub undo: TemplateChild<gtk::Button>,
        #[template_child]
        pub redo: TemplateChild<gtk::Button>,
        #[template_child]
        pub take_all_back: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PuzzleBar {
        const NAME: &str = "SpillwayPuzzleBar";
        type Type = super::PuzzleBar;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("status-bar");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for PuzzleBar {
        fn constructed(&self) {
            self.parent_constructed();
            // In most languages a narrow window has no room for the word.
            let ghost = picture::ghost();
            compat::set_tooltip(&ghost, &words::ghost());
            self.ghost_line.prepend(&ghost);
            for (button, icon, control) in [
                (&self.undo, "edit-undo-symbolic", Control::UndoMove),
                (&self.redo, "edit-redo-symbolic", Control::RedoMove),
                (
                    &self.take_all_back,
                    "edit-clear-all-symbolic",
                    Control::TakeAllBack,
                ),
            ] {
                set_icon_and_label(button, icon, &control.title());
                button.set_action_name(control.action());
            }
        }
    }

    impl WidgetImpl for PuzzleBar {}
    impl BoxImpl for PuzzleBar {}
}

glib::wrapper! {
    pub struct PuzzleBar(ObjectSubclass<imp::PuzzleBar>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl PuzzleBar {
    pub fn update(&self, update: &Update) {
        let imp = self.imp();
        let scene = &update.scene;
        if let Some(standing) = &update.standing {
            let ours = words::hints_and_moves(standing.ours.hints, standing.ours.moves);
            let theirs = words::finish(standing.theirs, standing.contest);
            set_text(&imp.ours, &words::named_value(&words::you(), &ours));
            set_text(&imp.theirs, &theirs);
            set_accessible_name(&*imp.theirs, &words::named_value(&words::ghost(), &theirs));
        }
        if !update.cause.is_new_board() {
            return;
        }
        let difficulty = puzzles::difficulty(&scene.round.unplayed());
        imp.difficulty.set(
            &words::difficulty_caption(),
            &words::difficulty_dots(difficulty),
        );
        set_accessible_name(&*imp.difficulty, &words::difficulty(difficulty));
        // A player's own puzzle may have any number of solutions, and then no difficulty.
        set_shown(&*imp.difficulty, scene.setup.puzzle_id().is_some());
        imp.buttons.set_visible(update.watching.is_none());
        imp.race.set_visible(update.standing.is_some());
        imp.difficulty.set_visible(update.standing.is_none());
    }

    pub fn focus_button(&self, control: Control) {
        match control {
            Control::UndoMove => self.imp().undo.grab_focus(),
            Control::RedoMove => self.imp().redo.grab_focus(),
            _ => self.imp().take_all_back.grab_focus(),
        };
    }
}
