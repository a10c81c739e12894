//! High scores, each with the record of its game.

use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::folder::{self, Document, Unusable, parse_versioned};
use super::{Folder, ReadError, read_record};
use crate::game::{FlowSpeed, Game, Millis, Mode, Record, ResultSlot, Settings, Setup};

const FORMAT: u64 = 1;
const PLACES: usize = 10;
/// How many finished games are remembered, so that none is resumed or scored again.
const FINISHED_GAMES: usize = 200;

/// Keeps games that had an advantage apart from those that had none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum League {
    Standard,
    /// A longer delay than the default, or a chosen seed.
    Custom,
    Untimed,
}

/// One list of ten.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub mode: Mode,
    pub league: League,
    pub speed: FlowSpeed,
}

impl Table {
    pub fn new(mode: Mode, settings: Settings, chosen_seed: bool) -> Self {
        let league = match settings.delay_ms {
            None => League::Untimed,
            delay if chosen_seed || delay > Settings::DEFAULT.delay_ms => League::Custom,
            Some(_) => League::Standard,
        };
        Self {
            mode,
            league,
            speed: settings.speed,
        }
    }

    pub fn of(setup: Setup) -> Self {
        Self::new(setup.kind.mode(), setup.settings, setup.chosen_seed)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub id: u64,
    pub name: String,
    pub score: i64,
    pub level: u32,
    /// ISO 8601.
    pub date: String,
    pub mode: Mode,
    pub speed: FlowSpeed,
    pub delay_ms: Option<Millis>,
    pub queue_length: usize,
    pub chosen_seed: bool,
    pub hinted: bool,
}

impl Entry {
    pub fn table(&self) -> Table {
        let settings = Settings {
            delay_ms: self.delay_ms,
            speed: self.speed,
            queue_length: self.queue_length,
        };
        Table::new(self.mode, settings, self.chosen_seed)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    format: u64,
    last_name: String,
    /// Best first. Of two equal scores, the earlier keeps its place.
    entries: Vec<Entry>,
    finished: Vec<u64>,
}

impl Default for Scores {
    fn default() -> Self {
        Self {
            format: FORMAT,
            last_name: String::new(),
            entries: Vec::new(),
            finished: Vec::new(),
        }
    }
}

impl Document for Scores {
    const FILE: &str = "scores.json";

    fn parse(text: &str) -> Result<Self, Unusable> {
        parse_versioned(text, FORMAT)
    }

    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string_pretty(self)
    }
}

impl Scores {
    pub fn entries(&self, table: Table) -> impl Iterator<Item = &Entry> {
        (self.entries.iter()).filter(move |entry| entry.table() == table)
    }

    pub fn entry(&self, id: u64) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    pub fn best(&self, table: Table) -> Option<i64> {
        self.entries(table).map(|entry| entry.score).max()
    }

    /// The tables that have a score in them.
    pub fn tables(&self) -> Vec<Table> {
        let tables: std::collections::BTreeSet<_> = self.entries.iter().map(Entry::table).collect();
        tables.into_iter().collect()
    }

    pub fn rename(&mut self, id: u64, name: &str) {
        name.clone_into(&mut self.last_name);
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.id == id) {
            name.clone_into(&mut entry.name);
        }
    }

    pub(super) fn has_finished(&self, id: u64) -> bool {
        self.finished.contains(&id) || self.entry(id).is_some()
    }

    /// Notes that a game is finished, and says whether that is news.
    fn note_finished(&mut self, id: u64) -> bool {
        let is_news = !self.has_finished(id);
        self.finished.extend(is_news.then_some(id));
        (self.finished).drain(..self.finished.len().saturating_sub(FINISHED_GAMES));
        is_news
    }

    /// Adds an entry, and returns the id of the one that falls off its table, which may be itself.
    fn insert(&mut self, entry: Entry) -> Option<u64> {
        let table = entry.table();
        self.entries.push(entry);
        self.entries
            .sort_by_key(|entry| std::cmp::Reverse(entry.score));
        let fallen = self.entries(table).nth(PLACES)?.id;
        self.entries.retain(|entry| entry.id != fallen);
        Some(fallen)
    }
}

impl Folder {
    pub fn scores(&mut self) -> Scores {
        self.load().unwrap_or_default()
    }

    /// Marks a game as finished, and scores an endless one under the name last used.
    ///
    /// Returns the scores if they could be stored.
    pub fn finish_game(&mut self, game: &Game, date: &str) -> Option<Scores> {
        let (id, setup, replay) = (game.id(), game.setup(), self.replay_path(game.id()));
        let endless = setup.kind.result_slot() == ResultSlot::HighScores;
        let stored = self.update(|scores: &mut Option<Scores>| {
            let (scores, mut fallen) = (scores.get_or_insert_default(), None);
            if scores.note_finished(id) && endless && !game.is_untouched() {
                fallen = scores.insert(Entry {
                    id,
                    name: scores.last_name.clone(),
                    score: game.score(),
                    level: game.level(),
                    date: date.to_owned(),
                    mode: setup.kind.mode(),
                    speed: setup.settings.speed,
                    delay_ms: setup.settings.delay_ms,
                    queue_length: setup.settings.queue_length,
                    chosen_seed: setup.chosen_seed,
                    hinted: game.is_hinted(),
                });
                // Before the scores, so that no entry is ever without its record.
                if fallen != Some(id) {
                    folder::write(&replay, &game.record().dated(date).to_json())?;
                }
            }
            Ok((scores.clone(), fallen))
        });
        self.forget_game(id);

        let (scores, fallen) = stored?;
        if let Some(fallen) = fallen {
            let _ = fs::remove_file(self.replay_path(fallen));
        }
        Some(scores)
    }

    pub fn name_score(&mut self, id: u64, name: &str) {
        self.update(|scores: &mut Option<Scores>| {
            scores.get_or_insert_default().rename(id, name);
            Ok(())
        });
    }

    pub fn replay(&self, id: u64) -> Result<Record, ReadError> {
        read_record(&self.replay_path(id))
    }

    fn replay_path(&self, id: u64) -> PathBuf {
        self.path().join(format!("replays/{id}.json"))
    }
}
