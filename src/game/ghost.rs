//! A finished game, as something to race against.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::log::RoundLog;
use super::{ResultKind, Setup};

/// Whose game a ghost is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rival {
    /// A replay or a high score, which is raced at its own pace.
    Record,
    /// The player's best on one board, which they race at the pace of their choice.
    Best,
    /// The same on a daily board, where it comes unasked.
    BestOfDay,
    /// Whoever sent a challenge.
    Friend,
}

/// What two games are compared by.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contest {
    /// The score of a game that goes on until it is lost.
    Score,
    Board,
    Run,
    Puzzle,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ghost {
    pub rival: Rival,
    /// A challenge has the same one wherever it is pasted.
    pub id: u64,
    pub setup: Setup,
    /// That of an own level.
    pub level_name: String,
    pub rounds: Vec<RoundLog>,
    pub finish: Finish,
}

impl Ghost {
    /// Some hours of play. A longer game is no ghost and no challenge, so a saved game has room for one.
    pub const MOST_MOVES: usize = 20_000;

    /// Whether the two were played on one board, with the same pieces and at the same pace.
    pub fn has_deal_of(&self, other: &Self) -> bool {
        let deal = |ghost: &Self| {
            let first = ghost.rounds.first().map(|it| (it.board.clone(), it.terms));
            // An own puzzle has a seed, and no use for it.
            let setup = (ghost.contest() != Contest::Puzzle).then_some(Setup {
                chosen_seed: false,
                ..ghost.setup
            });
            (ghost.setup.mode, setup, first)
        };
        deal(self) == deal(other)
    }

    pub fn contest(&self) -> Contest {
        if self.setup.stakes.is_some() {
            Contest::Run
        } else if self.setup.mode.result_kind() == ResultKind::HighScores {
            Contest::Score
        } else if self.rounds.iter().all(|round| round.rules.keeps_score()) {
            Contest::Board
        } else {
            Contest::Puzzle
        }
    }
}

/// What a game has come to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Finish {
    pub rounds_passed: u32,
    pub score: i64,
    pub hints: u32,
    pub moves: u32,
}

impl Finish {
    /// Whether this is better than the finish of `ghost`.
    ///
    /// A win beats a loss, and in a run more boards beat any score. Two solved puzzles compare hints, and then moves.
    pub fn against(self, ghost: &Ghost) -> Ordering {
        let rank = |finish: Self| match ghost.contest() {
            Contest::Score => [finish.score, 0, 0],
            Contest::Board | Contest::Run => [finish.rounds_passed.into(), finish.score, 0],
            Contest::Puzzle if finish.rounds_passed == 0 => [0; 3],
            Contest::Puzzle => [1, -i64::from(finish.hints), -i64::from(finish.moves)],
        };
        rank(self).cmp(&rank(ghost.finish))
    }
}
