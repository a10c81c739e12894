//! The pieces, and how water passes through each.

use crate::game::Side;

/// A piece of pipe. A bend is named for its two open sides.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Piece {
    Horizontal,
    Vertical,
    RightDown,
    LeftDown,
    RightUp,
    LeftUp,
    Cross,
    /// A straight that water can pass only with this heading.
    OneWay(Side),
}

impl Piece {
    /// In the order that a tray shows them. Every seed's deal and puzzle depend on it.
    pub const ALL: [Self; 11] = [
        Self::Horizontal,
        Self::Vertical,
        Self::RightDown,
        Self::LeftDown,
        Self::RightUp,
        Self::LeftUp,
        Self::Cross,
        Self::OneWay(Side::Up),
        Self::OneWay(Side::Right),
        Self::OneWay(Side::Down),
        Self::OneWay(Side::Left),
    ];

    /// The seven that every bag has.
    pub const BASIC: [Self; 7] = *Self::ALL.first_chunk().unwrap();

    /// Its place in [`Self::ALL`].
    pub const fn index(self) -> usize {
        match self {
            Self::Horizontal => 0,
            Self::Vertical => 1,
            Self::RightDown => 2,
            Self::LeftDown => 3,
            Self::RightUp => 4,
            Self::LeftUp => 5,
            Self::Cross => 6,
            Self::OneWay(heading) => Self::BASIC.len() + heading as usize,
        }
    }

    /// The pairs of sides that the piece joins. A cross's second lane bridges its first.
    pub const fn lanes(self) -> &'static [(Side, Side)] {
        use Side::{Down, Left, Right, Up};
        match self {
            Self::Horizontal | Self::OneWay(Left | Right) => &[(Left, Right)],
            Self::Vertical | Self::OneWay(Up | Down) => &[(Up, Down)],
            Self::RightDown => &[(Right, Down)],
            Self::LeftDown => &[(Left, Down)],
            Self::RightUp => &[(Right, Up)],
            Self::LeftUp => &[(Left, Up)],
            Self::Cross => &[(Left, Right), (Up, Down)],
        }
    }

    /// The only side by which water may leave, if the piece is one-way. It is painted as an arrow.
    pub const fn arrow(self) -> Option<Side> {
        match self {
            Self::OneWay(heading) => Some(heading),
            Self::Horizontal | Self::Vertical | Self::Cross => None,
            Self::RightDown | Self::LeftDown | Self::RightUp | Self::LeftUp => None,
        }
    }

    /// The side by which water leaves if it comes in by `entry`, or `None` if it cannot.
    pub fn exit(self, entry: Side) -> Option<Side> {
        if self.arrow() == Some(entry) {
            return None;
        }
        self.lanes().iter().find_map(|&(one, other)| match entry {
            side if side == one => Some(other),
            side if side == other => Some(one),
            _ => None,
        })
    }

    pub const fn is_bend(self) -> bool {
        matches!(
            self,
            Self::RightDown | Self::LeftDown | Self::RightUp | Self::LeftUp
        )
    }

    /// The piece after a quarter turn clockwise.
    pub const fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
            Self::RightDown => Self::LeftDown,
            Self::LeftDown => Self::LeftUp,
            Self::LeftUp => Self::RightUp,
            Self::RightUp => Self::RightDown,
            Self::Cross => Self::Cross,
            Self::OneWay(heading) => Self::OneWay(Side::ALL[(heading as usize + 1) % 4]),
        }
    }

    pub const fn symbol(self) -> char {
        match self {
            Self::Horizontal => '─',
            Self::Vertical => '│',
            Self::RightDown => '┌',
            Self::LeftDown => '┐',
            Self::RightUp => '└',
            Self::LeftUp => '┘',
            Self::Cross => '┼',
            Self::OneWay(Side::Up) => '↑',
            Self::OneWay(Side::Right) => '→',
            Self::OneWay(Side::Down) => '↓',
            Self::OneWay(Side::Left) => '←',
        }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.symbol() == symbol)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_piece_knows_its_place() {
        assert!(
            Piece::ALL
                .into_iter()
                .map(Piece::index)
                .eq(0..Piece::ALL.len())
        );
    }
}
