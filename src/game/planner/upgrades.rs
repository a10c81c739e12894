//! How a built-in player chooses an upgrade: it plans a few pipes with each, and compares their worth.

use super::stock::StockSearch;
use crate::game::{Choice, Game, Loadout, Quantity, Setup, Stock, Supply, watershed};

/// The boards that it tries an upgrade on come from these seeds, and never from the run's own.
const SAMPLE_SEEDS: [u64; 4] = [1 << 40, 2 << 40, 3 << 40, 4 << 40];

/// Of `choices`, the one after which its pipes are worth most.
pub fn best_choice(game: &Game, choices: &[Choice]) -> Choice {
    if let [only] = choices {
        return *only;
    }
    let held = game.loadout();
    // The boards a little way ahead, but none with a twist.
    let board = (game.level_number() + 2).min(watershed::BOARDS) / 3 * 3 - 1;
    let worth = |loadout| worth(game.setup(), board, loadout);
    // Only the upgrade that would be missed least is worth dropping.
    let drops = |choice: &Choice| match choice {
        Choice::Pass => None,
        Choice::Take { dropped, .. } => *dropped,
    };
    let spare = held
        .upgrades()
        .filter(|upgrade| choices.iter().any(|choice| drops(choice) == Some(upgrade)))
        .max_by_key(|upgrade| worth(held.without(upgrade)));
    let likely = choices
        .iter()
        .filter(|choice| drops(choice).is_none_or(|dropped| Some(dropped) == spare));
    let best = likely.max_by_key(|choice| held.after(**choice).map(worth));
    best.copied().unwrap_or(Choice::Pass)
}

fn worth(setup: Setup, board: u32, loadout: Loadout) -> i64 {
    let on_sample = |seed| {
        let level = Setup { seed, ..setup }.level_with(board, loadout)?;
        let Supply::Stock(left) = level.terms.supply else {
            return None;
        };
        let stock = Stock {
            left,
            next: None,
            has_pocket: false,
            pocket: None,
            turns_left: u32::try_from(loadout.amount(Quantity::Turns)).ok(),
        };
        let round = level.unplayed();
        Some(StockSearch::new(&round, stock, &[], 0)?.best_plan(&[], 1).1)
    };
    SAMPLE_SEEDS.into_iter().filter_map(on_sample).sum()
}
