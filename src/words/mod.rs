//! The game's things in the player's language, for labels, speech and messages.

mod advice;
mod board;
mod campaign;
mod common;
mod daily;
mod errors;
mod modes;
mod outlook;
mod puzzles;
mod result;
mod rewind;
mod scores;
mod seats;
mod speech;
mod supply;
mod tally;
mod undo;
mod workshop;

pub use advice::*;
pub use board::*;
pub use campaign::*;
pub use common::*;
pub use daily::*;
pub use errors::*;
pub use modes::*;
pub use outlook::*;
pub use puzzles::*;
pub use result::*;
pub use rewind::*;
pub use scores::*;
pub use seats::*;
pub use speech::*;
pub use supply::*;
pub use tally::*;
pub use undo::*;
pub use workshop::*;
