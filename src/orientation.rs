//! Places on the screen, and the quarter turn that stands a wide board upright in a tall window.
//!
//! Games, commands and records are never turned: a [`Pos`] is always a cell as the record has it.
//! What is painted or spoken needs a [`ScreenPos`], and only an [`Orientation`] makes one of a cell.

use crate::game::{Board, Piece, Pos, Side, Step, Tile};

/// A cell as the player sees it, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ScreenPos {
    pub column: usize,
    pub row: usize,
}

impl ScreenPos {
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Orientation {
    #[default]
    AsRecorded,
    /// A quarter turn clockwise of a board that has so many rows.
    Turned { rows: usize },
}

impl Orientation {
    /// A board that `is_upright` is no wider than it is tall.
    pub fn of(board: &Board, is_upright: bool) -> Self {
        if is_upright && board.columns() > board.rows() {
            Self::Turned { rows: board.rows() }
        } else {
            Self::AsRecorded
        }
    }

    pub fn is_turned(self) -> bool {
        self != Self::AsRecorded
    }

    /// The number of columns and rows on the screen.
    pub fn size(self, board: &Board) -> (usize, usize) {
        match self {
            Self::AsRecorded => (board.columns(), board.rows()),
            Self::Turned { .. } => (board.rows(), board.columns()),
        }
    }

    /// Every cell, in the order that one reads them on the screen.
    pub fn cells(self, board: &Board) -> impl Iterator<Item = Pos> + use<> {
        let (columns, rows) = self.size(board);
        (0..columns * rows)
            .map(move |index| self.pos_on_board(ScreenPos::new(index % columns, index / columns)))
    }

    pub fn pos_on_screen(self, pos: Pos) -> ScreenPos {
        match self {
            Self::AsRecorded => ScreenPos::new(pos.column, pos.row),
            Self::Turned { rows } => ScreenPos::new(rows.saturating_sub(pos.row + 1), pos.column),
        }
    }

    pub fn pos_on_board(self, pos: ScreenPos) -> Pos {
        match self {
            Self::AsRecorded => Pos::new(pos.column, pos.row),
            Self::Turned { rows } => Pos::new(pos.row, rows.saturating_sub(pos.column + 1)),
        }
    }

    pub fn side_on_screen(self, side: Side) -> Side {
        match side {
            _ if !self.is_turned() => side,
            Side::Up => Side::Right,
            Side::Right => Side::Down,
            Side::Down => Side::Left,
            Side::Left => Side::Up,
        }
    }

    pub fn side_on_board(self, side: Side) -> Side {
        if self.is_turned() {
            self.side_on_screen(side).opposite()
        } else {
            side
        }
    }

    /// Its cell stays as the record has it.
    pub fn step_on_screen(self, step: Step) -> Step {
        Step {
            entry: step.entry.map(|side| self.side_on_screen(side)),
            exit: self.side_on_screen(step.exit),
            ..step
        }
    }

    pub fn piece_on_screen(self, piece: Piece) -> Piece {
        if self.is_turned() {
            piece.turned()
        } else {
            piece
        }
    }

    pub fn tile_on_screen(self, tile: Tile) -> Tile {
        match tile {
            Tile::Source(heading) => Tile::Source(self.side_on_screen(heading)),
            Tile::Laid(piece) => Tile::Laid(self.piece_on_screen(piece)),
            Tile::Fixed(piece) => Tile::Fixed(self.piece_on_screen(piece)),
            Tile::Fitting(fitting, piece) => Tile::Fitting(fitting, self.piece_on_screen(piece)),
            Tile::Empty | Tile::Rock | Tile::Outlet => tile,
        }
    }

    /// The sides on the screen at which a cell has a gap in the board's edge.
    pub fn gaps_on_screen(self, board: &Board, pos: Pos) -> Vec<Side> {
        let is_gap = |side: &Side| board.is_gap(pos, self.side_on_board(*side));
        Side::ALL.into_iter().filter(is_gap).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::tests::{any_game, seeded};

    #[test]
    fn water_passes_through_a_turned_piece_by_the_turned_sides() {
        let turned = Orientation::Turned { rows: 3 };
        for piece in Piece::ALL {
            for entry in Side::ALL {
                assert_eq!(
                    turned
                        .piece_on_screen(piece)
                        .exit(turned.side_on_screen(entry)),
                    piece.exit(entry).map(|exit| turned.side_on_screen(exit))
                );
            }
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn each_cell_has_one_place_on_screen_and_its_neighbours_stay_beside_it((game, _) in any_game()) {
            let board = game.round().board();
            let upright = Orientation::of(board, true);
            let (columns, rows) = upright.size(board);
            prop_assert!(columns <= rows);
            for (index, pos) in upright.cells(board).enumerate() {
                let seen = upright.pos_on_screen(pos);
                prop_assert_eq!(seen, ScreenPos::new(index % columns, index / columns));
                for (side, column, row) in [(Side::Right, 1, 0), (Side::Down, 0, 1)] {
                    let beside = ScreenPos::new(seen.column + column, seen.row + row);
                    if beside.column < columns && beside.row < rows {
                        let neighbour = board.neighbour(pos, upright.side_on_board(side));
                        prop_assert_eq!(neighbour, Some(upright.pos_on_board(beside)));
                    }
                }
            }
        }
    }
}
