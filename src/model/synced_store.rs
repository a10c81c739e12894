//! The store, and when it is synced with the disk.
//!
//! The worker syncs a copy on another thread. Changes made meanwhile are made again on that copy
//! when it comes back, and it then becomes the store.

use std::cell::{Cell, Ref, RefCell};
use std::collections::HashSet;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::clock::{Clock, Timer};
use crate::signal::Changes;
use crate::storage::{Change, Reach, StorageWarning, StorageWorker, Store};
use crate::words;

/// The longest that quitting waits for another copy of the program to let go of the lock.
const QUIT_PATIENCE: Duration = Duration::from_secs(4);

pub struct SyncedStore {
    store: RefCell<Store>,
    worker: StorageWorker,
    timer: Timer,
    /// When the last sync began, on the monotonic clock.
    last_sync: Cell<Option<i64>>,
    changes_since_copy: RefCell<Vec<Change>>,
    /// A sync that was asked for while one was running.
    sync_again: Cell<Option<Reach>>,
    new_warnings: RefCell<Vec<String>>,
    past_warnings: RefCell<HashSet<String>>,
    has_seen_damage: Cell<bool>,
    synced: Changes,
}

impl SyncedStore {
    /// Waits for the data folder to be read, because the first frame needs it.
    ///
    /// `synced` is emitted after each sync in the background.
    pub fn open(worker: StorageWorker, clock: Rc<dyn Clock>, synced: Changes) -> Rc<Self> {
        let (store, warnings) = worker.open();
        let store = Rc::new(Self {
            store: store.into(),
            worker,
            timer: Timer::on(clock),
            last_sync: Cell::default(),
            changes_since_copy: RefCell::default(),
            sync_again: Cell::default(),
            new_warnings: RefCell::default(),
            past_warnings: RefCell::default(),
            has_seen_damage: Cell::default(),
            synced,
        });
        store.note_warnings(&warnings);
        if store.get().needs_tidying || store.get().has_uncounted_results() {
            store.sync_now();
        }
        store
    }

    pub fn get(&self) -> Ref<'_, Store> {
        self.store.borrow()
    }

    pub fn path(&self) -> &Path {
        self.worker.path()
    }

    /// Changes what is in memory. The next sync writes it.
    pub fn apply(&self, change: Change) {
        if self.worker.is_busy() {
            self.changes_since_copy.borrow_mut().push(change.clone());
        }
        self.store.borrow_mut().apply(change);
    }

    /// What the player should be told of the data folder. Each is given once.
    pub fn take_warnings(&self) -> Vec<String> {
        self.new_warnings.take()
    }

    /// Syncs at once, or `interval` after the last sync if that began lately.
    pub fn sync_within(self: &Rc<Self>, interval: Duration) {
        let now = self.timer.clock().monotonic();
        let since = |last: i64| Duration::from_micros((now - last).unsigned_abs());
        match self
            .last_sync
            .get()
            .and_then(|last| interval.checked_sub(since(last)))
        {
            None => self.sync(Reach::Changes),
            Some(_) if self.timer.is_running() => {}
            Some(left) => self.sync_after(left),
        }
    }

    /// Syncs after `delay`, and puts off any sync that was due sooner.
    pub fn sync_after(self: &Rc<Self>, delay: Duration) {
        self.timer.start(delay, self, |it| it.sync(Reach::Changes));
    }

    /// Syncs at once if a write is due, or an earlier one has failed.
    pub fn write_pending_now(self: &Rc<Self>) {
        let has_failed = !self.worker.is_busy() && !self.get().unwritten().is_empty();
        if self.timer.is_running() || has_failed {
            self.sync_now();
        }
    }

    /// Writes what the disk lacks, and takes in what is new on it, off this thread.
    pub fn sync_now(self: &Rc<Self>) {
        self.sync(Reach::Everything);
    }

    /// The player may have left the window to mend a damaged file.
    pub fn look_for_mended_files(self: &Rc<Self>) {
        if self.has_seen_damage.get() {
            self.sync_now();
        }
    }

    fn sync(self: &Rc<Self>, reach: Reach) {
        self.timer.stop();
        if self.worker.is_busy() {
            return self.sync_again.set(self.sync_again.get().max(Some(reach)));
        }
        self.last_sync.set(Some(self.timer.clock().monotonic()));
        let done = self.worker.start(self.get().clone(), reach);
        let store = Rc::downgrade(self);
        glib::spawn_future_local(async move {
            done.await;
            if let Some(store) = store.upgrade() {
                store.finish_sync();
            }
        });
    }

    /// Syncs on this thread, for quitting. The error says what was not saved, and why.
    pub fn sync_and_wait(&self) -> Result<(), String> {
        let deadline = Instant::now() + QUIT_PATIENCE;
        self.timer.stop();
        self.sync_again.take();
        if let Some((store, warnings)) = self.worker.wait() {
            self.take_back(store, &warnings);
        }
        let (mut store, mut warnings) = self.worker.sync_here(self.get().clone(), deadline);
        if !store.unwritten().is_empty() {
            // There will be no later sync to make up for a passing failure.
            (store, warnings) = self.worker.sync_here(store, deadline);
        }
        self.take_back(store, &warnings);
        let Some(what) = words::not_saved(&self.get().unwritten()) else {
            return Ok(());
        };
        let cause = warnings
            .iter()
            .find(|warning| warning.is_failure())
            .or(warnings.first());
        let cause = cause.map(|warning| words::storage_warning(warning, self.path()));
        Err(words::sentences([what].into_iter().chain(cause)))
    }

    #[cfg(test)]
    pub fn is_syncing(&self) -> bool {
        self.worker.is_busy()
    }

    fn finish_sync(self: &Rc<Self>) {
        if let Some((store, warnings)) = self.worker.poll() {
            self.take_back(store, &warnings);
            if let Some(reach) = self.sync_again.take() {
                self.sync(reach);
            }
            self.synced.emit();
        }
    }

    fn take_back(&self, mut store: Store, warnings: &[StorageWarning]) {
        for change in self.changes_since_copy.take() {
            store.apply(change);
        }
        self.store.replace(store);
        self.note_warnings(warnings);
    }

    fn note_warnings(&self, warnings: &[StorageWarning]) {
        for warning in warnings {
            if matches!(warning, StorageWarning::Damaged { .. }) {
                self.has_seen_damage.set(true);
            }
            let cause = words::storage_warning(warning, self.path());
            if self.past_warnings.borrow_mut().insert(cause.clone()) {
                let what = words::not_saved(&self.get().unwritten());
                let what = what.filter(|_| matches!(warning, StorageWarning::Io(_)));
                let message = words::sentences([cause].into_iter().chain(what));
                self.new_warnings.borrow_mut().push(message);
            }
        }
    }
}
