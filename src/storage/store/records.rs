//! The records of high scores and best results, in `replays/`.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Store;
use crate::game::ResultKind;
use crate::storage::saves::Save;
use crate::storage::{Folder, Progress, Scores, StorageWarning, replay_file};

/// A best result keeps its record only if that is no larger. A usual one takes 2 KiB.
const MOST_BYTES_OF_A_BEST: usize = 64 << 10;

impl Store {
    /// The ids of the games whose records are kept. What a reset has cleared may come back, and keeps its own.
    pub(super) fn wanted_records(&self, scores: &Scores) -> BTreeSet<u64> {
        let cleared_levels = self.campaign_resets.cleared();
        (scores.ids())
            .chain(self.score_resets.cleared().flat_map(Scores::ids))
            .chain(self.progress.records())
            .chain(cleared_levels.flat_map(Progress::campaign_records))
            .chain(self.levels.records())
            .collect()
    }

    /// Whether a result's record is kept. Those of the earliest days are not.
    pub fn has_record(&self, id: u64) -> bool {
        self.stored_records.contains(&id) || self.unwritten_result(id).is_some()
    }

    /// Writes the records that finished games have earned. Returns the ids of those that failed.
    pub(super) fn write_records(&mut self, folder: &mut Folder) -> Vec<u64> {
        let wanted = self.wanted_records(&self.scores());
        let mut failed = Vec::new();
        for Save { game, date } in &self.unrecorded_games {
            let mut record = game.record();
            record.notes.date.clone_from(date);
            let text = record.to_json();
            let has_room = game.mode().result_kind() == ResultKind::HighScores
                || text.len() <= MOST_BYTES_OF_A_BEST;
            if wanted.contains(&game.id()) && has_room {
                Arc::make_mut(&mut self.stored_records).insert(game.id());
                if folder.write(&replay_file(game.id()), &text).is_none() {
                    failed.push(game.id());
                }
            }
        }
        failed
    }

    /// Removes the records of results that have been beaten or erased, once the disk knows that too.
    pub(super) fn remove_unwanted_records(&mut self, folder: &mut Folder) {
        let mut kept = self.wanted_records(&self.scores);
        let is_about_a_level = |it: &StorageWarning| matches!(it, StorageWarning::BadLevel { .. });
        // A file that could not be read or written may still name one.
        let is_certain = folder.warnings.iter().all(is_about_a_level);
        for &id in self.stored_records.iter() {
            let is_unwanted = is_certain && !kept.contains(&id);
            if !is_unwanted || folder.remove(&replay_file(id)).is_none() {
                kept.insert(id);
            }
        }
        self.stored_records = kept.into();
    }
}
