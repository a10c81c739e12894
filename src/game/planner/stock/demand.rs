//! Whether a stock has the pieces that a route needs.

use crate::game::{Piece, Tray};

/// A count for each of the basic pieces.
#[derive(Debug, Clone, Copy, Default)]
pub struct Demand([u8; Piece::BASIC.len()]);

impl Demand {
    pub fn of(stock: Tray) -> Self {
        Self(Piece::BASIC.map(|piece| stock.count(piece) as u8))
    }

    pub fn count(self, piece: Piece) -> u8 {
        self.0[piece.index()]
    }

    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }

    pub fn with(mut self, piece: Piece) -> Self {
        self.0[piece.index()] += 1;
        self
    }

    pub fn without(mut self, piece: Piece) -> Self {
        self.0[piece.index()] -= 1;
        self
    }

    /// A spare cross does for a straight, and so many pieces may be turned.
    pub fn is_met_by(self, stock: Self, turns: u32) -> bool {
        let spare = |piece| i32::from(stock.count(piece)) - i32::from(self.count(piece));
        let crosses = spare(Piece::Cross);
        let straights = [Piece::Horizontal, Piece::Vertical].map(spare);
        let bends = [
            Piece::RightDown,
            Piece::LeftDown,
            Piece::RightUp,
            Piece::LeftUp,
        ]
        .map(spare);
        let lacking = |spares: &[i32]| spares.iter().map(|spare| (-spare).max(0)).sum::<i32>();
        crosses >= 0
            && straights.iter().sum::<i32>() + crosses >= 0
            && bends.iter().sum::<i32>() >= 0
            && (lacking(&straights) - crosses).max(0) + lacking(&bends) <= turns as i32
    }
}

impl FromIterator<Piece> for Demand {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        pieces.into_iter().fold(Self::default(), Self::with)
    }
}
