//! All that the player has stored, as it is in memory.

mod career;
mod change;
mod records;
mod saved_games;
mod sync;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use self::change::{Change, Section};
pub use self::sync::Reach;
use super::folder::Folder;
use super::levels::LevelLibrary;
use super::resets::{Resets, Resettable};
use super::saves::{Save, SaveFiles};
use super::{Career, Progress, Scores};
use crate::calendar;
use crate::game::{Day, Game, Mode};

/// Something in memory that the disk lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unwritten {
    Game(Mode),
    Result(Mode, i64),
    Scores,
    Progress,
    Levels,
}

/// Each sync works on a copy of it, so its large parts are shared until they change.
#[derive(Debug, Clone, Default)]
pub struct Store {
    /// The games that can be continued.
    saves: Vec<Save>,
    /// The ids of those that have been played since they were last on disk.
    unwritten_saves: BTreeSet<u64>,
    /// Finished games whose results are not yet on disk.
    unrecorded_games: Vec<Save>,
    /// They lack the results, names and undone resets that are yet to be written. [`Self::scores`] adds those.
    scores: Scores,
    /// Names that are not yet on disk, in the order given.
    names: Vec<(u64, String)>,
    /// Totals worked out from the files of earlier releases. They stand in until the scores have a career.
    earlier_career: Option<Career>,
    progress: Arc<Progress>,
    progress_is_unwritten: bool,
    levels: Arc<LevelLibrary>,
    score_resets: Resets<Scores>,
    campaign_resets: Resets<Progress>,
    save_files: SaveFiles,
    /// The ids of the records that are, or may be, in `replays/`.
    stored_records: Arc<BTreeSet<u64>>,
    /// Whether the disk lacks anything but moves in saved games.
    has_more_than_moves: bool,
    /// New ids for games that another copy of the program has taken elsewhere.
    forks: BTreeMap<u64, u64>,
    /// Whether opening found anything to move, record, copy or set aside.
    pub needs_tidying: bool,
}

impl Store {
    /// Reads the folder. It changes nothing there, and never waits for another copy.
    pub fn open(folder: &mut Folder) -> Self {
        let mut store = Self {
            progress: Arc::new(folder.load(Progress::FILE).unwrap_or_default()),
            scores: folder.load(Scores::FILE).unwrap_or_default(),
            levels: LevelLibrary::open(folder).into(),
            ..Self::default()
        };
        store.score_resets.read(folder);
        store.campaign_resets.read(folder);
        store.stored_records = store.wanted_records(&store.scores).into();
        store.save_files.read(folder);
        let mut saves = store.save_files.saves();
        // The program may have been killed while the water of a win ran.
        for save in &mut saves {
            Arc::make_mut(&mut save.game).finish_if_decided(&mut Vec::new());
        }
        store.take_in(saves);
        store.has_more_than_moves = !store.unrecorded_games.is_empty();
        store.needs_tidying = folder.needs_tidying
            || store.has_more_than_moves
            || !store.save_files.hold_exactly(&store.saves);
        store
    }

    /// The id under which a game is stored. It differs only if the game has been forked.
    pub fn id_of(&self, mut id: u64) -> u64 {
        while let Some(&fork) = self.forks.get(&id) {
            id = fork;
        }
        id
    }

    pub fn has_something_to_clear(&self, section: Section) -> bool {
        match section {
            Section::Campaign => self.progress.has_something_to_clear(),
            Section::Scores => self.scores().has_something_to_clear(),
        }
    }

    /// The day of a section's latest reset, if it has one to undo.
    pub fn latest_reset(&self, section: Section) -> Option<Day> {
        match section {
            Section::Campaign => self.campaign_resets.latest(),
            Section::Scores => self.score_resets.latest(),
        }
    }

    /// The scores, with those that are yet to be written.
    pub fn scores(&self) -> Scores {
        let mut scores = self.scores.clone();
        for save in &self.unrecorded_games {
            self.add_result(&mut scores, save);
        }
        self.score_resets.bring_back_into(&mut scores);
        for (id, name) in &self.names {
            scores.rename(*id, name);
        }
        scores
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn levels(&self) -> &LevelLibrary {
        &self.levels
    }

    /// The game of a high score whose record is yet to be written.
    pub fn unwritten_result(&self, id: u64) -> Option<&Game> {
        self.unrecorded_games
            .iter()
            .map(|save| &*save.game)
            .find(|game| game.id() == id)
    }

    /// What would be lost if the program ended now.
    pub fn unwritten(&self) -> Vec<Unwritten> {
        let games = self
            .all_saves()
            .map(|save| &save.game)
            .filter(|game| self.unwritten_saves.contains(&game.id()) && !game.is_untouched())
            .map(|game| {
                if game.is_over() {
                    Unwritten::Result(game.mode(), game.score())
                } else {
                    Unwritten::Game(game.mode())
                }
            });
        let scores = !self.names.is_empty()
            || self.score_resets.has_unwritten()
            || self.score_resets.has_undone();
        games
            .chain(scores.then_some(Unwritten::Scores))
            .chain(self.progress_is_unwritten.then_some(Unwritten::Progress))
            .chain(
                self.levels
                    .has_unwritten_changes()
                    .then_some(Unwritten::Levels),
            )
            .collect()
    }

    /// A score that was reset before it could be written stays cleared.
    fn add_result(&self, scores: &mut Scores, Save { game, date }: &Save) {
        if self.is_cleared(game.id()) {
            scores.note_finished(game.id());
        } else {
            scores.add(game, date.as_deref().unwrap_or_default());
        }
    }

    fn is_cleared(&self, id: u64) -> bool {
        self.score_resets
            .cleared()
            .any(|scores| scores.entry(id).is_some())
    }

    fn all_saves(&self) -> impl Iterator<Item = &Save> {
        self.saves.iter().chain(&self.unrecorded_games)
    }

    fn progress_mut(&mut self) -> &mut Progress {
        Arc::make_mut(&mut self.progress)
    }

    fn levels_mut(&mut self) -> &mut LevelLibrary {
        Arc::make_mut(&mut self.levels)
    }

    /// Saves a game in progress, or notes the result of one that is over. An untouched game is no save.
    fn add_game(&mut self, save: Save) {
        let id = save.game.id();
        self.saves.retain(|old| old.game.id() != id);
        self.unwritten_saves.insert(id);
        if save.game.is_in_progress() {
            self.saves.push(save);
        } else if save.game.is_over() && self.unwritten_result(id).is_none() {
            let before = self.progress.clone();
            let date = save.date.as_deref().unwrap_or_default();
            self.progress_mut().note(&save.game, calendar::day_of(date));
            self.progress_mut().exchanges.note_played(&save.game, date);
            self.progress_is_unwritten |= self.progress != before;
            if save.game.own_level().is_some() {
                self.levels_mut().note(&save.game);
            }
            self.unrecorded_games.push(save);
        }
    }
}
