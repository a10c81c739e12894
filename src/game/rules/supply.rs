//! Where a round's pieces come from.

use crate::game::{Bag, Dice, Piece, Tray};

/// This is all that tells a race from a puzzle.
///
/// Each layer matches on it once, to choose its controls, words or widgets, and asks no more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    /// A race. Each seat has a queue, which is dealt from this bag.
    Queues(Bag),
    /// A puzzle. All of its pieces are in view, and every one must be joined.
    Tray(Tray),
}

impl Supply {
    /// What a queue is filled from. A tray has no bag.
    pub fn bag(self) -> Option<Bag> {
        match self {
            Self::Queues(bag) => Some(bag),
            Self::Tray(_) => None,
        }
    }

    /// The pieces that lie ready from the start. Queues have none.
    pub fn tray(self) -> Tray {
        match self {
            Self::Queues(_) => Tray::default(),
            Self::Tray(tray) => tray,
        }
    }

    /// The pieces that come one after another.
    pub(in crate::game) fn deal(self, dice: Dice) -> impl Iterator<Item = Piece> {
        self.bag().map(|bag| bag.pieces(dice)).into_iter().flatten()
    }
}
