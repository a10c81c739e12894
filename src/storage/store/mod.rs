//! All that the player has stored, as it is in memory, and how that is brought together with the
//! disk. Another copy of the program may be writing to the same folder.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

use super::folder::{Document, Folder, replay_file};
use super::levels::{LevelFiles, LevelLibrary};
use super::resets::{Resets, Resettable};
use super::saves::{Save, SaveFiles};
use super::{Entry, Progress, Scores};
use crate::calendar;
use crate::game::{Day, Game, Leftovers, Level, LevelId, Mode, ResultKind, Slot};

/// Something that happened, and is to be stored. Dates are in ISO 8601.
#[derive(Debug, Clone)]
pub enum Change {
    /// A game to save, or to record the result of if it is over.
    Game {
        game: Box<Game>,
        date: String,
    },
    Name {
        id: u64,
        name: String,
    },
    Skip {
        level: u32,
    },
    Reset {
        section: Section,
        date: String,
    },
    /// Brings back what the latest reset cleared.
    UndoReset(Section),
    /// A new level of the player's, or an edit of the version `before`.
    Level {
        id: LevelId,
        before: Option<Box<Level>>,
        after: Box<Level>,
    },
    Leftovers(LevelId, Box<Leftovers>),
    DeleteLevels(Vec<LevelId>),
    RestoreLevels(Vec<LevelId>),
    /// Does away with deleted levels, and the games on them, for good.
    EraseLevels(Vec<LevelId>),
    OrderLevels(Vec<LevelId>),
}

/// What the player can clear, to start again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Campaign,
    Scores,
}

impl Section {
    pub const ALL: [Self; 2] = [Self::Campaign, Self::Scores];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Campaign => "campaign",
            Self::Scores => "scores",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|section| section.id() == id)
    }
}

/// Something in memory that the disk lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unwritten {
    Game(Mode),
    Result(Mode, i64),
    Scores,
    Progress,
    Levels,
}

#[derive(Debug, Clone, Default)]
pub struct Store {
    /// The games that can be continued.
    saves: Vec<Save>,
    /// The ids of those that have been played since they were last on disk.
    unwritten_saves: BTreeSet<u64>,
    /// Finished games whose results are not yet on disk.
    unrecorded_games: Vec<Save>,
    /// Without `unrecorded_games`, `names` and what an undone reset brings back.
    scores: Scores,
    /// Names that are not yet on disk, in the order given.
    names: Vec<(u64, String)>,
    progress: Progress,
    progress_is_unwritten: bool,
    levels: LevelLibrary,
    score_resets: Resets<Scores>,
    campaign_resets: Resets<Progress>,
    /// New ids for games that another copy of the program has taken elsewhere.
    forks: BTreeMap<u64, u64>,
    /// Whether opening found anything to move, record or set aside.
    pub needs_tidying: bool,
}

impl Store {
    /// Reads the folder. It changes nothing there, and never waits for another copy.
    pub fn open(folder: &mut Folder) -> Self {
        let mut store = Self {
            progress: folder.load(Progress::FILE).unwrap_or_default(),
            scores: folder.load(Scores::FILE).unwrap_or_default(),
            levels: LevelLibrary::open(folder),
            ..Self::default()
        };
        store.score_resets.read(folder);
        store.campaign_resets.read(folder);
        let files = SaveFiles::read(folder).unwrap_or_default();
        let mut saves = files.saves();
        // The program may have been killed while the water of a win ran.
        for save in &mut saves {
            save.game.finish_if_decided(&mut Vec::new());
        }
        store.take_in(saves);
        store.needs_tidying = folder.found_damage
            || !store.unrecorded_games.is_empty()
            || !files.hold_exactly(&store.all_saves());
        store
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Game { mut game, date } => {
                game.set_id(self.id_of(game.id()));
                let save = Save {
                    game: *game,
                    date: Some(date),
                };
                save.date_all_before(&mut self.saves);
                self.add_game(save);
            }
            Change::Level { id, before, after } => {
                self.levels.put(id, before.map(|level| *level), *after)
            }
            Change::Leftovers(id, leftovers) => self.levels.put_leftovers(&id, leftovers),
            Change::DeleteLevels(ids) => self.levels.delete(&ids),
            Change::RestoreLevels(ids) => self.levels.restore(&ids),
            Change::EraseLevels(ids) => {
                let is_on_one = |save: &Save| {
                    let level = save.game.own_level();
                    level.is_some_and(|id| ids.contains(id) && self.levels.is_deleted(id))
                };
                for mut save in Vec::from_iter(self.saves.clone().into_iter().filter(is_on_one)) {
                    save.game.give_up(&mut Vec::new());
                    self.add_game(save);
                }
                self.levels.erase(&ids);
            }
            Change::OrderLevels(ids) => self.levels.reorder(ids),
            Change::Skip { level } => {
                self.progress.skip(level);
                self.progress_is_unwritten = true;
            }
            Change::Name { id, name } => {
                let id = self.id_of(id);
                self.names.retain(|(named, _)| *named != id);
                self.names.push((id, name));
            }
            Change::Reset {
                section: Section::Campaign,
                date,
            } => {
                self.campaign_resets
                    .add(calendar::day_of(&date), self.progress.clone());
                self.progress.clear_campaign();
                self.progress_is_unwritten = true;
            }
            Change::Reset {
                section: Section::Scores,
                date,
            } => {
                let scores = self.scores();
                self.score_resets.add(calendar::day_of(&date), scores);
                self.scores.clear();
            }
            Change::UndoReset(Section::Campaign) => {
                self.campaign_resets.undo();
                self.campaign_resets.bring_back_into(&mut self.progress);
                self.progress_is_unwritten = true;
            }
            Change::UndoReset(Section::Scores) => self.score_resets.undo(),
        }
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

