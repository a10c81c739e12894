//! All that the player has stored: saved games, scores, progress and own levels.

use std::cell::Ref;
use std::rc::Rc;
use std::time::Duration;

use super::synced_store::SyncedStore;
use crate::clock::Clock;
use crate::game::{Day, Feat, Game, Leftovers, Level, LevelId, Mode, Record, Setup, Slot};
use crate::signal::Changes;
use crate::storage::{
    self, Career, Change, Entry, Folder, LevelLibrary, OwnLevel, Progress, ReadError, Scores,
    Section, Shelf, StorageWorker, Store, Table,
};

/// How often a game is written while the moves keep coming.
const MOVE_DELAY: Duration = Duration::from_secs(3);
/// The same for the edits of a level, and how soon after typing stops a name is written.
const EDIT_DELAY: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Profile {
    /// Any of its contents may have changed, or there is a new warning.
    pub changes: Changes,
    store: Rc<SyncedStore>,
    clock: Rc<dyn Clock>,
    #[cfg(test)]
    results_recorded: Rc<std::cell::RefCell<Vec<u64>>>,
}

impl Profile {
    pub fn open(worker: StorageWorker, clock: Rc<dyn Clock>) -> Self {
        let changes = Changes::default();
        Self {
            store: SyncedStore::open(worker, clock.clone(), changes.clone()),
            changes,
            clock,
            #[cfg(test)]
            results_recorded: Rc::default(),
        }
    }

    pub fn scores(&self) -> Scores {
        self.store.get().scores()
    }

