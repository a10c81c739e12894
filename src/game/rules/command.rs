//! A move, as a value.

use crate::game::Pos;

/// What a player gives to a game, what its record logs, and what the planner advises.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Lay the next piece on this cell.
    Place(Pos),
    FastFlow,
}
