//! What each mode pays and charges.

use super::{Item, Millis, Seating};

/// How a mode scores, and what a replacement takes.
#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    /// What each item is worth. An item that is not listed is worth nothing.
    points: &'static [(Item, i64)],
    /// Multiplies what the water earns in fast flow.
    pub fast_factor: i64,
    pub replace_ms: Millis,
    /// Whether boards may have fixtures and gaps, and the bag one-way pieces.
    pub has_fixtures: bool,
    pub seating: Seating,
}

impl Rules {
    pub const FAST_TILE_MS: Millis = 100;
    /// A reservoir takes this many tile times to fill.
    pub const RESERVOIR_TILES: Millis = 4;
    /// A pump halves the time of this many cells, its own included.
    pub const PUMPED_CELLS: u32 = 4;

    pub const CLASSIC: Self = Self {
        points: &[
            (Item::Filled, 50),
            (Item::Crossing, 100),
            (Item::Replaced, -75),
            (Item::Passed, 200),
        ],
        fast_factor: 1,
        replace_ms: 0,
        has_fixtures: false,
        seating: Seating::Alone,
    };

    pub const ARCADE: Self = Self {
        points: &[
            (Item::Filled, 100),
            (Item::Crossing, 500),
            (Item::Replaced, -100),
            (Item::Dry, -100),
        ],
        fast_factor: 2,
        replace_ms: 600,
        has_fixtures: false,
        seating: Seating::Alone,
    };

    /// The daily board scores the same way.
    pub const CAMPAIGN: Self = Self {
        points: &[
            (Item::Filled, 50),
            (Item::Extra, 100),
            (Item::Pumped, 250),
            (Item::Crossing, 500),
            (Item::Reservoir, 500),
            (Item::Bonus, 500),
            (Item::Outlet, 1000),
            (Item::Replaced, -50),
            (Item::Dry, -100),
            (Item::FiveCrossings, 5000),
            (Item::FullBoard, 10_000),
        ],
        fast_factor: 2,
        replace_ms: 400,
        has_fixtures: true,
        seating: Seating::Alone,
    };

    pub const MARATHON: Self = Self {
        seating: Seating::TwoQueues,
        ..Self::CAMPAIGN
    };

    pub const BONUS_ROUND: Self = Self {
        points: &[(Item::Filled, 100)],
        fast_factor: 1,
        ..Self::MARATHON
    };

    pub const TOGETHER: Self = Self {
        seating: Seating::Partners,
        ..Self::CAMPAIGN
    };

    pub const VERSUS: Self = Self {
        points: &[
            (Item::Filled, 100),
            (Item::Crossing, 200),
            (Item::Replaced, -50),
            (Item::Dry, -25),
        ],
        fast_factor: 1,
        seating: Seating::Rivals,
        ..Self::CAMPAIGN
    };

    /// Every item that is worth something.
    pub fn prices(&self) -> impl Iterator<Item = (Item, i64)> {
        let alternated = (*self == Self::MARATHON).then_some((Item::Alternated, 100));
        self.points.iter().copied().chain(alternated)
    }

    pub fn points_for(&self, item: Item) -> i64 {
        self.prices()
            .find(|(listed, _)| *listed == item)
            .map_or(0, |(_, points)| points)
    }
}
