//! High scores, and which games are finished.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Career;
use super::document::{Document, loose, score, within};
use super::resets::Resettable;
use crate::game::json::is_none;
use crate::game::planner::Skill;
use crate::game::{
    FlowSpeed, Game, GameSettings, Invalid, Millis, Mode, Pace, ResultKind, Setup, Stakes, Week,
};

const PLACES: usize = 10;
/// An edited file may hold more than the tables have places for, but not without end.
const MOST_ENTRIES: u64 = 2000;
/// How many finished games are remembered, so that none is resumed or scored again.
const FINISHED_GAMES: usize = 200;
const LONGEST_DATE: u64 = 40;

/// Keeps games that had an advantage apart from those that had none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum League {
    Standard,
    /// A longer delay than the default, a chosen seed, or a built-in partner.
    Custom,
    Untimed,
}

/// One list of ten.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Table {
    pub mode: Mode,
    pub league: League,
    pub speed: FlowSpeed,
    pub pace: Option<Pace>,
    /// In Watershed, each grade has its own list, and the weekly runs share one.
    pub is_weekly: bool,
    pub grade: Option<u32>,
}

impl Table {
    fn new(
        mode: Mode,
        speed: FlowSpeed,
        pace: Option<Pace>,
        delay_ms: Option<Millis>,
        chosen_seed: bool,
    ) -> Self {
        let league = match delay_ms {
            None => League::Untimed,
            delay if chosen_seed || delay > GameSettings::DEFAULT.delay_ms => League::Custom,
            Some(_) => League::Standard,
        };
        Self {
            mode,
            league,
            speed,
            pace,
            is_weekly: false,
            grade: None,
        }
    }

    pub fn of(setup: Setup) -> Self {
        let settings = setup.settings;
        let table = Self::new(
            setup.mode,
            settings.speed,
            setup.mode.follows_pace().then_some(settings.pace),
            settings.delay_ms,
            setup.chosen_seed || settings.companion.is_some(),
        );
        Self {
            is_weekly: setup.week().is_some(),
            grade: setup.stakes.map(|stakes| stakes.grade),
            ..table
        }
    }
}

/// In a file it needs only its score and its mode.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(default, deserialize_with = "loose")]
    pub id: u64,
    #[serde(default)]
    pub name: String,
    #[serde(deserialize_with = "score")]
    pub score: i64,
    #[serde(default = "first_level", deserialize_with = "loose")]
    pub level: u32,
    /// ISO 8601.
    #[serde(default)]
    pub date: String,
    #[serde(deserialize_with = "loose")]
    pub mode: Mode,
    #[serde(default, deserialize_with = "loose")]
    pub speed: FlowSpeed,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "loose")]
    pub pace: Option<Pace>,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "loose")]
    pub companion: Option<Skill>,
    #[serde(default = "usual_delay", deserialize_with = "loose")]
    pub delay_ms: Option<Millis>,
    #[serde(default = "usual_queue_length", deserialize_with = "loose")]
    pub queue_length: usize,
    #[serde(default, deserialize_with = "loose")]
    pub chosen_seed: bool,
    #[serde(default, deserialize_with = "loose")]
    pub hinted: bool,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "loose")]
    pub grade: Option<u32>,
    #[serde(default, skip_serializing_if = "is_none")]
    pub week: Option<Week>,
    /// The last board of a run was won.
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "loose")]
    pub won: bool,
}

fn first_level() -> u32 {
    1
}

fn usual_delay() -> Option<Millis> {
    GameSettings::DEFAULT.delay_ms
}

fn usual_queue_length() -> usize {
    GameSettings::DEFAULT.queue_length
}

impl Entry {
    pub const LONGEST_NAME: usize = 80;

    pub fn table(&self) -> Table {
        let table = Table::new(
            self.mode,
            self.speed,
            self.pace,
            self.delay_ms,
            self.chosen_seed || self.companion.is_some(),
        );
        Table {
            is_weekly: self.week.is_some(),
            grade: self.grade,
            ..table
        }
    }

    /// The entry for a finished game, if it is one for the high scores.
    pub(super) fn of(game: &Game, name: &str, date: &str) -> Option<Self> {
        let Setup {
            mode,
            settings,
            chosen_seed,
            ..
        } = game.setup();
        (mode.result_kind() == ResultKind::HighScores && game.score() > 0).then(|| Self {
            id: game.id(),
            name: name.to_owned(),
            score: game.score(),
            level: game.level_number(),
            date: date.to_owned(),
            mode,
            speed: settings.speed,
            pace: Table::of(game.setup()).pace,
            companion: settings.companion,
            delay_ms: settings.delay_ms,
            queue_length: settings.queue_length,
            chosen_seed,
            hinted: game.is_hinted(),
            grade: Table::of(game.setup()).grade,
            week: game.setup().week(),
            won: game.scene().has_won_run(),
        })
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    last_name: String,
    /// Best first. Of two equal scores, the earlier keeps its place.
    entries: Vec<Entry>,
    #[serde(deserialize_with = "loose")]
    finished: Vec<u64>,
    /// How often the scores have been cleared. It stops another copy from bringing them back.
    #[serde(deserialize_with = "loose")]
    resets: u32,
    /// A reset leaves it as it is.
    #[serde(skip_serializing_if = "is_none")]
    pub(super) career: Career,
}

impl Document for Scores {
    const FORMAT: u64 = 3;

