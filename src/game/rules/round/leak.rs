//! Where the water gives out, or is bound to, and why.

use super::Round;
use crate::game::{Piece, Pos, Side, Step, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LeakCause {
    Rock,
    Source,
    /// A pipe with no opening on that side.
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
    /// The last cell of the pipe, and the side by which the water leaves it.
    pub from: Pos,
    pub side: Side,
    /// The cell that will not take it. At the edge there is none, and it is `from` again.
    pub culprit: Pos,
}

impl Leak {
    /// `None` unless the round is over, and lost or forfeited.
    pub fn of(round: &Round) -> Option<Self> {
        let is_lost = round.is_over() && !round.is_passed() || round.forfeited_by().is_some();
        is_lost.then(|| Self::at_open_end(round))
    }

    /// The leak to come, if the pipe cannot be built on and would lose as it lies.
    pub fn at_dead_end(round: &Round) -> Option<Self> {
        let is_stuck = round.cell_to_build_on().is_none() && !round.wins_as_it_lies();
        (!round.is_over() && (is_stuck || round.at_fault().is_some()))
            .then(|| Self::at_open_end(round))
    }

    fn at_open_end(round: &Round) -> Self {
        let board = round.board();
        let Step {
            pos: from,
            exit: side,
            ..
        } = round.open_end();
        let beyond = board
            .neighbour(from, side)
            .filter(|_| !round.reaches_outlet());
        let takes_water = |tile: Tile| {
            tile.piece()
                .and_then(|piece| piece.exit(side.opposite()))
                .is_some()
        };
        let cause = match beyond.and_then(|pos| board.get(pos)) {
            None if round.reaches_outlet() => LeakCause::OutletTooEarly,
            None => LeakCause::Edge,
            Some(Tile::Empty) => LeakCause::EmptyCell,
            Some(Tile::Rock) => LeakCause::Rock,
            Some(Tile::Source(_)) => LeakCause::Source,
            Some(tile) if takes_water(tile) => LeakCause::UnfinishedReplacement,
            Some(tile) if tile.piece().and_then(Piece::arrow) == Some(side.opposite()) => {
                LeakCause::WrongWay
            }
            Some(_) => LeakCause::ClosedSide,
        };
        Self {
            cause,
            from,
            side,
            culprit: beyond.unwrap_or(from),
        }
    }
}
