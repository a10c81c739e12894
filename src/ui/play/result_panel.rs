//! The end of a round: its tally, and the way on.

use std::cell::Cell;
use std::time::Duration;

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::game::{GameKind, Phase, Scene, campaign};
use crate::i18n::{gettext, number, signed};
use crate::model::Timer;
use crate::model::Update;
use crate::ui::dress_icon_button;
use crate::ui::figure;
use crate::ui::set_accessible_name;
use crate::words;

/// How long the buttons stay dead, so that a click or Space meant for the board misses them.
const GUARD_TIME: Duration = Duration::from_millis(1000);

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[template(file = "result_panel.ui")]
    #[properties(wrapper_type = super::ResultPanel)]
    pub struct ResultPanel {
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
        #[template_child]
        pub reason: TemplateChild<gtk::Label>,
        #[template_child]
        pub lines: TemplateChild<gtk::Box>,
        #[template_child]
        pub buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub onward: TemplateChild<gtk::Button>,
        #[template_child]
        pub other: TemplateChild<gtk::Button>,
        #[template_child]
        pub stars: TemplateChild<gtk::Label>,
        #[template_child]
        pub onward_label: TemplateChild<gtk::Label>,

        /// Whether the buttons have come to life.
        #[property(get)]
        pub ready: Cell<bool>,
        pub shown: Cell<Option<Phase>>,
        pub guard: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ResultPanel {
        const NAME: &str = "SpillwayResultPanel";
        type Type = super::ResultPanel;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("result-panel");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ResultPanel {}

    impl WidgetImpl for ResultPanel {
        fn grab_focus(&self) -> bool {
            self.ready.get() && self.onward.grab_focus()
        }
    }

    impl BoxImpl for ResultPanel {}
}

glib::wrapper! {
    pub struct ResultPanel(ObjectSubclass<imp::ResultPanel>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ResultPanel {
    pub fn update(&self, update: &Update) {
        let (imp, phase) = (self.imp(), update.scene.phase);
        if imp.shown.replace(Some(phase)) == Some(phase) && !update.new_board {
            return;
        }
        imp.guard.stop();
        self.set_ready(false);
        self.set_visible(phase != Phase::Playing);
        if phase != Phase::Playing {
            self.fill(&update.scene);
            imp.buttons.set_visible(update.watching.is_none());
            self.start_guard();
        }
    }

    /// The least height at `width`, and the height that needs no scrolling.
    ///
    /// A scrolled window would reckon the second as if every label wrapped at every word.
    pub fn heights(&self, width: i32) -> (i32, i32) {
        let least = |widget: &gtk::Widget, orientation, size| widget.measure(orientation, size).0;
        let (panel, scroller) = (self.upcast_ref(), &self.imp().scroller);
        let inner = [scroller.upcast_ref(), self.imp().buttons.upcast_ref()];
        let padding = least(panel, Horizontal, -1)
            - inner
                .map(|child| least(child, Horizontal, -1))
                .into_iter()
                .fold(0, i32::max);
        let content =
            (scroller.child()).map_or(0, |child| least(&child, Vertical, width - padding));
        let scrolled = least(panel, Vertical, width);
        (scrolled, scrolled - least(inner[0], Vertical, -1) + content)
    }

    /// Keeps the buttons dead a little longer, because the player is still trying to play.
    pub fn prolong_guard(&self) {
        if self.imp().guard.is_running() {
            self.start_guard();
        }
    }

    fn start_guard(&self) {
        (self.imp().guard).start(GUARD_TIME, self, |panel| panel.set_ready(true));
    }

    fn set_ready(&self, ready: bool) {
        self.imp().buttons.set_sensitive(ready);
        if self.imp().ready.replace(ready) != ready {
            self.notify_ready();
        }
    }

    fn fill(&self, scene: &Scene) {
        let (imp, tally) = (self.imp(), scene.round.tally());
        imp.title.set_label(&words::result_title(scene));
        let reason = words::result_reason(scene);
        imp.reason.set_visible(reason.is_some());
        imp.reason.set_label(&reason.unwrap_or_default());

        while let Some(line) = imp.lines.first_child() {
            imp.lines.remove(&line);
        }
        for line in tally.lines() {
            let sum = format!("{} × {}", number(line.count), number(line.each));
            let sum = (line.count > 1).then_some(&*sum);
            imp.lines
                .append(&row(&words::line_name(line), sum, &signed(line.points())));
        }
        imp.lines.append(&gtk::Separator::new(Horizontal));
        imp.lines
            .append(&row(&gettext("This round"), None, &signed(tally.total())));
        let total = row(&gettext("Score"), None, &number(scene.score));
        total.add_css_class("total");
        imp.lines.append(&total);

        imp.stars.set_visible(scene.stars().is_some());
        if let Some(stars) = scene.stars() {
            imp.stars.set_label(&words::star_row(stars));
            set_accessible_name(&*imp.stars, &words::star_count(stars));
        }
        self.offer_ways_on(scene);
    }

    fn offer_ways_on(&self, scene: &Scene) {
        let imp = self.imp();
        let next = (gettext("_Next Level"), "win.next-level");
        let map = (gettext("Level _Map"), "win.back");
        let retry = (gettext("_Try Again"), "app.new-game");
        let again_icon = (
            "view-refresh-symbolic",
            gettext("Play Again"),
            "app.new-game",
        );
        let ((label, action), other) = match (scene.kind, scene.round.is_passed()) {
            (GameKind::Classic { .. } | GameKind::Arcade { .. }, _)
                if scene.phase == Phase::LevelWon =>
            {
                (next, None)
            }
            (GameKind::Classic { .. } | GameKind::Arcade { .. }, _) => (
                (gettext("_Play Again"), "app.new-game"),
                Some((
                    "document-save-symbolic",
                    gettext("Export Replay"),
                    "win.export",
                )),
            ),
            (GameKind::Campaign { .. }, true) if scene.level == campaign::LAST_LEVEL => {
                (map, Some(again_icon))
            }
            (GameKind::Campaign { .. }, true) => (next, Some(again_icon)),
            (GameKind::Campaign { .. }, false) => (
                retry,
                Some(("view-grid-symbolic", gettext("Level Map"), "win.back")),
            ),
            (GameKind::Daily(_), true) => (
                (gettext("_Copy Result"), "win.copy-result"),
                Some(again_icon),
            ),
            (GameKind::Daily(_), false) => (
                retry,
                Some((
                    "edit-copy-symbolic",
                    gettext("Copy Result"),
                    "win.copy-result",
                )),
            ),
        };
        imp.onward_label.set_label(&label);
        imp.onward.set_action_name(Some(action));
        imp.onward
            .update_property(&[gtk::accessible::Property::Description(&words::tally(scene))]);

        imp.other.set_visible(other.is_some());
        if let Some((icon, name, action)) = other {
            dress_icon_button(&imp.other, icon, &name);
            imp.other.set_action_name(Some(action));
        }
    }
}

/// A line of the tally: what it is for, how it was reckoned, and the points.
fn row(name: &str, sum: Option<&str>, points: &str) -> gtk::Grid {
    let name = gtk::Label::builder()
        .label(name)
        .hexpand(true)
        .xalign(0.0)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .build();
    let row = gtk::Grid::builder().column_spacing(8).build();
    row.attach(&name, 0, 0, 1, 1);
    if let Some(sum) = sum.map(figure) {
        sum.add_css_class("caption");
        sum.add_css_class("dim-label");
        let start = gtk::Box::default();
        start.append(&sum);
        row.attach(&start, 0, 1, 1, 1);
    }
    row.attach(&figure(points), 1, 0, 1, 1);
    row
}
