//! What the player has won in the campaign and on the daily boards.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::folder::{Document, Parsed};
use super::lenient::{self, Losses, flag, integer, natural};
use crate::calendar::{self, day_before};
use crate::game::{Day, Game, ResultSlot, Setup, campaign};

/// Format 2 can hold stars that do not follow from the score. The first release would drop those.
const NEWEST_FORMAT: i64 = 2;

/// The scores for a second and a third star in the first release, in hundreds, from level 1 on.
/// It stored no stars, so its results earn theirs by these for good.
#[rustfmt::skip]
const FIRST_STAR_SCORES: [[i64; 2]; campaign::LAST_LEVEL as usize] = [
    [16, 32], [17, 34], [18, 36], [20, 39], [25, 50], [23, 46],
    [23, 45], [25, 50], [31, 62], [22, 45], [28, 55], [44, 88],
    [34, 68], [40, 80], [32, 65], [42, 85], [38, 76], [44, 89],
    [12, 24], [26, 51], [21, 42], [30, 61], [25, 51], [31, 62],
    [27, 54], [29, 58], [41, 81], [28, 55], [38, 75], [40, 80],
    [27, 55], [28, 56], [36, 71], [26, 52], [32, 63], [33, 65],
];

fn stars_in_format_1(level: u32, score: i64) -> u32 {
    let needed = FIRST_STAR_SCORES
        .get(level as usize - 1)
        .into_iter()
        .flatten();
    1 + needed.filter(|hundreds| score >= **hundreds * 100).count() as u32
}

/// The best attempt at a board. Any win beats any loss.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Best {
    pub won: bool,
    pub score: i64,
    pub hinted: bool,
    /// The most that any attempt has earned. A daily board gives none.
    pub stars: u32,
}

impl Best {
    fn read(json: &Value, losses: &mut Losses, won_by_default: bool) -> Option<Self> {
        let stars = |json: &Value| natural(json).filter(|stars| *stars <= 3);
        Some(Self {
            score: integer(&json["score"])?,
            won: losses
                .optional(&json["won"], flag)
                .unwrap_or(won_by_default),
            hinted: losses.optional(&json["hinted"], flag).unwrap_or(false),
            stars: losses.optional(&json["stars"], stars).unwrap_or(0),
        })
    }
}

