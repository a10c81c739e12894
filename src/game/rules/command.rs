//! A move, as a value.

use crate::game::{Piece, Pos};

/// What a player gives to a game, what its record logs, and what the planner advises.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Lay the next piece on this cell.
    Place(Pos),
    FastFlow,
    /// Put the next piece aside, and take up any that was. It needs an upgrade, as the next does.
    Pocket,
    /// Give the next piece a quarter turn.
    Turn,
    /// The only kind of move that a puzzle takes.
    Tray(TrayMove),
}

impl Command {
    /// Where it lays the next piece, if it does.
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Place(pos) => Some(pos),
            Self::FastFlow | Self::Pocket | Self::Turn | Self::Tray(_) => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TrayMove {
    /// Any piece that lies there goes back to the tray.
    Lay(Pos, Piece),
    TakeBack(Pos),
    /// Either of those, as the rest of a stroke. It is undone with the move before.
    Draw(Pos, Option<Piece>),
    /// Take every piece back.
    Clear,
    Undo,
    Redo,
}
