//! Classic: a steady goal, and spare pieces cost nothing.

use super::ladder::Ladder;
use super::{Levels, ModeSpec, ResultKind, Timing};
use crate::game::{Item, Prices, Rules};

pub const SPEC: ModeSpec = ModeSpec {
    id: "classic",
    is_listed: true,
    rules: &[RULES],
    levels: Levels::Endless {
        last_round: Levels::MOST_ROUNDS,
        deal: |seed, round, settings| LADDER.level(seed, round, settings),
        level_of_round: std::convert::identity,
    },
    timing: Timing::DelayAndSpeed,
    queue_length: None,
    result_kind: ResultKind::HighScores,
};

const RULES: Rules = Rules {
    id: "classic-1",
    prices: Prices::NONE.with(&[
        (Item::Filled, 50),
        (Item::Crossing, 100),
        (Item::Replaced, -75),
        (Item::Passed, 200),
    ]),
    fast_factor: 1,
    replace_ms: 0,
    has_fixtures: false,
    plain_bag_only: true,
    ..Rules::STANDARD
};

const LADDER: Ladder = Ladder {
    rules: &RULES,
    columns: 9,
    rows: 7,
    source_on_border: true,
    first_needs: 15,
    needs_step: 0,
    most_needs: 15,
    delay_percent: 95,
    tile_percent: 92,
};
