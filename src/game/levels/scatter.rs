//! Boards made by chance, with a few fixtures well apart.
//!
//! The daily board comes from here, so what a seed gives must never change.

use crate::game::dice::Dice;
use crate::game::{Bag, Board, Fitting, Gaps, Piece, Pos, Side, Tile};

const COLUMNS: usize = 10;
const ROWS: usize = 7;
const ROCKS: usize = 3;

/// Something that a board may have, besides rocks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    FixedCrosses,
    Outlet,
    Prizes,
    OneWay,
    Gaps,
    Pump,
}

impl Feature {
    /// Every day's board depends on this order.
    pub const ALL: [Self; 6] = [
        Self::FixedCrosses,
        Self::Outlet,
        Self::Prizes,
        Self::OneWay,
        Self::Gaps,
        Self::Pump,
    ];

    /// The chapter of the campaign that brings it in, counted from 0.
    pub const fn chapter(self) -> u32 {
        self as u32
    }
}

/// A board with these features, and the bag that goes with it.
pub fn scattered(features: &[Feature], dice: &mut Dice) -> (Board, Bag) {
    let mut tiles = Vec::new();
    let mut gaps = Gaps::default();
    let mut bag = Bag::Plain;
    for feature in features {
        let mut fitting =
            |fitting| Tile::Fitting(fitting, [Piece::Horizontal, Piece::Vertical][dice.below(2)]);
        match feature {
            Feature::FixedCrosses => tiles.extend([Tile::Fixed(Piece::Cross); 2]),
            Feature::Outlet => tiles.push(Tile::Outlet),
            Feature::Prizes => tiles.extend([fitting(Fitting::Reservoir), fitting(Fitting::Bonus)]),
            Feature::Pump => tiles.push(fitting(Fitting::Pump)),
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

    let mut board = scatter(&tiles, dice);
    board.set_gaps(gaps);
    (board, bag)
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
        let distance = |other: &Pos| {
            other
                .column
                .abs_diff(pos.column)
                .max(other.row.abs_diff(pos.row))
        };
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
    let two_ahead = board
        .neighbour(source, heading)
        .and_then(|pos| board.neighbour(pos, heading));
    let places = std::iter::from_fn(take).filter(|pos| Some(*pos) != two_ahead);
    for (&tile, pos) in tiles.iter().zip(places) {
        board.set(pos, tile);
    }
    board
}