    fn checked(mut self) -> Result<Self, Invalid> {
        within("entries", self.entries.len(), 0..=MOST_ENTRIES)?;
        for entry in &self.entries {
            within("date", entry.date.chars().count(), 0..=LONGEST_DATE)?;
            within(
                "grade",
                entry.grade.unwrap_or(1) as usize,
                1..=Stakes::LAST_GRADE.into(),
            )?;
        }
        let names = self.entries.iter_mut().map(|entry| &mut entry.name);
        for name in names.chain([&mut self.last_name]) {
            within("name", name.chars().count(), 0..=Entry::LONGEST_NAME as u64)?;
            *name = on_one_line(name);
        }
        make_ids_unique(&mut self.entries);
        self.entries.sort_by_key(|entry| Reverse(entry.score));
        Ok(self)
    }
}

impl Scores {
    pub(super) const FILE: &str = "scores.json";

    /// A table, best first. A score of 0 or less is not shown.
    pub fn entries(&self, table: Table) -> impl Iterator<Item = &Entry> {
        self.listed().filter(move |entry| entry.table() == table)
    }

    pub fn entry(&self, id: u64) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.id == id)
    }

    pub fn best(&self, table: Table) -> Option<i64> {
        self.entries(table).map(|entry| entry.score).max()
    }

    /// The tables that have a score in them.
    pub fn tables(&self) -> Vec<Table> {
        let tables: BTreeSet<_> = self.listed().map(Entry::table).collect();
        tables.into_iter().collect()
    }

    pub fn has_won_a_level(&self) -> bool {
        self.entries.iter().any(|entry| entry.level > 1)
    }

    fn listed(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| entry.score > 0)
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = u64> {
        self.entries.iter().map(|entry| entry.id)
    }

    pub(super) fn rename(&mut self, id: u64, name: &str) {
        self.last_name = on_one_line(name)
            .chars()
            .take(Entry::LONGEST_NAME)
            .collect();
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.id == id) {
            entry.name.clone_from(&self.last_name);
        }
    }

    pub(super) fn has_finished(&self, id: u64) -> bool {
        self.finished.contains(&id) || self.entry(id).is_some()
    }

    /// Notes that a game is finished, and lists it under the name last used if it earns a place.
    pub(super) fn add(&mut self, game: &Game, date: &str) {
        self.note_finished(game.id());
        if let Some(entry) = Entry::of(game, &self.last_name, date) {
            self.insert(entry);
        }
    }

    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.resets = self.resets.saturating_add(1);
    }

    pub(super) fn note_finished(&mut self, id: u64) {
        if !self.finished.contains(&id) {
            self.finished.push(id);
        }
        let too_old = self.finished.len().saturating_sub(FINISHED_GAMES);
        self.finished.drain(..too_old);
    }

    /// Adds an entry that is not there yet. If its table was full, the last one falls off.
    fn insert(&mut self, entry: Entry) {
        if self.entry(entry.id).is_some() {
            return;
        }
        let table = entry.table();
        let is_listed = entry.score > 0;
        let place = self
            .entries
            .partition_point(|other| other.score >= entry.score);
        self.entries.insert(place, entry);
        let fallen = self.entries(table).skip(PLACES).last().map(|last| last.id);
        if let Some(fallen) = fallen.filter(|_| is_listed) {
            self.entries.retain(|entry| entry.id != fallen);
        }
    }
}

impl Resettable for Scores {
    const STEM: &str = "scores";

    fn resets(&self) -> u32 {
        self.resets
    }

    fn has_something_to_clear(&self) -> bool {
        !self.entries.is_empty()
    }

    fn merge(&mut self, other: &Self) {
        if other.resets > self.resets {
            self.entries.clear();
            self.resets = other.resets;
        }
        if other.resets == self.resets {
            other
                .entries
                .iter()
                .for_each(|entry| self.insert(entry.clone()));
        }
        // Each game is added under the lock, so the one with more games has all of the other's.
        if other.career.games > self.career.games {
            self.career.clone_from(&other.career);
        }
        if self.finished.is_empty() {
            self.finished.clone_from(&other.finished);
            self.last_name.clone_from(&other.last_name);
        }
    }

    /// A table grows past ten if it must, so that no newer score falls off.
    fn bring_back(&mut self, cleared: &Self) {
        let is_missing = |entry: &&Entry| self.entry(entry.id).is_none();
        let older = Vec::from_iter(cleared.entries.iter().filter(is_missing).cloned());
        self.entries.splice(..0, older);
        self.entries.sort_by_key(|entry| Reverse(entry.score));
    }
}

/// A name takes one line of its list.
fn on_one_line(name: &str) -> String {
    let breaks_line = |letter: char| letter.is_control() || "\u{2028}\u{2029}".contains(letter);
    name.replace(breaks_line, " ")
}

/// Gives an entry whose id is missing or taken a small one of its own. Real ids are far larger.
fn make_ids_unique(entries: &mut [Entry]) {
    let given: BTreeSet<_> = entries.iter().map(|entry| entry.id).collect();
    let mut spare = (1..).filter(|id| !given.contains(id));
    let mut seen = BTreeSet::new();
    for entry in entries {
        if !seen.insert(entry.id) {
            entry.id = spare.next().unwrap_or_default();
        }
    }
}