    /// A mode's game to continue.
    pub fn saved_game(&self, mode: Mode) -> Option<&Game> {
        self.latest_game(|game| game.mode() == mode, None)
    }

    pub fn saved_game_in(&self, slot: &Slot) -> Option<&Game> {
        self.latest_game(|game| game.slot().as_ref() == Some(slot), None)
    }

    pub fn saved_game_with_id(&self, id: u64) -> Option<&Game> {
        self.latest_game(|game| game.id() == self.id_of(id), None)
    }

    /// The game to continue that was played last. Of two in the same second, one of `likely_mode`.
    pub fn last_played(&self, likely_mode: Mode) -> Option<&Game> {
        self.latest_game(|_| true, Some(likely_mode))
    }

    /// Each mode's game to continue.
    #[cfg(test)]
    pub fn saved_games(&self) -> Vec<&Game> {
        Mode::ALL
            .iter()
            .filter_map(|mode| self.saved_game(*mode))
            .collect()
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
            .map(|save| &save.game)
            .find(|game| game.id() == id)
    }

    /// What would be lost if the program ended now.
    pub fn unwritten(&self) -> Vec<Unwritten> {
        let games = self
            .all_saves()
            .into_iter()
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

    /// Takes in what the disk has, and writes what it lacks. What fails is tried again next time.
    ///
    /// The order is what makes a crash safe: levels, progress and replays, then the scores, which
    /// mark a game as finished, and only then the saves, from which a finished game is removed.
    pub fn sync(&mut self, folder: &mut Folder, lock_deadline: Instant) {
        if folder.lock(lock_deadline).is_none() {
            return;
        }
        self.score_resets.read(folder);
        self.campaign_resets.read(folder);
        let stored_scores = folder.load::<Scores>(Scores::FILE);
        if let Some(stored) = &stored_scores {
            self.take_in_scores(stored);
        }
        // Before the saves, as a finished game among them may be a win on one of the levels.
        let level_files = LevelFiles::read(folder);
        if let Some(level_files) = &level_files {
            self.levels.take_in(level_files);
        }
        let files = SaveFiles::read(folder);
        if let Some(files) = &files {
            self.take_in(files.saves());
        }
        if let Some(level_files) = &level_files {
            self.levels.write(folder, level_files);
        }
        if self.sync_progress(folder).is_some() {
            self.progress_is_unwritten = false;
        }
        if let Some(stored) = &stored_scores {
            self.write_scores(folder, stored);
        }
        // Unread scores may say that a game is finished, but keeping its save does no harm.
        if let Some(files) = files {
            let stored = files.write(folder, &self.all_saves());
            let all = self.all_saves().into_iter().map(|save| save.game.id());
            self.unwritten_saves = all.filter(|id| !stored.contains(id)).collect();
        }
    }

    /// Where two copies of the program have played the same board, this is the further game.
    ///
    /// A game on a deleted level waits for that to be restored.
    fn latest_game(
        &self,
        is_wanted: impl Fn(&Game) -> bool,
        likely: Option<Mode>,
    ) -> Option<&Game> {
        let is_hidden = |game: &Game| {
            game.own_level()
                .is_some_and(|id| self.levels.is_deleted(id))
        };
        let saves = self.saves.iter();
        let saves = saves.filter(|save| is_wanted(&save.game) && !is_hidden(&save.game));
        let latest = saves
            .clone()
            .max_by_key(|save| (save.recency(), Some(save.game.mode()) == likely))?;
        let games = saves.map(|save| &save.game);
        Some(games.fold(&latest.game, |furthest, game| {
            if game.has_start_of(furthest) && game.is_further_than(furthest) {
                game
            } else {
                furthest
            }
        }))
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

    fn all_saves(&self) -> Vec<&Save> {
        self.saves.iter().chain(&self.unrecorded_games).collect()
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
            let day = calendar::day_of(save.date.as_deref().unwrap_or_default());
            self.progress.note(&save.game, day);
            self.progress_is_unwritten |= self.progress != before;
            self.levels.note(&save.game);
            self.unrecorded_games.push(save);
        }
    }

    /// Adds the games on disk to those in memory. Where the two have parted ways, both stay.
    fn take_in(&mut self, on_disk: Vec<Save>) {
        for theirs in on_disk {
            let id = theirs.game.id();
            if self.scores.has_finished(id) || self.unwritten_result(id).is_some() {
                continue;
            }
            let ours = self.saves.iter_mut().find(|ours| ours.game.id() == id);
            let ours = ours.map(|ours| {
                // The other copy may have put a date right that lay ahead.
                if theirs.recency() < ours.recency() && theirs.game == ours.game {
                    ours.date.clone_from(&theirs.date);
                }
                &ours.game
            });
            match ours {
                Some(ours)
                    if ours.has_all_moves_of(&theirs.game)
                        && !theirs.game.is_further_than(ours) =>
                {
                    continue;
                }
                Some(ours) if !theirs.game.has_all_moves_of(ours) => self.fork(id),
                Some(_) | None => {}
            }
            self.add_game(theirs);
            self.unwritten_saves.remove(&id);
        }
    }

    fn take_in_scores(&mut self, stored: &Scores) {
        self.score_resets.take_in(stored);
        let ours = std::mem::replace(&mut self.scores, stored.clone());
        self.scores.merge(&ours);

        // Another copy has finished a game that this one still has. What was played here since
        // goes on as a game of its own.
        let has_diverged = |Save { game, .. }: &&Save| {
            if game.is_over() {
                Entry::of(game, "", "")
                    .and(stored.entry(game.id()))
                    .is_some_and(|entry| entry.score != game.score())
            } else {
                stored.has_finished(game.id()) && self.unwritten_saves.contains(&game.id())
            }
        };
        let parted: Vec<_> = self
            .all_saves()
            .into_iter()
            .filter(has_diverged)
            .map(|save| save.game.id())
            .collect();
        parted.into_iter().for_each(|id| self.fork(id));
        self.saves
            .retain(|save| !stored.has_finished(save.game.id()));
    }

    /// Gives a game a new id, so that it and another copy's version can both be kept.
    fn fork(&mut self, id: u64) {
        let new_id = Game::id_from(rand::random());
        self.forks.insert(id, new_id);
        self.unwritten_saves.insert(new_id);
        for save in self.saves.iter_mut().chain(&mut self.unrecorded_games) {
            if save.game.id() == id {
                save.game.set_id(new_id);
            }
        }
        for (named, _) in self.names.iter_mut().filter(|(named, _)| *named == id) {
            *named = new_id;
        }
    }

    fn sync_progress(&mut self, folder: &mut Folder) -> Option<()> {
        let stored: Progress = folder.load(Progress::FILE)?;
        self.campaign_resets.take_in(&stored);
        self.campaign_resets.write(folder)?;
        self.progress.merge(&stored);
        self.campaign_resets.bring_back_into(&mut self.progress);
        if self.progress != stored || self.progress_is_unwritten {
            self.progress_is_unwritten = true;
            folder.write(Progress::FILE, &self.progress.to_json()?)?;
        }
        self.campaign_resets.remove_undone(folder);
        Some(())
    }

    fn write_scores(&mut self, folder: &mut Folder, stored: &Scores) -> Option<()> {
        let was_reset = self.scores.resets() > stored.resets();
        self.score_resets.write(folder)?;
        let mut scores = self.scores.clone();
        let mut recorded = Vec::new();
        for save in &self.unrecorded_games {
            let id = save.game.id();
            let mut with_it = scores.clone();
            self.add_result(&mut with_it, save);
            let is_backed = match save.game.mode().result_kind() {
                ResultKind::HighScores | ResultKind::Match | ResultKind::Nothing => {
                    with_it.entry(id).is_none() && !self.is_cleared(id)
                        || folder.write(&replay_file(id), &save.to_json()).is_some()
                }
                ResultKind::Stars | ResultKind::Calendar | ResultKind::Solved => {
                    !self.progress_is_unwritten
                }
                ResultKind::OwnLevel => self.levels.has_written_result_of(&save.game),
            };
            if is_backed {
                scores = with_it;
                recorded.push(id);
            }
        }
        self.score_resets.bring_back_into(&mut scores);
        for (id, name) in &self.names {
            scores.rename(*id, name);
        }
        if scores != *stored || !recorded.is_empty() {
            folder.write(Scores::FILE, &scores.to_json()?)?;
        }

        // The replays of cleared scores stay, as the dated copy needs them.
        for fallen in stored
            .ids()
            .filter(|id| !was_reset && scores.entry(*id).is_none())
        {
            folder.remove(&replay_file(fallen));
        }
        self.unrecorded_games
            .retain(|save| !recorded.contains(&save.game.id()));
        let waiting: Vec<_> = self
            .unrecorded_games
            .iter()
            .map(|save| save.game.id())
            .collect();
        self.names.retain(|(id, _)| waiting.contains(id));
        self.scores = scores;
        self.score_resets.remove_undone(folder);
        Some(())
    }
}
