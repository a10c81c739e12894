//! The end of a round: the result and the total, then the tally, a name, and what to do next.

mod result_actions;

use std::cell::Cell;
use std::time::Duration;

use glib::clone;
use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use self::result_actions::TextAction;
use crate::clock::Timer;
use crate::game::{Phase, Scene};
use crate::i18n::{gettext, number, signed};
use crate::model::{Summary, Update};
use crate::storage::Entry;
use crate::ui::{
    activate, destroy_when_idle, figure, paragraph, remove_children, set_accessible_name,
    set_class, set_icon_and_label,
};
use crate::words::{self, TallyLine};

/// How long the controls stay dead, so that a click or Space meant for the board misses them.
const GUARD_TIME: Duration = Duration::from_millis(1000);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(file = "result_card.ui")]
    #[properties(wrapper_type = super::ResultCard)]
    pub struct ResultCard {
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub total: TemplateChild<gtk::Label>,
        #[template_child]
        pub stars: TemplateChild<gtk::Label>,
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub remarks: TemplateChild<gtk::Box>,
        #[template_child]
        pub lines: TemplateChild<gtk::Box>,
        #[template_child]
        pub controls: TemplateChild<gtk::Box>,
        #[template_child]
        pub name: TemplateChild<gtk::Entry>,
        #[template_child]
        pub easier: TemplateChild<gtk::Box>,
        #[template_child]
        pub buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub main_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub main_label: TemplateChild<gtk::Label>,

        /// Whether the controls have come to life.
        #[property(get)]
        pub ready: Cell<bool>,
        pub shown: Cell<Option<Phase>>,
        /// The id of the high score that is being named.
        pub naming: Cell<Option<u64>>,
        pub guard: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ResultCard {
        const NAME: &str = "SpillwayResultCard";
        type Type = super::ResultCard;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("result-card");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ResultCard {
        fn constructed(&self) {
            self.parent_constructed();
            // A sign stays to the left of its digits in every language.
            self.total.set_direction(gtk::TextDirection::Ltr);
            self.name.set_max_length(Entry::LONGEST_NAME as i32);
            self.name.connect_changed(clone!(
                #[weak(rename_to = imp)]
                self,
                move |name| {
                    if let Some(id) = imp.naming.get() {
                        activate(
                            name,
                            "win.name-score",
                            Some((id, name.text().as_str()).to_variant()),
                        );
                    }
                }
            ));
            self.name.connect_activate(clone!(
                #[weak(rename_to = main_button)]
                self.main_button,
                move |_| _ = main_button.grab_focus()
            ));
        }
    }

    impl WidgetImpl for ResultCard {
        fn grab_focus(&self) -> bool {
            self.ready.get()
                && (self.naming.get().is_some() && self.name.grab_focus()
                    || self.main_button.grab_focus())
        }
    }

    impl BoxImpl for ResultCard {}
}

glib::wrapper! {
    pub struct ResultCard(ObjectSubclass<imp::ResultCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ResultCard {
    /// `summary` is asked for only when there is a new result to show.
    pub fn update(&self, update: &Update, summary: impl FnOnce() -> Summary) {
        let imp = self.imp();
        let phase = update.scene.phase;
        if imp.shown.replace(Some(phase)) == Some(phase) && !update.cause.is_new_board() {
            return;
        }
        imp.guard.stop();
        self.set_ready(false);
        self.set_visible(phase != Phase::Playing);
        if phase != Phase::Playing {
            let summary = summary();
            self.show_result(&update.scene, summary.streak);
            self.offer_easier_actions(&update.scene, summary.is_stuck);
            self.offer_name(summary.high_score.as_ref());
            self.offer_actions(&update.scene);
            imp.controls.set_visible(update.watching.is_none());
            self.start_guard();
        }
    }

    /// The least height at `width`, and the height that needs no scrolling.
    ///
    /// A scrolled window would reckon the second as if every label wrapped at every word.
    pub fn heights(&self, width: i32) -> (i32, i32) {
        /// Both sides' padding and border, as in the style sheet.
        const PADDING: i32 = 22;
        let scroller = &self.imp().scroller;
        let content = |child: gtk::Widget| {
            child
                .measure(
                    Vertical,
                    (width - PADDING).max(child.measure(Horizontal, -1).0),
                )
                .0
        };
        let least = self.measure(Vertical, width).0;
        let without_scroller = least - scroller.measure(Vertical, -1).0;
        (
            least,
            without_scroller + scroller.child().map_or(0, content),
        )
    }

    /// Keeps the controls dead a little longer, because the player is still trying to play.
    pub fn prolong_guard(&self) {
        if self.imp().guard.is_running() {
            self.start_guard();
        }
    }

    fn start_guard(&self) {
        self.imp()
            .guard
            .start(GUARD_TIME, self, |card| card.set_ready(true));
    }

    fn set_ready(&self, ready: bool) {
        // An entry that goes dead with the focus in it never hears that it has lost it, and complains.
        if !ready
            && self.focus_child().is_some()
            && let Some(root) = self.root()
        {
            root.set_focus(gtk::Widget::NONE);
        }
        self.imp().controls.set_sensitive(ready);
        if self.imp().ready.replace(ready) != ready {
            self.notify_ready();
        }
    }

    fn offer_easier_actions(&self, scene: &Scene, is_stuck: bool) {
        let easier = &self.imp().easier;
        remove_children(easier);
        for TextAction { label, action } in result_actions::easier_actions(scene)
            .into_iter()
            .filter(|_| is_stuck)
        {
            let button = gtk::Button::builder()
                .child(&paragraph(&label, "heading"))
                .action_name(action)
                .build();
            set_accessible_name(&button, &label);
            easier.append(&button);
        }
        easier.set_visible(easier.first_child().is_some());
    }

    fn show_result(&self, scene: &Scene, streak: u32) {
        let imp = self.imp();
        imp.title.set_label(&words::result_title(scene));
        set_class(&*imp.title, "success", scene.round.is_passed());
        let (caption, total) = words::standing(scene);
        imp.total.set_label(&total);
        set_accessible_name(&*imp.total, &words::named_value(&caption, &total));
        imp.stars.set_visible(scene.stars().is_some());
        if let Some(stars) = scene.stars() {
            imp.stars.set_label(&words::star_row(stars));
            set_accessible_name(&*imp.stars, &words::star_count(stars));
        }
        remove_children(&imp.remarks);
        let par = scene
            .setup
            .day()
            .filter(|_| scene.round.is_passed())
            .map(words::par);
        let standing = [
            words::to_next_star(scene),
            par,
            (streak > 0).then(|| words::streak(streak)),
        ];
        for remark in words::result_reasons(scene)
            .into_iter()
            .chain(standing.into_iter().flatten())
        {
            imp.remarks.append(&paragraph(&remark, "body"));
        }
        imp.remarks.set_visible(imp.remarks.first_child().is_some());

        remove_children(&imp.lines);
        for line in words::tally_lines(scene) {
            imp.lines.append(&row(&line));
        }
        imp.lines.set_visible(imp.lines.first_child().is_some());
    }

    fn offer_name(&self, high_score: Option<&Entry>) {
        let imp = self.imp();
        imp.naming.take();
        imp.name
            .set_text(high_score.map_or("", |entry| &entry.name));
        imp.naming.set(high_score.map(|entry| entry.id));
        imp.name.set_visible(high_score.is_some());
    }

    fn offer_actions(&self, scene: &Scene) {
        let imp = self.imp();
        let TextAction { label, action } = result_actions::main_action(scene);
        imp.main_label.set_label(&label);
        imp.main_button.set_action_name(Some(action));
        // Whichever takes the focus has the tally read out with it.
        let tally = words::tally(scene);
        imp.main_button
            .update_property(&[gtk::accessible::Property::Description(&tally)]);
        let with_news = words::sentences([gettext("New High Score"), tally]);
        imp.name
            .update_property(&[gtk::accessible::Property::Description(&with_news)]);

        while let Some(button) = imp.main_button.next_sibling() {
            imp.buttons.remove(&button);
            destroy_when_idle(button);
        }
        for other in result_actions::other_actions(scene) {
            let button = gtk::Button::builder().action_name(other.action).build();
            set_icon_and_label(&button, other.icon, &other.name);
            imp.buttons.append(&button);
        }
    }
}

fn row(line: &TallyLine) -> gtk::Box {
    let name = gtk::Label::builder()
        .label(&line.name)
        .hexpand(true)
        .xalign(0.0)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar);
    let row = gtk::Box::new(Horizontal, 6);
    row.append(&name.build());
    if let Some(count) = line.count {
        let count = figure(&format!("×{}", number(count)));
        count.add_css_class("dim-label");
        row.append(&count);
    }
    row.append(&figure(&signed(line.points)));
    row
}
