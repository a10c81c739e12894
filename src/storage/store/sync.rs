//! Bringing the store together with the disk. Another copy of the program may write to the same folder.

use std::time::Instant;

use super::Store;
use crate::game::{Game, ResultKind};
use crate::storage::folder::{Document, Folder, replay_file};
use crate::storage::levels::LevelFiles;
use crate::storage::resets::Resettable;
use crate::storage::saves::{Save, SaveFiles};
use crate::storage::{Entry, Progress, Scores};

impl Store {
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

    /// Adds the games on disk to those in memory. Where the two have parted ways, both stay.
    pub(super) fn take_in(&mut self, on_disk: Vec<Save>) {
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
