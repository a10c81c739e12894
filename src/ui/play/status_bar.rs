//! The bar along the bottom: the clock, what the pipe is worth, fast flow and pause.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::clock::WaterClock;
use super::stat::Stat;
use super::worth::WorthBar;
use crate::game::{Command, Mode, Scene, Seating};
use crate::i18n::{gettext, number};
use crate::input::Control;
use crate::model::Update;
use crate::ui::{set_accessible_description, set_class, set_icon_and_label, set_shown};
use crate::words;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "status_bar.ui")]
    pub struct StatusBar {
        #[template_child]
        pub clock: TemplateChild<WaterClock>,
        #[template_child]
        pub side_figure: TemplateChild<Stat>,
        #[template_child]
        pub worth: TemplateChild<WorthBar>,
        #[template_child]
        pub buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub fast_flow: TemplateChild<gtk::Button>,
        #[template_child]
        pub fast_flow_icon: TemplateChild<gtk::Image>,
        #[template_child]
        pub fast_flow_name: TemplateChild<gtk::Label>,
        #[template_child]
        pub fast_flow_content: TemplateChild<gtk::Box>,
        #[template_child]
        pub final_score: TemplateChild<gtk::Label>,
        #[template_child]
        pub pause: TemplateChild<gtk::Button>,
        pub shown_score: Cell<Option<i64>>,
        pub shown_pause: Cell<Option<bool>>,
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

    impl ObjectImpl for StatusBar {
        fn constructed(&self) {
            self.parent_constructed();
            // Mirrored, it would pass for rewinding.
            self.fast_flow_icon.set_direction(gtk::TextDirection::Ltr);
        }
    }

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
        imp.clock.update(update);

        let figure = side_figure(scene);
        imp.side_figure.set_visible(figure.is_some());
        if let Some((caption, value)) = figure {
            imp.side_figure.set(&caption, &value);
        }
        // Rivals have no score in common, and the lesson's first steps allow no fast flow.
        let is_guided = matches!(scene.required_move(), Some(Command::Place(_)));
        let has_figures = scene.seating() != Seating::Rivals && !is_guided;
        set_shown(&*imp.worth, has_figures);
        imp.worth.update(update);
        imp.final_score.set_visible(has_figures);
        let score = update.outlook.final_score;
        if imp.shown_score.replace(Some(score)) != Some(score) {
            // A sign stays to the left of its digits in every language.
            imp.final_score.set_direction(gtk::TextDirection::Ltr);
            imp.final_score.set_label(&number(score));
            set_accessible_description(&*imp.fast_flow, &words::final_score(&update.outlook));
        }

        let is_invited = update.outlook.is_complete() && !scene.round.is_fast();
        set_class(&*imp.fast_flow, "suggested-action", is_invited);
        // It looks as rash as the player has been told that it is.
        let is_warned = update.hands.warned_player().is_some();
        set_class(&*imp.fast_flow, "destructive-action", is_warned);
        imp.buttons.set_visible(update.watching.is_none());
        if imp.shown_pause.replace(Some(update.paused)) != Some(update.paused) {
            show_pause_state(&imp.pause, update.paused);
        }
    }

    /// Under the board there is little width, so the score goes under fast flow's arrows, in place of its name.
    pub fn set_compact(&self, is_compact: bool) {
        let orientation = if is_compact {
            gtk::Orientation::Vertical
        } else {
            gtk::Orientation::Horizontal
        };
        self.imp().fast_flow_content.set_orientation(orientation);
        self.imp().fast_flow_name.set_visible(!is_compact);
    }

    /// Gives the focus to the button for fast flow or for pause.
    pub fn focus_button(&self, control: Control) {
        match control {
            Control::FastFlow => self.imp().fast_flow.grab_focus(),
            _ => self.imp().pause.grab_focus(),
        };
    }
}

/// The figure that a mode has beside the clock, with its caption.
fn side_figure(scene: &Scene) -> Option<(String, String)> {
    if let Some(meter) = scene.round.meter() {
        return Some((words::multiplier_caption(), words::times(meter.multiplier)));
    }
    // Translators: a caption: how many more pieces the water must fill. Keep it very short.
    let needs = || (gettext("Water needs"), number(scene.round.needs_left()));
    (scene.setup.mode == Mode::Arcade).then(needs)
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
