//! Has the built-in players try a level, off the drawing thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use gtk::gio;

use crate::game::Level;
use crate::game::planner::{Skill, Trial, Trials};

/// Few enough for an answer within a second.
const TRIES: u64 = 6;

#[derive(Default)]
pub struct Checker {
    /// The number of the latest check. Earlier ones stop at their next try.
    latest: Arc<AtomicU64>,
}

impl Checker {
    pub fn cancel(&self) -> u64 {
        self.latest.fetch_add(1, Ordering::Relaxed) + 1
    }

    /// `None` if a later check has overtaken this one.
    pub fn check(&self, level: &Level) -> impl Future<Output = Option<Trials>> + use<> {
        let (number, latest) = (self.cancel(), self.latest.clone());
        let is_wanted = move || latest.load(Ordering::Relaxed) == number;
        let [beginner, casual, best] = Skill::ALL.map(|skill| {
            let (level, is_wanted) = (level.clone(), is_wanted.clone());
            gio::spawn_blocking(move || {
                Trial::run(&level, skill, (1..=TRIES).take_while(|_| is_wanted()))
            })
        });
        async move {
            let trials = Trials([beginner.await.ok()?, casual.await.ok()?, best.await.ok()?]);
            is_wanted().then_some(trials)
        }
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        self.cancel();
    }
}
