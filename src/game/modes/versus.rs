//! Versus: two players share one pipe, and each piece counts for whoever laid it.

use super::{Levels, ModeSpec, ResultKind, Timing};
use crate::game::dice::{Dice, Stream};
use crate::game::levels::scatter::scattered;
use crate::game::{Item, Level, Prices, Rules, Scenery, Seating, Terms};

pub const SPEC: ModeSpec = ModeSpec {
    id: "versus",
    is_listed: true,
    rules: &[RULES, RULES_WITHOUT_WAITS, RULES_WITH_FORFEITS],
    levels: Levels::Endless {
        last_round: MOST_ROUNDS,
        deal: |seed, round, _| level(seed, round),
        level_of_round: std::convert::identity,
    },
    timing: Timing::Pace,
    queue_length: Some(3),
    result_kind: ResultKind::Match,
};

const RULES: Rules = Rules {
    id: "versus-3",
    prices: Prices::NONE.with(&[
        (Item::Filled, 100),
        (Item::Crossing, 200),
        (Item::Replaced, -50),
        (Item::Misfit, -150),
        (Item::Dry, -25),
    ]),
    fast_factor: 1,
    seating: Seating::Rivals,
    // With the price of a misfit, it makes pressing without looking lose at any speed.
    misfit_wait_ms: Some(2000),
    ..Rules::STANDARD
};

/// Only stored records are played by these, and by the next.
pub const RULES_WITHOUT_WAITS: Rules = Rules {
    id: "versus-2",
    misfit_wait_ms: None,
    ..RULES
};

pub const RULES_WITH_FORFEITS: Rules = Rules {
    id: "versus-1",
    dead_end_forfeits: true,
    ..RULES_WITHOUT_WAITS
};

/// Drawn rounds could otherwise go on for ever.
const MOST_ROUNDS: u32 = 5;

/// Odd, so that one rival has more of a complete pipe than the other.
pub const FULL_LENGTH: u32 = 21;

/// Rocks only, and no Needs: the round lasts until the pipe is complete, or the water spills.
fn level(seed: u64, number: u32) -> Level {
    let mut dice = Dice::new(seed, number, Stream::Board);
    let (mut board, bag) = scattered(&[], &mut dice);
    board.scenery = Scenery::of_chapter(dice.below(6) as u32);
    let terms = Terms {
        full_length: Some(FULL_LENGTH),
        ..Terms::new(0, Some(12_000), 3000)
    };
    Level {
        number,
        name: String::new(),
        board,
        terms: terms.dealing_from(bag),
        rules: &RULES,
    }
}
