//! A timeout that can only be pending once.

use std::cell::Cell;
use std::time::Duration;

use glib::prelude::*;

/// A one-shot glib timeout. Starting it again replaces it, and dropping it cancels it.
#[derive(Default)]
pub struct Timer(Cell<Option<glib::Source>>);

impl Timer {
    /// Calls `expired` on `owner` after `wait`, unless the owner has gone by then.
    pub fn start<T: ObjectType>(&self, wait: Duration, owner: &T, expired: fn(&T)) {
        self.stop();
        let owner = owner.downgrade();
        let id = glib::timeout_add_local_once(wait, move || {
            if let Some(owner) = owner.upgrade() {
                expired(&owner);
            }
        });
        self.0
            .set(glib::MainContext::default().find_source_by_id(&id));
    }

    pub fn stop(&self) {
        if let Some(source) = self.0.take() {
            source.destroy();
        }
    }

    pub fn is_running(&self) -> bool {
        let source = self.0.take();
        let running = source.as_ref().is_some_and(|source| !source.is_destroyed());
        self.0.set(source);
        running
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.stop();
    }
}
