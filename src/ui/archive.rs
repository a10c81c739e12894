//! The data folder, visited from a thread so that a slow disk never delays a frame.

use std::cell::OnceCell;
use std::path::PathBuf;

use crate::config;
use crate::storage::{Folder, Trouble};

/// Jobs run one at a time, in the order given.
#[derive(Default)]
pub struct Archive(OnceCell<Option<glib::ThreadPool>>);

impl Archive {
    pub fn path() -> PathBuf {
        glib::user_data_dir().join(config::GETTEXT_DOMAIN)
    }

    /// Does a job on this thread, for what the first frame needs.
    pub fn visit_now<T>(job: impl FnOnce(&mut Folder) -> T) -> (T, Vec<Trouble>) {
        let mut folder = Folder::new(Self::path());
        (job(&mut folder), folder.troubles)
    }

    /// Queues a job at once. It runs whether or not the result is awaited.
    pub fn visit<T: Send + 'static, Job: FnOnce(&mut Folder) -> T + Send + 'static>(
        &self,
        job: Job,
    ) -> impl Future<Output = Option<(T, Vec<Trouble>)>> + use<T, Job> {
        let thread = self.0.get_or_init(|| glib::ThreadPool::exclusive(1).ok());
        let queued =
            (thread.as_ref()).and_then(|pool| pool.push_future(|| Self::visit_now(job)).ok());
        async { queued?.await.ok() }
    }

    /// Waits until every job so far is done.
    pub fn flush(&self) {
        if let Some(Some(pool)) = self.0.get()
            && let Ok(last) = pool.push(|| ())
        {
            let _ = last.join();
        }
    }
}
