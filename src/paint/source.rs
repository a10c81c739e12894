//! The spring that the water comes from: a pool in a ring of rough stones.

use std::f64::consts::TAU;

use super::look::Lane;
use super::pen::{CENTRE, Pen, angle};
use super::track::Track;
use crate::game::Side;

const POOL: f64 = 0.3;
const RING: f64 = 0.36;
/// The angle that the stones and the dial leave free on each side of the spout.
const SPOUT: f64 = 0.95;

const fn spout(exit: Side) -> Track {
    Track { entry: None, exit }
}

impl Pen<'_> {
    pub(super) fn source(self, heading: Side, lane: Lane) {
        let palette = self.palette;
        self.contact_shadow((0.47, 0.44), 0.4);
        self.pipe(spout(heading), Lane::Joined(heading), [palette.copper; 2]);
        self.circle(CENTRE, RING).fill(palette.stone.outline);
        self.spring(heading, if lane == Lane::Full { 1.0 } else { 0.0 });
        for stone in 0..7_u8 {
            let (sin, cos) =
                (angle(heading) + SPOUT + (TAU - 2.0 * SPOUT) * f64::from(stone) / 6.0).sin_cos();
            let at = (0.5 + RING * cos, 0.5 + RING * sin);
            let (radius, seed) = (0.125 - 0.015 * f64::from(stone % 2), f64::from(stone) / 7.0);
            self.circle(at, radius + 0.008).fill(palette.stone.outline);
            self.boulder(
                at,
                radius,
                seed,
                [palette.stone.shade, palette.stone.body, palette.stone.light],
            );
        }
    }

    pub(super) fn dial(self, heading: Side, left: f64) {
        let end = SPOUT + (TAU - 2.0 * SPOUT) * left;
        self.facing(heading, || {
            self.arc(CENTRE, RING, SPOUT, end)
                .stroke(self.palette.channel, 0.115);
            self.arc(CENTRE, RING, SPOUT, end)
                .stroke(self.palette.dial, 0.07);
        });
    }

    /// The water wells up in the pool, and then runs down the spout.
    pub(super) fn source_water(self, heading: Side, share: f64) {
        self.spring(heading, share);
        self.circle(CENTRE, 0.05 + 0.17 * (2.0 * share).fract())
            .stroke(self.palette.foam.faded(1.0 - (2.0 * share).fract()), 0.03);
        self.crest(spout(heading), 0.5 + share / 2.0);
    }

    fn spring(self, heading: Side, share: f64) {
        let palette = self.palette;
        if share > 0.0 {
            self.water(spout(heading), (0.5 + share / 2.0).min(0.999));
        }
        self.circle(CENTRE, POOL - 0.04).fill(palette.water);
        self.circle((0.51, 0.52), POOL - 0.11)
            .fill(palette.shallows);
        self.facing(heading, || {
            let arrow = [(0.68, 0.5), (0.39, 0.35), (0.45, 0.5), (0.39, 0.65)];
            self.polygon(&arrow)
                .fill_outlined(palette.foam, palette.channel.faded(0.6), 0.016);
        });
    }
}
