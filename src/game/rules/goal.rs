//! What a level may ask for besides Needs: that every fixture of some kind is filled.

use crate::game::{Fitting, Tile, id};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    FixedPipes,
    Reservoirs,
    BonusPipes,
    Pumps,
}

impl Goal {
    pub const ALL: [Self; 4] = [
        Self::FixedPipes,
        Self::Reservoirs,
        Self::BonusPipes,
        Self::Pumps,
    ];

    /// The goal's name in levels and records.
    pub const fn id(self) -> &'static str {
        match self {
            Self::FixedPipes => "fixed pipes",
            Self::Reservoirs => "reservoirs",
            Self::BonusPipes => "bonus pipes",
            Self::Pumps => "pumps",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        id::find(&Self::ALL, Self::id, id)
    }

    /// The goal that would ask for this tile.
    pub fn of_tile(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Fixed(_) => Some(Self::FixedPipes),
            Tile::Fitting(Fitting::Reservoir, _) => Some(Self::Reservoirs),
            Tile::Fitting(Fitting::Bonus, _) => Some(Self::BonusPipes),
            Tile::Fitting(Fitting::Pump, _) => Some(Self::Pumps),
            Tile::Empty | Tile::Source(_) | Tile::Laid(_) | Tile::Rock | Tile::Outlet => None,
        }
    }
}

/// A set of goals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Goals(u8);

impl Goals {
    pub const NONE: Self = Self(0);

    pub fn contains(self, goal: Goal) -> bool {
        self.0 >> goal as u8 & 1 == 1
    }

    pub fn set(&mut self, goal: Goal, wanted: bool) {
        self.0 = self.0 & !(1 << goal as u8) | u8::from(wanted) << goal as u8;
    }

    pub fn iter(self) -> impl Iterator<Item = Goal> {
        Goal::ALL
            .into_iter()
            .filter(move |goal| self.contains(*goal))
    }

    /// Whether the water must fill this tile.
    pub fn ask_for(self, tile: Tile) -> bool {
        Goal::of_tile(tile).is_some_and(|goal| self.contains(goal))
    }
}
