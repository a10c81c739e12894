//! The result of a record, as `--score` prints it.

use serde::Serialize;

use crate::game::{Item, Millis, Round};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub score: i64,
    pub rounds: Vec<RoundOutcome>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct RoundOutcome {
    pub score: i64,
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
            filled: round.filled(),
            crossings: tally.count(Item::Crossing),
            replaced: tally.count(Item::Replaced),
            unused: tally.count(Item::Dry),
            passed: round.is_passed(),
            ended_ms: round.is_over().then(|| round.clock()),
        }
    }
}
