//! The time, the date and timeouts. Tests use a clock that they move by hand.

mod animation;
mod timer;

#[cfg(test)]
pub mod test_clock;

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

pub use self::animation::{Animation, AnimationClock, Span};
pub use self::timer::Timer;
use crate::game::Day;

pub trait Clock {
    /// Microseconds since some fixed moment. It never runs backwards.
    fn monotonic(&self) -> i64;

    /// The local date and time. GLib has none outside the years 1 to 9999.
    fn now(&self) -> Option<glib::DateTime>;

    /// Calls `ring` after `wait`, unless the alarm has been dropped by then.
    fn set_alarm(&self, wait: Duration, ring: Box<dyn FnOnce()>) -> Alarm;

    /// The local date and time, in ISO 8601.
    fn timestamp(&self) -> String {
        let text = self
            .now()
            .and_then(|now| now.format("%Y-%m-%dT%H:%M:%S%:z").ok());
        text.map(String::from).unwrap_or_default()
    }

    fn today(&self) -> Day {
        crate::calendar::day_of(&self.timestamp())
    }
}

/// A call that is yet to be made. Dropping it cancels the call.
pub struct Alarm {
    pending: Rc<Cell<bool>>,
    source: Option<glib::Source>,
}

impl Drop for Alarm {
    fn drop(&mut self) {
        self.pending.set(false);
        if let Some(source) = &self.source {
            source.destroy();
        }
    }
}

/// The real time, and glib timeouts on the main loop.
pub struct SystemClock;

impl Clock for SystemClock {
    fn monotonic(&self) -> i64 {
        glib::monotonic_time()
    }

    fn now(&self) -> Option<glib::DateTime> {
        glib::DateTime::now_local().ok()
    }

    fn set_alarm(&self, wait: Duration, ring: Box<dyn FnOnce()>) -> Alarm {
        let pending = Rc::new(Cell::new(true));
        let still_pending = pending.clone();
        let id = glib::timeout_add_local_once(wait, move || {
            still_pending.set(false);
            ring();
        });
        let source = glib::MainContext::default().find_source_by_id(&id);
        Alarm { pending, source }
    }
}
