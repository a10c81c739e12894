//! The calendar and true chance, which the rules must not touch.

use crate::game::{Course, Mode};

/// The present moment in ISO 8601.
pub fn now() -> String {
    local_time("%Y-%m-%dT%H:%M:%S%:z")
}

/// The player's calendar date, as in 20261225.
pub fn today() -> u64 {
    local_time("%Y%m%d").parse().unwrap_or_default()
}

/// The seed of a game for which the player has not chosen one.
pub fn fresh_seed(mode: Mode) -> u64 {
    match mode.rules().course {
        Course::Daily => today(),
        // Short enough to pass on by hand.
        _ => rand::random::<u32>().into(),
    }
}

/// An id for a game, within the 53 bits that any JSON reader keeps exact.
pub fn fresh_id() -> u64 {
    rand::random::<u64>() >> 11
}

fn local_time(format: &str) -> String {
    let now = glib::DateTime::now_local().and_then(|now| now.format(format));
    now.map(String::from).unwrap_or_default()
}
