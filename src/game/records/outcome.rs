//! The result of a record, as `--score` prints it.

use serde::Serialize;

use crate::game::{Item, Millis, Round, Seating};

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

impl RoundOutcome {
    pub(super) fn of(round: &Round) -> Self {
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
