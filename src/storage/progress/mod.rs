//! What the player has won in the campaign, on the daily boards, among the puzzles and in Watershed.

mod attempt;
mod changes;
mod exchanges;
mod file;
mod puzzles;
mod runs;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::attempt::Best;
use self::attempt::Bests;
use self::exchanges::Exchanges;
use self::puzzles::SolvedPuzzles;
pub use self::puzzles::{BestSolution, Solved};
pub use self::runs::{RunResult, Runs};
use super::document::loose;
use crate::calendar::{day_after, day_before};
use crate::game::json::is_none;
use crate::game::{Day, Feat, PuzzleId, Setup, campaign, puzzle};

/// So many of the latest daily results keep their records.
const DAYS_WITH_RECORDS: usize = 400;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    timed: Bests,
    #[serde(rename = "relaxed")]
    untimed: Bests,
    /// The ids of the games played on each day's board. A game that is recorded twice counts once.
    #[serde(skip_serializing_if = "is_none")]
    tries: BTreeMap<Day, BTreeSet<u64>>,
    #[serde(skip_serializing_if = "is_none")]
    puzzles: SolvedPuzzles,
    /// For each named puzzle, by its number.
    #[serde(skip_serializing_if = "is_none")]
    solutions: BTreeMap<u32, BestSolution>,
    #[serde(rename = "challenges", skip_serializing_if = "is_none")]
    pub(super) exchanges: Exchanges,
    #[serde(rename = "watershed", skip_serializing_if = "is_none")]
    runs: Runs,
    /// The furthest level that was skipped, or 0.
    #[serde(deserialize_with = "loose")]
    skipped: u32,
    /// How often the campaign has been cleared. It stops another copy from bringing it back.
    #[serde(deserialize_with = "loose")]
    resets: u32,
}

impl Progress {
    pub(super) const FILE: &str = "progress.json";

    /// The ids of the campaign's results, whose records are kept.
    pub(super) fn campaign_records(&self) -> impl Iterator<Item = u64> {
        let all = self
            .timed
            .levels
            .values()
            .chain(self.untimed.levels.values());
        all.filter_map(|best| best.id)
    }

    /// The same, with those of the named puzzles and the latest days.
    pub(super) fn records(&self) -> impl Iterator<Item = u64> {
        let lists = [&self.timed, &self.untimed].map(|it| it.days.iter().chain(&it.late_days));
        let mut days = Vec::from_iter(lists.into_iter().flatten());
        days.sort_by_key(|(day, _)| Reverse(**day));
        let latest = days.into_iter().filter_map(|(_, best)| best.id);
        self.campaign_records()
            .chain(self.solutions.values().map(|best| best.id))
            .chain(latest.take(DAYS_WITH_RECORDS))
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

    /// Each level that is won, with its best attempt.
    pub fn levels(&self) -> impl Iterator<Item = (u32, &Best)> {
        (1..=campaign::LAST_LEVEL).filter_map(|level| Some((level, self.best_on_level(level)?)))
    }

    /// Each day that has been played, with its best attempt. The latest comes first.
    pub fn days(&self) -> impl Iterator<Item = (Day, &Best)> {
        let lists =
            [&self.timed, &self.untimed].map(|it| it.days.keys().chain(it.late_days.keys()));
        let days = BTreeSet::from_iter(lists.into_iter().flatten().copied());
        (days.into_iter().rev()).filter_map(|day| Some((day, self.best_on_day(day)?)))
    }

    pub(super) fn has_results(&self) -> bool {
        [&self.timed, &self.untimed] != [&Bests::default(); 2] || self.puzzles.count() > 0
    }

    /// A level offers its feat once it has three stars.
    pub fn feat_on(&self, level: u32) -> Option<Feat> {
        (campaign::level(level)?.terms.feat).filter(|_| self.stars(level) == 3)
    }

    pub fn has_done_feat(&self, level: u32) -> bool {
        let attempts = [&self.timed, &self.untimed].map(|bests| bests.levels.get(&level));
        attempts.into_iter().flatten().any(|best| best.feat)
    }

    /// Each named puzzle that has a record, with its best solution.
    pub fn solutions(&self) -> impl Iterator<Item = (u32, BestSolution)> {
        self.solutions.iter().map(|(number, best)| (*number, *best))
    }

    /// The id of the record to race on a level or a named puzzle. On a level it is a timed or an
    /// untimed one, as the setup is, if there is such a one.
    pub fn record_to_race(&self, setup: Setup) -> Option<u64> {
        if let Some(PuzzleId::Named(number)) = setup.puzzle_id() {
            return Some(self.solutions.get(&number)?.id);
        }
        let level = setup.campaign_level()?;
        let mut lists = [&self.timed, &self.untimed];
        lists.rotate_left(setup.settings.is_untimed().into());
        lists
            .into_iter()
            .find_map(|bests| bests.levels.get(&level)?.id)
    }

    /// A friend's replay or challenge can deal a level or a puzzle that the player has yet to open.
    pub fn is_locked(&self, setup: Setup) -> bool {
        match setup.puzzle_id() {
            Some(PuzzleId::Named(number)) => !self.can_play_puzzle(number),
            _ => setup.campaign_level() > Some(self.frontier()),
        }
    }

    pub fn exchanges(&self) -> &Exchanges {
        &self.exchanges
    }

    pub fn puzzles(&self) -> &SolvedPuzzles {
        &self.puzzles
    }

    pub fn runs(&self) -> &Runs {
        &self.runs
    }

    /// Whether a chapter's puzzles can be played. Once one is solved, a reset of the campaign leaves them open.
    pub fn has_opened_puzzles(&self, chapter: u32) -> bool {
        self.passed() >= puzzle::opened_by(chapter) || self.puzzles.count_in_chapter(chapter) > 0
    }

    pub fn can_play_puzzle(&self, number: u32) -> bool {
        puzzle::named(number).is_some() && self.has_opened_puzzles(puzzle::chapter(number))
    }

    /// The named puzzle after the one of this setup, if that is open.
    pub fn puzzle_after(&self, setup: Setup) -> Option<u32> {
        let PuzzleId::Named(number) = setup.puzzle_id()? else {
            return None;
        };
        Some(number + 1).filter(|next| self.can_play_puzzle(*next))
    }

    pub fn days_tried(&self) -> impl Iterator<Item = Day> {
        self.tries.keys().copied()
    }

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
}
