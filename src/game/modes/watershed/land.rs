//! The boards of a run.

use crate::game::{Board, Dice, Fitting, Gaps, Piece, Pos, Quantity, Scenery, Side, Tile};

const COLUMNS: usize = 10;
const ROWS: usize = 7;
const ROCKS: usize = 3;

const CROSS: Tile = Tile::Fixed(Piece::Cross);
const BONUS: Tile = Tile::Fitting(Fitting::Bonus, Piece::Horizontal);
const RESERVOIR: Tile = Tile::Fitting(Fitting::Reservoir, Piece::Horizontal);
const PUMP: Tile = Tile::Fitting(Fitting::Pump, Piece::Horizontal);

/// Each landscape's fixtures, and how many gaps it has.
const LANDSCAPES: [([Tile; 4], i32); 6] = [
    ([CROSS, BONUS, PUMP, CROSS], 0),
    ([BONUS, PUMP, BONUS, CROSS], 0),
    ([RESERVOIR, PUMP, BONUS, RESERVOIR], 0),
    ([BONUS, PUMP, CROSS, BONUS], 0),
    ([BONUS, PUMP, RESERVOIR, CROSS], 1),
    ([PUMP, BONUS, RESERVOIR, PUMP], 0),
];

pub fn board(landscape: u32, amount: impl Fn(Quantity) -> i32, mut dice: Dice) -> Board {
    let (usual, gaps) = LANDSCAPES[landscape as usize % LANDSCAPES.len()];
    let count = |usual: usize, quantity| usual.saturating_add_signed(amount(quantity) as isize);
    let mut places = places(&mut dice).into_iter();
    let source = places.next().unwrap_or_default();
    let heading = if source.column < COLUMNS / 2 {
        Side::Right
    } else {
        Side::Left
    };
    let mut board = Board::new(COLUMNS, ROWS, source, heading);
    board.scenery = Scenery::of_chapter(landscape);
    board.set_gaps(some_gaps(count(gaps as usize, Quantity::Gaps), &mut dice));

    // These keep one way round the border from doing for every board.
    for _ in 0..1 + landscape / 2 {
        if let Some(pos) =
            places.rfind(|pos| !Side::ALL.iter().any(|side| board.is_gap(*pos, *side)))
        {
            board.set(pos, Tile::Rock);
        }
    }
    let mut fixtures = usual
        .into_iter()
        .cycle()
        .take(count(usual.len(), Quantity::Fixtures));
    let first = usual.map(|_| fixtures.next().unwrap_or_default());
    let more_rocks = std::iter::repeat_n(Tile::Rock, count(0, Quantity::Rocks));
    let tiles = first
        .into_iter()
        .chain([Tile::Rock; ROCKS])
        .chain(fixtures)
        .chain(more_rocks);
    for (tile, pos) in tiles.zip(places) {
        let is_turned = dice.below(2) == 1;
        board.set(
            pos,
            match tile {
                Tile::Fitting(fitting, piece) if is_turned => {
                    Tile::Fitting(fitting, piece.turned())
                }
                _ => tile,
            },
        );
    }
    board
}

/// Cells of which no two touch, with those on the border last. The first has more room round it.
fn places(dice: &mut Dice) -> Vec<Pos> {
    let mut cells = Vec::from_iter(
        (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Pos::new(column, row))),
    );
    dice.shuffle(&mut cells);
    cells.sort_by_key(|pos| {
        !(1..COLUMNS - 1).contains(&pos.column) || !(1..ROWS - 1).contains(&pos.row)
    });
    let mut places: Vec<Pos> = Vec::new();
    for cell in cells {
        let is_clear =
            |(index, taken): (usize, &Pos)| taken.steps_to(cell) > 1 + usize::from(index == 0);
        if places.iter().enumerate().all(is_clear) {
            places.push(cell);
        }
    }
    places
}

/// Rows and columns by turns, and never in a corner.
fn some_gaps(count: usize, dice: &mut Dice) -> Gaps {
    let mut lines = |all: usize, count: usize| {
        let mut lines = Vec::from_iter(1..all - 1);
        dice.shuffle(&mut lines);
        lines.truncate(count);
        lines.sort_unstable();
        lines
    };
    Gaps {
        rows: lines(ROWS, count.div_ceil(2)),
        columns: lines(COLUMNS, count / 2),
    }
}
