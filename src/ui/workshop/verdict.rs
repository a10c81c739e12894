//! Checks the level that is being made, and shows what the check says.

use std::cell::RefCell;
use std::sync::LazyLock;

use glib::subclass::Signal;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::game::planner::Trials;
use crate::game::{Level, Round};
use crate::i18n::gettext;
use crate::model::Checker;
use crate::ui::{say, set_class};
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "verdict.ui")]
    pub struct Verdict {
        #[template_child]
        pub heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub details: TemplateChild<gtk::Label>,
        #[template_child]
        pub suggestion: TemplateChild<gtk::Label>,
        #[template_child]
        pub show_route: TemplateChild<gtk::ToggleButton>,
        pub level: RefCell<Option<Level>>,
        pub checker: Checker,
        pub trials: RefCell<Option<Trials>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Verdict {
        const NAME: &str = "SpillwayVerdict";
        type Type = super::Verdict;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for Verdict {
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
                super::Verdict::emit_changed,
            );
        }
    }

    impl WidgetImpl for Verdict {
        fn map(&self) {
            self.parent_map();
            if self.trials.borrow().is_none() {
                self.obj().start_check();
            }
        }

        /// Nobody is waiting for the answer any more.
        fn unmap(&self) {
            self.checker.cancel();
            self.parent_unmap();
        }
    }

    impl BoxImpl for Verdict {}
}

glib::wrapper! {
    /// It emits `changed` when the suggestion or the route to show has.
    pub struct Verdict(ObjectSubclass<imp::Verdict>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Verdict {
    pub fn check(&self, level: &Level) {
        let imp = self.imp();
        imp.level.replace(Some(level.clone()));
        imp.trials.take();
        imp.show_route.set_sensitive(false);
        if self.is_mapped() {
            self.start_check();
        }
    }

    /// The level with the timing and stars that the check suggests, once it has an answer.
    pub fn suggested(&self) -> Option<Level> {
        let imp = self.imp();
        Some(
            imp.trials
                .borrow()
                .as_ref()?
                .suggested(imp.level.borrow().as_ref()?),
        )
    }

    /// A pipe that wins, if the player has asked to see one.
    pub fn route(&self) -> Option<Round> {
        let imp = self.imp();
        let route = imp.trials.borrow().as_ref()?.route().cloned();
        route.filter(|_| imp.show_route.is_active())
    }

    fn start_check(&self) {
        let Some(level) = self.imp().level.borrow().clone() else {
            return;
        };
        if let Some(obstacle) = level.obstacle() {
            self.imp().checker.cancel();
            self.show(
                &gettext("This level cannot be won"),
                &words::obstacle(obstacle),
                "error",
            );
            return self.speak();
        }
        self.show(&gettext("Checking…"), "", "");
        let trials = self.imp().checker.check(&level);
        let verdict = self.downgrade();
        glib::spawn_future_local(async move {
            if let Some((trials, verdict)) = trials.await.zip(verdict.upgrade()) {
                verdict.show_trials(trials, &level);
            }
        });
    }

    fn show_trials(&self, trials: Trials, level: &Level) {
        let imp = self.imp();
        let (heading, lines) = words::verdict(&trials);
        let is_won = trials.route().is_some();
        self.show(
            &heading,
            &words::list(lines.into_iter().map(Some)),
            if is_won { "success" } else { "warning" },
        );
        imp.suggestion
            .set_label(&words::suggestion(&trials.suggested(level)));
        imp.show_route.set_sensitive(is_won);
        imp.trials.replace(Some(trials));
        self.emit_changed();
        self.speak();
    }

    /// `style` is the heading's style class.
    fn show(&self, heading: &str, details: &str, style: &str) {
        let imp = self.imp();
        imp.heading.set_label(heading);
        imp.details.set_label(details);
        imp.suggestion.set_label("");
        for class in ["error", "warning", "success"] {
            set_class(&*imp.heading, class, class == style);
        }
    }

    fn speak(&self) {
        let labels = [&self.imp().heading, &self.imp().details];
        say(
            self,
            &words::sentences(labels.map(|label| label.label().into())),
        );
    }

    fn emit_changed(&self) {
        self.emit_by_name::<()>("changed", &[]);
    }
}
