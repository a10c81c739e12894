//! Where a round that was lost gave out, and why.

use super::Round;
use crate::game::{Piece, Pos, Side, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LeakCause {
    /// A rock, the source, or a pipe with no opening on that side.
    ClosedSide,
    Edge,
    EmptyCell,
    WrongWay,
    OutletTooEarly,
    UnfinishedReplacement,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Leak {
    pub cause: LeakCause,
    /// The last cell that the water was in, and the side by which it left.
    pub from: Pos,
    pub side: Side,
    /// The cell that would not take it. At the edge there is none, and it is `from` again.
    pub culprit: Pos,
}

impl Leak {
    /// `None` unless the round is over, and lost or forfeited.
    pub fn of(round: &Round) -> Option<Self> {
        let last = round
            .path()
            .last()
            .filter(|_| round.is_over() && !round.is_passed() || round.forfeited_by().is_some())?;
        let board = round.board();
        let from = last.pos;
        let side = last.exit;
        let beyond = board.neighbour(from, side).filter(|_| !round.is_draining());
        let takes_water = |tile: Tile| {
            tile.piece()
                .and_then(|piece| piece.exit(side.opposite()))
                .is_some()
        };
        let cause = match beyond.and_then(|pos| board.get(pos)) {
            None if round.is_draining() => LeakCause::OutletTooEarly,
            None => LeakCause::Edge,
            Some(Tile::Empty) => LeakCause::EmptyCell,
            Some(tile) if takes_water(tile) => LeakCause::UnfinishedReplacement,
            Some(tile) if tile.piece() == Some(Piece::OneWay(side.opposite())) => {
                LeakCause::WrongWay
            }
            Some(_) => LeakCause::ClosedSide,
        };
        let culprit = beyond.unwrap_or(from);
        Some(Self {
            cause,
            from,
            side,
            culprit,
        })
    }
}
