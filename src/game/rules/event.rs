//! What the model tells drawing, sound and speech.

use crate::game::{Item, Piece, Pos, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Placed {
        pos: Pos,
        piece: Piece,
    },
    Replaced {
        pos: Pos,
        old: Piece,
        points: i64,
    },
    /// A rival's piece on the open end does not join, and they must wait.
    Misfit {
        pos: Pos,
        points: i64,
    },
    /// A puzzle's piece has gone back to the tray.
    TakenBack {
        pos: Pos,
        piece: Piece,
    },
    Refused {
        pos: Pos,
        why: Refusal,
    },
    /// The next piece has changed places with the one that was put aside, if any was.
    Pocketed,
    /// The next piece has made a quarter turn.
    Turned,
    /// One of two players wants fast flow, and waits for the other.
    FastFlowAsked(Seat),
    FastFlow,
    WaterStarted,
    /// The water entered a cell, and earned `item` for it.
    Entered {
        pos: Pos,
        item: Item,
        points: i64,
    },
    /// The water has come within one piece of the open end.
    NearSpill,
    /// The round is over.
    Ended,
}

impl Event {
    /// Whether it tells of a command that was accepted.
    pub fn is_move(&self) -> bool {
        matches!(
            self,
            Self::Placed { .. }
                | Self::TakenBack { .. }
                | Self::Pocketed
                | Self::Turned
                | Self::FastFlowAsked(_)
                | Self::FastFlow
        )
    }
}

/// Why a piece cannot go on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    RoundOver,
    FastFlow,
    Replacing,
    OffBoard,
    Source,
    /// A rock, a fixed pipe or the outlet.
    Fixture,
    Wet,
    /// A twist forbids replacing.
    Cemented,
    ColumnFull,
    /// The tray has no such piece.
    NoneLeft,
    /// The tray has no piece that takes a stroke this way.
    NotInTray,
    /// Between rivals, a piece that is joined to the source stays.
    Joined,
    /// Between rivals, the piece would leave the pipe no room to be completed.
    DeadEnd,
    /// A rival waits after a misfit or a dead end.
    Waiting,
    /// The lesson asks for another cell.
    NotTheMarkedCell,
    /// The lesson asks for fast flow.
    LessonIsBuilt,
}
