//! Together: two players, one pipe and one score.

use super::{Levels, ModeSpec, ResultKind, Timing, campaign, marathon};
use crate::game::{Level, Rules, Seating};

pub const SPEC: ModeSpec = ModeSpec {
    id: "together",
    format: 2,
    is_listed: true,
    rules: Rules {
        seating: Seating::Partners,
        ..campaign::RULES
    },
    levels: Levels::Run {
        last_round: Levels::ENDLESS,
        deal: |seed, round, _| level(seed, round),
        level_of_round: std::convert::identity,
    },
    timing: Timing::Pace,
    queue_length: Some(3),
    result_kind: ResultKind::HighScores,
};

/// Marathon's level, with half as much again to fill.
fn level(seed: u64, number: u32) -> Level {
    let mut level = marathon::level(seed, number);
    level.terms.needs += level.terms.needs / 2;
    level
}
