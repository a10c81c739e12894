//! Water, in the pipe and out of it.

use std::f64::consts::TAU;

use cairo::LineCap;

use super::decoration::ease_out;
use super::look::Flow;
use super::pen::{Pen, towards};
use super::pipe::{self, WATER_WIDTH};
use super::track::Track;
use crate::game::{Fitting, Side, Step, Tile};

/// How far a spill spreads from the open end, in cells.
pub const FLOOD_REACH: f64 = 2.5;

impl Pen<'_> {
    /// Paints the moving part of the board over the still picture of its cell.
    pub fn flow(self, flow: Flow) {
        match flow {
            Flow::Waiting { source, left } => self.dial(source.exit, left),
            Flow::Spilled { last } => self.gush(last.exit),
            Flow::Fountain { last } => self.fountain(last.exit),
            Flow::Stopped { .. } => {}
            Flow::Filling {
                step,
                tile,
                share,
                is_under,
            } => self.roughly(|| self.filling(step, tile, share, is_under)),
        }
    }

    fn filling(self, step: Step, tile: Tile, share: f64, is_under: bool) {
        let Some(entry) = step.entry else {
            return self.source_water(step.exit, share);
        };
        self.scoped(|| {
            // The front may bulge into the next cell, but not back over the last. A clip is slow, so it is rare.
            if is_under || share < 0.4 {
                self.facing(entry, || {
                    let bridge = if is_under { 0.36 } else { 0.0 };
                    self.cr.rectangle(0.5 + bridge, -1.0, 0.5 - bridge, 3.0);
                    self.cr.rectangle(-1.0, -1.0, 1.5 - bridge, 3.0);
                });
                self.cr.clip();
            }
            if tile == Tile::Outlet {
                return self.outlet_water(entry, share);
            }
            let track = Track::between(entry, step.exit);
            self.water(track, share);
            if let Tile::Fitting(Fitting::Reservoir, _) = tile {
                // The pool spreads once the front has reached the middle.
                self.basin_water((2.0 * share - 1.0).max(0.0));
            }
            self.crest(track, share);
        });
        self.emblem(tile, share);
    }

    /// Its glints lie alike from either end, so a full cell need not know which way it runs.
    pub(super) fn water(self, track: Track, share: f64) {
        let palette = self.palette;
        let cap = if share < 1.0 {
            LineCap::Butt
        } else {
            LineCap::Square
        };
        for (colour, width) in [
            (palette.water, WATER_WIDTH),
            (palette.water.mixed(palette.shallows, 0.5), 0.31),
            (palette.shallows, 0.17),
        ] {
            self.trace(track, share).stroke_capped(colour, width, cap);
        }
        for (along, side) in [(0.25, -0.09), (0.75, 0.09)]
            .into_iter()
            .filter(|(along, _)| *along + 0.1 < share)
        {
            let (point, direction) = track.at(along);
            self.turned(point, direction, || {
                self.cr.move_to(-0.09, side);
                self.cr
                    .curve_to(-0.03, side - 0.04, 0.03, side + 0.04, 0.09, side);
            });
        }
        self.stroke(palette.foam.faded(0.75), 0.028);
    }

    /// The foaming front, which churns as it moves.
    pub(super) fn crest(self, track: Track, share: f64) {
        let (point, direction) = track.at(share);
        self.turned(point, direction, || {
            // Two fills take a fraction of the time of one outline.
            for (rim, colour) in [(0.014, self.palette.water), (0.0, self.palette.foam)] {
                for (across, phase) in [
                    (-0.15, 0.0),
                    (-0.075, 2.0),
                    (0.0, 4.0),
                    (0.075, 1.0),
                    (0.15, 3.0),
                ] {
                    let churn = (3.0 * TAU * share + phase).sin();
                    self.circle(
                        (0.045 - 2.6 * across * across + 0.012 * churn, across),
                        0.066 + 0.01 * churn + rim,
                    );
                }
                self.fill(colour);
            }
            for (back, across, phase) in [(0.13, -0.1, 0.0), (0.17, 0.07, 2.0), (0.24, -0.02, 4.0)]
            {
                self.circle(
                    (-back, across),
                    0.024 + 0.01 * (2.0 * TAU * share + phase).sin(),
                );
            }
            self.fill(self.palette.foam);
        });
    }

    /// A sprinkler's rose, and its fan of drops.
    fn fountain(self, side: Side) {
        let gold = &self.palette.gold;
        self.facing(side, || {
            for jet in [-1.1, -0.55, 0.0, 0.55, 1.1] {
                self.turned((0.95, 0.5), jet, || {
                    self.circle((0.28, 0.0), 0.058)
                        .circle((0.43, 0.0), 0.045)
                        .circle((0.55, 0.0), 0.03);
                });
            }
            self.fill_outlined(self.palette.shallows, self.palette.foam, 0.012);
            self.polygon(&[
                (0.88, 0.22),
                (1.06, 0.16),
                (1.11, 0.5),
                (1.06, 0.84),
                (0.88, 0.78),
            ])
            .fill_outlined(gold.body, gold.outline, pipe::OUTLINE);
            self.line(&[(0.95, 0.28), (0.95, 0.72)])
                .stroke(gold.light, 0.04);
        });
    }

    /// The white water where a spill leaves the pipe.
    fn gush(self, side: Side) {
        self.facing(side, || {
            for (x, y, radius) in [
                (1.02, 0.32, 0.1),
                (1.08, 0.5, 0.13),
                (1.02, 0.68, 0.1),
                (1.04, 0.16, 0.05),
                (1.06, 0.85, 0.055),
                (1.26, 0.38, 0.04),
                (1.25, 0.64, 0.035),
            ] {
                self.circle((x, y), radius);
            }
            self.fill_outlined(self.palette.foam, self.palette.shallows, 0.02);
        });
    }

    /// A spill from the open end at `side`, as far as it has spread, from 0 to 1.
    pub fn flood(self, side: Side, spread: f64) {
        let palette = self.palette;
        let reach = 0.25 + 0.75 * ease_out(spread);
        let (x, y) = towards(side, 0.5 + 0.35 * reach);
        let pool = |size: f64| {
            let lobes = [
                (0.0, 0.0, 1.45),
                (-0.95, 0.5, 0.9),
                (1.0, -0.4, 0.85),
                (0.55, 0.95, 0.75),
                (-0.5, -0.9, 0.7),
            ];
            for (across, down, radius) in lobes {
                let radius = (reach * (radius + size)).max(0.0);
                self.blob(
                    (x + reach * across, y + reach * down),
                    (radius, 0.9 * radius),
                    across + 0.3 * spread,
                );
            }
            self
        };
        let open = palette.water.mixed(palette.shallows, 0.6);
        let sheet = open.mixed(palette.soil(), 0.4);
        pool(0.16).fill(palette.shadow);
        pool(0.06).fill(palette.foam.mixed(sheet, 0.25));
        pool(0.0).fill(sheet);
        pool(-0.42).fill(open.mixed(palette.soil(), 0.26));
        let mouth = towards(side, 0.6);
        for ring in [0.55, 0.9, 1.25] {
            for arc in [0.0, 2.1, 4.2] {
                self.arc(
                    mouth,
                    ring * reach,
                    arc + 5.0 * ring,
                    arc + 5.0 * ring + 1.1,
                );
            }
        }
        self.stroke(palette.foam.faded(0.6), 0.03);
    }
}
