//! A ghost, the mark of a feat, and the chart of a player's results.

use std::f64::consts::PI;

use super::colour::{Colour, metal};
use super::pen::{Pen, Point};

/// Results in their order, and the built-in players' from the weakest.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Chart {
    pub results: Vec<i64>,
    pub yardsticks: [i64; 3],
}

impl Chart {
    /// It takes in the next player to catch. One who is far beyond that would flatten the rest.
    fn top(&self) -> i64 {
        let best = self.yardsticks[2];
        let highest = self.results.iter().copied().max().unwrap_or(best).max(1);
        let next = self.yardsticks.into_iter().find(|it| *it >= highest);
        if best / 4 > highest {
            next.unwrap_or(best)
        } else {
            best.max(highest)
        }
    }
}

impl Pen<'_> {
    /// In the unit square.
    pub fn ghost(self) {
        let sheet = metal([0x3a1466, 0x8a3fd0, 0xf1e6ff, 0xffffff]);
        self.arc((0.5, 0.42), 0.35, PI, 0.0);
        for (step, y) in (0..).zip([0.93, 0.8, 0.93, 0.8, 0.93, 0.8, 0.93]) {
            self.cr.line_to(0.85 - f64::from(step) * 0.7 / 6.0, y);
        }
        self.cr.close_path();
        self.fill_outlined(sheet.body, sheet.shade, 0.06);
        self.circle((0.44, 0.44), 0.07)
            .circle((0.67, 0.44), 0.07)
            .fill(sheet.outline);
    }

    /// A rosette in the unit square. It is only an outline until the feat is done.
    pub fn feat_mark(self, is_done: bool) {
        let palette = self.palette;
        let (body, outline) = if is_done {
            (palette.red.body, palette.red.outline)
        } else {
            (palette.halo, palette.red.shade)
        };
        self.polygon(&[
            (0.3, 0.5),
            (0.22, 0.95),
            (0.5, 0.8),
            (0.78, 0.95),
            (0.7, 0.5),
        ])
        .fill_outlined(body, outline, 0.04);
        self.star((0.5, 0.4), 0.36, 0.3, 10, 0.0)
            .fill_outlined(body, outline, 0.04);
        if is_done {
            self.circle((0.5, 0.4), 0.17).fill(palette.gold.light);
        }
    }

    /// In pixels. The results are water in a pipe, and each built-in player is a level to reach.
    pub fn chart(self, chart: &Chart, (width, height): Point) {
        let (palette, unit) = (self.palette, height / 60.0);
        let margin = 4.0 * unit;
        let y = |result: i64| {
            let share = result.max(0) as f64 / chart.top() as f64;
            height - margin - share * (height - 3.0 * margin)
        };
        self.rounded((0.0, 0.0), (width, height), 2.0 * unit)
            .fill(palette.ink.faded(0.06));
        for (rank, result) in chart.yardsticks.into_iter().enumerate() {
            if result <= chart.top() {
                self.yardstick(
                    rank,
                    [(unit, y(result)), (width - unit, y(result))],
                    0.8 * unit,
                );
            }
        }
        let step = (width - 2.0 * margin) / chart.results.len().saturating_sub(1) as f64;
        let points = Vec::from_iter((0..).zip(&chart.results).map(|(index, result)| {
            let x = match chart.results.len() {
                1 => width / 2.0,
                _ => margin + f64::from(index) * step,
            };
            (x, y(*result))
        }));
        if let [(left, _), .., (right, _)] = points[..] {
            let floor = [(right, height), (left, height)];
            self.polygon(&[&points[..], &floor].concat())
                .fill(palette.shallows.faded(0.18));
        }
        self.line(&points).stroke(palette.water, 1.1 * unit);
        for point in points {
            self.circle(point, (1.4 * unit).min(step / 5.0))
                .fill_outlined(Colour::WHITE, palette.water, 0.6 * unit);
        }
    }

    /// The line of a built-in player, from 0 for the weakest. Each has its own dashes as well as its colour.
    pub fn yardstick(self, rank: usize, ends: [Point; 2], width: f64) {
        let palette = self.palette;
        let (colour, dashes): (_, &[f64]) = match rank {
            0 => (palette.copper.shade, &[0.01, 2.4]),
            1 => (palette.ink.faded(0.6), &[3.0, 2.6]),
            _ => (palette.gold.shade, &[]),
        };
        self.scoped(|| {
            self.cr
                .set_dash(&Vec::from_iter(dashes.iter().map(|it| it * width)), 0.0);
            self.line(&ends).stroke(colour, width);
        });
    }
}
