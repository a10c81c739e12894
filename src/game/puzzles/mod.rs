//! Solving, grading and making puzzles. `docs/puzzles.md` tells how.
//!
//! A puzzle is a [`Level`](crate::game::Level) whose terms have a [`Tray`](crate::game::Tray).
//! Effort is counted in steps, never in time, so a puzzle always gets the same answer.

mod budget;
mod foresight;
mod generator;
mod hint;
mod open_end;
mod search;
mod suggestion;

#[cfg(test)]
mod tests;

pub use self::generator::{Size, generate};
pub use self::hint::{Hint, hint};
pub use self::search::{HIGHEST_DIFFICULTY, Solutions, difficulty, solve, wrong_turns};
pub use self::suggestion::Suggestion;
