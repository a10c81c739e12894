//! Where a search has got to.

use crate::game::{Piece, Pos, Side, Tray};

/// The open end of the pipe, and what is left to build on with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct OpenEnd {
    pub pos: Pos,
    pub heading: Side,
    pub tray: Tray,
    /// The crosses from the tray that the water has passed only once.
    pub open_crosses: u8,
}

impl OpenEnd {
    /// The end after `piece` is laid on `pos`, if it takes the water there.
    pub fn after_laying(self, pos: Pos, piece: Piece) -> Option<Self> {
        Some(Self {
            pos,
            heading: piece.exit(self.heading.opposite())?,
            tray: self.tray.without(piece),
            open_crosses: self.open_crosses + u8::from(piece == Piece::Cross),
        })
    }

    /// The end after the water has passed a piece that lies on `pos` already.
    pub fn after_passing(self, pos: Pos, piece: Piece) -> Option<Self> {
        let heading = piece.exit(self.heading.opposite())?;
        Some(Self {
            pos,
            heading,
            ..self
        })
    }
}
