//! What the editor paints with.

use crate::game::{Fitting, Piece, Side, Tile};

/// What a stroke puts on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Tile(Tile),
    /// Opens or closes the gaps at both ends of the row.
    RowGap,
    ColumnGap,
}

impl Brush {
    pub const ERASER: Self = Self::Tile(Tile::Empty);
}

/// The brushes that are one thing, turned in different ways.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Rock,
    Source,
    Outlet,
    Eraser,
    Straight,
    Bend,
    Cross,
    OneWay,
    Reservoir,
    Bonus,
    Pump,
    Gaps,
}

impl Tool {
    pub const ALL: [Self; 12] = [
        Self::Rock,
        Self::Source,
        Self::Outlet,
        Self::Eraser,
        Self::Straight,
        Self::Bend,
        Self::Cross,
        Self::OneWay,
        Self::Reservoir,
        Self::Bonus,
        Self::Pump,
        Self::Gaps,
    ];

    /// Each is a quarter turn clockwise from the one before.
    pub fn brushes(self) -> Vec<Brush> {
        const HEADINGS: [Side; 4] = [Side::Right, Side::Down, Side::Left, Side::Up];
        const STRAIGHTS: [Piece; 2] = [Piece::Horizontal, Piece::Vertical];
        const BENDS: [Piece; 4] = [
            Piece::RightDown,
            Piece::LeftDown,
            Piece::LeftUp,
            Piece::RightUp,
        ];
        let fitting = |fitting| STRAIGHTS.map(|piece| Tile::Fitting(fitting, piece)).into();
        let tiles: Vec<Tile> = match self {
            Self::Rock => vec![Tile::Rock],
            Self::Source => HEADINGS.map(Tile::Source).into(),
            Self::Outlet => vec![Tile::Outlet],
            Self::Eraser => vec![Tile::Empty],
            Self::Straight => STRAIGHTS.map(Tile::Fixed).into(),
            Self::Bend => BENDS.map(Tile::Fixed).into(),
            Self::Cross => vec![Tile::Fixed(Piece::Cross)],
            Self::OneWay => HEADINGS.map(|side| Tile::Fixed(Piece::OneWay(side))).into(),
            Self::Reservoir => fitting(Fitting::Reservoir),
            Self::Bonus => fitting(Fitting::Bonus),
            Self::Pump => fitting(Fitting::Pump),
            Self::Gaps => return vec![Brush::RowGap, Brush::ColumnGap],
        };
        tiles.into_iter().map(Brush::Tile).collect()
    }
}
