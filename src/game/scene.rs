//! Everything that a player can see at one moment.

use super::{GameKind, Piece, Round, campaign};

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
    pub kind: GameKind,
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

impl Scene {
    /// The campaign's chapter, counted from 0.
    pub fn chapter(&self) -> Option<u32> {
        self.kind.chapter(self.level)
    }

    /// The stars that a campaign level has been won with.
    pub fn stars(&self) -> Option<u32> {
        let level = campaign::level(self.level).filter(|_| self.chapter().is_some())?;
        (self.round.is_passed()).then(|| level.stars(self.round.tally().total()))
    }
}
