//! A clock that moves only when told.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use super::{Alarm, Clock};

struct Pending {
    due: i64,
    is_wanted: Rc<Cell<bool>>,
    ring: Box<dyn FnOnce()>,
}

/// Starts at noon on 25 December 2026, in UTC.
#[derive(Default)]
pub struct TestClock {
    now: Cell<i64>,
    zone: RefCell<Option<glib::TimeZone>>,
    alarms: RefCell<Vec<Pending>>,
}

impl Clock for TestClock {
    fn monotonic(&self) -> i64 {
        self.now.get()
    }

    fn now(&self) -> Option<glib::DateTime> {
        let start = glib::DateTime::from_utc(2026, 12, 25, 12, 0, 0.0).ok()?;
        let zone = self
            .zone
            .borrow()
            .clone()
            .unwrap_or_else(glib::TimeZone::utc);
        start
            .add(glib::TimeSpan(self.now.get()))
            .ok()?
            .to_timezone(&zone)
            .ok()
    }

    fn set_alarm(&self, wait: Duration, ring: Box<dyn FnOnce()>) -> Alarm {
        let pending = Rc::new(Cell::new(true));
        self.alarms.borrow_mut().push(Pending {
            due: self.now.get() + wait.as_micros() as i64,
            is_wanted: pending.clone(),
            ring,
        });
        Alarm {
            pending,
            source: None,
        }
    }
}

impl TestClock {
    /// `zone` is written as for the `TZ` variable.
    pub fn travel_to(&self, zone: &str) {
        let zone = glib::TimeZone::from_identifier(Some(zone)).unwrap();
        self.zone.replace(Some(zone));
    }

    /// Lets so many milliseconds go by, and rings each alarm at its time.
    pub fn pass(&self, ms: i64) {
        let until = self.now.get() + ms * 1000;
        while let Some(alarm) = self.next_alarm(until) {
            self.now.set(alarm.due.max(self.now.get()));
            alarm.is_wanted.set(false);
            (alarm.ring)();
        }
        self.now.set(until);
    }

    /// Lets time go by, as it does between an alarm falling due and the main loop getting to it.
    pub fn pass_without_ringing(&self, ms: i64) {
        self.now.set(self.now.get() + ms * 1000);
    }

    fn next_alarm(&self, until: i64) -> Option<Pending> {
        let mut alarms = self.alarms.borrow_mut();
        alarms.retain(|alarm| alarm.is_wanted.get());
        alarms.sort_by_key(|alarm| std::cmp::Reverse(alarm.due));
        alarms.pop_if(|alarm| alarm.due <= until)
    }

    /// Whether nothing is due within the hour. The change of date always is, later.
    pub fn is_asleep(&self) -> bool {
        self.alarms
            .borrow()
            .iter()
            .all(|alarm| !alarm.is_wanted.get() || alarm.due > self.now.get() + 3_600_000_000)
    }
}
