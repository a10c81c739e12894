//! What the player has won in the campaign, on the daily boards and among the puzzles.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};

use super::folder::{Document, Parsed};
use super::lenient::{self, Damage, flag, integer, natural};
use super::puzzles::SolvedPuzzles;
use super::resets::Resettable;
use crate::calendar::{self, day_after, day_before};
use crate::game::{Day, Game, Pace, Piece, Setup, campaign, puzzle};

/// Each format holds what the release before it would drop. `docs/files.md` lists that.
const NEWEST_FORMAT: i64 = 3;
/// More pieces than any daily board has cells.
const LONGEST_PIPE: usize = 200;

fn stars_in_format_1(level: u32, score: i64) -> u32 {
    let needed = crate::game::star_scores_of_release_0_1(level)
        .into_iter()
        .flatten();
    1 + needed.filter(|needed| score >= *needed).count() as u32
}

/// The best attempt at a board. Any win beats any loss.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Best {
    pub won: bool,
    pub score: i64,
    pub hinted: bool,
    /// The most that any attempt has earned. A daily board gives none.
    pub stars: u32,
    /// `None` for an untimed attempt.
    pub pace: Option<Pace>,
    /// Whether any attempt has won a level of the campaign at Brisk.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub won_at_brisk: bool,
    /// The pieces that won a daily board, in the order that the water came to them.
    #[serde(skip_serializing_if = "String::is_empty")]
    pipe: String,
}

impl Best {
    /// A finished game as an attempt.
    pub fn of(game: &Game) -> Self {
        let setup = game.setup();
        let won = game.round().is_passed();
        let pace = setup.settings.timed_pace();
        let keeps_pipe = won && setup.day().is_some();
        let pipe = game.round().filled_pieces().filter(|_| keeps_pipe);
        Self {
            won,
            score: game.score(),
            hinted: game.is_hinted(),
            stars: game.scene().stars().unwrap_or(0),
            pace,
            won_at_brisk: won && setup.is_campaign_at_brisk(),
            pipe: pipe.map(Piece::symbol).collect(),
        }
    }

    pub fn pipe(&self) -> impl Iterator<Item = Piece> {
        self.pipe.chars().filter_map(Piece::from_symbol)
    }

    fn read(json: &Value, damage: &mut Damage, won_by_default: bool) -> Option<Self> {
        let stars = |json: &Value| natural(json).filter(|stars| *stars <= 3);
        Some(Self {
            score: integer(&json["score"])?,
            won: damage
                .optional(&json["won"], flag)
                .unwrap_or(won_by_default),
            hinted: damage.optional(&json["hinted"], flag).unwrap_or(false),
            stars: damage.optional(&json["stars"], stars).unwrap_or(0),
            // Brisk is how the first release was timed.
            pace: damage
                .optional(&json["pace"], |json| Pace::from_id(json.as_str()?))
                .or(Some(Pace::Brisk)),
            won_at_brisk: damage
                .optional(&json["won_at_brisk"], flag)
                .unwrap_or(false),
            pipe: damage.text(&json["pipe"], LONGEST_PIPE),
        })
    }

    /// Release 0.2.0 knows of a win at Brisk only while that is the best.
    fn fits_format_2(&self) -> bool {
        self.pipe.is_empty() && (!self.won_at_brisk || self.pace == Some(Pace::Brisk))
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.won, self.score, !self.hinted)
    }
}

/// Puts `attempt` in the map, unless the one there is as good. No star or mark is lost either way.
fn keep_best<K: Ord>(bests: &mut BTreeMap<K, Best>, key: K, attempt: &Best) {
    let best = bests.entry(key).or_insert_with(|| attempt.clone());
    let stars = best.stars.max(attempt.stars);
    let won_at_brisk = best.won_at_brisk || attempt.won_at_brisk;
    if attempt.rank() > best.rank() {
        best.clone_from(attempt);
    }
    best.stars = stars;
    best.won_at_brisk = won_at_brisk;
}

fn read_day(key: &str) -> Option<Day> {
    let day = Day(key.trim().replace('-', "").parse().ok()?);
    calendar::date(day).and(Some(day))
}

