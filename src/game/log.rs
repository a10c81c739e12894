//! One round, written down.

use super::{Board, Choice, Command, Level, Millis, Piece, Rules, Seat, Terms};

/// The latest moment of a round that can be written down.
pub const MAX_TIME_MS: Millis = 30 * 24 * 60 * 60 * 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub at: Millis,
    pub seat: Seat,
    pub command: Command,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoundLog {
    pub rules: &'static Rules,
    /// What the player chose before this round.
    pub choice: Option<Choice>,
    pub board: Board,
    pub terms: Terms,
    /// Each seat's.
    pub pieces: [Vec<Piece>; 2],
    pub moves: Vec<Move>,
}

impl RoundLog {
    pub fn new(level: Level) -> Self {
        Self {
            rules: level.rules,
            choice: None,
            board: level.board,
            terms: level.terms,
            pieces: Default::default(),
            moves: Vec::new(),
        }
    }

    pub fn without_moves(&self) -> Self {
        Self {
            moves: Vec::new(),
            ..self.clone()
        }
    }

    pub(super) fn last_move_at(&self) -> Millis {
        self.moves.last().map_or(0, |last| last.at)
    }
}
