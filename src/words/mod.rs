//! The game's things in the player's language, for labels, speech and messages.

mod board;
mod errors;
mod modes;
mod scores;
mod tally;

pub use board::*;
pub use errors::*;
pub use modes::*;
pub use scores::*;
pub use tally::*;
