//! Water, in the pipe and out of it.

use cairo::LineCap;

use super::look::{Flow, lane_index};
use super::pen::Pen;
use super::pipe;
use super::track::Track;
use crate::game::{Fitting, Piece, Side, Step, Tile};

pub const WIDTH: f64 = 0.195;
const GLINT_WIDTH: f64 = 0.06;

impl Pen<'_> {
    /// Paints the moving part of the board over the still picture of its cell.
    pub fn flow(self, flow: Flow) {
        match flow {
            Flow::Waiting { source, left } => self.dial(source.exit, left),
            Flow::Spilled { last } => self.puddle(last.exit),
            Flow::Fountain { last } => self.fountain(last.exit),
            Flow::Stopped { .. } => {}
            Flow::Filling { step, tile, share } => self.filling(step, tile, share),
        }
    }

    fn filling(self, step: Step, tile: Tile, share: f64) {
        let Some(entry) = step.entry else {
            return self.source_water(step.exit, share);
        };
        self.scoped(|| {
            // The front may bulge into the next cell, but not back over the last.
            self.facing(entry, || self.cr.rectangle(-1.0, 0.0, 2.0, 1.0));
            self.cr.clip();
            if tile.piece() == Some(Piece::Cross) && lane_index(tile, step.exit) == 0 {
                self.cr.rectangle(0.5 - pipe::WIDTH / 2.0, 0.0, -1.0, 1.0);
                self.cr.rectangle(0.5 + pipe::WIDTH / 2.0, 0.0, 1.0, 1.0);
                self.cr.clip();
            }
            if tile == Tile::Outlet {
                return self.outlet_water(entry, share);
            }
            self.water(Track::between(entry, step.exit), share, LineCap::Round);
            if let Tile::Fitting(Fitting::Reservoir, _) = tile {
                // The pool spreads once the front has reached the middle.
                self.tank_water((2.0 * share - 1.0).max(0.0));
            }
        });
        self.emblem(tile);
    }

    pub(super) fn full_water(self, track: Track) {
        self.water(track, 1.0, LineCap::Square);
    }

    pub(super) fn water(self, track: Track, share: f64, cap: LineCap) {
        self.trace(track, share)
            .stroke_capped(self.palette.water, WIDTH, cap);
        self.trace(track, share)
            .stroke_capped(self.palette.glint, GLINT_WIDTH, cap);
    }

    /// A sprinkler's rose, and its fan of drops.
    fn fountain(self, side: Side) {
        let gold = &self.palette.gold;
        self.facing(side, || {
            for jet in [-1.1, -0.55, 0.0, 0.55, 1.1] {
                self.turned((0.95, 0.5), jet, || {
                    self.circle((0.24, 0.0), 0.05)
                        .circle((0.37, 0.0), 0.04)
                        .circle((0.48, 0.0), 0.028);
                });
            }
            self.fill_outlined(self.palette.water, self.palette.channel.faded(0.55), 0.012);
            self.polygon(&[
                (0.88, 0.27),
                (1.06, 0.2),
                (1.1, 0.5),
                (1.06, 0.8),
                (0.88, 0.73),
            ])
            .fill_outlined(gold.body, gold.outline, pipe::OUTLINE);
            self.line(&[(0.95, 0.32), (0.95, 0.68)])
                .stroke(gold.light, 0.04);
        });
    }

    fn puddle(self, side: Side) {
        const POOLS: [(f64, f64, f64); 5] = [
            (1.1, 0.5, 0.13),
            (1.26, 0.5, 0.2),
            (1.2, 0.3, 0.14),
            (1.22, 0.71, 0.15),
            (1.42, 0.58, 0.13),
        ];
        const DROPS: [(f64, f64, f64); 4] = [
            (1.47, 0.27, 0.05),
            (1.6, 0.43, 0.032),
            (1.46, 0.84, 0.04),
            (1.12, 0.08, 0.03),
        ];
        self.facing(side, || {
            for (x, y, radius) in POOLS.into_iter().chain(DROPS) {
                self.circle((x, y), radius);
            }
            self.fill_outlined(self.palette.water, self.palette.channel.faded(0.55), 0.018);
            self.line(&[(0.97, 0.5), (1.1, 0.5)]).stroke_capped(
                self.palette.water,
                WIDTH,
                LineCap::Butt,
            );
            self.line(&[(0.97, 0.5), (1.14, 0.5)])
                .stroke(self.palette.glint, GLINT_WIDTH);
            self.arc((1.14, 0.5), 0.2, -0.8, 0.8)
                .stroke(self.palette.glint, 0.03);
        });
    }
}
