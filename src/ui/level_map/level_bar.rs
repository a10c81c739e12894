//! The bar under the map: the chosen level's board, best result and targets, the pace, and Play.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Level, Mode};
use crate::model::Model;
use crate::preferences::Preferences;
use crate::ui::board::BoardView;
use crate::ui::board::illustration::show_still;
use crate::ui::choice_buttons::{WIDTH_FOR_PLAY_BESIDE_PACE, pace_buttons};
use crate::ui::{
    set_accessible_description, set_action, set_text, show_play_or_continue, side_by_side_from,
};
use crate::words;

const WIDTH_FOR_ONE_ROW: i32 = 930;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "level_bar.ui")]
    pub struct LevelBar {
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub best: TemplateChild<gtk::Label>,
        #[template_child]
        pub targets: TemplateChild<gtk::Label>,
        #[template_child]
        pub controls: TemplateChild<gtk::Box>,
        #[template_child]
        pub pace: TemplateChild<adw::Bin>,
        #[template_child]
        pub play: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LevelBar {
        const NAME: &str = "SpillwayLevelBar";
        type Type = super::LevelBar;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("level-bar");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for LevelBar {}

    impl WidgetImpl for LevelBar {}

    impl BoxImpl for LevelBar {}
}

glib::wrapper! {
    pub struct LevelBar(ObjectSubclass<imp::LevelBar>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl LevelBar {
    pub fn follow(&self, preferences: &Preferences) {
        side_by_side_from(self.upcast_ref(), WIDTH_FOR_ONE_ROW);
        side_by_side_from(&self.imp().controls, WIDTH_FOR_PLAY_BESIDE_PACE);
        self.imp().pace.set_child(Some(&pace_buttons(preferences)));
    }

    pub fn show(&self, level: &Level, model: &Model) {
        let imp = self.imp();
        let title = words::numbered_title(level);
        set_text(&imp.title, &title);
        let progress = model.profile.progress();
        let is_open = level.number <= progress.frontier();
        let standing = if is_open {
            words::best_on_level(progress.best_on_level(level.number))
        } else {
            words::locked_until(level.number - 1)
        };
        set_text(&imp.best, &standing);
        set_text(
            &imp.targets,
            &words::star_targets(level.terms).unwrap_or_default(),
        );

        let saved = model
            .profile
            .saved_game(Mode::Campaign)
            .filter(|game| game.level_number() == level.number);
        show_play_or_continue(&imp.play, saved.is_some());
        show_still(
            &imp.board,
            &saved.map_or_else(|| level.unplayed(), |game| game.round().clone()),
        );
        set_action(&*imp.play, "win.open-level", Some(level.number.into()));
        imp.play.set_sensitive(is_open);
        set_accessible_description(&*imp.play, &title);
    }
}
