//! A board, what it asks of the player, and the pieces that it deals.

mod text;

pub use self::text::{LevelError, LevelFault};
use super::{Bag, Board, Millis, Settings};

/// What a round asks of the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub needs: u32,
    /// `None` when the water waits for fast flow.
    pub delay_ms: Option<Millis>,
    pub tile_ms: Millis,
}

/// What a round starts from. It is read from its text with `parse`, and written with `to_string`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    /// Its place in its mode, from 1.
    pub number: u32,
    pub board: Board,
    pub terms: Terms,
    pub bag: Bag,
    /// The scores that earn a second and a third star, on a level that gives stars.
    pub star_scores: Option<[i64; 2]>,
}

impl Level {
    /// The level with its own timing, or with none if `settings` are untimed.
    pub(super) fn under(mut self, settings: Settings) -> Self {
        if settings.is_untimed() {
            self.terms.delay_ms = None;
        }
        self
    }

    /// The stars for winning with `score`.
    pub fn stars(&self, score: i64) -> u32 {
        let reached = (self.star_scores.iter().flatten()).filter(|needed| score >= **needed);
        1 + reached.count() as u32
    }
}