fn read_tries(json: &Value, damage: &mut Damage) -> Tries {
    let mut tries = Tries::new();
    for (key, ids) in damage
        .optional(json, Value::as_object)
        .into_iter()
        .flatten()
    {
        let ids = ids
            .as_array()
            .and_then(|ids| ids.iter().map(natural).collect());
        match read_day(key).zip(ids) {
            Some((day, ids)) => _ = tries.insert(day, ids),
            None => damage.note(),
        }
    }
    tries
}

/// The ids of the games played on each day's board. A game that is recorded twice counts once.
type Tries = BTreeMap<Day, BTreeSet<u64>>;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Bests {
    /// The levels that are won, by number.
    pub levels: BTreeMap<u32, Best>,
    pub days: BTreeMap<Day, Best>,
    /// Days that were played more than a day late, or from a chosen seed. They are outside the streak.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub late_days: BTreeMap<Day, Best>,
}

impl Bests {
    pub fn stars(&self, level: u32) -> u32 {
        self.levels.get(&level).map_or(0, |best| best.stars)
    }

    fn read(json: &Value, damage: &mut Damage) -> Self {
        let mut bests = Self::default();
        damage.optional(json, Value::as_object);
        for (key, json) in damage
            .optional(&json["levels"], Value::as_object)
            .into_iter()
            .flatten()
        {
            let level = key
                .trim()
                .parse()
                .ok()
                .filter(|level| (1..=campaign::LAST_LEVEL).contains(level));
            match (level, Best::read(json, damage, true)) {
                (Some(level), Some(mut best)) => {
                    if best.stars == 0 {
                        best.stars = stars_in_format_1(level, best.score);
                    }
                    best.won_at_brisk |= best.pace == Some(Pace::Brisk);
                    keep_best(&mut bests.levels, level, &best);
                }
                _ => damage.note(),
            }
        }
        for (name, days) in [
            ("days", &mut bests.days),
            ("late_days", &mut bests.late_days),
        ] {
            for (key, json) in damage
                .optional(&json[name], Value::as_object)
                .into_iter()
                .flatten()
            {
                match (read_day(key), Best::read(json, damage, false)) {
                    (Some(day), Some(best)) => keep_best(days, day, &best),
                    _ => damage.note(),
                }
            }
        }
        bests
    }

    fn without_paces(mut self) -> Self {
        let all = self
            .levels
            .values_mut()
            .chain(self.days.values_mut())
            .chain(self.late_days.values_mut());
        for best in all {
            best.pace = None;
            best.won_at_brisk = false;
        }
        self
    }

    fn fits_format_2(&self) -> bool {
        let days = self.days.values().chain(self.late_days.values());
        self.levels.values().chain(days).all(Best::fits_format_2)
    }

    fn fits_format_1(&self) -> bool {
        let has_first_stars =
            |(level, best): (&u32, &Best)| best.stars == stars_in_format_1(*level, best.score);
        let has_first_pace = |best: &Best| best.pace.is_none_or(|pace| pace == Pace::Brisk);
        self.levels.iter().all(has_first_stars)
            && self
                .levels
                .values()
                .chain(self.days.values())
                .all(has_first_pace)
            && self.late_days.is_empty()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    timed: Bests,
    untimed: Bests,
    tries: Tries,
    puzzles: SolvedPuzzles,
    /// The furthest level that was skipped, or 0.
    skipped: u32,
    /// How often the campaign has been cleared. It stops another copy from bringing it back.
    resets: u32,
}

impl Document for Progress {
    fn parse(text: &str) -> Parsed<Self> {
        lenient::parse(text, NEWEST_FORMAT, salvage, |json, damage| Self {
            timed: Bests::read(&json["timed"], damage),
            untimed: Bests::read(&json["relaxed"], damage).without_paces(),
            tries: read_tries(&json["tries"], damage),
            puzzles: SolvedPuzzles::read(&json["puzzles"], damage),
            skipped: natural(&json["skipped"])
                .filter(|level| *level < campaign::LAST_LEVEL)
                .unwrap_or(0),
            resets: natural(&json["resets"]).unwrap_or(0),
        })
    }

