//! Arcade: a rising goal, and every dry piece costs points.

use super::ladder::Ladder;
use super::{Levels, ModeSpec, ResultKind, Timing};
use crate::game::{Item, Prices, Rules};

pub const SPEC: ModeSpec = ModeSpec {
    id: "arcade",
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
    id: "arcade-1",
    prices: Prices::NONE.with(&[
        (Item::Filled, 100),
        (Item::Crossing, 500),
        (Item::Replaced, -100),
        (Item::Dry, -100),
    ]),
    replace_ms: 600,
    has_fixtures: false,
    plain_bag_only: true,
    ..Rules::STANDARD
};

const LADDER: Ladder = Ladder {
    rules: &RULES,
    columns: 10,
    rows: 7,
    source_on_border: false,
    first_needs: 10,
    needs_step: 2,
    most_needs: 40,
    delay_percent: 90,
    tile_percent: 85,
};
