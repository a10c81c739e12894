//! The result of a record, as `--score` prints it.

use serde::Serialize;

use super::{Record, Rerun};
use crate::game::{Fault, Invalid, Item, Location, Millis, Round, Seating};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub score: i64,
    /// For Versus only: the seat that won the match, or none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<Option<usize>>,
    pub rounds: Vec<RoundOutcome>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct RoundOutcome {
    pub score: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scores: Option<[i64; 2]>,
    pub filled: usize,
    pub crossings: u32,
    pub replaced: u32,
    pub unused: u32,
    pub passed: bool,
    pub ended_ms: Option<Millis>,
}

impl Record {
    /// Plays each round to its end.
    pub fn outcome(&self) -> Outcome {
        self.play().0
    }

    /// The same, with the first of the faults that show only when the game is played.
    pub(super) fn play(&self) -> (Outcome, Option<Invalid>) {
        let (mut winner, mut fault) = (None, None);
        let rounds = Rerun::map_rounds(self, |rerun| {
            winner = rerun.game.winner();
            fault = fault.take().or_else(|| self.fault_after(rerun));
            RoundOutcome::of(rerun.game.round())
        });
        let outcome = Outcome {
            score: rounds.iter().map(|round| round.score).sum(),
            winner: (self.mode.seating() == Seating::Rivals)
                .then(|| winner.map(|seat| seat as usize)),
            rounds,
        };
        (outcome, fault)
    }

    fn fault_after(&self, rerun: &Rerun) -> Option<Invalid> {
        let round = rerun.round;
        if let Some(index) = rerun.move_without_piece {
            return Some(Fault::NoPieceLeft.at(Location::Move { round, index }));
        }
        let game = &rerun.game;
        let has_won_run = game.setup().stakes.is_some() && game.is_over();
        let is_last =
            !game.round().is_over() || game.lives() == 0 || game.winner().is_some() || has_won_run;
        (is_last && round + 1 < self.rounds.len())
            .then(|| Fault::RoundAfterLoss.at(Location::Round(round + 1)))
    }
}

impl RoundOutcome {
    fn of(round: &Round) -> Self {
        let tally = round.tally();
        Self {
            score: tally.total(),
            scores: (round.rules().seating == Seating::Rivals).then(|| round.points_by_seat()),
            filled: round.filled(),
            crossings: tally.count(Item::Crossing),
            replaced: tally.count(Item::Replaced),
            unused: tally.count(Item::Dry),
            passed: round.is_passed(),
            ended_ms: round.is_over().then(|| round.clock()),
        }
    }
}
