//! A quarter turn clockwise, which stands a wide board upright in a tall window.
//!
//! Only what is shown is turned. Games, commands and records never are.

use super::{Board, Event, Gaps, Piece, Pos, Side, Step, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct QuarterTurn {
    /// Of the board before it is turned.
    rows: usize,
}

impl QuarterTurn {
    /// `None` for a board that is upright already.
    pub fn for_board(board: &Board) -> Option<Self> {
        (board.columns() > board.rows()).then_some(Self { rows: board.rows() })
    }

    pub fn pos(self, pos: Pos) -> Pos {
        Pos::new((self.rows - 1).saturating_sub(pos.row), pos.column)
    }

    pub fn undo(self, pos: Pos) -> Pos {
        Pos::new(pos.row, (self.rows - 1).saturating_sub(pos.column))
    }

    pub fn side(self, side: Side) -> Side {
        Side::ALL[(side as usize + 1) % Side::ALL.len()]
    }

    pub fn piece(self, piece: Piece) -> Piece {
        match piece {
            Piece::Horizontal => Piece::Vertical,
            Piece::Vertical => Piece::Horizontal,
            Piece::RightDown => Piece::LeftDown,
            Piece::LeftDown => Piece::LeftUp,
            Piece::LeftUp => Piece::RightUp,
            Piece::RightUp => Piece::RightDown,
            Piece::Cross => Piece::Cross,
            Piece::OneWay(heading) => Piece::OneWay(self.side(heading)),
        }
    }

    pub(super) fn step(self, step: Step) -> Step {
        Step {
            pos: self.pos(step.pos),
            entry: step.entry.map(|side| self.side(side)),
            exit: self.side(step.exit),
        }
    }

    pub(super) fn board(self, board: &Board) -> Board {
        let (source, heading) = board.source();
        let mut turned = Board::new(
            board.rows(),
            board.columns(),
            self.pos(source),
            self.side(heading),
        );
        for (pos, tile) in board.cells() {
            turned.set(self.pos(pos), self.tile(tile));
        }
        turned.scenery = board.scenery;
        let Gaps { rows, columns } = board.gaps();
        turned.set_gaps(Gaps {
            rows: columns.clone(),
            columns: rows.iter().rev().map(|row| self.rows - 1 - row).collect(),
        });
        turned
    }

    pub fn event(self, mut event: Event) -> Event {
        match &mut event {
            Event::Placed { pos, piece }
            | Event::Replaced {
                pos, old: piece, ..
            } => {
                (*pos, *piece) = (self.pos(*pos), self.piece(*piece));
            }
            Event::Refused { pos, .. } | Event::Entered { pos, .. } => *pos = self.pos(*pos),
            Event::FastFlowAsked(_)
            | Event::FastFlow
            | Event::WaterStarted
            | Event::NeedsMet
            | Event::NearSpill
            | Event::Ended => {}
        }
        event
    }

    fn tile(self, tile: Tile) -> Tile {
        match tile {
            Tile::Source(heading) => Tile::Source(self.side(heading)),
            Tile::Laid(piece) => Tile::Laid(self.piece(piece)),
            Tile::Fixed(piece) => Tile::Fixed(self.piece(piece)),
            Tile::Fitting(fitting, piece) => Tile::Fitting(fitting, self.piece(piece)),
            Tile::Empty | Tile::Rock | Tile::Outlet => tile,
        }
    }
}
