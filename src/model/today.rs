//! The date, and when it changes.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};

use crate::calendar;
use crate::clock::{Clock, Timer};
use crate::game::Day;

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

    /// Whether a day's board counts for the streak. It is today's somewhere in the world, or just was.
    pub fn is_near(&self, day: Day) -> bool {
        let today = self.get();
        [
            calendar::day_before(today),
            Some(today),
            calendar::day_after(today),
        ]
        .contains(&Some(day))
    }

    /// Looks at the date, and again at midnight. A timer does not run while the computer sleeps.
    pub(super) fn check(&self) {
        if let Some(left) = self.timer().clock().now().and_then(until_midnight) {
            self.timer().start(left, self, Self::check);
        }
        if self.imp().last_seen.replace(Some(self.get())) != Some(self.get()) {
            self.emit_by_name::<()>("changed", &[]);
        }
    }

    fn timer(&self) -> &Timer {
        self.imp().midnight.get().expect("set when it is made")
    }
}

/// By the time zone's own reckoning, as a day on which the clocks change has not 24 hours.
fn until_midnight(now: glib::DateTime) -> Option<Duration> {
    let (year, month, day) = now.add_days(1).ok()?.ymd();
    let midnight = glib::DateTime::new(&now.timezone(), year, month, day, 0, 0, 0.0).ok()?;
    // A timeout is in whole milliseconds, and must not come before its time.
    let left = u64::try_from(midnight.difference(&now).as_microseconds()).ok()?;
    Some(Duration::from_millis(left.div_ceil(1000)))
}
