//! A timeout that can only be pending once.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use glib::clone::{Downgrade, Upgrade};

use super::{Alarm, Clock, SystemClock};

/// Starting it again replaces the pending call, and dropping it cancels that call.
pub struct Timer {
    clock: Rc<dyn Clock>,
    alarm: RefCell<Option<Alarm>>,
}

impl Default for Timer {
    fn default() -> Self {
        Self::on(Rc::new(SystemClock))
    }
}

impl Timer {
    pub fn on(clock: Rc<dyn Clock>) -> Self {
        Self {
            clock,
            alarm: RefCell::default(),
        }
    }

    /// Calls `expired` on `owner` after `wait`, unless the owner has gone by then.
    pub fn start<T>(&self, wait: Duration, owner: &T, expired: fn(&T))
    where
        T: Downgrade<Weak: Upgrade<Strong = T>> + 'static,
    {
        let owner = owner.downgrade();
        let ring = move || {
            if let Some(owner) = owner.upgrade() {
                expired(&owner);
            }
        };
        self.alarm
            .replace(Some(self.clock.set_alarm(wait, Box::new(ring))));
    }

    pub fn clock(&self) -> &dyn Clock {
        &*self.clock
    }

    pub fn stop(&self) {
        self.alarm.take();
    }

    pub fn is_running(&self) -> bool {
        self.alarm
            .borrow()
            .as_ref()
            .is_some_and(|alarm| alarm.pending.get())
    }
}