    fn to_json(&self) -> Option<String> {
        let mut json = json!({
            "format": self.format(),
            "timed": self.timed,
            "relaxed": self.untimed,
            "skipped": self.skipped,
            "resets": self.resets,
        });
        if !self.tries.is_empty() {
            json["tries"] = json!(self.tries);
        }
        if !self.puzzles.is_empty() {
            json["puzzles"] = self.puzzles.to_json();
        }
        serde_json::to_string_pretty(&json).ok()
    }
}

/// Finds the whole results in broken JSON. Each goes by the last key before it.
fn salvage(text: &str) -> Value {
    let mut json = json!({"puzzles": SolvedPuzzles::salvage(text)});
    let mut section = "timed";
    let mut days = "days";
    for (before, best) in lenient::scored_objects(text) {
        let latest_of = |names: [&'static str; 2]| {
            let places = names.map(|name| (before.rfind(&format!("\"{name}\"")), name));
            places
                .into_iter()
                .max()
                .and_then(|(place, name)| place.and(Some(name)))
        };
        section = latest_of(["timed", "relaxed"]).unwrap_or(section);
        days = latest_of(["days", "late_days"]).unwrap_or(days);
        if let Some(key) = before.rsplit('"').nth(1) {
            let list = if key.len() > 4 { days } else { "levels" };
            json[section][list][key] = best;
        }
    }
    json
}

impl Progress {
    pub(super) const FILE: &str = "progress.json";

    /// The oldest that can hold it.
    fn format(&self) -> i64 {
        let both = [&self.timed, &self.untimed];
        if !self.tries.is_empty()
            || !self.puzzles.is_empty()
            || !both.into_iter().all(Bests::fits_format_2)
        {
            3
        } else if self.skipped > 0 || !both.into_iter().all(Bests::fits_format_1) {
            2
        } else {
            1
        }
    }

    #[cfg(test)]
    pub fn bests(&self, untimed: bool) -> &Bests {
        if untimed { &self.untimed } else { &self.timed }
    }

    /// The best attempt at the board of a campaign or daily game.
    pub fn best(&self, setup: Setup) -> Option<&Best> {
        match setup.campaign_level() {
            Some(level) => self.best_on_level(level),
            None => self.best_on_day(setup.day()?),
        }
    }

    /// At any pace, so that changing the pace never looks like lost progress.
    pub fn best_on_level(&self, level: u32) -> Option<&Best> {
        let attempts = [&self.untimed, &self.timed].map(|bests| bests.levels.get(&level));
        attempts
            .into_iter()
            .flatten()
            .max_by_key(|best| best.rank())
    }

    pub fn best_on_day(&self, day: Day) -> Option<&Best> {
        let lists = [&self.untimed, &self.timed]
            .into_iter()
            .flat_map(|bests| [&bests.late_days, &bests.days]);
        lists
            .filter_map(|days| days.get(&day))
            .max_by_key(|best| best.rank())
    }

    pub fn puzzles(&self) -> &SolvedPuzzles {
        &self.puzzles
    }

    /// Whether a chapter's puzzles can be played. Once one is solved, a reset of the campaign leaves them open.
    pub fn has_opened_puzzles(&self, chapter: u32) -> bool {
        self.passed() >= puzzle::opened_by(chapter) || self.puzzles.count_in_chapter(chapter) > 0
    }

    pub fn can_play_puzzle(&self, number: u32) -> bool {
        puzzle::named(number).is_some() && self.has_opened_puzzles(puzzle::chapter(number))
    }

    /// Earlier releases did not count them.
    pub fn tries_on_day(&self, day: Day) -> u32 {
        self.tries.get(&day).map_or(0, |ids| ids.len() as u32)
    }

    pub fn has_won_at_brisk(&self, level: u32) -> bool {
        let best = self.timed.levels.get(&level);
        best.is_some_and(|best| best.won_at_brisk)
    }

    pub fn stars(&self, level: u32) -> u32 {
        self.timed.stars(level).max(self.untimed.stars(level))
    }

    pub fn chapter_stars(&self, chapter: u32) -> u32 {
        campaign::levels_of(chapter)
            .map(|level| self.stars(level))
            .sum()
    }

    pub fn all_stars(&self) -> u32 {
        (1..=campaign::LAST_LEVEL)
            .map(|level| self.stars(level))
            .sum()
    }

    /// From 1 for bronze to 3 for gold, once the chapter's last level is won.
    pub fn medal(&self, chapter: u32) -> Option<u32> {
        let is_finished = self.stars(*campaign::levels_of(chapter).end()) > 0;
        is_finished.then(|| campaign::medal_for(self.chapter_stars(chapter)))
    }

