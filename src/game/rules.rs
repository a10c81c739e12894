//! The modes, as data.

use serde::{Deserialize, Serialize};

use super::{Item, Millis, Settings};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Arcade,
    Campaign,
    Daily,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Arcade, Self::Campaign, Self::Daily];

    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &Rules::CLASSIC,
            Self::Arcade => &Rules::ARCADE,
            Self::Campaign => &Rules::CAMPAIGN,
            Self::Daily => &Rules::DAILY,
        }
    }

    /// The mode's name in files, settings and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Arcade => "arcade",
            Self::Campaign => "campaign",
            Self::Daily => "daily",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        (Self::ALL.into_iter()).find(|mode| mode.id().eq_ignore_ascii_case(id.trim()))
    }
}

/// How a mode scores, and what a replacement takes.
#[derive(Debug, PartialEq, Eq)]
pub struct Rules {
    /// What each item is worth. An item that is not listed is worth nothing.
    pub points: &'static [(Item, i64)],
    /// Multiplies what the water earns in fast flow.
    pub fast_factor: i64,
    pub replace_ms: Millis,
    pub course: Course,
}

/// Where a mode's boards come from.
#[derive(Debug, PartialEq, Eq)]
pub enum Course {
    /// Bare boards from the seed, level after level until one is lost.
    Endless(Ladder),
    /// One designed level a game.
    Campaign,
    /// One board, generated from the date.
    Daily,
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
        course: Course::Endless(Ladder {
            columns: 9,
            rows: 7,
            source_on_border: true,
            needs: (15, 15),
            needs_step: 0,
            delay_percent: 95,
            tile_percent: 92,
        }),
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
        course: Course::Endless(Ladder {
            columns: 10,
            rows: 7,
            source_on_border: false,
            needs: (10, 40),
            needs_step: 2,
            delay_percent: 90,
            tile_percent: 85,
        }),
    };

    pub const CAMPAIGN: Self = Self {
        points: &[
            (Item::Filled, 50),
            (Item::Extra, 100),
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
        course: Course::Campaign,
    };

    pub const DAILY: Self = Self {
        course: Course::Daily,
        ..Self::CAMPAIGN
    };

    pub const fn ladder(&self) -> Option<&Ladder> {
        match &self.course {
            Course::Endless(ladder) => Some(ladder),
            Course::Campaign | Course::Daily => None,
        }
    }

    pub const fn is_endless(&self) -> bool {
        self.ladder().is_some()
    }

    /// Whether boards may have fixtures and gaps, and the bag one-way pieces.
    pub const fn has_fixtures(&self) -> bool {
        !self.is_endless()
    }

    pub fn points_for(&self, item: Item) -> i64 {
        let listed = self.points.iter().find(|(listed, _)| *listed == item);
        listed.map_or(0, |(_, points)| *points)
    }
}

/// What a round asks of the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub needs: u32,
    /// `None` when the water waits for fast flow.
    pub delay_ms: Option<Millis>,
    pub tile_ms: Millis,
}

/// How the levels of an endless mode are laid out, and how they grow harder.
#[derive(Debug, PartialEq, Eq)]
pub struct Ladder {
    pub columns: usize,
    pub rows: usize,
    pub source_on_border: bool,
    /// Needs on level 1, and the most that it rises to.
    needs: (u32, u32),
    needs_step: u32,
    delay_percent: u64,
    tile_percent: u64,
}

impl Ladder {
    pub const LAST_LEVEL: u32 = 999;
    const SHORTEST_DELAY_MS: Millis = 5000;
    const SHORTEST_TILE_MS: Millis = 400;

    pub fn terms(&self, level: u32, settings: Settings) -> Terms {
        // Each step rounds down, so this is not a power.
        let shrink = |first: Millis, percent: u64, floor: Millis| {
            (1..level).fold(first, |ms, _| (ms * percent / 100).max(floor.min(first)))
        };
        let (first_needs, most_needs) = self.needs;
        Terms {
            needs: (first_needs + self.needs_step * level.saturating_sub(1)).min(most_needs),
            delay_ms: (settings.delay_ms)
                .map(|first| shrink(first, self.delay_percent, Self::SHORTEST_DELAY_MS)),
            tile_ms: shrink(
                settings.speed.tile_ms(),
                self.tile_percent,
                Self::SHORTEST_TILE_MS,
            ),
        }
    }
}
