//! What each mode must say about itself.

use crate::game::{Day, GameSettings, Level, Rules};

/// How a mode is played. Its words are in `words/modes.rs`, and its card in `ui/start`.
pub struct ModeSpec {
    /// Its name in files, in settings and on the command line. It can never change.
    pub id: &'static str,
    /// Whether the start page, How to Play and `--mode` offer it.
    pub is_listed: bool,
    /// All that a round of it can be played by. The usual ones come first.
    pub rules: &'static [Rules],
    pub levels: Levels,
    pub timing: Timing,
    /// `None` leaves it to the player's preference.
    pub queue_length: Option<usize>,
    pub result_kind: ResultKind,
}

/// Where a mode's boards come from.
pub enum Levels {
    /// Each round is dealt from the seed, and a game goes on until one is lost.
    Endless {
        last_round: u32,
        deal: fn(seed: u64, round: u32, GameSettings) -> Level,
        /// The level that a round counts as. They differ only after a bonus round.
        level_of_round: fn(u32) -> u32,
    },
    /// A run of a fixed length, whose boards also depend on its stakes and on what the player chooses.
    Watershed,
    /// Designed levels, numbered from 1. Each is a game of its own.
    Numbered { last: u32, level: fn(u32) -> Level },
    /// One board a day. The date is the seed.
    Daily(fn(Day) -> Level),
    /// Named puzzles, and those of a size and a seed.
    Puzzles,
    /// The player supplies the level.
    Own,
}

impl Levels {
    /// The last round of a mode that is as good as endless.
    pub const MOST_ROUNDS: u32 = 999;
}

/// What sets the delay and the water's speed.
pub enum Timing {
    /// The Delay and Flow Speed preferences.
    DelayAndSpeed,
    /// The level's own times, scaled by the Pace preference.
    Pace,
    /// The level's own times, whatever the preferences say.
    Fixed,
}

/// What is stored when a game ends.
///
/// Stars, the calendar, puzzles and own levels each have one page and one store, so only one mode can use each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ResultKind {
    HighScores,
    /// The stars and best score of a campaign level.
    Stars,
    /// The day's best score, and the streak.
    Calendar,
    /// That a puzzle is solved, and whether with hints.
    Solved,
    /// The best score on a player's own level.
    OwnLevel,
    /// A match has a winner and no score. It is saved only until it ends.
    Match,
    /// The game is not even saved.
    Nothing,
}
