//! The goals of a round, which tick off as the pipe meets them, and the scores of a longer game or the stock of a run.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::stat::Stat;
use super::stock::StockView;
use crate::game::{Check, Mode, Requirement, ResultKind, Scene, Seat, Seating};
use crate::i18n::{gettext, number};
use crate::model::Update;
use crate::orientation::Orientation;
use crate::ui::{
    note_wrapping_text, picture, remove_children, set_accessible_name, set_class, set_text,
};
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "goals.ui")]
    pub struct GoalPanel {
        #[template_child]
        pub stock: TemplateChild<StockView>,
        #[template_child]
        pub scores: TemplateChild<gtk::Box>,
        #[template_child]
        pub first_score: TemplateChild<Stat>,
        #[template_child]
        pub second_score: TemplateChild<Stat>,
        #[template_child]
        pub list: TemplateChild<gtk::Box>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub rows: TemplateChild<gtk::Box>,
        #[template_child]
        pub feat: TemplateChild<gtk::Box>,
        #[template_child]
        pub feat_title: TemplateChild<gtk::Label>,
        #[template_child]
        pub feat_row: TemplateChild<gtk::Box>,
        #[template_child]
        pub skip: TemplateChild<gtk::Button>,
        pub(super) goal_rows: RefCell<Vec<GoalRow>>,
        pub shown_scores: Cell<Option<[i64; 2]>>,
        pub is_complete: Cell<Option<bool>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GoalPanel {
        const NAME: &str = "SpillwayGoalPanel";
        type Type = super::GoalPanel;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("goal-panel");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for GoalPanel {}

    impl WidgetImpl for GoalPanel {}

    impl BoxImpl for GoalPanel {}
}

glib::wrapper! {
    pub struct GoalPanel(ObjectSubclass<imp::GoalPanel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl GoalPanel {
    pub fn update(&self, update: &Update, orientation: Orientation) {
        let imp = self.imp();
        imp.stock.update(update, orientation);
        let checklist = &update.outlook.checklist;
        if update.cause.is_new_board() {
            self.start_over(&update.scene, checklist);
            self.offer_feat(update.feat);
            let is_lesson = update.scene.setup.mode == Mode::Lesson && !update.scene.is_practice;
            imp.skip.set_visible(is_lesson && update.watching.is_none());
        }
        let checks = checklist.iter().chain(&update.feat);
        for (row, check) in imp.goal_rows.borrow().iter().zip(checks) {
            row.update(*check);
        }
        let is_complete = update.outlook.is_complete();
        if imp.is_complete.replace(Some(is_complete)) != Some(is_complete) {
            imp.title.set_label(&words::goals_title(is_complete));
            set_class(&*imp.list, "complete", is_complete);
        }
        self.show_scores(update);
    }

    /// Leaves out the heading, to fit under the board.
    pub fn set_compact(&self, is_compact: bool) {
        self.imp().title.set_visible(!is_compact);
        self.imp().feat_title.set_visible(!is_compact);
    }

    fn start_over(&self, scene: &Scene, checklist: &[Check]) {
        let imp = self.imp();
        let mode = scene.setup.mode;
        remove_children(&*imp.rows);
        let rows = Vec::from_iter(checklist.iter().copied().map(GoalRow::new));
        rows.iter().for_each(|row| imp.rows.append(&row.widget));
        // The bar shows a run's one goal, and the stock needs the room.
        let is_run = scene.stock.is_some();
        imp.list.set_visible(!rows.is_empty() && !is_run);
        note_wrapping_text(&*imp.rows);
        imp.goal_rows.replace(rows);
        // A game of one board has only what its pipe is worth.
        let is_long = matches!(
            mode.result_kind(),
            ResultKind::HighScores | ResultKind::Match
        );
        imp.scores.set_visible(is_long && !is_run);
        imp.second_score
            .set_visible(scene.seating() == Seating::Rivals);
        imp.shown_scores.take();
    }

    /// Its row comes after those of the goals.
    fn offer_feat(&self, feat: Option<Check>) {
        let imp = self.imp();
        remove_children(&*imp.feat_row);
        imp.feat.set_visible(feat.is_some());
        if let Some(row) = feat.map(GoalRow::new) {
            imp.feat_row.append(&row.widget);
            note_wrapping_text(&*imp.feat_row);
            imp.goal_rows.borrow_mut().push(row);
        }
    }

    fn show_scores(&self, update: &Update) {
        let imp = self.imp();
        let scene = &update.scene;
        let are_rivals = scene.seating() == Seating::Rivals;
        let scores = if are_rivals {
            update.outlook.worth_by_seat
        } else {
            [scene.score, 0]
        };
        if imp.shown_scores.replace(Some(scores)) == Some(scores) {
            return;
        }
        for (seat, stat) in Seat::BOTH
            .into_iter()
            .zip([&imp.first_score, &imp.second_score])
        {
            let caption = if are_rivals {
                words::marked_player(seat)
            } else {
                gettext("Score")
            };
            stat.set(&caption, &number(scores[seat]));
        }
    }
}

struct GoalRow {
    widget: gtk::Box,
    tick: gtk::DrawingArea,
    count: gtk::Label,
    check: Rc<Cell<Check>>,
}

impl GoalRow {
    fn new(check: Check) -> Self {
        let shared = Rc::new(Cell::new(check));
        let drawn = shared.clone();
        let tick = picture::icon(move |pen| {
            let check = drawn.get();
            match check.requirement {
                Requirement::Feat(_) => pen.feat_mark(check.is_met()),
                _ => pen.tick(f64::from(check.done) / f64::from(check.wanted)),
            }
        });
        tick.add_css_class("tick");
        let name = gtk::Label::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .wrap(true)
            .wrap_mode(gtk::pango::WrapMode::WordChar)
            .hexpand(true)
            .xalign(0.0)
            .build();
        set_text(&name, &words::requirement(check));
        let count = gtk::Label::builder()
            .accessible_role(gtk::AccessibleRole::Presentation)
            .visible(check.is_counted())
            // Its width must not change, or the name beside it might take another line.
            .width_chars(2 * number(check.wanted).chars().count() as i32 + 1)
            .xalign(1.0)
            .css_classes(["numeric"])
            .build();
        let widget = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Label)
            .css_classes(["goal"])
            .build();
        widget.append(&tick);
        widget.append(&name);
        widget.append(&count);
        let row = Self {
            widget,
            tick,
            count,
            check: shared,
        };
        row.show(check);
        row
    }

    fn update(&self, check: Check) {
        if self.check.replace(check) != check {
            self.show(check);
        }
    }

    fn show(&self, check: Check) {
        self.count
            .set_label(&format!("{}/{}", number(check.done), number(check.wanted)));
        set_accessible_name(&self.widget, &words::spoken_check(check));
        self.tick.queue_draw();
    }
}
