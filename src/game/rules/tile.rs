//! What a cell can hold, and how a record spells it.

use crate::game::{Piece, Side};

/// A fixed, straight pipe that does something more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fitting {
    Reservoir,
    Bonus,
    Pump,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Empty,
    Source(Side),
    /// A piece that the player laid.
    Laid(Piece),
    Rock,
    /// A piece that came with the board, and cannot be replaced.
    Fixed(Piece),
    Fitting(Fitting, Piece),
    /// Takes water from any side, and ends the round.
    Outlet,
}

impl Tile {
    /// The tiles that a board may start with.
    const SYMBOLS: &[(char, Self)] = &[
        ('.', Self::Empty),
        ('^', Self::Source(Side::Up)),
        ('>', Self::Source(Side::Right)),
        ('v', Self::Source(Side::Down)),
        ('<', Self::Source(Side::Left)),
        ('#', Self::Rock),
        ('O', Self::Outlet),
        ('═', Self::Fixed(Piece::Horizontal)),
        ('║', Self::Fixed(Piece::Vertical)),
        ('╔', Self::Fixed(Piece::RightDown)),
        ('╗', Self::Fixed(Piece::LeftDown)),
        ('╚', Self::Fixed(Piece::RightUp)),
        ('╝', Self::Fixed(Piece::LeftUp)),
        ('╬', Self::Fixed(Piece::Cross)),
        ('⇑', Self::Fixed(Piece::OneWay(Side::Up))),
        ('⇒', Self::Fixed(Piece::OneWay(Side::Right))),
        ('⇓', Self::Fixed(Piece::OneWay(Side::Down))),
        ('⇐', Self::Fixed(Piece::OneWay(Side::Left))),
        ('R', Self::Fitting(Fitting::Reservoir, Piece::Horizontal)),
        ('r', Self::Fitting(Fitting::Reservoir, Piece::Vertical)),
        ('B', Self::Fitting(Fitting::Bonus, Piece::Horizontal)),
        ('b', Self::Fitting(Fitting::Bonus, Piece::Vertical)),
        ('P', Self::Fitting(Fitting::Pump, Piece::Horizontal)),
        ('p', Self::Fitting(Fitting::Pump, Piece::Vertical)),
    ];

    /// The pipe that runs through the cell.
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Self::Laid(piece) | Self::Fixed(piece) | Self::Fitting(_, piece) => Some(piece),
            Self::Empty | Self::Source(_) | Self::Rock | Self::Outlet => None,
        }
    }

    /// The same, if the player laid it.
    pub const fn laid_piece(self) -> Option<Piece> {
        match self {
            Self::Laid(piece) => Some(piece),
            _ => None,
        }
    }

    /// Whether this is one of the things that only some modes put on a board.
    pub const fn is_fixture(self) -> bool {
        !matches!(self, Self::Empty | Self::Source(_) | Self::Laid(_))
    }

    pub fn symbol(self) -> char {
        let known = Self::SYMBOLS.iter().find(|(_, tile)| *tile == self);
        known.map_or('.', |(symbol, _)| *symbol)
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        let known = Self::SYMBOLS.iter().find(|(known, _)| *known == symbol);
        known.map(|(_, tile)| *tile)
    }
}