    pub fn counts_for_streak(&self, day: Day) -> bool {
        [&self.timed, &self.untimed]
            .iter()
            .any(|bests| bests.days.get(&day).is_some_and(|best| best.won))
    }

    /// The furthest level that has been won, at any pace, or skipped.
    pub fn passed(&self) -> u32 {
        let won = self.timed.levels.keys().chain(self.untimed.levels.keys());
        won.copied().fold(self.skipped, u32::max)
    }

    /// The last level that can be played.
    pub fn frontier(&self) -> u32 {
        (self.passed() + 1).min(campaign::LAST_LEVEL)
    }

    /// How many days in a row have been won, up to `day` and on from it. That day does not break it.
    pub fn streak(&self, day: Day) -> u32 {
        let run = |next: fn(Day) -> Option<Day>| {
            let days = std::iter::successors(next(day), |day| next(*day));
            days.take_while(|day| self.counts_for_streak(*day)).count() as u32
        };
        run(day_before) + u32::from(self.counts_for_streak(day)) * (1 + run(day_after))
    }

    /// Yesterday, if its board is all that is missing from a streak.
    pub fn day_that_would_save_streak(&self, today: Day) -> Option<Day> {
        day_before(today).filter(|day| !self.counts_for_streak(*day) && self.streak(*day) > 0)
    }

    pub(super) fn skip(&mut self, level: u32) {
        self.skipped = self
            .skipped
            .max(level.min(self.frontier()).min(campaign::LAST_LEVEL - 1));
    }

    pub(super) fn clear_campaign(&mut self) {
        self.skipped = 0;
        self.timed.levels.clear();
        self.untimed.levels.clear();
        self.resets = self.resets.saturating_add(1);
    }

    fn merge_campaign(&mut self, other: &Self) {
        self.skipped = self.skipped.max(other.skipped);
        for (ours, theirs) in [
            (&mut self.timed, &other.timed),
            (&mut self.untimed, &other.untimed),
        ] {
            for (&level, best) in &theirs.levels {
                keep_best(&mut ours.levels, level, best);
            }
        }
    }

    /// Keeps a finished game's result if it is the best so far.
    pub(super) fn note(&mut self, game: &Game, today: Day) {
        let setup = game.setup();
        let frontier = self.frontier();
        self.puzzles.note(game);
        let attempt = &Best::of(game);
        let bests = if setup.settings.is_untimed() {
            &mut self.untimed
        } else {
            &mut self.timed
        };
        // A friend’s replay can deal a locked level, or the board of a day to come.
        if let Some(level) = setup.campaign_level()
            && attempt.won
            && level <= frontier
        {
            keep_best(&mut bests.levels, level, attempt);
        }
        if let Some(day) = setup.day()
            && !game.is_untouched()
            && calendar::date(day).is_some()
            && (!setup.chosen_seed || day <= today)
        {
            let days = if setup.chosen_seed {
                &mut bests.late_days
            } else {
                &mut bests.days
            };
            keep_best(days, day, attempt);
            self.tries.entry(day).or_default().insert(game.id());
        }
    }
}

impl Resettable for Progress {
    const STEM: &str = "progress";

    fn resets(&self) -> u32 {
        self.resets
    }

    fn has_something_to_clear(&self) -> bool {
        self.passed() > 0
    }

    fn merge(&mut self, other: &Self) {
        if other.resets > self.resets {
            self.clear_campaign();
            self.resets = other.resets;
        }
        if other.resets == self.resets {
            self.merge_campaign(other);
        }
        self.puzzles.merge(&other.puzzles);
        for (&day, ids) in &other.tries {
            self.tries.entry(day).or_default().extend(ids);
        }
        for (ours, theirs) in [
            (&mut self.timed, &other.timed),
            (&mut self.untimed, &other.untimed),
        ] {
            for (&day, best) in &theirs.days {
                keep_best(&mut ours.days, day, best);
            }
            for (&day, best) in &theirs.late_days {
                keep_best(&mut ours.late_days, day, best);
            }
        }
    }

    fn bring_back(&mut self, cleared: &Self) {
        self.merge_campaign(cleared);
    }
}
