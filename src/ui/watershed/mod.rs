//! Watershed's own page: the grade, the week's run, the upgrades that are open, and the way into a run.

mod cards;
mod choice;
mod review;

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

pub use self::choice::ChoicePage;
pub use self::review::ReviewPage;
use super::board::BoardView;
use super::board::illustration::show_still;
use super::board::sketches;
use super::choice_buttons::{choice_button, pace_buttons};
use super::even_grid::EvenGrid;
use super::landscape::Plot;
use super::page::{self, Page};
use super::text::SteadyLabel;
use super::{
    children, set_accessible_description, set_accessible_name, set_action, set_chosen, set_text,
    show_play_or_continue, side_by_side_from, zoom,
};
use crate::game::watershed::GRADES;
use crate::game::{Mode, Slot, Stakes};
use crate::i18n::gettext;
use crate::model::Model;
use crate::words;

const WIDTH_FOR_TWO_COLUMNS: i32 = 820;
const WIDTH_FOR_BAR_IN_ONE_ROW: i32 = 930;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "watershed_page.ui")]
    pub struct WatershedPage {
        #[template_child]
        pub clamp: TemplateChild<adw::Clamp>,
        #[template_child]
        pub halves: TemplateChild<gtk::Box>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub aside: TemplateChild<adw::Clamp>,
        #[template_child]
        pub rules: TemplateChild<gtk::Label>,
        #[template_child]
        pub grades: TemplateChild<EvenGrid>,
        #[template_child]
        pub grade_note: TemplateChild<SteadyLabel>,
        #[template_child]
        pub more: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub week: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub collection: TemplateChild<adw::ActionRow>,
        #[template_child]
        pub bar: TemplateChild<gtk::Box>,
        #[template_child]
        pub standing: TemplateChild<gtk::Label>,
        #[template_child]
        pub pace: TemplateChild<adw::Bin>,
        #[template_child]
        pub afresh: TemplateChild<gtk::Button>,
        #[template_child]
        pub play: TemplateChild<gtk::Button>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for WatershedPage {
        const NAME: &str = "SpillwayWatershedPage";
        type Type = super::WatershedPage;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("watershed-page");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for WatershedPage {}
    impl WidgetImpl for WatershedPage {}
    impl BinImpl for WatershedPage {}
}

glib::wrapper! {
    pub struct WatershedPage(ObjectSubclass<imp::WatershedPage>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl WatershedPage {
    pub fn new(model: &Rc<Model>) -> Self {
        let page: Self = glib::Object::new();
        let imp = page.imp();
        imp.board.leave_land_to_window();
        zoom::widen(&*imp.clamp);
        zoom::widen(&*imp.aside);
        side_by_side_from(&imp.halves, WIDTH_FOR_TWO_COLUMNS);
        side_by_side_from(&imp.bar, WIDTH_FOR_BAR_IN_ONE_ROW);
        imp.pace.set_child(Some(&pace_buttons(&model.preferences)));
        set_text(
            &imp.rules,
            &gettext(
                "Twelve boards, each with a higher score to reach. Choose an upgrade after each, and build the pipe that it pays for.",
            ),
        );
        set_accessible_name(&*imp.grades, &gettext("Grade"));
        set_accessible_name(&*imp.more, &words::mode_name(Mode::Watershed));
        for row in [&imp.week, &imp.collection] {
            row.add_suffix(
                &gtk::Image::builder()
                    .icon_name("go-next-symbolic")
                    .accessible_role(gtk::AccessibleRole::Presentation)
                    .build(),
            );
        }
        for (number, grade) in (1..).zip(GRADES) {
            let button = choice_button(&words::modifier_name(grade));
            set_accessible_description(&button, &words::modifier_sentence(grade));
            let preferences = model.preferences.clone();
            button.connect_clicked(move |_| preferences.remember("grade", number));
            imp.grades.append(&button);
        }
        page::follow(&page, model, Self::refresh);
        page
    }

    fn refresh(&self, model: &Model) {
        let imp = self.imp();
        let saved = model.profile.saved_game_in(&Slot::Mode(Mode::Watershed));
        let picture = saved.as_ref().map(|game| game.round().clone());
        show_still(
            &imp.board,
            &picture.unwrap_or_else(|| sketches::WATERSHED.still()),
        );
        let best = model
            .profile
            .best(model.launcher.fresh_setup(Mode::Watershed));
        let progress = saved.as_ref().map(|game| {
            words::list([
                words::stakes_name(game.setup()),
                Some(words::game_progress(game)),
            ])
        });
        let standing = progress.or(best.map(words::best_score)).unwrap_or_default();
        set_text(&imp.standing, &standing);
        imp.afresh.set_visible(saved.is_some());
        show_play_or_continue(&imp.play, saved.is_some());
        let action = if saved.is_some() {
            "win.continue-mode"
        } else {
            "win.start"
        };
        set_action(&*imp.play, action, Some(Mode::Watershed.id().into()));
        set_accessible_description(&*imp.play, &standing);
        self.show_grades(model);
        imp.week.set_subtitle(&week_standing(model));
        imp.collection
            .set_subtitle(&words::open_upgrades(model.profile.progress().runs()));
    }

    fn show_grades(&self, model: &Model) {
        let imp = self.imp();
        let (chosen, progress) = (model.launcher.stakes().grade, model.profile.progress());
        let runs = progress.runs();
        for (grade, button) in (1..).zip(children(imp.grades.upcast_ref())) {
            button.set_sensitive(grade <= runs.open_grade());
            button
                .downcast_ref()
                .inspect(|it| set_chosen(it, grade == chosen));
        }
        let note = |(grade, row)| {
            let outlook = match grade {
                _ if grade <= runs.grade_won() => Some(gettext("You have won this grade.")),
                _ if grade < Stakes::LAST_GRADE => {
                    Some(gettext("Win without hints to open the next grade."))
                }
                _ => None,
            };
            Vec::from_iter([words::modifier_sentence(row)].into_iter().chain(outlook)).join("\n")
        };
        let notes = Vec::from_iter((1..=runs.open_grade()).zip(GRADES).map(note));
        imp.grade_note
            .set_text(notes.get(chosen as usize - 1).map_or("", String::as_str));
        imp.grade_note.keep_room_for(notes);
    }
}

fn week_standing(model: &Model) -> String {
    if let Some(game) = model.profile.saved_game_in(&Slot::WeeklyRun) {
        let progress = words::named_value(&gettext("Continue"), &words::game_progress(&game));
        return words::list([words::stakes_name(game.setup()), Some(progress)]);
    }
    let setup = model.launcher.weekly_setup();
    let best = setup
        .week()
        .and_then(|week| model.profile.progress().runs().best_in(week));
    let standing = best.map_or_else(
        || gettext("The same for everyone, with every upgrade open"),
        words::run_result,
    );
    words::list([words::stakes_name(setup), Some(standing)])
}

impl Page for WatershedPage {
    fn focus_default(&self) {
        self.imp().play.grab_focus();
    }

    fn plot_in(&self, landscape: &gtk::Widget) -> Option<Plot> {
        self.imp().board.plot_in(landscape)
    }

    fn title(&self) -> String {
        words::mode_name(Mode::Watershed)
    }
}
