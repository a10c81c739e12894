//! The countdown to the water, and then to the end of the pipe. It is always the same size.

use std::cell::Cell;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::stat::Stat;
use crate::game::{Danger, Millis};
use crate::i18n::{counted, gettext, pgettext};
use crate::model::Update;
use crate::ui::{set_class, set_shown};

/// More would not fit.
const MOST_SECONDS: Millis = 999;

/// Times are in seconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Reading {
    AwaitsStart,
    Untimed,
    UntilWater(u32),
    UntilSpill(u32),
    /// The pipe does not lose, so its end is no spill.
    UntilEnd(u32),
}

impl Reading {
    fn of(update: &Update) -> Self {
        let seconds = |left: Millis| left.div_ceil(1000).min(MOST_SECONDS) as u32;
        let scene = &update.scene;
        match (scene.round.countdown(), update.outlook.time_left) {
            _ if scene.awaits_start && update.watching.is_none() => Self::AwaitsStart,
            (Some(left), _) => Self::UntilWater(seconds(left)),
            (None, Some(left)) if update.outlook.is_safe => Self::UntilEnd(seconds(left)),
            (None, Some(left)) => Self::UntilSpill(seconds(left)),
            (None, None) => Self::Untimed,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "clock.ui")]
    pub struct WaterClock {
        #[template_child]
        pub start: TemplateChild<gtk::Button>,
        #[template_child]
        pub until_water: TemplateChild<Stat>,
        #[template_child]
        pub until_spill: TemplateChild<Stat>,
        #[template_child]
        pub until_end: TemplateChild<Stat>,
        #[template_child]
        pub untimed: TemplateChild<gtk::Label>,
        pub(super) shown: Cell<Option<Reading>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for WaterClock {
        const NAME: &str = "SpillwayWaterClock";
        type Type = super::WaterClock;
        type ParentType = adw::Bin;

        fn class_init(klass: &mut Self::Class) {
            klass.set_css_name("water-clock");
            klass.set_accessible_role(gtk::AccessibleRole::Group);
            klass.bind_template();
        }

        fn instance_init(object: &glib::subclass::InitializingObject<Self>) {
            object.init_template();
        }
    }

    impl ObjectImpl for WaterClock {
        fn constructed(&self) {
            self.parent_constructed();
            // Each takes its full room from the start.
            for reading in [Reading::UntilWater, Reading::UntilSpill, Reading::UntilEnd] {
                self.obj().show(reading(0));
            }
        }
    }

    impl WidgetImpl for WaterClock {}

    impl BinImpl for WaterClock {}
}

glib::wrapper! {
    pub struct WaterClock(ObjectSubclass<imp::WaterClock>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl WaterClock {
    pub fn update(&self, update: &Update) {
        let reading = Reading::of(update);
        if self.imp().shown.get() != Some(reading) {
            self.show(reading);
        }
        set_class(self, "urgent", update.outlook.danger > Danger::NONE);
    }

    fn show(&self, reading: Reading) {
        let imp = self.imp();
        imp.shown.set(Some(reading));
        let timed = |stat: &Stat, caption: String, seconds| {
            // Translators: a number of seconds on the clock. Keep it very short.
            stat.set(&caption, &counted(pgettext("water", "{count} s"), seconds));
            stat.clone().upcast()
        };
        let face: gtk::Widget = match reading {
            Reading::AwaitsStart => imp.start.get().upcast(),
            Reading::Untimed => imp.untimed.get().upcast(),
            // Translators: these three go over a number of seconds. Keep them very short.
            Reading::UntilWater(left) => timed(&imp.until_water, gettext("Water in"), left),
            Reading::UntilSpill(left) => timed(&imp.until_spill, gettext("Spill in"), left),
            Reading::UntilEnd(left) => timed(&imp.until_end, gettext("Ends in"), left),
        };
        for other in self.child().iter().flat_map(crate::ui::children) {
            set_shown(&other, other == face);
        }
    }
}
