//! Questions about a round whose score is gathered along the pipe.

use super::Round;
use crate::game::{Loadout, Meter, Payment, Tariff};

impl Round {
    /// `None` where each item has a fixed price.
    pub fn tariff(&self) -> Option<&Tariff> {
        self.tariff.as_deref()
    }

    /// The meter at the open end of the pipe as it lies.
    pub fn meter(&self) -> Option<Meter> {
        Some(self.tariff()?.meter_after(self.route()))
    }

    /// What each pass through a cell pays, from the source to the open end.
    pub fn payments(&self) -> Vec<Payment> {
        self.tariff()
            .map_or_else(Vec::new, |tariff| tariff.payments(self.route()))
    }

    /// What the same pipe would be worth with other upgrades.
    pub fn worth_with(&self, loadout: Loadout) -> i64 {
        let modifiers = self.rules.modifiers.iter().chain(loadout.modifiers());
        Tariff::new(&self.board, modifiers)
            .meter_after(self.route())
            .score
    }

    /// How far the pipe, as it lies, falls short of the target.
    pub fn points_short(&self) -> i64 {
        let short = |(target, meter): (i64, Meter)| (target - meter.score).max(0);
        self.terms.target.zip(self.meter()).map_or(0, short)
    }
}
