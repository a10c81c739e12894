//! Syncs the store on a thread, so that a slow disk never delays a frame.

use std::cell::{OnceCell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::disk::{Disk, RealDisk};
use super::{Folder, Reach, StorageWarning, Store};

/// How long a sync in the background waits for another copy to let go of the lock.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// A store after a sync, and what went wrong in it.
pub type Synced = (Store, Vec<StorageWarning>);

/// It does one sync at a time.
pub struct StorageWorker {
    disk: Arc<dyn Disk>,
    path: PathBuf,
    thread: OnceCell<Option<glib::ThreadPool>>,
    running: RefCell<Option<Receiver<Synced>>>,
}

impl StorageWorker {
    pub fn new(path: PathBuf) -> Self {
        Self::on(Arc::new(RealDisk), path)
    }

    pub(super) fn on(disk: Arc<dyn Disk>, path: PathBuf) -> Self {
        Self {
            disk,
            path,
            thread: OnceCell::new(),
            running: RefCell::default(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_busy(&self) -> bool {
        self.running.borrow().is_some()
    }

    /// Starts a sync. When the future is ready, so is [`Self::poll`].
    pub fn start(&self, store: Store, reach: Reach) -> impl Future<Output = ()> + use<> {
        let (sender, receiver) = mpsc::channel();
        let disk = self.disk.clone();
        let path = self.path.clone();
        let job = move || {
            _ = sender.send(sync(
                &*disk,
                &path,
                store,
                reach,
                Instant::now() + LOCK_PATIENCE,
            ))
        };
        let thread = self
            .thread
            .get_or_init(|| glib::ThreadPool::exclusive(1).ok());
        let queued = thread.as_ref().and_then(|pool| pool.push_future(job).ok());
        self.running.replace(queued.is_some().then_some(receiver));
        async {
            if let Some(job) = queued {
                let _ = job.await;
            }
        }
    }

    /// The result of the sync that was started, if it is done.
    pub fn poll(&self) -> Option<Synced> {
        let synced = self.running.borrow().as_ref()?.try_recv().ok()?;
        self.running.take();
        Some(synced)
    }

    /// Waits for the sync that was started, if any.
    pub fn wait(&self) -> Option<Synced> {
        self.running.take()?.recv().ok()
    }

    /// Syncs on this thread.
    pub fn sync_here(&self, store: Store, lock_deadline: Instant) -> Synced {
        sync(
            &*self.disk,
            &self.path,
            store,
            Reach::Everything,
            lock_deadline,
        )
    }
}

/// If the sync panics, the store comes back as it was, and the next sync tries everything again.
fn sync(
    disk: &dyn Disk,
    path: &Path,
    store: Store,
    reach: Reach,
    lock_deadline: Instant,
) -> Synced {
    let attempt = AssertUnwindSafe(|| {
        let mut synced = store.clone();
        let mut folder = Folder::on(disk, path);
        synced.sync(&mut folder, reach, lock_deadline);
        (synced, folder.warnings)
    });
    panic::catch_unwind(attempt).unwrap_or_else(|_| (store, vec![StorageWarning::Panicked]))
}
