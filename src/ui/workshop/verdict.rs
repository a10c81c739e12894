//! Checks the level that is being made, and shows what the check says.

use std::cell::RefCell;
use std::sync::LazyLock;

use glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::game::planner::Trials;
use crate::game::puzzles::{Solutions, Suggestion};
use crate::game::{Board, Level, Piece, Pos, Round};
use crate::i18n::gettext;
use crate::model::{Appraisal, Background};
use crate::ui::board::BoardView;
use crate::ui::board::illustration::show_still;
use crate::ui::{say, set_class, set_text};
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "verdict.ui")]
    pub struct VerdictPanel {
        #[template_child]
        pub heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub details: TemplateChild<gtk::Label>,
        #[template_child]
        pub suggestion: TemplateChild<gtk::Label>,
        #[template_child]
        pub show_route: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub solutions: TemplateChild<gtk::Box>,
        #[template_child]
        pub first_solution: TemplateChild<BoardView>,
        #[template_child]
        pub second_solution: TemplateChild<BoardView>,
        pub level: RefCell<Option<Level>>,
        pub background: Background,
        pub answer: RefCell<Option<Appraisal>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for VerdictPanel {
        const NAME: &str = "SpillwayVerdictPanel";
        type Type = super::VerdictPanel;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for VerdictPanel {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }

        fn constructed(&self) {
            self.parent_constructed();
            crate::signal::watch(
                &*self.obj(),
                &*self.show_route,
                "toggled",
                super::VerdictPanel::emit_changed,
            );
        }
    }

    impl WidgetImpl for VerdictPanel {
        fn map(&self) {
            self.parent_map();
            if self.answer.borrow().is_none() {
                self.obj().start_check();
            }
        }

        /// Nobody is waiting for the answer any more.
        fn unmap(&self) {
            self.background.cancel();
            self.parent_unmap();
        }
    }

    impl BoxImpl for VerdictPanel {}
}

glib::wrapper! {
    /// It emits `changed` when the suggestion or the route to show has.
    pub struct VerdictPanel(ObjectSubclass<imp::VerdictPanel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl VerdictPanel {
    pub fn check(&self, level: &Level) {
        let imp = self.imp();
        imp.level.replace(Some(level.clone()));
        imp.answer.take();
        imp.show_route.set_sensitive(false);
        if self.is_mapped() {
            self.start_check();
        }
    }

    /// The level as the check suggests it, once that has an answer.
    pub fn suggested(&self) -> Option<Level> {
        let level = self.imp().level.borrow();
        let level = level.as_ref()?;
        match self.imp().answer.borrow().as_ref()? {
            Appraisal::Race(trials) => Some(trials.as_ref().ok()?.suggested(level)),
            Appraisal::Puzzle(solutions) => {
                Some(Suggestion::for_puzzle(level, solutions)?.applied_to(level))
            }
        }
    }

    /// The pieces of a pipe that wins, if the player has asked to see one.
    pub fn route(&self) -> Vec<(Pos, Piece)> {
        let laid = |round: &Round| {
            let cells = round.route().map(|step| step.pos);
            Vec::from_iter(
                cells.filter_map(|pos| Some((pos, round.board().get(pos)?.laid_piece()?))),
            )
        };
        let route = match &*self.imp().answer.borrow() {
            Some(Appraisal::Race(Ok(trials))) => trials.route().map(laid),
            Some(Appraisal::Puzzle(solutions)) => self.solved_rounds(solutions).first().map(laid),
            _ => None,
        };
        route
            .filter(|_| self.imp().show_route.is_active())
            .unwrap_or_default()
    }

    /// Where a puzzle's two solutions differ.
    pub fn differences(&self) -> Vec<Pos> {
        match &*self.imp().answer.borrow() {
            Some(Appraisal::Puzzle(solutions)) => solutions.differences(),
            _ => Vec::new(),
        }
    }

    fn solved_rounds(&self, solutions: &Solutions) -> Vec<Round> {
        let level = self.imp().level.borrow();
        let solved = |board: &Board| {
            let mut solved = level.clone()?;
            solved.board = board.clone();
            Some(solved.unplayed())
        };
        solutions.found.iter().filter_map(solved).collect()
    }

    fn start_check(&self) {
        let Some(level) = self.imp().level.borrow().clone() else {
            return;
        };
        if level.obstacle().is_some() {
            self.imp().background.cancel();
            return self.show_answer(Appraisal::of(&level, &|| true), &level);
        }
        self.show(&gettext("Checking…"), "", "");
        let checked = level.clone();
        self.imp().background.run(
            move |is_wanted| Appraisal::of(&checked, is_wanted),
            glib::clone!(
                #[weak(rename_to = verdict)]
                self,
                move |answer| verdict.show_answer(answer, &level)
            ),
        );
    }

    fn show_answer(&self, answer: Appraisal, level: &Level) {
        match &answer {
            Appraisal::Race(Ok(trials)) => self.show_trials(trials, level),
            Appraisal::Race(Err(obstacle)) => {
                self.imp().solutions.set_visible(false);
                let heading = gettext("This level cannot be won");
                self.show(&heading, &words::obstacle(*obstacle), "error");
            }
            Appraisal::Puzzle(solutions) => self.show_solutions(solutions, level),
        }
        self.imp().answer.replace(Some(answer));
        self.emit_changed();
        self.speak();
    }

    fn show_trials(&self, trials: &Trials, level: &Level) {
        let imp = self.imp();
        let (heading, lines) = words::verdict(trials);
        let is_won = trials.route().is_some();
        self.show(
            &heading,
            &words::list(lines.into_iter().map(Some)),
            if is_won { "success" } else { "warning" },
        );
        imp.suggestion
            .set_label(&words::suggestion(&trials.suggested(level)));
        imp.show_route.set_sensitive(is_won);
        imp.solutions.set_visible(false);
    }

    fn show_solutions(&self, solutions: &Solutions, puzzle: &Level) {
        let imp = self.imp();
        let (heading, details) = words::puzzle_verdict(puzzle, solutions);
        let style = match solutions.count() {
            Some(0) => "error",
            Some(1) => "success",
            _ => "warning",
        };
        self.show(&heading, &details, style);
        let suggestion = Suggestion::for_puzzle(puzzle, solutions).map(words::puzzle_suggestion);
        set_text(&imp.suggestion, &suggestion.unwrap_or_default());
        let rounds = self.solved_rounds(solutions);
        imp.show_route.set_sensitive(!rounds.is_empty());
        imp.solutions.set_visible(rounds.len() > 1);
        for (picture, round) in [&imp.first_solution, &imp.second_solution]
            .into_iter()
            .zip(&rounds)
        {
            show_still(picture, round);
        }
    }

    /// `style` is the heading's style class.
    fn show(&self, heading: &str, details: &str, style: &str) {
        let imp = self.imp();
        set_text(&imp.heading, heading);
        set_text(&imp.details, details);
        imp.suggestion.set_label("");
        for class in ["error", "warning", "success"] {
            set_class(&*imp.heading, class, class == style);
        }
    }

    fn speak(&self) {
        let imp = self.imp();
        let has_solutions = matches!(*imp.answer.borrow(), Some(Appraisal::Puzzle(_)));
        // A puzzle's suggestion names a cell in which its solutions differ.
        let labels = [&imp.heading, &imp.details]
            .into_iter()
            .chain(has_solutions.then_some(&imp.suggestion));
        say(
            self,
            &words::sentences(labels.map(|label| label.label().into())),
        );
    }

    fn emit_changed(&self) {
        self.emit_by_name::<()>("changed", &[]);
    }
}
