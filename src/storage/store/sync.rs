//! Bringing the store together with the disk. Another copy of the program may write to the same folder.

use std::sync::Arc;
use std::time::Instant;

use super::Store;
use crate::game::{Game, ResultKind};
use crate::storage::document::Document;
use crate::storage::levels::LevelFiles;
use crate::storage::resets::Resettable;
use crate::storage::saves::Save;
use crate::storage::{Entry, Folder, Progress, Scores};

/// How much of the folder a sync looks at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// After a move, only that game's file. If anything else has changed, or that file has, everything.
    Changes,
    Everything,
}

impl Store {
    /// Takes in what the disk has, and writes what it lacks. What fails is tried again next time.
    pub fn sync(&mut self, folder: &mut Folder, reach: Reach, lock_deadline: Instant) {
        if folder.lock(lock_deadline).is_none() {
            return;
        }
        if reach == Reach::Changes
            && !self.has_more_than_moves
            && self.save_files.can_be_replaced(folder, &self.saves)
        {
            self.write_saves(folder);
        } else {
            self.sync_everything(folder);
        }
    }

    /// The order is what makes a crash safe: replays, levels and progress, then the scores, which
    /// mark a game as finished, and only then the saves, from which a finished game is removed.
    fn sync_everything(&mut self, folder: &mut Folder) {
        self.score_resets.read(folder);
        self.campaign_resets.read(folder);
        let stored_scores = folder.load::<Scores>(Scores::FILE);
        if let Some(stored) = &stored_scores {
            self.take_in_scores(stored);
        }
        // Before the saves, as a finished game among them may be a win on one of the levels.
        let level_files = LevelFiles::read(folder);
        if let Some(level_files) = &level_files {
            self.levels_mut().take_in(level_files);
        }
        let has_read_saves = self.save_files.read(folder).is_some();
        if has_read_saves {
            self.take_in(self.save_files.saves());
        }
        let without_records = self.write_records(folder);
        if let Some(level_files) = &level_files {
            self.levels_mut().write(folder, level_files);
        }
        if self.sync_progress(folder).is_some() {
            self.progress_is_unwritten = false;
        }
        if let Some(stored) = &stored_scores {
            if self.has_uncounted_results() {
                self.count_earlier_results(folder);
            }
            self.write_scores(folder, stored, &without_records);
        }
        // Unread scores may say that a game is finished, but keeping its save does no harm.
        if has_read_saves {
            self.write_saves(folder);
        }
        self.remove_unwanted_records(folder);
        self.has_more_than_moves =
            !self.unrecorded_games.is_empty() || !self.unwritten().is_empty();
    }

    fn write_saves(&mut self, folder: &mut Folder) {
        let saves = Vec::from_iter(self.all_saves().cloned());
        let stored = self.save_files.write(folder, &saves);
        let all = saves.iter().map(|save| save.game.id());
        self.unwritten_saves = all.filter(|id| !stored.contains(id)).collect();
    }

    /// Adds the games on disk to those in memory. Where the two have parted ways, both stay.
    pub(super) fn take_in(&mut self, on_disk: Vec<Save>) {
        for theirs in on_disk {
            let id = theirs.game.id();
            if self.scores.has_finished(id) || self.unwritten_result(id).is_some() {
                continue;
            }
            let ours = self.saves.iter_mut().find(|ours| ours.game.id() == id);
            let ours = ours.map(|ours| {
                // The other copy may have corrected a date that was in the future.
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
        Arc::make_mut(&mut self.stored_records).extend(stored.ids());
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
                Arc::make_mut(&mut save.game).set_id(new_id);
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
        Arc::make_mut(&mut self.stored_records).extend(stored.records());
        // Of two equal results the stored one stays, as its record is on disk.
        let mut progress = stored.clone();
        progress.merge(&self.progress);
        self.campaign_resets.bring_back_into(&mut progress);
        self.progress_is_unwritten |= progress != stored;
        self.progress = progress.into();
        if self.progress_is_unwritten {
            folder.store(Progress::FILE, &self.progress.to_json())?;
        }
        self.campaign_resets.remove_undone(folder);
        Some(())
    }

    fn write_scores(
        &mut self,
        folder: &mut Folder,
        stored: &Scores,
        without_records: &[u64],
    ) -> Option<()> {
        self.score_resets.write(folder)?;
        let mut scores = self.scores.clone();
        let mut recorded = Vec::new();
        for save in &self.unrecorded_games {
            let id = save.game.id();
            let is_backed = match save.game.mode().result_kind() {
                ResultKind::HighScores | ResultKind::Match | ResultKind::Nothing => true,
                ResultKind::Stars | ResultKind::Calendar | ResultKind::Solved => {
                    !self.progress_is_unwritten
                }
                ResultKind::OwnLevel => self.levels.has_written_result_of(&save.game),
            };
            if is_backed && !without_records.contains(&id) {
                self.count_into(&mut scores, save);
                self.add_result(&mut scores, save);
                recorded.push(id);
            }
        }
        self.score_resets.bring_back_into(&mut scores);
        for (id, name) in &self.names {
            scores.rename(*id, name);
        }
        if scores != *stored || !recorded.is_empty() {
            folder.store(Scores::FILE, &scores.to_json())?;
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
