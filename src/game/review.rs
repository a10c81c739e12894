//! What Rewind has found out about a lost round.

use super::{Command, Pos, Seat};

/// What lost the round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blame {
    /// The move that the player made next.
    Move(Seat, Command),
    /// The player made no move until it was too late.
    Time,
}

/// What a game that has been rewound knows of the moment that it starts from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub blame: Blame,
    /// The moves that win from there, at a person's pace or any faster.
    pub winning_moves: Vec<(Seat, Command)>,
}

/// What Rewind shows, until the player has made a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Advice {
    pub blame: Blame,
    pub better: (Seat, Command),
}

impl Advice {
    pub fn blamed_cell(self) -> Option<Pos> {
        match self.blame {
            Blame::Move(_, command) => command.cell(),
            Blame::Time => None,
        }
    }

    pub fn better_cell(self) -> Option<Pos> {
        self.better.1.cell()
    }
}
