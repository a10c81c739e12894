//! The rules. Nothing here knows of GTK, clocks, files or languages.
//!
//! A [`Round`] is one board: moves and elapsed milliseconds go in, [`Event`]s come out.
//! A [`Game`] deals the pieces and strings rounds together. A [`Record`] is a game
//! written down.

mod board;
pub mod campaign;
mod daily;
mod deal;
mod event;
mod geometry;
mod piece;
pub mod planner;
mod play;
mod record;
mod replay;
mod round;
mod rules;
mod scene;
mod settings;
mod sketch;
mod tally;
mod tile;

#[cfg(test)]
pub mod tests;

pub use board::{Board, Gaps};
pub use event::{Event, Refusal};
pub use geometry::{Pos, Side};
pub use piece::Piece;
pub use play::{Game, Setup};
pub use record::{Fault, Invalid, Place, Record};
pub use replay::Replay;
pub use round::{Round, Step};
pub use rules::{Course, Mode, Rules, Terms};
pub use scene::{Phase, Scene};
pub use settings::{FlowSpeed, Settings};
pub use sketch::sketch;
pub use tally::{Item, Line};
pub use tile::{Device, Tile};

/// Whole milliseconds of play.
pub type Millis = u64;
