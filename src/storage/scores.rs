//! High scores, and which games are finished.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Value, json};

use super::folder::{Document, Parsed};
use super::lenient::{self, Damage, flag, integer, natural};
use super::resets::Resettable;
use crate::game::planner::Skill;
use crate::game::{FlowSpeed, Game, GameSettings, Millis, Mode, Pace, Record, ResultKind, Setup};

const PLACES: usize = 10;
/// An edited file may hold more than the tables have places for, but not without end.
const MOST_ENTRIES: usize = 1000;
/// How many finished games are remembered, so that none is resumed or scored again.
const FINISHED_GAMES: usize = 200;
const LONGEST_DATE: usize = 40;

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
        }
    }

    pub fn of(setup: Setup) -> Self {
        let settings = setup.settings;
        Self::new(
            setup.mode,
            settings.speed,
            setup.mode.follows_pace().then_some(settings.pace),
            settings.delay_ms,
            setup.chosen_seed || settings.companion.is_some(),
        )
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Entry {
    pub id: u64,
    pub name: String,
    pub score: i64,
    pub level: u32,
    /// ISO 8601.
    pub date: String,
    pub mode: Mode,
    pub speed: FlowSpeed,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pace: Option<Pace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub companion: Option<Skill>,
    pub delay_ms: Option<Millis>,
    pub queue_length: usize,
    pub chosen_seed: bool,
    pub hinted: bool,
}

impl Entry {
    pub const LONGEST_NAME: usize = 80;

    pub fn table(&self) -> Table {
        Table::new(
            self.mode,
            self.speed,
            self.pace,
            self.delay_ms,
            self.chosen_seed || self.companion.is_some(),
        )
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
        })
    }

    /// An entry needs a score and a mode. All else has a default, and the id's is 0.
    fn read(json: &Value, damage: &mut Damage) -> Option<Self> {
        let default = GameSettings::DEFAULT;
        let speed = |json: &Value| FlowSpeed::from_id(json.as_str()?);
        let level =
            |json: &Value| natural(json).filter(|level| *level <= Record::MAX_ROUNDS as u32);
        let delay = |json: &Value| natural(json).filter(|delay| *delay <= Record::MAX_TIME_MS);
        let queue = |json: &Value| {
            natural(json).filter(|length| GameSettings::QUEUE_LENGTHS.contains(length))
        };
        Some(Self {
            score: integer(&json["score"])?,
            mode: Mode::listed_with_id(json["mode"].as_str()?)?,
            id: damage.optional(&json["id"], read_id).unwrap_or(0),
            name: on_one_line(&damage.text(&json["name"], Self::LONGEST_NAME)),
            level: damage.optional(&json["level"], level).unwrap_or(1),
            date: damage.text(&json["date"], LONGEST_DATE),
            speed: damage
                .optional(&json["speed"], speed)
                .unwrap_or(default.speed),
            pace: json["pace"].as_str().and_then(Pace::from_id),
            companion: json["companion"].as_str().and_then(Skill::from_id),
            delay_ms: match json.get("delay_ms") {
                Some(Value::Null) => None,
                _ => damage
                    .optional(&json["delay_ms"], delay)
                    .or(default.delay_ms),
            },
            queue_length: damage
                .optional(&json["queue_length"], queue)
                .unwrap_or(default.queue_length),
            chosen_seed: damage.optional(&json["chosen_seed"], flag).unwrap_or(false),
            hinted: damage.optional(&json["hinted"], flag).unwrap_or(false),
        })
    }
}

fn read_id(json: &Value) -> Option<u64> {
    json.as_u64().or_else(|| natural(json))
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Scores {
    last_name: String,
    /// Best first. Of two equal scores, the earlier keeps its place.
    entries: Vec<Entry>,
    finished: Vec<u64>,
    /// How often the scores have been cleared. It stops another copy from bringing them back.
    resets: u32,
}

impl Document for Scores {
    fn parse(text: &str) -> Parsed<Self> {
        let salvage = |text: &str| {
            let entries = lenient::scored_objects(text)
                .into_iter()
                .map(|(_, entry)| entry);
            let find = |key| lenient::value_of(text, key);
            json!({"entries": Vec::from_iter(entries), "last_name": find("last_name"), "finished": find("finished")})
        };
        let with_scores = Mode::ALL
            .iter()
            .filter(|mode| mode.result_kind() == ResultKind::HighScores);
        lenient::parse(text, format_for(with_scores.copied()), salvage, Self::read)
    }

    fn to_json(&self) -> Option<String> {
        #[derive(Serialize)]
        struct File<'a> {
            format: i64,
            last_name: &'a str,
            entries: &'a [Entry],
            finished: &'a [u64],
            resets: u32,
        }
        let file = File {
            format: format_for(self.entries.iter().map(|entry| entry.mode)),
            last_name: &self.last_name,
            entries: &self.entries,
            finished: &self.finished,
            resets: self.resets,
        };
        serde_json::to_string_pretty(&file).ok()
    }
}

impl Scores {
    pub(super) const FILE: &str = "scores.json";

    /// A table, best first. The first release stored scores of 0 and less, which are not shown.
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

    fn read(json: &Value, damage: &mut Damage) -> Self {
        let mut list = |key: &str| {
            damage
                .optional(&json[key], Value::as_array)
                .into_iter()
                .flatten()
        };
        let listed = list("entries");
        let finished = list("finished");
        let mut finished: Vec<_> = finished.filter_map(read_id).collect();
        finished.drain(..finished.len().saturating_sub(FINISHED_GAMES));

        let mut entries = Vec::new();
        for json in listed {
            match Entry::read(json, damage).filter(|_| entries.len() < MOST_ENTRIES) {
                Some(entry) => entries.push(entry),
                None => damage.note(),
            }
        }
        make_ids_unique(&mut entries);
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        Self {
            last_name: on_one_line(&damage.text(&json["last_name"], Entry::LONGEST_NAME)),
            entries,
            finished,
            resets: natural(&json["resets"]).unwrap_or(0),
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
        self.entries
            .sort_by_key(|entry| std::cmp::Reverse(entry.score));
    }
}

/// A name takes one line of its list.
fn on_one_line(name: &str) -> String {
    let breaks_line = |letter: char| letter.is_control() || "\u{2028}\u{2029}".contains(letter);
    name.replace(breaks_line, " ")
}

/// The oldest format that can hold scores of these modes.
fn format_for(modes: impl Iterator<Item = Mode>) -> i64 {
    modes
        .map(|mode| 1 + i64::from(mode > Mode::Arcade))
        .max()
        .unwrap_or(1)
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
