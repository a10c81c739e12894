//! A ghost as a record, and as a part of a saved game.

use serde_json::{Value, json};

use super::{Notes, Record, Rerun};
use crate::game::{Game, Ghost, Origin, Rival};

impl Ghost {
    /// `None` unless the record is of one player's game that can be dealt again.
    pub fn of(record: &Record, rival: Rival) -> Option<Self> {
        let can_be_raced = record.mode.has_ghosts() && record.can_deal_again();
        if !can_be_raced || record.move_count() > Self::MOST_MOVES {
            return None;
        }
        let mut rerun = Rerun::new(record, Origin::default())?;
        rerun.skip_to_round(record, record.rounds.len() - 1);
        rerun.finish_round(record.rounds.last()?);
        Some(Self {
            rival,
            id: record.notes.id.unwrap_or(0),
            setup: record.setup(),
            level_name: record.notes.level_name.clone(),
            rounds: record.rounds.clone(),
            finish: rerun.game.finish(),
        })
    }

    pub fn record(&self) -> Record {
        Record {
            mode: self.setup.mode,
            rounds: self.rounds.clone(),
            notes: Notes::of(self.setup, self.id, self.finish.hints, &self.level_name),
        }
    }

    pub(super) fn from_json(saved: &Value) -> Option<Self> {
        let rival = serde_json::from_value(saved.get("rival")?.clone()).ok()?;
        let record = Record::from_json(&saved.get("record")?.to_string()).ok()?;
        Self::of(&record, rival)
    }
}

impl Game {
    /// Its record, with what only the player's own saved game may have.
    pub fn record_to_save(&self) -> Record {
        let mut record = self.record();
        record.notes.own_level = self.own_level().cloned();
        if let Some(ghost) = self.ghost() {
            let theirs: Value = ghost.record().to_json().parse().unwrap_or_default();
            record.notes.ghost = json!({"rival": ghost.rival, "record": theirs});
        }
        record
    }
}
