//! Reads and syncs the store on a thread, so that a slow disk never delays a frame.

use std::cell::{Cell, OnceCell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::disk::{Disk, RealDisk};
use super::memo::Memo;
use super::{Folder, Reach, StorageWarning, Store};

/// How long a sync in the background waits for another copy to let go of the lock.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

/// A store after a sync, and what went wrong in it.
pub type Synced = (Store, Vec<StorageWarning>);

/// It does one sync at a time.
pub struct StorageWorker {
    data: DataFolder,
    opening: Cell<Option<JoinHandle<Synced>>>,
    thread: OnceCell<Option<glib::ThreadPool>>,
    running: RefCell<Option<Receiver<Synced>>>,
}

impl StorageWorker {
    /// It starts to read the folder at once, so make it well before [`Self::open`] is needed.
    pub fn new(path: PathBuf) -> Self {
        Self::on(Arc::new(RealDisk), path)
    }

    pub(super) fn on(disk: Arc<dyn Disk>, path: PathBuf) -> Self {
        let memo = Memo::default();
        let data = DataFolder { disk, path, memo };
        let read = data.clone();
        let opening = thread::Builder::new().spawn(move || read.open());
        Self {
            data,
            opening: opening.ok().into(),
            thread: OnceCell::new(),
            running: RefCell::default(),
        }
    }

    /// Waits until the folder is read.
    pub fn open(&self) -> Synced {
        let read = self.opening.take().and_then(|thread| thread.join().ok());
        read.unwrap_or_else(|| self.data.open())
    }

    pub fn path(&self) -> &Path {
        &self.data.path
    }

    pub fn is_busy(&self) -> bool {
        self.running.borrow().is_some()
    }

    /// Starts a sync. When the future is ready, so is [`Self::poll`].
    pub fn start(&self, store: Store, reach: Reach) -> impl Future<Output = ()> + use<> {
        let (sender, receiver) = mpsc::channel();
        let data = self.data.clone();
        let job = move || _ = sender.send(data.sync(store, reach, Instant::now() + LOCK_PATIENCE));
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
        self.data.sync(store, Reach::Everything, lock_deadline)
    }
}

/// What a thread needs in order to work on the folder.
#[derive(Clone)]
struct DataFolder {
    disk: Arc<dyn Disk>,
    path: PathBuf,
    memo: Memo,
}

impl DataFolder {
    fn folder(&self) -> Folder<'_> {
        Folder::on(&*self.disk, &self.path).with_memo(&self.memo)
    }

    fn open(&self) -> Synced {
        let mut folder = self.folder();
        (Store::open(&mut folder), folder.warnings)
    }

    /// If the sync panics, the store comes back as it was, and the next sync tries everything again.
    fn sync(&self, store: Store, reach: Reach, lock_deadline: Instant) -> Synced {
        let attempt = AssertUnwindSafe(|| {
            let (mut synced, mut folder) = (store.clone(), self.folder());
            synced.sync(&mut folder, reach, lock_deadline);
            (synced, folder.warnings)
        });
        panic::catch_unwind(attempt).unwrap_or_else(|_| (store, vec![StorageWarning::Panicked]))
    }
}
