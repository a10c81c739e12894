//! What outlasts a session: saved games, scores and progress, and when they are written.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};
use gtk::gio;

use super::{Clock, Timer};
use crate::game::{Game, Mode, Record, Setup};
use crate::storage::{
    Change, Entry, Folder, Progress, ReadError, Scores, Section, StorageWarning, StorageWorker,
    Store, Table,
};
use crate::words;

/// How soon after a move the game is written.
const MOVE_DELAY: Duration = Duration::from_secs(3);
/// How soon after typing stops a name is written.
const TYPING_DELAY: Duration = Duration::from_secs(1);
/// The longest that quitting waits for another copy of the program to let go of the lock.
const QUIT_PATIENCE: Duration = Duration::from_secs(4);

pub struct Parts {
    clock: Rc<dyn Clock>,
    worker: StorageWorker,
    write_timer: Timer,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Profile {
        pub parts: OnceCell<Parts>,
        pub store: RefCell<Store>,
        /// The changes made while the worker has a copy of the store, to make again on its return.
        pub changes_since_copy: RefCell<Vec<Change>>,
        pub write_again: Cell<bool>,
        pub new_warnings: RefCell<Vec<String>>,
        pub past_warnings: RefCell<HashSet<String>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Profile {
        const NAME: &str = "SpillwayProfile";
        type Type = super::Profile;
    }

    impl ObjectImpl for Profile {
        fn signals() -> &'static [Signal] {
            static SIGNALS: LazyLock<[Signal; 1]> =
                LazyLock::new(|| [Signal::builder("changed").build()]);
            &*SIGNALS
        }
    }
}

glib::wrapper! {
    pub struct Profile(ObjectSubclass<imp::Profile>);
}

impl Profile {
    /// Reads the data folder, on this thread because the first frame needs it.
    pub fn open(path: PathBuf, clock: Rc<dyn Clock>) -> Self {
        let (profile, mut folder) = (glib::Object::new::<Self>(), Folder::new(&path));
        profile.imp().parts.get_or_init(|| Parts {
            worker: StorageWorker::new(path),
            write_timer: Timer::on(clock.clone()),
            clock,
        });
        profile.imp().store.replace(Store::open(&mut folder));
        profile.note_warnings(&folder.warnings);
        if profile.store().needs_tidying {
            profile.write_now();
        }
        profile
    }

    /// Calls `changed` when there may be new saves, scores, progress or warnings.
    pub fn connect_changed(&self, changed: impl Fn() + 'static) {
        self.connect_closure(
            "changed",
            false,
            glib::closure_local!(move |_: &Self| changed()),
        );
    }

    pub fn folder(&self) -> &Path {
        self.parts().worker.path()
    }

    pub fn scores(&self) -> Scores {
        self.store().scores()
    }

