//! The date, and when it changes.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use crate::calendar;
use crate::clock::{Clock, Timer};
use crate::game::Day;
use crate::signal::Changes;

pub struct Today {
    /// It is a new day.
    pub changes: Changes,
    last_seen: Cell<Option<Day>>,
    midnight: Timer,
}

impl Today {
    pub fn new(clock: Rc<dyn Clock>) -> Rc<Self> {
        let today = Rc::new(Self {
            changes: Changes::default(),
            last_seen: Cell::default(),
            midnight: Timer::on(clock),
        });
        today.check();
        today
    }

    pub fn get(&self) -> Day {
        self.midnight.clock().today()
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
    pub(super) fn check(self: &Rc<Self>) {
        if let Some(left) = self.midnight.clock().now().and_then(until_midnight) {
            self.midnight.start(left, self, Self::check);
        }
        if self.last_seen.replace(Some(self.get())) != Some(self.get()) {
            self.changes.emit();
        }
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
