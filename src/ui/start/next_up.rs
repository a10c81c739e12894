//! The start page's one obvious thing to press, beside water that runs through the land which it leads to.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;
use gtk::pango::EllipsizeMode;

use crate::game::{Day, Game, Mode, Scenery, campaign};
use crate::i18n::gettext;
use crate::model::{Model, NextUp};
use crate::ui::board::BoardView;
use crate::ui::board::illustration::let_flow;
use crate::ui::board::sketches::WELCOME;
use crate::ui::landscape::Plot;
use crate::ui::{
    name_button, set_accessible_description, set_action, set_text, side_by_side_from, zoom,
};
use crate::words;

const WIDTH_FOR_TWO_COLUMNS: i32 = 600;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "next_up.ui")]
    pub struct NextUpButton {
        #[template_child]
        pub button: TemplateChild<gtk::Button>,
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub halves: TemplateChild<gtk::Box>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub caption: TemplateChild<gtk::Label>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub details: TemplateChild<gtk::Label>,
        #[template_child]
        pub verb: TemplateChild<gtk::Label>,
        pub scenery: Cell<Option<Scenery>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for NextUpButton {
        const NAME: &str = "SpillwayNextUpButton";
        type Type = super::NextUpButton;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for NextUpButton {
        fn constructed(&self) {
            self.parent_constructed();
            self.board.leave_land_to_window();
            zoom::widen(&*self.clamp);
            side_by_side_from(&self.halves, WIDTH_FOR_TWO_COLUMNS);
        }
    }

    impl WidgetImpl for NextUpButton {}

    impl BinImpl for NextUpButton {}
}

glib::wrapper! {
    pub struct NextUpButton(ObjectSubclass<imp::NextUpButton>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl NextUpButton {
    pub fn focus(&self) {
        self.imp().button.grab_focus();
    }

    pub fn refresh(&self, model: &Model) {
        let next_up = model.launcher.next_up();
        // A player may name a level with one long word, which would widen the window.
        let is_own_name =
            matches!(&next_up, NextUp::SavedGame(game) if game.mode() == Mode::Workshop);
        let title = &self.imp().title;
        title.set_wrap(!is_own_name);
        title.set_ellipsize(if is_own_name {
            EllipsizeMode::End
        } else {
            EllipsizeMode::None
        });
        match next_up {
            NextUp::Lesson => self.offer_lesson(),
            NextUp::SavedGame(game) => self.offer_saved_game(&game, model),
            NextUp::Level(number) => self.offer_level(number, model),
            NextUp::Daily(day) => self.offer_day(day),
        }
    }

    fn offer_lesson(&self) {
        let title = gettext("Lay pipe ahead of the water");
        self.show_words(
            &words::mode_name(Mode::Lesson),
            &title,
            "",
            &gettext("Learn to Play"),
        );
        self.show_land(Scenery::Meadows);
        set_action(&*self.imp().button, "win.lesson", None);
    }

    fn offer_saved_game(&self, game: &Game, model: &Model) {
        let own_level = model
            .profile
            .level_of(game)
            .map(|level| words::own_level_name(&level))
            .or_else(|| Some(game.level_name().to_owned()).filter(|name| !name.is_empty()));
        let campaign_level = game.scene().campaign_level().map(words::numbered_title);
        let puzzle = game.setup().puzzle_id().map(words::puzzle_name);
        let mode = words::mode_name(game.mode());
        let (title, details) = match own_level.or(campaign_level).or(puzzle) {
            Some(name) => (name, mode),
            None => (mode, words::game_progress(game)),
        };
        let challenge = game.challenger().map(|_| words::challenge());
        self.show_words(
            &challenge.unwrap_or_else(|| gettext("Saved Game")),
            &title,
            &details,
            &gettext("Continue"),
        );
        self.show_land(game.round().board().scenery);
        set_action(&*self.imp().button, "win.continue", None);
    }

    fn offer_level(&self, number: u32, model: &Model) {
        let Some(level) = campaign::level(number) else {
            return;
        };
        let chapter = campaign::chapter(number);
        let stars = model.profile.progress().stars(number);
        let details = [
            Some(words::chapter(chapter).0),
            (stars > 0).then(|| words::star_count(stars)),
        ];
        self.show_words(
            &words::mode_name(Mode::Campaign),
            &words::numbered_title(level),
            &words::list(details),
            &gettext("Play"),
        );
        self.show_land(level.board.scenery);
        set_action(&*self.imp().button, "win.open-level", Some(number.into()));
    }

    fn offer_day(&self, day: Day) {
        self.show_words(
            &words::date(day),
            &words::mode_name(Mode::Daily),
            &words::mode_summary(Mode::Daily),
            &gettext("Play"),
        );
        self.show_land(Scenery::Meadows);
        set_action(&*self.imp().button, "win.play-day", Some(day.0.into()));
    }

    fn show_words(&self, caption: &str, title: &str, details: &str, verb: &str) {
        let imp = self.imp();
        for (label, text) in [
            (&imp.caption, caption),
            (&imp.title, title),
            (&imp.details, details),
            (&imp.verb, verb),
        ] {
            set_text(label, text);
            label.set_visible(!text.is_empty());
        }
        name_button(&imp.button, verb);
        let spoken = [caption, title, details].map(str::to_owned);
        set_accessible_description(&*imp.button, &words::sentences(spoken));
    }

    /// The water runs once for each landscape that the page comes to show.
    fn show_land(&self, scenery: Scenery) {
        if self.imp().scenery.replace(Some(scenery)) != Some(scenery) {
            let_flow(&self.imp().board, WELCOME.in_scenery(scenery));
        }
    }

    pub fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        self.imp().board.plot_in(landscape)
    }
}