    pub fn progress(&self) -> Ref<'_, Progress> {
        Ref::map(self.store(), Store::progress)
    }

    /// A table, best first. Each item is a `BoxedAnyObject` that holds a rank and its [`Entry`].
    pub fn score_list(&self, table: Table) -> gio::ListStore {
        let scores = self.scores();
        let ranked = (1_u32..).zip(scores.entries(table).cloned());
        ranked.map(glib::BoxedAnyObject::new).collect()
    }

    /// The high score that a finished game has earned, if it has.
    pub fn high_score_of(&self, game_id: u64) -> Option<Entry> {
        self.scores().entry(self.store().id_of(game_id)).cloned()
    }

    /// The score that a game with this setup has to beat. Nothing at or below 0 is worth beating.
    pub fn best(&self, setup: Setup) -> Option<i64> {
        let attempt = || Some(self.progress().best(setup)?.score);
        (self.scores().best(Table::of(setup)).or_else(attempt)).filter(|score| *score > 0)
    }

    pub fn saved_game(&self, mode: Mode) -> Option<Game> {
        self.store().saved_game(mode).cloned()
    }

    /// Each mode's game to continue, from the latest played to the earliest.
    pub fn saved_games(&self) -> Vec<Game> {
        self.store().saved_games().into_iter().cloned().collect()
    }

    /// The record of a high score.
    pub fn replay(&self, id: u64) -> Result<Record, ReadError> {
        let unwritten = self.store().unwritten_result(id).map(Game::record);
        unwritten.map_or_else(|| Folder::new(self.parts().worker.path()).replay(id), Ok)
    }

    /// What the player should be told of the data folder. Each is given once.
    pub fn take_warnings(&self) -> Vec<String> {
        self.imp().new_warnings.take()
    }

    /// Saves a game within a few seconds, or records its result at once if it is over.
    pub fn keep(&self, game: Game) {
        let is_over = game.is_over();
        let (game, date) = (Box::new(game), self.parts().clock.timestamp());
        self.apply(Change::Game { game, date });
        if is_over {
            self.write_now();
            self.emit_changed();
        } else if !self.parts().write_timer.is_running() {
            (self.parts().write_timer).start(MOVE_DELAY, self, Self::write_now);
        }
    }

    pub fn name_score(&self, id: u64, name: String) {
        self.apply(Change::Name { id, name });
        (self.parts().write_timer).start(TYPING_DELAY, self, Self::write_now);
    }

    pub fn skip_level(&self, level: u32) {
        self.apply(Change::Skip { level });
        self.write_now();
    }

    /// Clears a section, of which a dated copy is kept.
    pub fn reset(&self, section: Section) {
        let date = self.parts().clock.timestamp();
        self.apply(Change::Reset { section, date });
        self.write_now();
        self.emit_changed();
    }

    /// Does not wait with a write that was to come later.
    pub fn hurry(&self) {
        if self.parts().write_timer.is_running() {
            self.write_now();
        }
    }

    /// Writes what the disk lacks, and takes in what another copy has added, off this thread.
    pub fn write_now(&self) {
        let Parts {
            worker,
            write_timer,
            ..
        } = self.parts();
        write_timer.stop();
        if worker.is_busy() {
            return self.imp().write_again.set(true);
        }
        let (done, profile) = (worker.start(self.store().clone()), self.downgrade());
        glib::spawn_future_local(async move {
            done.await;
            if let Some(profile) = profile.upgrade() {
                profile.finish_write();
            }
        });
    }

    /// Writes what the disk lacks, and waits for it. The error says what was not saved, and why.
    pub fn flush(&self) -> Result<(), String> {
        let (parts, deadline) = (self.parts(), Instant::now() + QUIT_PATIENCE);
        parts.write_timer.stop();
        self.imp().write_again.set(false);
        if let Some((store, warnings)) = parts.worker.wait() {
            self.take_back(store, &warnings);
        }
        let (mut store, mut warnings) = parts.worker.sync_here(self.store().clone(), deadline);
        if !store.unwritten().is_empty() {
            // There will be no later sync to make up for a passing failure.
            (store, warnings) = parts.worker.sync_here(store, deadline);
        }
        self.take_back(store, &warnings);
        let causes = warnings
            .iter()
            .map(|warning| words::storage_warning(warning, parts.worker.path()));
        match words::not_saved(&self.store().unwritten()) {
            Some(what) => Err(words::sentences([what].into_iter().chain(causes.take(1)))),
            None => Ok(()),
        }
    }

    fn parts(&self) -> &Parts {
        (self.imp().parts.get()).expect("set when the profile is opened")
    }

    fn store(&self) -> Ref<'_, Store> {
        self.imp().store.borrow()
    }

    fn apply(&self, change: Change) {
        if self.parts().worker.is_busy() {
            self.imp()
                .changes_since_copy
                .borrow_mut()
                .push(change.clone());
        }
        self.imp().store.borrow_mut().apply(change);
    }

    fn finish_write(&self) {
        if let Some((store, warnings)) = self.parts().worker.poll() {
            self.take_back(store, &warnings);
            if self.imp().write_again.take() {
                self.write_now();
            }
            self.emit_changed();
        }
    }

    fn take_back(&self, mut store: Store, warnings: &[StorageWarning]) {
        for change in self.imp().changes_since_copy.take() {
            store.apply(change);
        }
        self.imp().store.replace(store);
        self.note_warnings(warnings);
    }

    fn note_warnings(&self, warnings: &[StorageWarning]) {
        let imp = self.imp();
        for warning in warnings {
            let cause = words::storage_warning(warning, self.parts().worker.path());
            if imp.past_warnings.borrow_mut().insert(cause.clone()) {
                let what = words::not_saved(&self.store().unwritten());
                let what = what.filter(|_| matches!(warning, StorageWarning::Io(_)));
                (imp.new_warnings.borrow_mut())
                    .push(words::sentences([cause].into_iter().chain(what)));
            }
        }
    }

    fn emit_changed(&self) {
        self.emit_by_name::<()>("changed", &[]);
    }
}
