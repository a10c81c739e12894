//! The landscape that a board lies in. It changes only how the board looks.

use crate::game::id;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Scenery {
    #[default]
    Plain,
    Quarry,
    Meadows,
    Lakes,
    Town,
    Canyons,
    Waterworks,
}

impl Scenery {
    pub const ALL: [Self; 7] = [
        Self::Plain,
        Self::Quarry,
        Self::Meadows,
        Self::Lakes,
        Self::Town,
        Self::Canyons,
        Self::Waterworks,
    ];

    /// That of a chapter of the campaign, counted from 0.
    pub fn of_chapter(chapter: u32) -> Self {
        Self::ALL
            .get(chapter as usize + 1)
            .copied()
            .unwrap_or_default()
    }

    /// The scenery's name in levels and records.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Quarry => "quarry",
            Self::Meadows => "meadows",
            Self::Lakes => "lakes",
            Self::Town => "town",
            Self::Canyons => "canyons",
            Self::Waterworks => "waterworks",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        id::find(&Self::ALL, Self::id, id)
    }
}
