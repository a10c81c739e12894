//! What a round asks of the player, and what it gives them to do it with.

use crate::game::{Bag, Feat, Goals, Loadout, Millis, Supply, Tray};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub supply: Supply,
    pub needs: u32,
    /// `None` when the water waits for fast flow.
    pub delay_ms: Option<Millis>,
    pub tile_ms: Millis,
    pub goals: Goals,
    /// Whether the cells that a pump pushes the water through earn more. On a daily board they do not.
    pub pumps_pay: bool,
    /// Between rivals, the number of pieces that completes the pipe. A round that has one keeps its
    /// joined pieces and refuses a dead end.
    pub full_length: Option<u32>,
    /// The scores that earn a second and a third star, on a level that gives stars.
    pub star_scores: Option<[i64; 2]>,
    /// It changes nothing about winning or scoring.
    pub feat: Option<Feat>,
    /// The score that the round must reach.
    pub target: Option<i64>,
    pub loadout: Loadout,
}

impl Terms {
    pub const fn new(needs: u32, delay_ms: Option<Millis>, tile_ms: Millis) -> Self {
        Self {
            supply: Supply::Queues(Bag::Plain),
            needs,
            delay_ms,
            tile_ms,
            goals: Goals::NONE,
            pumps_pay: false,
            full_length: None,
            star_scores: None,
            feat: None,
            target: None,
            loadout: Loadout::NONE,
        }
    }

    pub fn of_puzzle(tray: Tray, goals: Goals) -> Self {
        Self {
            goals,
            supply: Supply::Tray(tray),
            // The water only ever runs in fast flow, so its time in a cell means nothing.
            ..Self::new(tray.len(), None, 1000)
        }
    }

    pub const fn dealing_from(self, bag: Bag) -> Self {
        let supply = Supply::Queues(bag);
        Self { supply, ..self }
    }

    /// The stars for winning with `score`.
    pub fn stars(&self, score: i64) -> Option<u32> {
        let reached = self.star_scores?.into_iter().filter(|it| score >= *it);
        Some(1 + reached.count() as u32)
    }
}
