//! What a game that counts for nothing remembers of how it began.

use super::planner::{Blame, Review};
use super::records::Move;
use super::{Command, Game, Millis, Pos, Seat};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Practice {
    /// The moment at which the game was taken over from a replay, or that it was rewound to.
    pub start: Game,
    pub review: Option<Review>,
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

impl Practice {
    /// `made` are the moves since the start.
    pub fn advice(&self, made: &[Move]) -> Option<Advice> {
        let review = self.review.as_ref().filter(|_| made.is_empty())?;
        let better = review.winning_moves.first()?;
        Some(Advice {
            blame: review.blame,
            better: (better.seat, better.command),
        })
    }

    /// The next of the moves that are known to win, while the player has kept to them and is in time.
    pub fn winning_move(&self, made: &[Move], now: Millis) -> Option<(Seat, Command)> {
        let known = &self.review.as_ref()?.winning_moves;
        let is_same = |(made, known): (&Move, &Move)| {
            (made.seat, made.command) == (known.seat, known.command)
        };
        let next = known.get(made.len()).filter(|next| now <= next.at)?;
        made.iter()
            .zip(known)
            .all(is_same)
            .then_some((next.seat, next.command))
    }
}
