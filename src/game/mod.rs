//! The rules. Nothing here knows of GTK, clocks, files or languages.
//!
//! A [`Level`] is a board and what it asks. A [`Round`] is one level in play: pieces and elapsed
//! milliseconds go in, and [`Event`]s come out. A [`Game`] takes [`Command`]s, deals the pieces
//! and strings rounds together, as its [`GameKind`] says. A [`Record`] is a game written down.

mod board;
pub mod campaign;
mod command;
pub mod daily;
mod deal;
mod event;
mod geometry;
mod goal;
mod kind;
mod ladder;
pub mod lesson;
mod level;
mod marathon;
mod mode;
mod piece;
pub mod planner;
mod play;
mod record;
mod replay;
mod round;
mod rules;
mod scatter;
mod scene;
mod scenery;
mod seat;
mod settings;
mod setup;
mod sketch;
mod tally;
mod tile;
mod tip;
mod turn;

#[cfg(test)]
pub(crate) mod tests;

pub use board::{Board, Gaps};
pub use command::Command;
pub use daily::Day;
pub use deal::Bag;
pub use event::{Event, Refusal};
pub use geometry::{Pos, Side};
pub use goal::{Goal, Goals};
pub use kind::{GameKind, ResultSlot};
pub use level::{Brush, Draft, Level, LevelError, LevelFault, Obstacle, Terms};
pub use mode::Mode;
pub use piece::Piece;
pub use play::Game;
pub use record::{Fault, Invalid, Location, Record};
pub use replay::Replay;
pub use round::{Leak, LeakCause, Round, Step, WaterTiming};
pub use rules::Rules;
pub use scene::{Hand, Phase, Purpose, Scene};
pub use scenery::Scenery;
pub use seat::{Seat, Seating};
pub use settings::{FlowSpeed, Pace, Settings};
pub use setup::Setup;
pub use sketch::sketch;
pub use tally::{Item, Line};
pub use tile::{Device, Tile};
pub use tip::Tip;
pub use turn::QuarterTurn;

/// Whole milliseconds of play.
pub type Millis = u64;
