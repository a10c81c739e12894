//! The pieces of a puzzle, which are all in view and can be laid in any order.

use std::fmt::{self, Display, Write};
use std::ops::RangeInclusive;

use crate::game::{Fault, Piece};

/// How many there are of each kind of piece.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tray([u8; Piece::ALL.len()]);

impl Tray {
    /// How many pieces a puzzle may have.
    pub const SIZES: RangeInclusive<u64> = 1..=40;

    /// Reads the pieces' symbols. Spaces and commas between them make no difference.
    pub fn parse(symbols: &str) -> Result<Self, Fault> {
        let pieces = symbols
            .chars()
            .filter(|symbol| !symbol.is_whitespace() && *symbol != ',')
            .map(|symbol| Piece::from_symbol(symbol).ok_or(Fault::UnknownPiece(symbol)))
            .collect::<Result<Vec<_>, _>>()?;
        if !Self::SIZES.contains(&(pieces.len() as u64)) {
            return Err(Fault::TraySize);
        }
        Ok(pieces.into_iter().collect())
    }

    pub fn count(self, piece: Piece) -> u32 {
        self.0[piece.index()].into()
    }

    pub fn len(self) -> u32 {
        self.0.into_iter().map(u32::from).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Each kind that it has any of, in the order of [`Piece::ALL`].
    pub fn kinds(self) -> impl DoubleEndedIterator<Item = Piece> + Clone {
        Piece::ALL
            .into_iter()
            .filter(move |piece| self.count(*piece) > 0)
    }

    pub fn with(mut self, piece: Piece) -> Self {
        self.0[piece.index()] = self.0[piece.index()].saturating_add(1);
        self
    }

    pub fn without(mut self, piece: Piece) -> Self {
        self.0[piece.index()] = self.0[piece.index()].saturating_sub(1);
        self
    }

    /// The tray with as near to `count` of `piece` as [`Self::SIZES`] allows.
    pub fn with_count(mut self, piece: Piece, count: u64) -> Self {
        let others = u64::from(self.len() - self.count(piece));
        let [least, most] =
            [Self::SIZES.start(), Self::SIZES.end()].map(|size| size.saturating_sub(others));
        self.0[piece.index()] = count.clamp(least, most) as u8;
        self
    }
}

impl FromIterator<Piece> for Tray {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        pieces.into_iter().fold(Self::default(), Self::with)
    }
}

impl Display for Tray {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.kinds()
            .flat_map(|piece| std::iter::repeat_n(piece, self.count(piece) as usize))
            .try_for_each(|piece| out.write_char(piece.symbol()))
    }
}
