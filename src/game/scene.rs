//! Everything that a player can see at one moment.

use super::{Mode, Piece, Round};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// The round is won, and the next waits for the player.
    LevelWon,
    GameOver,
}

/// A copy of the visible state, so that no view needs to borrow the game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    pub mode: Mode,
    pub phase: Phase,
    pub level: u32,
    pub score: i64,
    pub round: Round,
    /// The visible pieces, next first.
    pub queue: Vec<Piece>,
    pub queue_length: usize,
    /// The piece that comes into view when the next one is picked up.
    pub reserve: Option<Piece>,
    /// How many pieces have left the queue this round.
    pub placed: usize,
}
