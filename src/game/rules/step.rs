//! The water's way through one cell.

use crate::game::{Pos, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub pos: Pos,
    /// The side that it comes in by. It rises from the middle of the source.
    pub entry: Option<Side>,
    pub exit: Side,
}
