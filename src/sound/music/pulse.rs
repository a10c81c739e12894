//! When the eighths fall. The water sets them, so that it starts on the first beat of a bar and enters each cell in time.

use super::styles::Style;
use crate::game::{Millis, Terms};

/// How far the water may bend a landscape's tempo.
const BEND: f64 = 0.1;

#[derive(Debug, Clone, Copy)]
pub struct Pulse {
    pub eighth_ms: f64,
    /// The last bar line before the round began.
    origin: f64,
}

impl Pulse {
    pub fn new(style: &Style, terms: Terms) -> Self {
        let (written, cell_ms) = (style.eighth_ms(), terms.tile_ms as f64);
        let fitted = |unit: f64| cell_ms / (cell_ms / (unit * written)).round().max(1.0) / unit;
        // A cell takes whole beats if it can, or else whole eighths or sixteenths.
        let mut fits = [f64::from(style.metre.beat), 1.0, 0.5]
            .map(fitted)
            .into_iter();
        let fit = fits.find(|eighth| (eighth / written - 1.0).abs() <= BEND);
        let eighth_ms = terms.delay_ms.and(fit).unwrap_or(written);
        let bar_ms = eighth_ms * f64::from(style.metre.bar);
        Self {
            eighth_ms,
            origin: terms.delay_ms.unwrap_or(0) as f64 % bar_ms - bar_ms,
        }
    }

    pub fn time_of(self, eighth: u64) -> Millis {
        (self.origin + eighth as f64 * self.eighth_ms).round() as Millis
    }

    pub fn first_from(self, time: Millis) -> u64 {
        ((time as f64 - self.origin) / self.eighth_ms).ceil() as u64
    }
}
