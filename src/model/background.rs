//! Searches and checks, which are done off the drawing thread.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

/// One thread for the whole program, so that jobs never pile up.
static THREAD: LazyLock<Option<glib::ThreadPool>> =
    LazyLock::new(|| glib::ThreadPool::shared(Some(1)).ok());

/// Runs one job at a time. Each overtakes the one before.
#[derive(Default)]
pub struct Background {
    /// The number of the latest job.
    latest: Arc<AtomicU64>,
}

impl Background {
    pub fn cancel(&self) {
        self.latest.fetch_add(1, Ordering::Relaxed);
    }

    /// Runs `job`, and calls `done` on this thread unless it has been cancelled or overtaken.
    ///
    /// The job is given a way to ask whether it is still wanted, and should stop soon if not.
    pub fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
        done: impl FnOnce(T) + 'static,
    ) -> glib::JoinHandle<()> {
        self.cancel();
        let latest = self.latest.clone();
        let number = latest.load(Ordering::Relaxed);
        let is_wanted = move || latest.load(Ordering::Relaxed) == number;
        let is_still_wanted = is_wanted.clone();
        let queued = THREAD
            .as_ref()
            .and_then(|thread| thread.push_future(move || job(&is_wanted)).ok());
        glib::spawn_future_local(async move {
            if let Some(queued) = queued
                && let Ok(answer) = queued.await
                && is_still_wanted()
            {
                done(answer);
            }
        })
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// A main context for one test. It is never freed, as a thread that has just woken it still
/// takes its lock, and would hang there along with every later job.
#[cfg(test)]
pub fn test_context() -> &'static glib::MainContext {
    Box::leak(Box::new(glib::MainContext::new()))
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;
    use std::sync::Mutex;

    use super::*;

    #[test]
    fn jobs_run_in_turn_and_stop_when_overtaken_and_only_the_latest_answers() {
        const LAST: usize = 5;
        let context = test_context();
        let begun = Arc::new(Mutex::new(Vec::new()));
        let answers = Rc::new(RefCell::new(Vec::new()));
        let background = Background::default();
        let start = |number| {
            let begun = begun.clone();
            let job = move |is_wanted: &dyn Fn() -> bool| {
                begun.lock().unwrap().push(number);
                while number < LAST && is_wanted() {
                    std::thread::yield_now();
                }
                number
            };
            let answers = answers.clone();
            background.run(job, move |answer| answers.borrow_mut().push(answer))
        };
        let run_all = || {
            for job in Vec::from_iter((0..=LAST).map(start)) {
                context.block_on(job).unwrap();
            }
        };
        context.with_thread_default(run_all).unwrap();
        assert_eq!(*begun.lock().unwrap(), Vec::from_iter(0..=LAST));
        assert_eq!(*answers.borrow(), [LAST]);
    }
}
