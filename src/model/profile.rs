//! What outlasts a session: the saved game, the scores and the progress.

use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::Duration;

use glib::prelude::*;
use glib::subclass::{Signal, prelude::*};
use gtk::gio;

use super::{Clock, Timer};
use crate::game::{Game, Record, ResultSlot, Setup};
use crate::storage::{Folder, Progress, ReadError, Scores, StorageWarning, StorageWorker, Table};
use crate::words;

/// How soon after a move the game is written.
const WRITE_DELAY: Duration = Duration::from_secs(3);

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
        pub saved_game: RefCell<Option<Game>>,
        pub save_is_unwritten: Cell<bool>,
        pub scores: RefCell<Scores>,
        pub progress: RefCell<Progress>,
        pub last_finished: Cell<Option<u64>>,
        /// Finished games that are not known to be on disk, by id.
        pub unrecorded: RefCell<HashMap<u64, Game>>,
        /// A new high score that the player has yet to see.
        pub new_high_score: Cell<Option<u64>>,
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
        let profile: Self = glib::Object::new();
        let (imp, mut folder) = (profile.imp(), Folder::new(path.clone()));
        imp.parts.get_or_init(|| Parts {
            worker: StorageWorker::new(path),
            write_timer: Timer::on(clock.clone()),
            clock,
        });
        imp.saved_game.replace(folder.saved_game());
        imp.scores.replace(folder.scores());
        imp.progress.replace(folder.progress());
        profile.note_warnings(folder.warnings);
        profile
    }

    /// Calls `changed` when there are new scores, progress or warnings.
    pub fn connect_changed(&self, changed: impl Fn() + 'static) {
        self.connect_closure(
            "changed",
            false,
            glib::closure_local!(move |_: &Self| changed()),
        );
    }

    pub fn scores(&self) -> Ref<'_, Scores> {
        self.imp().scores.borrow()
    }

    pub fn progress(&self) -> Ref<'_, Progress> {
        self.imp().progress.borrow()
    }

    /// A table, best first. Each item is a `BoxedAnyObject` that holds a rank and its `Entry`.
    pub fn score_list(&self, table: Table) -> gio::ListStore {
        let scores = self.scores();
        let ranked = (1_u32..).zip(scores.entries(table).cloned());
        ranked.map(glib::BoxedAnyObject::new).collect()
    }

    /// The score that a game with this setup has to beat.
    pub fn best(&self, setup: Setup) -> Option<i64> {
        let attempt = || Some(self.progress().best(setup)?.score);
        self.scores().best(Table::of(setup)).or_else(attempt)
    }

    pub fn has_saved_game(&self) -> bool {
        self.imp().saved_game.borrow().is_some()
    }

    pub fn last_played(&self) -> Option<Game> {
        self.imp().saved_game.borrow().clone()
    }

    /// The id of a high score that is on disk and that the player has yet to see.
    pub fn take_new_high_score(&self) -> Option<u64> {
        self.imp().new_high_score.take()
    }

    /// What the player should be told of the data folder. Each is given once.
    pub fn take_warnings(&self) -> Vec<String> {
        self.imp().new_warnings.take()
    }

    /// Saves a game within a few seconds, or records its result if it is over.
    pub fn keep(&self, game: Game) {
        let imp = self.imp();
        if game.is_over() {
            if imp.last_finished.replace(Some(game.id())) != Some(game.id()) {
                imp.saved_game.take();
                self.record_result(game);
            }
        } else if imp.saved_game.borrow().as_ref() != Some(&game) {
            imp.saved_game.replace(Some(game));
            imp.save_is_unwritten.set(true);
            if !self.parts().write_timer.is_running() {
                (self.parts().write_timer).start(WRITE_DELAY, self, Self::write_now);
            }
        }
    }

    pub fn write_now(&self) {
        self.parts().write_timer.stop();
        if self.imp().save_is_unwritten.take()
            && let Some(game) = self.last_played()
        {
            self.run(
                |folder| folder.save_game(game),
                |profile, saved| {
                    if !saved {
                        profile.imp().save_is_unwritten.set(true);
                    }
                },
            );
        }
    }

    /// Writes all that the disk lacks, and waits for it.
    pub fn flush(&self) {
        for game in self.imp().unrecorded.take().into_values() {
            self.record_result(game);
        }
        self.write_now();
        self.parts().worker.flush();
    }

    pub fn name_score(&self, id: u64, name: String) {
        self.imp().scores.borrow_mut().rename(id, &name);
        self.run(move |folder| folder.name_score(id, &name), |_, ()| ());
    }

    /// Reads the scores again, in case another copy of the game has added some.
    pub fn reload_scores(&self, done: impl FnOnce() + 'static) {
        self.run(Folder::scores, |profile, scores| {
            profile.imp().scores.replace(scores);
            done();
        });
    }

    /// Reads the record of a high score.
    pub fn read_replay(&self, id: u64, done: impl FnOnce(Result<Record, ReadError>) + 'static) {
        self.run(move |folder| folder.replay(id), |_, record| done(record));
    }

    fn parts(&self) -> &Parts {
        (self.imp().parts.get()).expect("set when the profile is opened")
    }

    fn record_result(&self, game: Game) {
        let (imp, id, date) = (self.imp(), game.id(), self.parts().clock.timestamp());
        // At once, so that the next level opens even if the disk is slow or full.
        imp.progress.borrow_mut().note(&game);
        let progress = self.progress().clone();
        imp.unrecorded.borrow_mut().insert(id, game.clone());
        self.emit_by_name::<()>("changed", &[]);

        let write = move |folder: &mut Folder| {
            let progress = match game.kind().result_slot() {
                ResultSlot::HighScores => Some(progress),
                ResultSlot::Level(_) | ResultSlot::Day(_) => folder.save_progress(&progress),
            };
            folder.finish_game(&game, &date).zip(progress)
        };
        self.run(write, move |profile, stored| {
            if let Some((scores, progress)) = stored {
                let imp = profile.imp();
                imp.unrecorded.borrow_mut().remove(&id);
                imp.new_high_score.set(scores.entry(id).map(|_| id));
                imp.scores.replace(scores);
                imp.progress.borrow_mut().merge(&progress);
            }
        });
    }

    /// Runs `job` on the data folder, off this thread, and then `done` with its result.
    fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Folder) -> T + Send + 'static,
        done: impl FnOnce(&Self, T) + 'static,
    ) {
        let (job, profile) = (self.parts().worker.run(job), self.downgrade());
        glib::spawn_future_local(async move {
            if let (Some((result, warnings)), Some(profile)) = (job.await, profile.upgrade()) {
                profile.note_warnings(warnings);
                done(&profile, result);
                profile.emit_by_name::<()>("changed", &[]);
            }
        });
    }

    fn note_warnings(&self, warnings: Vec<StorageWarning>) {
        for warning in warnings {
            let message = words::storage_warning(&warning, self.parts().worker.path());
            if self
                .imp()
                .past_warnings
                .borrow_mut()
                .insert(message.clone())
            {
                self.imp().new_warnings.borrow_mut().push(message);
            }
        }
    }
}
