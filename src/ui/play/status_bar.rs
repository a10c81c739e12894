//! The figures along the bottom, with the buttons for fast flow and pause.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::stat::Stat;
use crate::game::{Phase, Scene};
use crate::i18n::{counted, gettext, number, pgettext};
use crate::model::Update;
use crate::ui::dress_icon_button;
use crate::ui::set_class;

/// What the water is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Water {
    /// Starts in this many seconds.
    Countdown(u32),
    Waiting,
    Flowing,
    Stopped,
}

impl Water {
    fn of(Scene { round, phase, .. }: &Scene) -> Self {
        match round.countdown() {
            _ if *phase != Phase::Playing => Self::Stopped,
            Some(left) => Self::Countdown(left.div_ceil(1000) as u32),
            None if round.has_started() => Self::Flowing,
            None => Self::Waiting,
        }
    }

    fn text(self) -> String {
        match self {
            // Translators: seconds until the water starts. Keep it very short.
            Self::Countdown(seconds) => counted(pgettext("water", "{count} s"), seconds),
            // Translators: shown under “Water” in an untimed game. Keep it very short.
            Self::Waiting => pgettext("water", "Waits"),
            // Translators: shown under “Water”. Keep it very short.
            Self::Flowing => pgettext("water", "Flows"),
            // Translators: shown under “Water” once it has stopped. Keep it very short.
            Self::Stopped => pgettext("water", "Off"),
        }
    }
}

/// All that the bar shows, so that a frame of flow costs it one comparison.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Figures {
    water: Water,
    needs: u32,
    level: u32,
    score: i64,
    paused: bool,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "status_bar.ui")]
    pub struct StatusBar {
        #[template_child]
        pub water: TemplateChild<Stat>,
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
        type ParentType = adw::Bin;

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
    impl BinImpl for StatusBar {}
}

glib::wrapper! {
    pub struct StatusBar(ObjectSubclass<imp::StatusBar>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl StatusBar {
    pub fn update(&self, update: &Update) {
        let (imp, scene) = (self.imp(), &update.scene);
        imp.pause.set_visible(update.watching.is_none());
        let figures = Figures {
            water: Water::of(scene),
            needs: scene.round.needs_left(),
            level: scene.level,
            score: scene.score,
            paused: update.paused,
        };
        let before = imp.shown.replace(Some(figures));
        if before == Some(figures) {
            return;
        }
        imp.water.set(&gettext("Water"), &figures.water.text());
        // Translators: a caption: how many more pieces the water must fill. Keep it very short.
        imp.needs.set(&gettext("Needs"), &number(figures.needs));
        set_class(&*imp.needs, "met", figures.needs == 0);
        imp.level.set(&gettext("Level"), &number(figures.level));
        imp.score.set(&gettext("Score"), &number(figures.score));
        if before.map(|before| before.paused) != Some(figures.paused) {
            show_pause_state(&imp.pause, figures.paused);
        }
    }
}

/// Makes a button offer the opposite of the present state.
pub fn show_pause_state(button: &gtk::Button, paused: bool) {
    let (icon, name) = match paused {
        true => ("media-playback-start-symbolic", gettext("Resume")),
        false => ("media-playback-pause-symbolic", gettext("Pause")),
    };
    dress_icon_button(button, icon, &name);
}
