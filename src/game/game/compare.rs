//! How a game stands to another, and to a level.

use super::Game;
use crate::game::{Finish, Level, Millis};

/// How far a game has got. It is greater after anything that is worth saving.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stage {
    is_over: bool,
    round: u32,
    moves: usize,
    clock: Millis,
    hints: u32,
}

impl Game {
    /// Whether every move of `other` is one of this game's too.
    pub fn has_all_moves_of(&self, other: &Self) -> bool {
        let mut ours = self.logs();
        other.logs().all(|theirs| {
            ours.next().is_some_and(|ours| {
                ours.choice == theirs.choice && ours.moves.starts_with(&theirs.moves)
            })
        })
    }

    /// Whether the two began on the same board of the same slot, with the same pieces to come.
    pub fn has_start_of(&self, other: &Self) -> bool {
        let start = |game: &Self| {
            let first = game.earlier_rounds.first().unwrap_or(&game.log);
            let seed = first
                .terms
                .supply
                .tray()
                .is_empty()
                .then_some(game.setup.seed);
            (game.slot(), seed, first.board.clone(), first.terms)
        };
        start(self) == start(other)
    }

    /// What it has come to so far.
    pub fn finish(&self) -> Finish {
        Finish {
            rounds_passed: self.rounds_passed(),
            score: self.score(),
            hints: self.hints,
            moves: self.logs().map(|log| log.moves.len() as u32).sum(),
        }
    }

    pub fn is_further_than(&self, other: &Self) -> bool {
        self.stage() > other.stage()
    }

    pub fn stage(&self) -> Stage {
        Stage {
            is_over: self.is_over(),
            round: self.round_number(),
            moves: self.log.moves.len(),
            clock: self.round.clock(),
            hints: self.hints,
        }
    }

    /// Whether the game is on `level` as that is now, and not as it was before an edit.
    pub fn is_on(&self, level: &Level) -> bool {
        let played = Level {
            board: self.log.board.clone(),
            terms: self.log.terms,
            rules: self.log.rules,
            ..level.clone()
        };
        played.plays_like(&self.setup.paced(level.clone()))
    }
}
