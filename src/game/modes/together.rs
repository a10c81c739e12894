//! Together: two players, one pipe and one score.

use super::{Levels, ModeSpec, ResultKind, Timing, marathon};
use crate::game::{GameSettings, Level, Rules, Seating};

pub const SPEC: ModeSpec = ModeSpec {
    id: "together",
    is_listed: true,
    rules: &[RULES],
    levels: Levels::Endless {
        last_round: Levels::MOST_ROUNDS,
        deal: level,
        level_of_round: std::convert::identity,
    },
    timing: Timing::Pace,
    queue_length: Some(3),
    result_kind: ResultKind::HighScores,
};

const RULES: Rules = Rules {
    id: "together-1",
    seating: Seating::Partners,
    ..Rules::STANDARD
};

/// Less than Marathon's, as two lay pipe faster than one.
const COUNTDOWN_PERCENT: u64 = 30;

/// Marathon's level, with half as much again to fill.
fn level(seed: u64, number: u32, settings: GameSettings) -> Level {
    let mut level = marathon::level(seed, number);
    level.rules = &RULES;
    level.terms.needs += level.terms.needs / 2;
    marathon::with_early_water(level, COUNTDOWN_PERCENT, settings)
}
