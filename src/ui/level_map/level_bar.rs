//! The bar under the map: the chosen level's board, best result and targets, the pace, and Play.
//! A puzzle has no pace, and its difficulty in place of the targets.

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::game::{Game, Level, Mode, PuzzleId, Setup, Slot, puzzle};
use crate::i18n::gettext;
use crate::model::Model;
use crate::preferences::Preferences;
use crate::ui::board::BoardView;
use crate::ui::board::illustration::show_still;
use crate::ui::choice_buttons::{WIDTH_FOR_PLAY_BESIDE_PACE, pace_buttons};
use crate::ui::{
    set_accessible_description, set_action, set_shown, set_text, show_play_or_continue,
    side_by_side_by, side_by_side_from, zoom,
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
        pub race: TemplateChild<gtk::Button>,
        #[template_child]
        pub race_label: TemplateChild<gtk::Label>,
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
        side_by_side_by(self.upcast_ref(), || zoom::for_text(WIDTH_FOR_ONE_ROW));
        set_text(&self.imp().race_label, &gettext("Race Your Best"));
        side_by_side_from(&self.imp().controls, WIDTH_FOR_PLAY_BESIDE_PACE);
        self.imp().pace.set_child(Some(&pace_buttons(preferences)));
    }

    pub fn show_puzzle(&self, level: &Level, model: &Model) {
        let imp = self.imp();
        let id = PuzzleId::Named(level.number);
        let title = words::puzzle_title(level);
        set_text(&imp.title, &title);
        let progress = model.profile.progress();
        let is_open = progress.can_play_puzzle(level.number);
        let standing = if is_open {
            words::solved(progress.puzzles().get(id))
        } else {
            words::locked_until(puzzle::opened_by(puzzle::chapter(level.number)))
        };
        set_text(&imp.best, &standing);
        let difficulty = words::difficulty_dots(puzzle::difficulty_of(level.number));
        set_text(
            &imp.targets,
            &words::list([words::puzzle_place(id), difficulty].map(Some)),
        );
        set_shown(&*imp.pace, false);
        self.offer_race(Setup::of_puzzle(id), &title, model);
        self.show_board(
            level,
            model
                .profile
                .saved_game_in(&Slot::NamedPuzzle(level.number)),
        );
        set_action(&*imp.play, "win.play-puzzle", Some(level.number.into()));
        imp.play.set_sensitive(is_open);
        set_accessible_description(&*imp.play, &title);
    }

    fn offer_race(&self, setup: Setup, title: &str, model: &Model) {
        let (race, profile) = (&*self.imp().race, &model.profile);
        let record = profile.kept_record(profile.progress().record_to_race(setup));
        race.set_visible(record.is_some());
        set_action(race, "win.race-record", Some(record.unwrap_or(0).into()));
        set_accessible_description(race, title);
    }

    fn show_board(&self, level: &Level, saved: Option<Game>) {
        show_play_or_continue(&self.imp().play, saved.is_some());
        let round = saved.map_or_else(|| level.unplayed(), |game| game.round().clone());
        show_still(&self.imp().board, &round);
    }

    pub fn show_level(&self, level: &Level, model: &Model) {
        let imp = self.imp();
        set_shown(&*imp.pace, true);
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
        let is_done = progress.has_done_feat(level.number);
        let feat = progress.feat_on(level.number);
        let aim = feat.map(|feat| words::feat_standing(feat, is_done));
        let aim = aim.or_else(|| words::star_targets(level.terms));
        set_text(&imp.targets, &aim.unwrap_or_default());
        let setup = model.launcher.fresh_setup(Mode::Campaign);
        self.offer_race(setup.at_level(level.number), &title, model);

        let saved = model.profile.saved_game(Mode::Campaign);
        let saved = saved.filter(|game| is_open && game.level_number() == level.number);
        self.show_board(level, saved);
        set_action(&*imp.play, "win.open-level", Some(level.number.into()));
        imp.play.set_sensitive(is_open);
        set_accessible_description(&*imp.play, &title);
    }
}
