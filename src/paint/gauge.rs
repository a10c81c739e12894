//! The pictures beside the board: a goal's tick, a star, a medal, and the bar of what the pipe is worth.

use std::f64::consts::FRAC_PI_2;

use super::colour::{Colour, metal};
use super::decoration::overshoot;
use super::pen::{CENTRE, Pen, Point};
use crate::game::{Prize, Target};

/// A score on a bar, with the scores to aim for.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Gauge {
    pub score: i64,
    /// Whether the pipe wins. One that does not reaches no target, whatever it scores.
    pub counts: bool,
    /// Lowest first.
    pub targets: Vec<Target>,
    /// The score that a ghost has at this moment.
    pub ghost: Option<i64>,
}

impl Gauge {
    /// How far along the bar the highest target is.
    const LAST_MARK: f64 = 0.88;
    const SHORT_OF_MARK: f64 = 0.03;

    /// How far along the bar `score` is, from 0 to 1.
    pub fn share_of(&self, score: i64) -> f64 {
        let highest = self.targets.last().map_or(1, |target| target.score.max(1));
        (Self::LAST_MARK * score as f64 / highest as f64).clamp(0.0, 1.0)
    }

    /// How much of the bar is filled. It stops short of the first mark that would not be earned.
    pub fn filled(&self) -> f64 {
        let unreached = self.targets.iter().find(|target| !self.reaches(**target));
        let limit = unreached.map_or(1.0, |target| {
            self.share_of(target.score) - Self::SHORT_OF_MARK
        });
        self.share_of(self.score).min(limit).max(0.0)
    }

    pub fn reaches(&self, target: Target) -> bool {
        match target.prize {
            Prize::Stars(_) | Prize::Par(_) | Prize::Pass => {
                self.counts && self.score >= target.score
            }
            Prize::Best | Prize::Ghost => self.counts && self.score > target.score,
        }
    }
}

impl Pen<'_> {
    /// In pixels.
    pub fn gauge(self, gauge: &Gauge, (width, height): Point) {
        let palette = self.palette;
        let thickness = 0.44 * height;
        let bar = |share: f64| {
            let size = (((width - 2.0) * share).max(thickness), thickness);
            self.rounded((1.0, (height - thickness) / 2.0), size, thickness / 2.0)
        };
        bar(1.0).fill(palette.ink.faded(0.15));
        if gauge.score > 0 {
            let metal = if gauge.counts {
                &palette.verdigris
            } else {
                &palette.steel
            };
            bar(gauge.filled()).fill(metal.body);
        }
        for &target in &gauge.targets {
            let middle = width * gauge.share_of(target.score);
            let corner = ((middle - height / 2.0).max(0.0), 0.0);
            self.at(corner, height, || {
                self.prize(target.prize, gauge.reaches(target))
            });
        }
        if let Some(score) = gauge.ghost {
            let left = width * gauge.share_of(score) - height / 2.0;
            self.at((left.min(width - height).max(0.0), 0.0), height, || {
                self.ghost()
            });
        }
    }

    /// A ring that closes as a goal is neared, and a tick once it is met. In the unit square.
    pub fn tick(self, share: f64) {
        let palette = self.palette;
        if share >= 1.0 {
            self.circle(CENTRE, 0.48).fill(palette.verdigris.shade);
            return self
                .line(&[(0.28, 0.52), (0.44, 0.68), (0.73, 0.34)])
                .stroke(Colour::WHITE, 0.12);
        }
        self.circle(CENTRE, 0.4)
            .stroke(palette.ink.faded(0.25), 0.14);
        if share > 0.0 {
            self.arc(CENTRE, 0.4, -FRAC_PI_2, (4.0 * share - 1.0) * FRAC_PI_2)
                .stroke(palette.copper.body, 0.14);
        }
    }

    /// The place of a star in the unit square, and the star as far as it has arrived, from 0 to 1.
    pub fn award(self, arrival: f64) {
        let gold = &self.palette.gold;
        let star = |size: f64| self.star((0.5, 0.53), 0.4 * size, 0.2 * size, 5, -FRAC_PI_2);
        star(1.0).fill(self.palette.ink.faded(0.15));
        if arrival > 0.0 {
            let size = overshoot(arrival);
            star(size).fill_outlined(gold.body, gold.shade, 0.025);
            star(0.55 * size).fill(gold.light);
        }
    }

    /// A solved puzzle's mark in the unit square: a gem if it took no hints, and otherwise a tick.
    pub fn solved_mark(self, has_gem: bool) {
        if !has_gem {
            return self.scaled(0.9, || self.tick(1.0));
        }
        let gem = metal([0x3a1466, 0x8a3fd0, 0xb46cf0, 0xe2c0ff]);
        self.polygon(&[
            (0.28, 0.14),
            (0.72, 0.14),
            (0.94, 0.4),
            (0.5, 0.92),
            (0.06, 0.4),
        ])
        .fill_outlined(gem.body, gem.outline, 0.04);
        self.polygon(&[(0.72, 0.14), (0.94, 0.4), (0.5, 0.92), (0.66, 0.4)])
            .fill(gem.shade);
        self.polygon(&[(0.28, 0.14), (0.72, 0.14), (0.66, 0.4), (0.06, 0.4)])
            .fill(gem.light);
    }

    /// A chapter's reward, in the unit square: bronze, silver or gold for a rank of 1, 2 or 3.
    pub fn medal(self, rank: u32) {
        let palette = self.palette;
        let metal = match rank {
            3.. => &palette.gold,
            2 => &palette.steel,
            _ => &palette.copper,
        };
        for ribbon in [
            [(0.24, 0.0), (0.44, 0.0), (0.58, 0.4), (0.38, 0.4)],
            [(0.76, 0.0), (0.56, 0.0), (0.42, 0.4), (0.62, 0.4)],
        ] {
            self.polygon(&ribbon)
                .fill_outlined(palette.enamel.body, palette.enamel.outline, 0.008);
        }
        self.at((0.13, 0.24), 0.74, || {
            self.star(CENTRE, 0.49, 0.44, 18, 0.0)
                .fill_outlined(metal.shade, metal.outline, 0.012);
            self.boss(0.41, metal);
            self.circle(CENTRE, 0.31)
                .fill_outlined(palette.lush(), metal.outline, 0.012);
            self.scaled(0.5, || self.outcrop(Default::default()));
        });
    }

    /// A star, a flag for par or a pass, or a crown for the score to beat. It is gold once it is reached.
    fn prize(self, prize: Prize, is_reached: bool) {
        let palette = self.palette;
        #[rustfmt::skip]
        let shape = match prize {
            Prize::Stars(_) => self.star((0.5, 0.53), 0.46, 0.23, 5, -FRAC_PI_2),
            Prize::Par(_) | Prize::Pass => self.polygon(&[(0.4, 0.94), (0.4, 0.06), (0.94, 0.3), (0.54, 0.52), (0.54, 0.94)]),
            Prize::Best | Prize::Ghost => self.polygon(&[(0.16, 0.8), (0.08, 0.26), (0.32, 0.48), (0.5, 0.16), (0.68, 0.48), (0.92, 0.26), (0.84, 0.8)]),
        };
        if is_reached {
            shape.fill_outlined(palette.gold.body, palette.gold.outline, 0.05);
        } else {
            shape.fill_outlined(palette.halo, palette.ink.faded(0.7), 0.05);
        }
    }
}
