//! The daily board's page: today's board, what is special about it, and the days before.

mod month;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::month::MonthView;
use super::board::BoardView;
use super::board::illustration::show_still;
use super::choice_buttons::pace_buttons;
use super::landscape::Plot;
use super::page::{self, Page, ScanGroup};
use super::{
    picture, replace_rows, set_accessible_description, set_action, set_text, show_play_or_continue,
    side_by_side_from, zoom,
};
use crate::game::{Day, Game, Mode, Round, daily};
use crate::i18n::gettext;
use crate::model::{Model, Today};
use crate::storage::Progress;
use crate::words;

const WIDTH_FOR_TWO_COLUMNS: i32 = 820;
const WIDTH_FOR_BAR_IN_ONE_ROW: i32 = 930;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "daily_page.ui")]
    pub struct DailyPage {
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub halves: TemplateChild<gtk::Box>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub bar: TemplateChild<gtk::Box>,
        #[template_child]
        pub standing: TemplateChild<gtk::Label>,
        #[template_child]
        pub best: TemplateChild<gtk::Label>,
        #[template_child]
        pub pace: TemplateChild<adw::Bin>,
        #[template_child]
        pub play: TemplateChild<gtk::Button>,
        #[template_child]
        pub copy: TemplateChild<gtk::Button>,
        #[template_child]
        pub aside: TemplateChild<adw::Clamp>,
        #[template_child]
        pub features: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub ghost_list: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub ghost: TemplateChild<gtk::Switch>,
        #[template_child]
        pub month: TemplateChild<MonthView>,
        pub today: OnceCell<Rc<Today>>,
        pub shown_day: Cell<Option<Day>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DailyPage {
        const NAME: &str = "SpillwayDailyPage";
        type Type = super::DailyPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("daily-page");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DailyPage {}

    impl WidgetImpl for DailyPage {}

    impl BinImpl for DailyPage {}
}

glib::wrapper! {
    pub struct DailyPage(ObjectSubclass<imp::DailyPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl DailyPage {
    pub fn new(model: &Rc<Model>) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        imp.today.get_or_init(|| model.today.clone());
        imp.board.leave_land_to_window();
        zoom::widen(&*imp.clamp);
        zoom::widen(&*imp.aside);
        side_by_side_from(&imp.halves, WIDTH_FOR_TWO_COLUMNS);
        side_by_side_from(&imp.bar, WIDTH_FOR_BAR_IN_ONE_ROW);
        imp.pace.set_child(Some(&pace_buttons(&model.preferences)));
        (model.preferences.bind("daily-ghost", &*imp.ghost, "active")).build();
        page::follow(&page, model, Self::refresh);
        page
    }

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        let today = model.today.get();
        if imp.shown_day.replace(Some(today)) != Some(today) {
            replace_rows(
                &imp.features,
                daily::features(today).map(picture::feature_row),
            );
            set_action(&*imp.play, "win.play-day", Some(today.0.into()));
        }

        let progress = model.profile.progress();
        let best = progress.best_on_day(today);
        let is_won = best.is_some_and(|best| best.won);
        let picture = picture_of(today, &progress);
        show_still(&imp.board, &picture);
        imp.copy.set_visible(is_won);
        imp.ghost_list
            .set_visible(progress.days_tried().next().is_some());
        imp.month.show(today, &progress);

        let days = progress.streak(today);
        let to_save = progress.day_that_would_save_streak(today);
        let streak = match to_save {
            Some(_) => Some(gettext("Win yesterday’s board to keep your streak")),
            None => (days > 0).then(|| words::streak(days)),
        };
        let standing = words::list([streak, Some(words::par(today))]);
        set_text(&imp.standing, &standing);
        let tries = progress.tries_on_day(today);
        let attempts = words::list([
            best.map(words::best_attempt),
            (tries > 0).then(|| words::tries(tries)),
        ]);
        set_text(&imp.best, &attempts);
        imp.best.set_visible(!attempts.is_empty());

        let saved = model.profile.saved_game(Mode::Daily);
        show_play_or_continue(
            &imp.play,
            saved.is_some_and(|game| game.setup().day() == Some(today)),
        );
        set_accessible_description(
            &*imp.play,
            &words::sentences([words::date(today), standing, attempts]),
        );
    }
}

impl Page for DailyPage {
    fn focus_default(&self) {
        self.imp().play.grab_focus();
    }

    fn way_to(&self, game: &Game) -> Option<gtk::Widget> {
        let imp = self.imp();
        let past_day = game
            .setup()
            .day()
            .filter(|day| Some(*day) != imp.shown_day.get());
        imp.month.button_of(past_day?).map(Cast::upcast)
    }

    fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        self.imp().board.plot_in(landscape)
    }

    fn scan_groups(&self) -> Vec<ScanGroup> {
        self.imp().month.weeks()
    }

    fn title(&self) -> String {
        words::mode_name(Mode::Daily)
    }

    /// Not the day shown, as the window hears of a new day before the page does.
    fn subtitle(&self) -> String {
        let today = self.imp().today.get().map(|today| today.get());
        today.map(words::date).unwrap_or_default()
    }
}

/// A day's board, with the player's own pipe once it is won.
pub fn picture_of(day: Day, progress: &Progress) -> Round {
    let won = progress
        .best_on_day(day)
        .and_then(|best| daily::won_with(day, best.pipe()));
    won.unwrap_or_else(|| daily::level(day).unplayed())
}
