//! Has the built-in players try a level, off the drawing thread.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use crate::game::Level;
use crate::game::planner::{Skill, Trial, Trials};

/// Few enough for an answer within a second.
const TRIES: u64 = 6;

/// One thread for the whole program, so that checks never pile up.
static THREAD: LazyLock<Option<glib::ThreadPool>> =
    LazyLock::new(|| glib::ThreadPool::shared(Some(1)).ok());

#[derive(Default)]
pub struct Checker {
    /// The number of the latest check. Earlier ones stop before their next move.
    latest: Arc<AtomicU64>,
}

impl Checker {
    pub fn cancel(&self) {
        self.latest.fetch_add(1, Ordering::Relaxed);
    }

    /// `None` if the check has been cancelled, or a later one has overtaken it.
    pub fn check(&self, level: &Level) -> impl Future<Output = Option<Trials>> + use<> {
        self.cancel();
        let latest = self.latest.clone();
        let number = latest.load(Ordering::Relaxed);
        let is_wanted = move || latest.load(Ordering::Relaxed) == number;
        let trials = run_on_the_thread(level.clone(), is_wanted.clone());
        async move { trials.await.filter(|_| is_wanted()) }
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn run_on_the_thread(
    level: Level,
    is_wanted: impl Fn() -> bool + Send + 'static,
) -> impl Future<Output = Option<Trials>> {
    let job = move || {
        Trials(Skill::ALL.map(|skill| Trial::run_while(&level, skill, 1..=TRIES, &is_wanted)))
    };
    let queued = THREAD
        .as_ref()
        .and_then(|thread| thread.push_future(job).ok());
    async move { queued?.await.ok() }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    /// The built-in players would take many seconds over it.
    fn slow_level() -> Level {
        let mut level = Level::blank();
        level.resize(16, 12);
        level.terms.needs = 150;
        level
    }

    #[test]
    fn only_the_latest_check_gives_an_answer() {
        let checker = Checker::default();
        let overtaken = Vec::from_iter((0..12).map(|_| checker.check(&slow_level())));
        let mut short = Level::blank();
        short.terms.needs = 2;
        let latest = checker.check(&short);
        let context = glib::MainContext::new();
        assert!(
            overtaken
                .into_iter()
                .all(|check| context.block_on(check).is_none())
        );
        assert!(context.block_on(latest).unwrap().route().is_some());
    }

    #[test]
    fn checks_run_one_at_a_time_and_each_stops_before_its_next_move() {
        const MOVES: usize = 3;
        let asked_by = Arc::new(Mutex::new(Vec::new()));
        let checks = Vec::from_iter((0..4).map(|check| {
            let asked_by = asked_by.clone();
            run_on_the_thread(slow_level(), move || {
                let mut asked_by = asked_by.lock().unwrap();
                asked_by.push(check);
                asked_by.iter().filter(|asker| **asker == check).count() <= MOVES
            })
        }));
        for check in checks {
            let trials = glib::MainContext::new().block_on(check).unwrap();
            assert_eq!(trials.0.map(|trial| trial.tries), [0; 3]);
        }
        let asked_by = asked_by.lock().unwrap();
        assert!(asked_by.is_sorted(), "{asked_by:?}");
        assert_eq!(asked_by.len(), 4 * (MOVES + Skill::ALL.len()));
    }
}
