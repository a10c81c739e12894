//! The daily board's page: today's board, what is special about it, and the days before.

mod month;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::month::MonthView;
use super::board::BoardView;
use super::choice_buttons::pace_buttons;
use super::page::{self, Page};
use super::{compat, set_accessible_description, side_by_side_from};
use crate::game::{Day, Mode, daily};
use crate::i18n::gettext;
use crate::model::Model;
use crate::words;

const WIDTH_FOR_TWO_COLUMNS: i32 = 740;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "daily_page.ui")]
    pub struct DailyPage {
        #[template_child]
        pub halves: TemplateChild<gtk::Box>,
        #[template_child]
        pub date: TemplateChild<gtk::Label>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub standing: TemplateChild<gtk::Label>,
        #[template_child]
        pub pace: TemplateChild<adw::Bin>,
        #[template_child]
        pub play: TemplateChild<gtk::Button>,
        #[template_child]
        pub features: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub month: TemplateChild<MonthView>,
        pub feature_rows: OnceCell<[adw::ActionRow; daily::FEATURES_PER_DAY]>,
        pub shown_day: Cell<Option<Day>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for DailyPage {
        const NAME: &str = "SpillwayDailyPage";
        type Type = super::DailyPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for DailyPage {}

    impl WidgetImpl for DailyPage {
        fn grab_focus(&self) -> bool {
            self.play.grab_focus()
        }
    }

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
        side_by_side_from(&imp.halves, WIDTH_FOR_TWO_COLUMNS);
        imp.pace.set_child(Some(&pace_buttons(&model.preferences)));
        for row in imp.feature_rows.get_or_init(Default::default) {
            imp.features.add(row);
        }
        page::follow(&page, model, Self::refresh);
        page
    }

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        let today = model.today.get();
        if imp.shown_day.replace(Some(today)) != Some(today) {
            self.show_board_of(today);
        }

        let progress = model.profile.progress();
        let streak = Some(progress.streak(today))
            .filter(|days| *days > 0)
            .map(words::streak);
        let best = progress.best_on_day(today).map(words::best_attempt);
        let standing = words::list([Some(words::par(today)), streak, best]);
        imp.standing.set_label(&standing);
        imp.month.show(today, &progress);

        let saved = model.profile.saved_game(Mode::Daily);
        let is_begun = saved.is_some_and(|game| game.setup().day() == Some(today));
        imp.play.set_label(&if is_begun {
            gettext("Continue")
        } else {
            gettext("_Play")
        });
        compat::fix_accessible_labels(imp.play.upcast_ref());
        set_accessible_description(
            &*imp.play,
            &words::sentences([words::long_date(today), standing]),
        );
    }

    fn show_board_of(&self, day: Day) {
        let imp = self.imp();
        imp.date.set_label(&words::long_date(day));
        imp.board.show_level(&daily::level(day));
        imp.play.set_action_target(Some(day.0));
        imp.play.set_action_name(Some("win.play-day"));
        let rows = imp.feature_rows.get().into_iter().flatten();
        for (row, (title, subtitle)) in rows.zip(daily::features(day).map(words::feature)) {
            row.set_title(&title);
            row.set_subtitle(&subtitle);
        }
    }
}

impl Page for DailyPage {
    fn title(&self) -> String {
        words::mode_name(Mode::Daily)
    }
}
