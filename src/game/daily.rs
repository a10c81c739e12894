//! The board of the day.
//!
//! Everyone must get the same board on a day in every release, so test vectors pin this module.

use serde::{Deserialize, Serialize};

use super::deal::{Dice, Stream};
use super::{
    Bag, Board, Device, Game, GameKind, Gaps, Level, Pace, Piece, Pos, Settings, Setup, Side,
    Terms, Tile, planner,
};

/// A date, as in 20261225. A number that is no date still has its board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u64);

const COLUMNS: usize = 10;
const ROWS: usize = 7;
const FEATURES_PER_DAY: usize = 3;
const ROCKS: usize = 3;

/// Something that a day may have, besides rocks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    FixedCrosses,
    Outlet,
    Prizes,
    OneWay,
    Gaps,
    Pump,
}

fn choose_features(dice: &mut Dice) -> [Feature; FEATURES_PER_DAY] {
    let mut features = [
        Feature::FixedCrosses,
        Feature::Outlet,
        Feature::Prizes,
        Feature::OneWay,
        Feature::Gaps,
        Feature::Pump,
    ];
    dice.shuffle(&mut features);
    std::array::from_fn(|index| features[index])
}

pub fn features(Day(seed): Day) -> [Feature; FEATURES_PER_DAY] {
    choose_features(&mut Dice::new(seed, 0, Stream::Board))
}

/// The score to aim for: what the best built-in player makes of the day, at the Brisk pace.
pub fn par(day: Day) -> i64 {
    let settings = Settings {
        pace: Pace::Brisk,
        ..Settings::DEFAULT
    };
    let mut game = Game::new(Setup::new(GameKind::Daily(day), settings), 0);
    planner::play(&mut game, planner::Skill::Best);
    game.score()
}

pub fn level(Day(seed): Day) -> Level {
    let mut dice = Dice::new(seed, 0, Stream::Board);
    let features = choose_features(&mut dice);

    let (mut tiles, mut gaps, mut bag) = (Vec::new(), Gaps::default(), Bag::Plain);
    for feature in features {
        let mut device =
            |device| Tile::Device(device, [Piece::Horizontal, Piece::Vertical][dice.below(2)]);
        match feature {
            Feature::FixedCrosses => tiles.extend([Tile::Fixed(Piece::Cross); 2]),
            Feature::Outlet => tiles.push(Tile::Outlet),
            Feature::Prizes => tiles.extend([device(Device::Reservoir), device(Device::Bonus)]),
            Feature::Pump => tiles.push(device(Device::Pump)),
            Feature::OneWay => {
                tiles.push(Tile::Fixed(Piece::OneWay(Side::ALL[dice.below(4)])));
                bag = Bag::WithOneWay;
            }
            Feature::Gaps => {
                gaps.rows.push(dice.below(ROWS));
                gaps.columns.push(dice.below(COLUMNS));
            }
        }
    }
    tiles.extend([Tile::Rock; ROCKS]);

    let mut board = scatter(&tiles, &mut dice);
    board.set_gaps(gaps);
    Level {
        number: 1,
        board,
        terms: Terms::new(16 + dice.below(5) as u32, Some(40_000), 6000),
        bag,
        name: String::new(),
    }
}

/// Puts the source and `tiles` off the border and apart, so that none can wall another in.
/// The last rocks are left out if there is no room for them.
fn scatter(tiles: &[Tile], dice: &mut Dice) -> Board {
    let inner =
        (1..ROWS - 1).flat_map(|row| (1..COLUMNS - 1).map(move |column| Pos::new(column, row)));
    let mut free: Vec<_> = inner.collect();
    dice.shuffle(&mut free);
    let mut take = || {
        let pos = free.pop()?;
        let distance =
            |other: &Pos| (other.column.abs_diff(pos.column)).max(other.row.abs_diff(pos.row));
        free.retain(|other| distance(other) > 1);
        Some(pos)
    };

    let source = take().unwrap_or_default();
    let heading = if source.column < COLUMNS / 2 {
        Side::Right
    } else {
        Side::Left
    };
    let mut board = Board::new(COLUMNS, ROWS, source, heading);
    let two_ahead =
        (board.neighbour(source, heading)).and_then(|pos| board.neighbour(pos, heading));
    let places = std::iter::from_fn(take).filter(|pos| Some(*pos) != two_ahead);
    for (&tile, pos) in tiles.iter().zip(places) {
        board.set(pos, tile);
    }
    board
}
