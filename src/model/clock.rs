//! Where the model gets the time from. Tests give it a clock that they move by hand.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use crate::game::Day;

pub trait Clock {
    /// Microseconds since some fixed moment. It never runs backwards.
    fn monotonic(&self) -> i64;

    /// The local date and time, in ISO 8601.
    fn timestamp(&self) -> String;

    /// Calls `ring` after `wait`, unless the alarm has been dropped by then.
    fn set_alarm(&self, wait: Duration, ring: Box<dyn FnOnce()>) -> Alarm;

    fn today(&self) -> Day {
        crate::calendar::day_of(&self.timestamp())
    }
}

/// A call that is yet to be made. Dropping it cancels the call.
pub struct Alarm {
    pub(super) pending: Rc<Cell<bool>>,
    pub(super) source: Option<glib::Source>,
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

    fn timestamp(&self) -> String {
        let now = glib::DateTime::now_local().and_then(|now| now.format("%Y-%m-%dT%H:%M:%S%:z"));
        now.map(String::from).unwrap_or_default()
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