/// Puts `attempt` in the map, unless the one there is as good. No star is lost either way.
fn keep_best<K: Ord>(bests: &mut BTreeMap<K, Best>, key: K, attempt: Best) {
    let rank = |best: &Best| (best.won, best.score, !best.hinted);
    let best = bests.entry(key).or_insert(attempt);
    let stars = best.stars.max(attempt.stars);
    if rank(&attempt) > rank(best) {
        *best = attempt;
    }
    best.stars = stars;
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Results {
    /// The levels that are won, by number.
    pub levels: BTreeMap<u32, Best>,
    pub days: BTreeMap<Day, Best>,
}

impl Results {
    pub fn stars(&self, level: u32) -> u32 {
        self.levels.get(&level).map_or(0, |best| best.stars)
    }

    fn read(json: &Value, losses: &mut Losses) -> Self {
        let mut results = Self::default();
        losses.optional(json, Value::as_object);
        for (key, json) in losses
            .optional(&json["levels"], Value::as_object)
            .into_iter()
            .flatten()
        {
            let level = (key.trim().parse().ok())
                .filter(|level| (1..=campaign::LAST_LEVEL).contains(level));
            match (level, Best::read(json, losses, true)) {
                (Some(level), Some(mut best)) => {
                    if best.stars == 0 {
                        best.stars = stars_in_format_1(level, best.score);
                    }
                    keep_best(&mut results.levels, level, best);
                }
                _ => losses.note(),
            }
        }
        for (key, json) in losses
            .optional(&json["days"], Value::as_object)
            .into_iter()
            .flatten()
        {
            let day = key.trim().replace('-', "").parse().ok().map(Day);
            match (
                day.filter(|day| calendar::date(*day).is_some()),
                Best::read(json, losses, false),
            ) {
                (Some(day), Some(best)) => keep_best(&mut results.days, day, best),
                _ => losses.note(),
            }
        }
        results
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    timed: Results,
    untimed: Results,
    /// How often the campaign has been cleared. It stops another copy from bringing it back.
    resets: u32,
}

impl Document for Progress {
    fn parse(text: &str) -> Parsed<Self> {
        lenient::parse(text, NEWEST_FORMAT, salvage, |json, losses| Self {
            timed: Results::read(&json["timed"], losses),
            untimed: Results::read(&json["relaxed"], losses),
            resets: natural(&json["resets"]).unwrap_or(0),
        })
    }

    fn to_json(&self) -> Option<String> {
        let mut levels = self.timed.levels.iter().chain(&self.untimed.levels);
        let fits_format_1 =
            levels.all(|(level, best)| best.stars == stars_in_format_1(*level, best.score));
        let json = json!({
            "format": if fits_format_1 { 1 } else { NEWEST_FORMAT },
            "timed": self.timed,
            "relaxed": self.untimed,
            "resets": self.resets,
        });
        serde_json::to_string_pretty(&json).ok()
    }
}

/// Finds the whole results in broken JSON. Each goes by the last key before it.
fn salvage(text: &str) -> Value {
    let (mut json, mut section) = (json!({}), "timed");
    for (before, best) in lenient::scored_objects(text) {
        let sections =
            ["timed", "relaxed"].map(|name| (before.rfind(&format!("\"{name}\"")), name));
        if let Some((Some(_), latest)) = sections.into_iter().max() {
            section = latest;
        }
        if let Some(key) = before.rsplit('"').nth(1) {
            let list = if key.len() > 4 { "days" } else { "levels" };
            json[section][list][key] = best;
        }
    }
    json
}

impl Progress {
    pub(super) const FILE: &str = "progress.json";

    pub fn results(&self, untimed: bool) -> &Results {
        if untimed { &self.untimed } else { &self.timed }
    }

    /// The best attempt at the board of a campaign or daily game.
    pub fn best(&self, setup: Setup) -> Option<Best> {
        let results = self.results(setup.settings.is_untimed());
        match setup.kind.result_slot() {
            ResultSlot::Level(level) => results.levels.get(&level).copied(),
            ResultSlot::Day(day) => results.days.get(&day).copied(),
            ResultSlot::HighScores => None,
        }
    }

    /// The last level that can be played. A win unlocks the next, timed or not.
    pub fn frontier(&self) -> u32 {
        let won = self.timed.levels.keys().chain(self.untimed.levels.keys());
        won.max()
            .map_or(1, |furthest| (furthest + 1).min(campaign::LAST_LEVEL))
    }

    /// How many days in a row have been won. Today does not break it until it is over.
    pub fn streak(&self, today: Day) -> u32 {
        let won = |day: &Day| {
            let attempts = [self.timed.days.get(day), self.untimed.days.get(day)];
            attempts.into_iter().flatten().any(|best| best.won)
        };
        let days = std::iter::successors(Some(today), |day| day_before(*day));
        days.skip(usize::from(!won(&today))).take_while(won).count() as u32
    }

    pub(super) fn clear_campaign(&mut self) {
        self.timed.levels.clear();
        self.untimed.levels.clear();
        self.resets = self.resets.saturating_add(1);
    }

    /// Takes in whatever `other` has that is better, except levels from before a reset.
    pub(super) fn merge(&mut self, other: &Self) {
        if other.resets > self.resets {
            self.clear_campaign();
            self.resets = other.resets;
        }
        for (ours, theirs) in [
            (&mut self.timed, &other.timed),
            (&mut self.untimed, &other.untimed),
        ] {
            for (&level, &best) in theirs.levels.iter().filter(|_| other.resets == self.resets) {
                keep_best(&mut ours.levels, level, best);
            }
            for (&day, &best) in &theirs.days {
                keep_best(&mut ours.days, day, best);
            }
        }
    }

    /// Keeps a finished game's result if it is the best so far.
    pub(super) fn note(&mut self, game: &Game) {
        let (setup, frontier) = (game.setup(), self.frontier());
        let attempt = Best {
            won: game.round().is_passed(),
            score: game.score(),
            hinted: game.is_hinted(),
            stars: game.scene().stars().unwrap_or(0),
        };
        let results = match setup.settings.is_untimed() {
            true => &mut self.untimed,
            false => &mut self.timed,
        };
        // A friend’s replay can deal a locked level, or another day’s board.
        match setup.kind.result_slot() {
            ResultSlot::Level(level) if attempt.won && level <= frontier => {
                keep_best(&mut results.levels, level, attempt);
            }
            ResultSlot::Day(day)
                if !setup.chosen_seed && !game.is_untouched() && calendar::date(day).is_some() =>
            {
                keep_best(&mut results.days, day, attempt);
            }
            ResultSlot::Level(_) | ResultSlot::Day(_) | ResultSlot::HighScores => {}
        }
    }
}
