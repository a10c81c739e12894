//! The date, and when it changes.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};

use crate::clock::{Clock, Timer};
use crate::game::Day;

const SECONDS_A_DAY: i32 = 24 * 60 * 60;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Today {
        pub last_seen: Cell<Option<Day>>,
        pub midnight: OnceCell<Timer>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Today {
        const NAME: &str = "SpillwayToday";
        type Type = super::Today;
    }

    impl ObjectImpl for Today {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    /// It emits `changed` on a new day.
    pub struct Today(ObjectSubclass<imp::Today>);
}

impl Today {
    pub fn new(clock: Rc<dyn Clock>) -> Self {
        let today: Self = glib::Object::new();
        today.imp().midnight.get_or_init(|| Timer::on(clock));
        today.check();
        today
    }

    pub fn get(&self) -> Day {
        self.timer().clock().today()
    }

    /// Looks at the date, and again at midnight. A timer does not run while the computer sleeps.
    pub(super) fn check(&self) {
        let now = glib::DateTime::from_iso8601(&self.timer().clock().timestamp(), None);
        let gone = now.map_or(0, |now| {
            (now.hour() * 60 + now.minute()) * 60 + now.second()
        });
        let left = Duration::from_secs((SECONDS_A_DAY - gone).unsigned_abs().into());
        self.timer().start(left, self, Self::check);
        if self.imp().last_seen.replace(Some(self.get())) != Some(self.get()) {
            self.emit_by_name::<()>("changed", &[]);
        }
    }

    fn timer(&self) -> &Timer {
        self.imp().midnight.get().expect("set when it is made")
    }
}
