//! The rules of a round, as data. A mode's own are in its file in `modes`.

use crate::game::{Item, Millis, Modifier, Seating};

/// What a round pays and charges, and how it treats a piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    /// Their name in a record. Rules that change in any way get the next number.
    pub id: &'static str,
    pub(in crate::game) prices: Prices,
    /// Multiplies what the water earns in fast flow.
    pub fast_factor: i64,
    pub replace_ms: Millis,
    /// Whether boards may have fixtures and gaps.
    pub has_fixtures: bool,
    /// Whether a record is refused if it has any bag but the plain one, or any other piece.
    pub plain_bag_only: bool,
    /// Whether the pipes that came with the board count towards Needs.
    pub fixed_pipes_count: bool,
    /// Whether a board with no outlet cannot be won.
    pub needs_outlet: bool,
    /// Whether a piece falls to the lowest free cell of its column.
    pub pieces_fall: bool,
    pub seating: Seating,
    /// Whether the rival who steers the pipe into a dead end loses the round.
    pub dead_end_forfeits: bool,
    /// How long a rival waits after a misfit or a dead end. With no wait, a misfit costs nothing either.
    pub misfit_wait_ms: Option<Millis>,
    /// Rules that have any gather the score along the pipe, with these and a round's own.
    pub modifiers: &'static [Modifier],
}

impl Rules {
    pub const FAST_TILE_MS: Millis = 100;
    /// A reservoir takes this many tile times to fill.
    pub const RESERVOIR_TILES: Millis = 4;
    /// A pump halves the time of this many cells, its own included.
    pub const PUMPED_CELLS: u32 = 4;

    /// Those of the campaign, the daily board, the lesson and own levels. All others build on them.
    pub const STANDARD: Self = Self {
        id: "standard-1",
        prices: Prices::NONE.with(&[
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
        ]),
        fast_factor: 2,
        replace_ms: 400,
        has_fixtures: true,
        plain_bag_only: false,
        fixed_pipes_count: true,
        needs_outlet: false,
        pieces_fall: false,
        seating: Seating::Alone,
        dead_end_forfeits: false,
        misfit_wait_ms: None,
        modifiers: &[],
    };

    /// Those of every puzzle, a player's own too.
    pub const PUZZLE: Self = Self {
        id: "puzzle-1",
        prices: Prices::NONE,
        fast_factor: 1,
        replace_ms: 0,
        fixed_pipes_count: false,
        needs_outlet: true,
        ..Self::STANDARD
    };

    /// Every item that is worth something.
    pub fn prices(&self) -> impl Iterator<Item = (Item, i64)> {
        let all = Item::ALL.map(|item| (item, self.points_for(item)));
        all.into_iter().filter(|(_, points)| *points != 0)
    }

    pub fn points_for(&self, item: Item) -> i64 {
        self.prices.0[item as usize]
    }

    pub fn keeps_score(&self) -> bool {
        self.prices != Prices::NONE || !self.modifiers.is_empty()
    }
}

/// What each item is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Prices([i64; Item::ALL.len()]);

impl Prices {
    pub const NONE: Self = Self([0; Item::ALL.len()]);

    pub const fn with(mut self, mut changes: &[(Item, i64)]) -> Self {
        while let [(item, points), rest @ ..] = changes {
            self.0[*item as usize] = *points;
            changes = rest;
        }
        self
    }
}
