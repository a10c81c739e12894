//! What a round pays and charges. Each mode has its own `Rules`, in its file in `modes`.

use crate::game::{Item, Millis, Seating};

/// How a mode scores, and what a replacement takes.
#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    /// What each item is worth. An item that is not listed is worth nothing.
    pub(in crate::game) points: &'static [(Item, i64)],
    /// What [`Item::Alternated`] is worth, where one player has two queues.
    pub(in crate::game) alternation_points: Option<i64>,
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

    /// Every item that is worth something.
    pub fn prices(&self) -> impl Iterator<Item = (Item, i64)> {
        let alternated = self
            .alternation_points
            .map(|points| (Item::Alternated, points));
        self.points.iter().copied().chain(alternated)
    }

    pub fn points_for(&self, item: Item) -> i64 {
        self.prices()
            .find(|(listed, _)| *listed == item)
            .map_or(0, |(_, points)| points)
    }
}
