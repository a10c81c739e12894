//! What runs of Watershed have opened and won: the `watershed` key of `progress.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::watershed::{self, POOLS};
use crate::game::{Game, Stakes, Week};
use crate::storage::document::{loose, score};

/// How far a run got. More boards beat any score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunResult {
    #[serde(default, deserialize_with = "loose")]
    pub boards: u32,
    #[serde(deserialize_with = "score")]
    pub score: i64,
    #[serde(default, deserialize_with = "loose")]
    pub hinted: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Runs {
    /// The boards won in each run, by its id, so that none counts twice. It stops once every pool is open.
    boards: BTreeMap<u64, u8>,
    /// The highest grade that was won without hints, or 0.
    #[serde(deserialize_with = "loose")]
    grade_won: u32,
    weeks: BTreeMap<Week, RunResult>,
}

impl Runs {
    pub fn boards_won(&self) -> u32 {
        self.boards.values().copied().map(u32::from).sum()
    }

    pub fn pool(&self) -> u32 {
        watershed::pool_after(self.boards_won())
    }

    /// The pool that would be open but for one run.
    pub fn pool_without(&self, id: u64) -> u32 {
        let own = self.boards.get(&id).copied().map_or(0, u32::from);
        watershed::pool_after(self.boards_won() - own)
    }

    pub fn grade_won(&self) -> u32 {
        self.grade_won.min(Stakes::LAST_GRADE)
    }

    /// The highest that can be played.
    pub fn open_grade(&self) -> u32 {
        (self.grade_won() + 1).min(Stakes::LAST_GRADE)
    }

    pub fn best_in(&self, week: Week) -> Option<RunResult> {
        self.weeks.get(&week).copied()
    }

    pub(super) fn note(&mut self, game: &Game) {
        if game.setup().stakes.is_none() || game.is_untouched() {
            return;
        }
        let boards = game.rounds_passed();
        if boards > 0 && self.pool() < POOLS {
            self.boards.insert(game.id(), boards as u8);
        }
        // A friend's replay can deal a grade that is still locked.
        if let Some(grade) = game.grade_won().filter(|grade| *grade <= self.open_grade()) {
            self.grade_won = self.grade_won.max(grade);
        }
        if let Some(week) = game.setup().week() {
            let (score, hinted) = (game.score(), game.is_hinted());
            self.keep_best(
                week,
                RunResult {
                    boards,
                    score,
                    hinted,
                },
            );
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&id, &boards) in &other.boards {
            let ours = self.boards.entry(id).or_default();
            *ours = boards.max(*ours);
        }
        self.grade_won = self.grade_won.max(other.grade_won);
        for (&week, &result) in &other.weeks {
            self.keep_best(week, result);
        }
    }

    fn keep_best(&mut self, week: Week, result: RunResult) {
        let best = self.weeks.entry(week).or_insert(result);
        *best = result.max(*best);
    }
}
