//! A board, what it asks of the player, and the pieces that it deals.

mod obstacle;
mod text;

pub use self::obstacle::Obstacle;
pub use self::text::{LevelError, LevelFault};
use super::{Bag, Board, Goals, Millis, Settings};

/// What a round asks of the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub needs: u32,
    /// `None` when the water waits for fast flow.
    pub delay_ms: Option<Millis>,
    pub tile_ms: Millis,
    pub goals: Goals,
    /// Whether the cells that a pump pushes the water through earn more. On a daily board they do not.
    pub pumps_pay: bool,
    /// Whether this is a bonus round, in which a piece falls to the lowest free cell of its column.
    pub pieces_fall: bool,
    /// The scores that earn a second and a third star, on a level that gives stars.
    pub star_scores: Option<[i64; 2]>,
}

impl Terms {
    pub const fn new(needs: u32, delay_ms: Option<Millis>, tile_ms: Millis) -> Self {
        Self {
            needs,
            delay_ms,
            tile_ms,
            goals: Goals::NONE,
            pumps_pay: false,
            pieces_fall: false,
            star_scores: None,
        }
    }

    /// The stars for winning with `score`.
    pub fn stars(&self, score: i64) -> Option<u32> {
        Some(
            1 + self
                .star_scores?
                .iter()
                .filter(|needed| score >= **needed)
                .count() as u32,
        )
    }
}

/// What a round starts from. It is read from its text with `parse`, and written with `to_string`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    /// Its place in its mode, from 1.
    pub number: u32,
    /// Empty if it has none.
    pub name: String,
    pub board: Board,
    pub terms: Terms,
    pub bag: Bag,
}

impl Level {
    /// The level, whose own timing is Steady, at the pace of `settings` or untimed.
    pub(super) fn under(mut self, settings: Settings) -> Self {
        let delay_ms = self.terms.delay_ms.filter(|_| !settings.is_untimed());
        self.terms.delay_ms = delay_ms.map(|ms| settings.pace.scale(ms));
        self.terms.tile_ms = settings.pace.scale(self.terms.tile_ms);
        self
    }
}
