//! Work on the data folder, done on a thread so that a slow disk never delays a frame.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use super::{Folder, StorageWarning};

/// Jobs run one at a time, in the order given.
pub struct StorageWorker {
    path: PathBuf,
    thread: OnceCell<Option<glib::ThreadPool>>,
}

impl StorageWorker {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            thread: OnceCell::new(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Queues a job at once. It runs whether or not the result is awaited.
    pub fn run<T: Send + 'static, Job: FnOnce(&mut Folder) -> T + Send + 'static>(
        &self,
        job: Job,
    ) -> impl Future<Output = Option<(T, Vec<StorageWarning>)>> + use<T, Job> {
        let mut folder = Folder::new(self.path.clone());
        let job = move || (job(&mut folder), folder.warnings);
        let thread = (self.thread).get_or_init(|| glib::ThreadPool::exclusive(1).ok());
        let queued = thread.as_ref().and_then(|pool| pool.push_future(job).ok());
        async { queued?.await.ok() }
    }

    /// Waits until every job so far is done.
    pub fn flush(&self) {
        if let Some(Some(pool)) = self.thread.get()
            && let Ok(last) = pool.push(|| ())
        {
            let _ = last.join();
        }
    }
}
