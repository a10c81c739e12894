//! The rules of one round: the board, the pieces, the water and the score.

mod board;
mod command;
mod event;
mod geometry;
mod goal;
mod history;
mod piece;
mod round;
mod ruleset;
mod scenery;
mod seat;
mod sketch;
mod supply;
mod tally;
mod terms;
mod tile;
mod tray;

pub use board::{Board, Gaps};
pub use command::{Command, TrayMove};
pub use event::{Event, Refusal};
pub use geometry::{Pos, Side};
pub use goal::{Goal, Goals};
pub use history::History;
pub use piece::Piece;
pub use round::{Leak, LeakCause, Round, Step, WaterTiming};
pub use ruleset::{Choice, Prices, Rules};
pub use scenery::Scenery;
pub use seat::{Seat, Seating};
pub use sketch::sketch;
pub use supply::Supply;
pub use tally::{Item, Tally};
pub use terms::Terms;
pub use tile::{Fitting, Tile};
pub use tray::Tray;
