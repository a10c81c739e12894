//! What a game that counts for nothing remembers of how it began.

use super::planner::{Blame, Review};
use super::records::Move;
use super::{Command, Game, Pos, Seat};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Practice {
    /// Where the game was taken over from a replay or rewound to, or the start of a later round.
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
        Some(Advice {
            blame: review.blame,
            better: *review.winning_moves.first()?,
        })
    }

    /// The next of the moves that are known to win, while the player has kept to them and they still would.
    pub fn winning_move(&self, made: &[Move], game: &Game) -> Option<(Seat, Command)> {
        let known = &self.review.as_ref()?.winning_moves;
        let (done, rest) = known.split_at_checked(made.len())?;
        let has_kept_to_them = made
            .iter()
            .map(|made| (made.seat, made.command))
            .eq(done.iter().copied());
        rest.first()
            .copied()
            .filter(|_| has_kept_to_them && wins_in_no_time(game, rest))
    }
}

fn wins_in_no_time(game: &Game, moves: &[(Seat, Command)]) -> bool {
    let events = &mut Vec::new();
    let mut trial = game.clone();
    for &(seat, command) in moves {
        let replacing = trial.round().replacement().map_or(0, |(_, left)| left);
        trial.advance(replacing, events);
        trial.apply_as(seat, command, events);
    }
    trial.play_out(events);
    trial.round().is_passed()
}
