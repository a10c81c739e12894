//! What a run is played for: its grade, and its pool of upgrades.

use crate::game::Clause::Adds;
use crate::game::{Modifier, Quantity};

/// Each has the changes of those before it too.
pub const GRADES: &[Modifier] = &[
    Modifier::new("trickle")
        // Translators: the six grades of Watershed, from the easiest to the hardest.
        .named("Trickle")
        .says("The usual targets, and 2 lives.")
        .does(&[Adds(Quantity::Lives, 2)]),
    // A sentence gives the whole climb. Its clause adds to those of the grades before.
    Modifier::new("brook")
        .named("Brook")
        // xgettext:no-c-format
        .says("Targets climb faster, and end 50% higher.")
        .does(&[Adds(Quantity::ClimbPercent, 50)]),
    Modifier::new("stream")
        .named("Stream")
        .says("Targets end twice as high, and each board has 2 more obstacles.")
        .does(&[Adds(Quantity::ClimbPercent, 50), Adds(Quantity::Rocks, 2)]),
    Modifier::new("river")
        .named("River")
        .says("Targets end 3 times as high.")
        .does(&[Adds(Quantity::ClimbPercent, 100)]),
    Modifier::new("torrent")
        .named("Torrent")
        .says("Targets end 4 times as high, and you have 2 fewer pieces.")
        .does(&[
            Adds(Quantity::ClimbPercent, 100),
            Adds(Quantity::Pieces, -2),
        ]),
    Modifier::new("deluge")
        .named("Deluge")
        .says("Targets end 5 times as high, and you have only 1 life.")
        .does(&[Adds(Quantity::ClimbPercent, 100), Adds(Quantity::Lives, -1)]),
];

/// How many boards a player must have won, in all their runs, to open each pool.
pub const BOARDS_TO_OPEN_POOLS: [u32; 4] = [0, 8, 20, 36];
pub const POOLS: u32 = BOARDS_TO_OPEN_POOLS.len() as u32;

pub fn pool_after(boards_won: u32) -> u32 {
    BOARDS_TO_OPEN_POOLS
        .iter()
        .filter(|needed| boards_won >= **needed)
        .count() as u32
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stakes {
    /// Counted from 1, as the pool is.
    pub grade: u32,
    pub pool: u32,
    /// The seed is a week.
    pub is_weekly: bool,
}

impl Stakes {
    pub const FIRST: Self = Self {
        grade: 1,
        pool: 1,
        is_weekly: false,
    };
    pub const WEEKLY: Self = Self {
        grade: 1,
        pool: POOLS,
        is_weekly: true,
    };
    pub const LAST_GRADE: u32 = GRADES.len() as u32;

    /// Its own grade, and all those below it.
    pub fn grades(self) -> impl DoubleEndedIterator<Item = &'static Modifier> {
        GRADES.iter().take(self.grade as usize)
    }

    pub(super) fn amount(self, quantity: Quantity) -> i32 {
        self.grades().map(|grade| grade.amount(quantity)).sum()
    }

    pub fn lives(self) -> u32 {
        self.amount(Quantity::Lives).max(1) as u32
    }
}
