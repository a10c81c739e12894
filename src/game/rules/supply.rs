//! Where a round's pieces come from.

use crate::game::{Bag, Dice, Piece, Tray};

/// This is all that tells a race from a puzzle, or from a board of a run.
///
/// Each layer matches on it once, to choose its controls, words or widgets, and asks no more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    /// A race. Each seat has a queue, which is dealt from this bag.
    Queues(Bag),
    /// A puzzle. All of its pieces are in view, and every one must be joined.
    Tray(Tray),
    /// A race whose queue ends. These pieces come, in an order that the player does not know.
    Stock(Tray),
}

impl Supply {
    /// What an endless queue is filled from.
    pub fn bag(self) -> Option<Bag> {
        match self {
            Self::Queues(bag) => Some(bag),
            Self::Tray(_) | Self::Stock(_) => None,
        }
    }

    /// The pieces that lie ready from the start. Queues have none.
    pub fn tray(self) -> Tray {
        match self {
            Self::Queues(_) | Self::Stock(_) => Tray::default(),
            Self::Tray(tray) => tray,
        }
    }

    /// The first `count` pieces that come one after another. A stock comes whole.
    pub(in crate::game) fn deal(self, dice: Dice, count: usize) -> Vec<Piece> {
        match self {
            Self::Queues(bag) => bag.pieces(dice).take(count).collect(),
            Self::Tray(_) => Vec::new(),
            Self::Stock(stock) => spread_out(stock, dice),
        }
    }
}

/// Shuffles so that of a kind with three pieces, one comes in each third.
fn spread_out(stock: Tray, mut dice: Dice) -> Vec<Piece> {
    const STEPS: usize = 1000;
    let mut places = Vec::new();
    for piece in stock.kinds() {
        let count = stock.count(piece) as usize;
        places.extend((0..count).map(|nth| ((nth * STEPS + dice.below(STEPS)) / count, piece)));
    }
    places.sort_by_key(|(place, _)| *place);
    places.into_iter().map(|(_, piece)| piece).collect()
}
