//! Marathon: endless new boards, with two queues and bonus rounds.

use super::ladder::shrunk;
use super::{Levels, ModeSpec, ResultKind, Timing};
use crate::game::dice::{Dice, Stream};
use crate::game::levels::scatter::{Feature, scattered};
use crate::game::{
    Board, GameSettings, Item, Level, Millis, Pos, Prices, Rules, Scenery, Seating, Side, Terms,
};

pub const SPEC: ModeSpec = ModeSpec {
    id: "marathon",
    is_listed: true,
    rules: &[RULES, BONUS_ROUND_RULES],
    levels: Levels::Endless {
        last_round: Levels::MOST_ROUNDS,
        deal: round,
        level_of_round,
    },
    timing: Timing::Pace,
    queue_length: Some(3),
    result_kind: ResultKind::HighScores,
};

const RULES: Rules = Rules {
    id: "marathon-1",
    prices: Rules::STANDARD.prices.with(&[(Item::Alternated, 100)]),
    seating: Seating::TwoQueues,
    ..Rules::STANDARD
};

pub const BONUS_ROUND_RULES: Rules = Rules {
    id: "marathon-bonus-1",
    prices: Prices::NONE.with(&[(Item::Filled, 100)]),
    fast_factor: 1,
    pieces_fall: true,
    ..RULES
};

/// So many levels, and then a bonus round.
pub const LEVELS_PER_SET: u32 = 4;
const ROUNDS_PER_SET: u32 = LEVELS_PER_SET + 1;
const LEVELS_PER_SCENERY: u32 = 2;
const MOST_FEATURES: usize = 3;
/// Square, so that a tall window never turns it and pieces always fall downwards.
const BONUS_SIDE: usize = 7;
/// Level 1's times at Steady, before any of the countdown is moved into the flow.
const FIRST_DELAY_MS: Millis = 40_000;
const FIRST_TILE_MS: Millis = 8000;
const COUNTDOWN_PERCENT: u64 = 45;
/// From this cell of the pipe on, the water comes no sooner for starting early.
const CELLS_TO_CATCH_UP: Millis = 4;
const SHORTEST_DELAY_MS: Millis = 4000;
const SHORTEST_TILE_MS: Millis = 400;

/// The level that each feature first comes on. They come in the campaign's order.
const ARRIVALS: [(u32, Feature); 6] = [
    (2, Feature::FixedCrosses),
    (3, Feature::Outlet),
    (5, Feature::Prizes),
    (7, Feature::OneWay),
    (9, Feature::Gaps),
    (11, Feature::Pump),
];

/// The level that a round belongs to, both counted from 1. A bonus round shares the last one's.
fn level_of_round(round: u32) -> u32 {
    round - round / ROUNDS_PER_SET
}

fn round(seed: u64, round: u32, settings: GameSettings) -> Level {
    let level = level(seed, level_of_round(round));
    if !round.is_multiple_of(ROUNDS_PER_SET) {
        return with_early_water(level, COUNTDOWN_PERCENT, settings);
    }
    let mut board = Board::new(
        BONUS_SIDE,
        BONUS_SIDE,
        Pos::new(0, BONUS_SIDE - 1),
        Side::Right,
    );
    board.scenery = level.board.scenery;
    Level {
        board,
        terms: Terms::new(0, Some(20_000), 4000),
        rules: &BONUS_ROUND_RULES,
        ..level
    }
}

/// Keeps `percent` of the countdown, and gives the rest back over the first cells of the pipe.
pub(super) fn with_early_water(mut level: Level, percent: u64, settings: GameSettings) -> Level {
    if let Some(long_ms) = level.terms.delay_ms.filter(|_| !settings.long_countdowns) {
        let short_ms = (long_ms * percent / 100).max(SHORTEST_DELAY_MS);
        level.terms.delay_ms = Some(short_ms);
        level.terms.tile_ms += (long_ms - short_ms) / CELLS_TO_CATCH_UP;
    }
    level
}

/// A level with all of its countdown.
pub(super) fn level(seed: u64, number: u32) -> Level {
    let mut dice = Dice::new(seed, number, Stream::Board);
    let mut known: Vec<_> = ARRIVALS
        .iter()
        .filter(|(from, _)| *from <= number)
        .collect();
    dice.shuffle(&mut known);
    // A feature is always there on the level that it arrives on.
    known.sort_by_key(|(from, _)| *from != number);
    let count = (1 + number as usize / 4).min(MOST_FEATURES);
    let features: Vec<_> = known
        .iter()
        .take(count)
        .map(|(_, feature)| *feature)
        .collect();
    let (mut board, bag) = scattered(&features, &mut dice);
    board.scenery = Scenery::of_chapter(number.saturating_sub(1) / LEVELS_PER_SCENERY % 6);

    let delay_ms = shrunk(number, FIRST_DELAY_MS, 92, SHORTEST_DELAY_MS);
    let tile_ms = shrunk(number, FIRST_TILE_MS, 89, SHORTEST_TILE_MS);
    let terms = Terms {
        pumps_pay: true,
        ..Terms::new((7 + number).min(20), Some(delay_ms), tile_ms)
    };
    Level {
        number,
        name: String::new(),
        board,
        terms: terms.dealing_from(bag),
        rules: &RULES,
    }
}
