//! The figures along the bottom, with the buttons for fast flow and pause.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::meter::PipeMeter;
use super::stat::Stat;
use crate::game::{Phase, Seat, Seating};
use crate::i18n::{counted, gettext, number, pgettext};
use crate::model::Update;
use crate::paint::Meter;
use crate::ui::set_class;
use crate::ui::set_icon_and_label;
use crate::words;

/// The countdown turns red for its last seconds.
const URGENT_SECONDS: u32 = 5;

/// All that the bar shows, so that a frame of flow costs it one comparison.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Figures {
    countdown: Option<u32>,
    meter: Meter,
    /// Whether the pipe wins as it lies.
    wins: bool,
    needs: u32,
    level: u32,
    score: i64,
    /// The points of each, in Versus.
    rivals: Option<[i64; 2]>,
    paused: bool,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "status_bar.ui")]
    pub struct StatusBar {
        #[template_child]
        pub countdown: TemplateChild<gtk::Label>,
        #[template_child]
        pub meter: TemplateChild<PipeMeter>,
        #[template_child]
        pub start: TemplateChild<gtk::Button>,
        #[template_child]
        pub fast_flow: TemplateChild<gtk::Button>,
        #[template_child]
        pub needs: TemplateChild<Stat>,
        #[template_child]
        pub level: TemplateChild<Stat>,
        #[template_child]
        pub score: TemplateChild<Stat>,
        #[template_child]
        pub pause: TemplateChild<gtk::Button>,
        pub(super) shown: Cell<Option<Figures>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for StatusBar {
        const NAME: &str = "SpillwayStatusBar";
        type Type = super::StatusBar;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("status-bar");
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for StatusBar {}
    impl WidgetImpl for StatusBar {}
    impl BoxImpl for StatusBar {}
}

glib::wrapper! {
    pub struct StatusBar(ObjectSubclass<imp::StatusBar>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl StatusBar {
    pub fn update(&self, update: &Update) {
        let imp = self.imp();
        let scene = &update.scene;
        imp.pause.set_visible(update.watching.is_none());
        imp.level.set_visible(scene.setup.mode.shows_level_number());
        let is_versus = scene.seating() == Seating::Rivals;
        let has_needs = scene.round.terms().needs > 0;
        imp.needs.set_visible(has_needs);
        imp.meter.set_opacity(f64::from(u8::from(has_needs)));
        let awaits_start = scene.awaits_start && update.watching.is_none();
        imp.start.set_visible(awaits_start);
        let round = &scene.round;
        let playing = scene.phase == Phase::Playing;
        let figures = Figures {
            countdown: round
                .countdown()
                .filter(|_| playing && !awaits_start)
                .map(|left| left.div_ceil(1000) as u32),
            meter: Meter {
                filled: round.filled() as u32,
                joined: round.joined() as u32,
                goal: round.terms().needs,
            },
            rivals: is_versus.then(|| round.points_by_seat()),
            wins: playing && has_needs && round.wins_as_it_lies() && !round.is_fast(),
            needs: scene.round.needs_left(),
            level: scene.level,
            score: scene.score,
            paused: update.paused,
        };
        let before = imp.shown.replace(Some(figures));
        if before == Some(figures) {
            return;
        }
        self.show_countdown(figures.countdown);
        imp.meter.set(figures.meter);
        set_class(&*imp.fast_flow, "suggested-action", figures.wins);
        let is_long_enough = figures.meter.joined >= figures.meter.goal;
        // Translators: a caption: how many more pieces the water must fill. Keep it very short.
        let caption = gettext("Needs");
        imp.needs.set_with_sign(
            &caption,
            &number(figures.needs),
            is_long_enough.then_some("✓"),
        );
        set_class(&*imp.needs, "met", is_long_enough);
        if let Some(points) = figures.rivals {
            for (seat, stat) in Seat::BOTH.into_iter().zip([&imp.level, &imp.score]) {
                stat.set(&words::marked_player(seat), &number(points[seat]));
            }
        } else {
            imp.level.set(&gettext("Level"), &number(figures.level));
            imp.score.set(&gettext("Score"), &number(figures.score));
        }
        if before.map(|before| before.paused) != Some(figures.paused) {
            show_pause_state(&imp.pause, figures.paused);
        }
    }

    fn show_countdown(&self, seconds: Option<u32>) {
        let label = &*self.imp().countdown;
        label.set_visible(seconds.is_some());
        if let Some(seconds) = seconds {
            // Translators: seconds until the water starts. Keep it very short.
            let text = counted(pgettext("water", "{count} s"), seconds);
            label.set_label(&text);
            crate::ui::set_accessible_name(label, &words::named_value(&gettext("Water"), &text));
            set_class(label, "urgent", seconds <= URGENT_SECONDS);
        }
    }
}

/// Makes a button offer the opposite of the present state.
pub fn show_pause_state(button: &gtk::Button, paused: bool) {
    let (icon, name) = if paused {
        ("media-playback-start-symbolic", gettext("Resume"))
    } else {
        ("media-playback-pause-symbolic", gettext("Pause"))
    };
    set_icon_and_label(button, icon, &name);
}
