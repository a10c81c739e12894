//! What a round scored, item by item.

/// Something that earns or costs points, in the order that a tally lists them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Filled,
    /// A piece filled after Needs was met, in the modes that pay more for it.
    Extra,
    /// A piece that a pump pushed the water through, on a level where that pays.
    Pumped,
    /// A filled piece from the other queue than the piece before it.
    Alternated,
    Crossing,
    Reservoir,
    Bonus,
    Outlet,
    Replaced,
    /// A rival's piece that was laid on the open end, and did not join.
    Misfit,
    Dry,
    FiveCrossings,
    FullBoard,
    Passed,
}

impl Item {
    /// In the order that How to Play lists their prices.
    pub const ALL: [Self; 14] = [
        Self::Filled,
        Self::Extra,
        Self::Pumped,
        Self::Crossing,
        Self::Reservoir,
        Self::Bonus,
        Self::Outlet,
        Self::Replaced,
        Self::Misfit,
        Self::Dry,
        Self::FiveCrossings,
        Self::FullBoard,
        Self::Passed,
        Self::Alternated,
    ];

    /// Whether the water earns it as it passes. The rest are costs, and awards at the end.
    pub const fn is_earned_by_water(self) -> bool {
        self.is_first_filling() || matches!(self, Self::Alternated | Self::Crossing | Self::Outlet)
    }

    /// Whether it is for a piece that the water enters for the first time.
    pub const fn is_first_filling(self) -> bool {
        self.is_plain_piece() || matches!(self, Self::Reservoir | Self::Bonus)
    }

    /// Whether a finished pipe earns it as a whole.
    pub const fn is_award(self) -> bool {
        matches!(self, Self::FiveCrossings | Self::FullBoard | Self::Passed)
    }

    pub const fn is_plain_piece(self) -> bool {
        matches!(self, Self::Filled | Self::Extra | Self::Pumped)
    }
}

/// What a round's score is made of.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    counts: [u32; Item::ALL.len()],
    total: i64,
}

impl Tally {
    pub(in crate::game) fn add(&mut self, item: Item, points: i64) {
        self.counts[item as usize] += 1;
        self.total += points;
    }

    pub fn count(&self, item: Item) -> u32 {
        self.counts[item as usize]
    }

    pub fn total(&self) -> i64 {
        self.total
    }
}
