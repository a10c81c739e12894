//! Who did what in a round.

use crate::game::{Millis, Seat, Tally};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ledger {
    /// For each cell, the seat whose piece lies there.
    pub laid_by: Vec<Option<Seat>>,
    /// What each seat's pieces have earned and cost.
    pub tallies: [Tally; 2],
    pub asks_for_fast_flow: [bool; 2],
    /// When each rival may lay a piece again.
    pub waits_until: [Millis; 2],
    /// Whose piece last moved the open end. Kept only between rivals whom a dead end can cost the round.
    pub steered_by: Option<Seat>,
}

impl Ledger {
    pub fn new(cells: usize) -> Self {
        Self {
            laid_by: vec![None; cells],
            tallies: Default::default(),
            asks_for_fast_flow: [false; 2],
            waits_until: [0; 2],
            steered_by: None,
        }
    }
}
