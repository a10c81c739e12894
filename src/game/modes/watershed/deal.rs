//! What a seed deals in a run: each board's terms, its twist, and the offer that follows it.

use super::land::board;
use super::{Stakes, TWISTS, UPGRADES};
use crate::game::{
    Clause, Cue, Dice, Family, Gain, Level, Loadout, Millis, Modifier, Piece, Prices, Quantity,
    Rhythm, Rules, Stream, Supply, Terms, Tray,
};

pub const RULES: Rules = Rules {
    id: "watershed-1",
    prices: Prices::NONE,
    fast_factor: 1,
    replace_ms: 0,
    plain_bag_only: true,
    modifiers: &[
        Modifier::new("piece")
            .named("Pipe")
            .says("Each piece pays 10, times the multiplier.")
            .does(&[Clause::Scores(Cue::Any, Rhythm::Each, Gain::Points(10))]),
        Modifier::new("crossing")
            .named("Crossing")
            .says("Each crossing raises the multiplier by 1.")
            .does(&[Clause::Scores(Cue::Crossing, Rhythm::Each, Gain::Raise(1))]),
        Modifier::new("pump")
            .named("Pump")
            .says("A pump raises the multiplier by 1.")
            .does(&[Clause::Scores(Cue::Pump, Rhythm::Each, Gain::Raise(1))]),
        Modifier::new("bonus")
            .named("Bonus pipe")
            .says("A bonus pipe pays 40 more.")
            .does(&[Clause::Scores(Cue::Bonus, Rhythm::Each, Gain::Points(40))]),
        Modifier::new("reservoir")
            .named("Reservoir")
            .says("A reservoir pays 20 more.")
            .does(&[Clause::Scores(
                Cue::Reservoir,
                Rhythm::Each,
                Gain::Points(20),
            )]),
    ],
    ..Rules::STANDARD
};

pub const BOARDS: u32 = 12;
/// A player who misses the last target with a life to spare gets another last board.
pub const LAST_ROUND: u32 = BOARDS + 1;
const BOARDS_PER_LANDSCAPE: u32 = 2;
const BOARDS_PER_TWIST: u32 = 3;
const OFFERED: usize = 3;

/// On the first grade. `docs/planner.md` tells how they were set.
const TARGETS: [i64; BOARDS as usize] = [
    200, 350, 600, 1100, 1800, 2500, 4500, 7500, 11_000, 16_000, 22_000, 28_000,
];
const FIRST_STOCK: i32 = 21;
/// What each new landscape adds to the stock.
const MORE_STOCK: i32 = 2;
const DELAY_MS: Millis = 30_000;
const TILE_MS: Millis = 6000;

/// The board that a round counts as.
pub fn board_of_round(round: u32) -> u32 {
    round.clamp(1, BOARDS)
}

/// The round's own twist takes the place of any in `loadout`.
pub fn level(seed: u64, round: u32, stakes: Stakes, mut loadout: Loadout) -> Level {
    let number = board_of_round(round);
    let landscape = (number - 1) / BOARDS_PER_LANDSCAPE;
    loadout.twist = twist_of(seed, number);
    let amount = |quantity| stakes.amount(quantity) + loadout.amount(quantity);
    let pieces = FIRST_STOCK
        + MORE_STOCK * landscape as i32
        + amount(Quantity::Pieces)
        + loadout.passes as i32;
    let climb = amount(Quantity::ClimbPercent) * (number as i32 - 1) / (BOARDS as i32 - 1);
    let percent = i64::from((100 + climb) * (100 + amount(Quantity::TargetPercent)) / 100);
    Level {
        number,
        name: String::new(),
        board: board(landscape, amount, Dice::new(seed, round, Stream::Board)),
        terms: Terms {
            supply: Supply::Stock(stock(
                pieces,
                loadout,
                Dice::new(seed, round, Stream::Stock),
            )),
            target: Some(rounded(TARGETS[number as usize - 1] * percent / 100)),
            loadout,
            ..Terms::new(0, Some(DELAY_MS), TILE_MS)
        },
        rules: &RULES,
    }
}

/// `count` pieces, as near as can be to the same number of each kind, and those that upgrades add.
fn stock(count: i32, loadout: Loadout, mut dice: Dice) -> Tray {
    let mut kinds = Piece::BASIC;
    dice.shuffle(&mut kinds);
    let clauses = loadout.modifiers().flat_map(|modifier| modifier.clauses);
    let added = clauses.flat_map(|clause| match clause {
        Clause::Stocks(symbols) => symbols.chars(),
        _ => "".chars(),
    });
    let usual = kinds.into_iter().cycle().take(count.max(1) as usize);
    usual.chain(added.filter_map(Piece::from_symbol)).collect()
}

/// Down to two significant figures, so that it is easy to keep in mind.
fn rounded(points: i64) -> i64 {
    let step = 10_i64.pow(points.max(10).ilog10() - 1);
    points / step * step
}

/// The twist of a board, if it has one. No run has the same twice.
fn twist_of(seed: u64, board: u32) -> Option<&'static Modifier> {
    let twists = shuffled(TWISTS, Dice::new(seed, 0, Stream::Twists));
    twists
        .get((board / BOARDS_PER_TWIST) as usize)
        .copied()
        .filter(|_| board.is_multiple_of(BOARDS_PER_TWIST))
}

/// The first board after `board` that has a twist, and that twist.
pub fn next_twist(seed: u64, board: u32) -> Option<(u32, &'static Modifier)> {
    (board + 1..=BOARDS).find_map(|board| Some((board, twist_of(seed, board)?)))
}

/// Upgrades of three families. One is of a family that is held, so that a plan can come together.
///
/// With no room left, held upgrades take the place of two, and taking one doubles it.
pub fn offers(seed: u64, round: u32, pool: u32, held: Loadout) -> Vec<&'static Modifier> {
    let mut open = shuffled(UPGRADES, Dice::new(seed, round, Stream::Offers));
    let to_double = open
        .iter()
        .copied()
        .filter(|it| held.is_full() && held.can_double(it));
    let to_double = Vec::from_iter(to_double.take(OFFERED - 1));
    open.retain(|upgrade| upgrade.pool <= pool && !held.holds(upgrade));
    let is_kin = |upgrade: &&&Modifier| {
        upgrade.family != Some(Family::Tools)
            && held.upgrades().any(|it| it.family == upgrade.family)
    };
    let mut offers = Vec::from_iter(open.iter().find(is_kin).copied());
    for upgrade in open {
        if offers.len() < OFFERED && offers.iter().all(|it| it.family != upgrade.family) {
            offers.push(upgrade);
        }
    }
    offers.truncate(OFFERED - to_double.len());
    [offers, to_double].concat()
}

fn shuffled(table: &'static [Modifier], mut dice: Dice) -> Vec<&'static Modifier> {
    let mut rows = Vec::from_iter(table);
    dice.shuffle(&mut rows);
    rows
}
