//! Watershed: twelve boards with a score to reach, and an upgrade to choose after each.
//!
//! A seed must deal the same run in every release, so test vectors pin this module.

mod deal;
mod land;
mod stakes;
mod twists;
mod upgrades;

pub use self::deal::{BOARDS, LAST_ROUND, RULES, board_of_round, level, next_twist, offers};
pub use self::stakes::{BOARDS_TO_OPEN_POOLS, GRADES, POOLS, Stakes, pool_after};
pub use self::twists::TWISTS;
pub use self::upgrades::UPGRADES;
use super::{Levels, ModeSpec, ResultKind, Timing};
use crate::game::{GameSettings, Modifier};

pub const SPEC: ModeSpec = ModeSpec {
    id: "watershed",
    is_listed: true,
    rules: std::slice::from_ref(&RULES),
    levels: Levels::Watershed,
    timing: Timing::Pace,
    // The same for everyone, so that scores compare.
    queue_length: Some(GameSettings::DEFAULT.queue_length),
    result_kind: ResultKind::HighScores,
};

/// Those that can be offered once a pool is open.
pub fn upgrades_in(pool: u32) -> impl Iterator<Item = &'static Modifier> {
    UPGRADES.iter().filter(move |upgrade| upgrade.pool <= pool)
}

/// The row of `table` that has this id, in any case and with any space round it.
pub fn find(table: &'static [Modifier], id: &str) -> Option<&'static Modifier> {
    table
        .iter()
        .find(|row| row.id.eq_ignore_ascii_case(id.trim()))
}
