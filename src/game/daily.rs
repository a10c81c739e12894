//! The board of the day.
//!
//! Its seed is the date, as in 20261225. Everyone must get the same board from it in every
//! release, so test vectors pin this module.

use super::deal::{Dice, Layout, Purpose};
use super::{Board, Device, Gaps, Piece, Pos, Side, Terms, Tile};

const COLUMNS: usize = 10;
const ROWS: usize = 7;
const FEATURES_A_DAY: usize = 3;
const ROCKS: usize = 3;

#[derive(Clone, Copy)]
enum Feature {
    FixedCrosses,
    Outlet,
    Prizes,
    OneWay,
    Gaps,
    Pump,
}

pub fn layout(seed: u64) -> Layout {
    let mut dice = Dice::new(seed, 0, Purpose::Board);
    let mut features = [
        Feature::FixedCrosses,
        Feature::Outlet,
        Feature::Prizes,
        Feature::OneWay,
        Feature::Gaps,
        Feature::Pump,
    ];
    dice.shuffle(&mut features);

    let (mut tiles, mut gaps, mut one_way_pieces) = (Vec::new(), Gaps::default(), false);
    for feature in &features[..FEATURES_A_DAY] {
        let mut device =
            |device| Tile::Device(device, [Piece::Horizontal, Piece::Vertical][dice.below(2)]);
        match feature {
            Feature::FixedCrosses => tiles.extend([Tile::Fixed(Piece::Cross); 2]),
            Feature::Outlet => tiles.push(Tile::Outlet),
            Feature::Prizes => tiles.extend([device(Device::Reservoir), device(Device::Bonus)]),
            Feature::Pump => tiles.push(device(Device::Pump)),
            Feature::OneWay => {
                tiles.push(Tile::Fixed(Piece::OneWay(Side::ALL[dice.below(4)])));
                one_way_pieces = true;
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
    Layout {
        board,
        terms: Terms {
            needs: 16 + dice.below(5) as u32,
            delay_ms: Some(20_000),
            tile_ms: 3000,
        },
        one_way_pieces,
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
