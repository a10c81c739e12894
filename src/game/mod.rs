//! The rules. Nothing here knows of GTK, clocks, files or languages.
//!
//! A [`Round`] is one board: moves and elapsed milliseconds go in, [`Event`]s come out.
//! A [`Game`] deals the pieces and strings rounds together. A [`Record`] is a game
//! written down.

mod board;
mod deal;
mod event;
mod geometry;
mod piece;
mod play;
mod record;
mod replay;
mod round;
mod rules;
mod scene;
mod settings;
mod sketch;
mod tally;

#[cfg(test)]
pub mod tests;

pub use board::{Board, Tile};
pub use event::{Event, Refusal};
pub use geometry::{Pos, Side};
pub use piece::Piece;
pub use play::{Game, Setup};
pub use record::{Fault, Invalid, Place, Record};
pub use replay::Replay;
pub use round::{Round, Step};
pub use rules::{Mode, Rules, Terms};
pub use scene::{Phase, Scene};
pub use settings::{FlowSpeed, Settings};
pub use sketch::sketch;
pub use tally::{Item, Line};

/// Whole milliseconds of play.
pub type Millis = u64;