    pub fn progress(&self) -> Ref<'_, Progress> {
        Ref::map(self.store.get(), Store::progress)
    }

    pub fn levels(&self) -> Ref<'_, LevelLibrary> {
        Ref::map(self.store.get(), Store::levels)
    }

    pub fn level(&self, id: &str) -> Option<Level> {
        Some(self.levels().get(id)?.level.clone())
    }

    /// The player's own level that a game was started on, as that level is now.
    pub fn level_of(&self, game: &Game) -> Option<Level> {
        self.level(game.own_level()?)
    }

    /// The level after the player's own that a game has won, unless that was a test from the editor.
    pub fn own_level_after(&self, game: &Game) -> Option<LevelId> {
        let won = (game.own_level()).filter(|_| game.round().is_passed() && !game.is_test())?;
        let levels = self.levels();
        let next = levels.all().iter().skip_while(|own| own.id != *won).nth(1);
        Some(next?.id.clone())
    }

    /// The high score that a finished game has earned, if it has.
    pub fn high_score_of(&self, game: &Game) -> Option<Entry> {
        let id = self.store.get().id_of(game.id());
        self.scores()
            .entry(id)
            .filter(|_| game.is_over() && game.is_scored())
            .cloned()
    }

    /// The score that a game has to beat. Nothing at or below 0 is worth beating.
    pub fn best_for(&self, game: &Game) -> Option<i64> {
        match game.own_level() {
            Some(id) => self.levels().get(id)?.best().filter(|score| *score > 0),
            None => self.best(game.setup()),
        }
    }

    /// The same for any game with this setup.
    pub fn best(&self, setup: Setup) -> Option<i64> {
        let high_score = self.scores().best(Table::of(setup));
        let best = high_score.or_else(|| self.progress().best(setup)?.score_to_beat());
        best.filter(|score| *score > 0)
    }

    /// A mode's game in progress.
    pub fn saved_game(&self, mode: Mode) -> Option<Game> {
        self.store.get().saved_game(mode).cloned()
    }

    pub fn saved_game_in(&self, slot: &Slot) -> Option<Game> {
        self.store.get().saved_game_in(slot).cloned()
    }

    /// The saved game that `game` is, as it stands now, unless it has ended.
    pub fn saved_version_of(&self, game: &Game) -> Option<Game> {
        self.store.get().saved_game_with_id(game.id()).cloned()
    }

    pub fn has_saved_game(&self) -> bool {
        self.store.get().has_saved_game()
    }

    pub fn saved_challenges(&self) -> Vec<Game> {
        self.store.get().saved_challenges().cloned().collect()
    }

    pub fn career(&self) -> Career {
        self.store.get().career()
    }

    /// `id`, if the record of that result is kept.
    pub fn kept_record(&self, id: Option<u64>) -> Option<u64> {
        id.filter(|id| self.store.get().has_record(*id))
    }

    /// The id of the record of the best result on a game's level, if that is kept.
    pub fn best_record_for(&self, game: &Game) -> Option<u64> {
        self.kept_record(match game.own_level() {
            Some(id) => self.levels().get(id)?.best_record(),
            None => self.progress().record_to_race(game.setup()),
        })
    }

    /// The feat that a game's level offers. One of the campaign's must have three stars first.
    pub fn feat_for(&self, game: &Game) -> Option<Feat> {
        let feat = game.round().terms().feat.filter(|_| !game.is_practice());
        match game.setup().campaign_level() {
            Some(level) => feat.filter(|it| self.progress().feat_on(level) == Some(*it)),
            None => feat,
        }
    }

    /// The game in progress that was played last. Of two in the same second, one of `likely_mode`.
    pub fn last_played(&self, likely_mode: Mode) -> Option<Game> {
        self.store.get().last_played(likely_mode).cloned()
    }

    /// The record of a high score or a best result.
    pub fn replay(&self, id: u64) -> Result<Record, ReadError> {
        match self.store.get().unwritten_result(id) {
            Some(game) => Ok(game.record()),
            None => Folder::new(self.store.path()).replay(id),
        }
    }

    /// Saves a game within a few seconds at most, or records its result at once if it is over.
    pub fn save_game(&self, game: Game) {
        let is_over = game.is_over();
        #[cfg(test)]
        self.results_recorded
            .borrow_mut()
            .extend(is_over.then(|| game.id()));
        self.store.apply(Change::Game {
            game: game.into(),
            date: self.clock.timestamp(),
        });
        if is_over {
            self.store.sync_now();
        } else {
            self.store.sync_within(MOVE_DELAY);
        }
        self.changes.emit();
    }

    /// Ends a game in progress, and records its result.
    pub fn end_saved_game(&self, mut game: Game) {
        game.give_up(&mut Vec::new());
        self.save_game(game);
    }

    pub fn name_score(&self, id: u64, name: String) {
        self.store.apply(Change::Name { id, name });
        self.store.sync_after(EDIT_DELAY);
    }

    pub fn note_sent_challenge(&self, code: String) {
        let date = self.clock.timestamp();
        self.apply_and_sync(Change::Sent { code, date });
    }

    pub fn note_answered(&self, game: &Game) {
        let (game, date) = (game.clone().into(), self.clock.timestamp());
        self.apply_and_sync(Change::Answered { game, date });
    }

    pub fn skip_level(&self, level: u32) {
        self.apply_and_sync(Change::Skip { level });
    }

    /// Notes a level that was won after Rewind.
    pub fn pass_level(&self, game: Game) {
        self.apply_and_sync(Change::Pass(game.into()));
    }

    pub fn has_something_to_clear(&self, section: Section) -> bool {
        self.store.get().has_something_to_clear(section)
    }

    /// Clears a section, of which a dated copy is kept.
    pub fn reset(&self, section: Section) {
        self.apply_and_sync(Change::Reset {
            section,
            date: self.clock.timestamp(),
        });
    }

    /// The day of the reset that [`Self::undo_reset`] would undo, if there is one.
    pub fn latest_reset(&self, section: Section) -> Option<Day> {
        self.store.get().latest_reset(section)
    }

    /// Brings back what the latest reset cleared, beside all that was won since.
    pub fn undo_reset(&self, section: Section) {
        self.apply_and_sync(Change::UndoReset(section));
    }

    /// Adds levels, and gives their ids. `place` puts those into the order of the others.
    pub fn add_levels(
        &self,
        levels: Vec<Level>,
        place: impl FnOnce(&mut Vec<LevelId>, &[LevelId]),
    ) -> Vec<LevelId> {
        let mut order = self.levels().ids(Shelf::Kept);
        let add = |level| {
            let id = storage::new_level_id();
            self.store.apply(Change::Level {
                id: id.clone(),
                before: None,
                after: Box::new(level),
            });
            id
        };
        let ids = Vec::from_iter(levels.into_iter().map(add));
        place(&mut order, &ids);
        self.apply_and_sync(Change::OrderLevels(order));
        ids
    }

    /// Stores an edit that was made to the version `before`.
    pub(super) fn edit_level(&self, id: &str, before: Level, after: Level) {
        self.store.apply(Change::Level {
            id: id.to_owned(),
            before: Some(Box::new(before)),
            after: Box::new(after),
        });
        self.store.sync_within(EDIT_DELAY);
        self.changes.emit();
    }

    /// Stores what the editor has taken out of a level. It is written with the edit that follows.
    pub(super) fn keep_leftovers(&self, id: &str, leftovers: Leftovers) {
        self.store
            .apply(Change::Leftovers(id.to_owned(), Box::new(leftovers)));
    }

    /// They keep their results, their saved games and their places, until they are erased.
    pub fn delete_levels(&self, ids: Vec<LevelId>) {
        self.apply_and_sync(Change::DeleteLevels(ids));
    }

    pub fn restore_levels(&self, ids: Vec<LevelId>) {
        self.apply_and_sync(Change::RestoreLevels(ids));
    }

    /// Does away with deleted levels for good.
    pub fn erase_levels(&self, ids: Vec<LevelId>) {
        self.apply_and_sync(Change::EraseLevels(ids));
    }

    /// Does away with a level that is as New Level or New Puzzle made it, and has not been played.
    pub fn discard_if_blank(&self, id: &str) {
        let is_blank = |own: &OwnLevel| {
            [Level::blank(), Level::blank_puzzle()].contains(&own.level)
                && own.leftovers.is_empty()
                && own.best().is_none()
        };
        let is_played = self.saved_game_in(&Slot::OwnLevel(id.to_owned())).is_some();
        let is_unwanted = self.levels().get(id).is_some_and(is_blank) && !is_played;
        if is_unwanted {
            self.store.apply(Change::DeleteLevels(vec![id.to_owned()]));
            self.erase_levels(vec![id.to_owned()]);
        }
    }

    pub fn order_levels(&self, ids: Vec<LevelId>) {
        self.store.apply(Change::OrderLevels(ids));
        self.store.sync_within(EDIT_DELAY);
        self.changes.emit();
    }

    /// What the player should be told of the data folder. Each is given once.
    pub fn take_warnings(&self) -> Vec<String> {
        self.store.take_warnings()
    }

    /// Does not wait with a write that is due later, and tries again any that has failed.
    pub fn write_pending_now(&self) {
        self.store.write_pending_now();
    }

    /// Takes in, off this thread, what a person or another copy has changed on disk.
    pub fn sync_now(&self) {
        self.store.sync_now();
    }

    pub fn look_for_mended_files(&self) {
        self.store.look_for_mended_files();
    }

    /// Writes what the disk lacks, and waits for it. The error says what was not saved, and why.
    pub fn sync_and_wait(&self) -> Result<(), String> {
        self.store.sync_and_wait()
    }

    #[cfg(test)]
    pub fn is_syncing(&self) -> bool {
        self.store.is_syncing()
    }

    /// The ids of the finished games that it has been given, in order.
    #[cfg(test)]
    pub fn results_recorded(&self) -> Vec<u64> {
        self.results_recorded.borrow().clone()
    }

    fn apply_and_sync(&self, change: Change) {
        self.store.apply(change);
        self.store.sync_now();
        self.changes.emit();
    }
}
