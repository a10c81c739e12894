//! The valve that the water comes from.

use std::f64::consts::TAU;

use cairo::LineCap;

use super::look::Lane;
use super::palette::Metal;
use super::pen::{CENTRE, Pen};
use super::pipe::{OUTLINE, SHADOW_OFFSET};
use super::track::Track;
use crate::game::Side;

const HOUSING: f64 = 0.385;
const CHAMBER: f64 = 0.19;
const DIAL: f64 = 0.275;
/// The angle that the dial leaves free on each side of the spout.
const DIAL_GAP: f64 = 0.72;

impl Pen<'_> {
    pub(super) fn source(self, heading: Side, lane: Lane) {
        let palette = self.palette;
        let metal = &self.palette.valve;
        let spout = Track {
            entry: None,
            exit: heading,
        };
        self.pipe(
            spout,
            Lane::Joined(heading),
            self.until_joined(*metal),
            || (),
        );

        self.at(SHADOW_OFFSET, 1.0, || {
            self.circle(CENTRE, HOUSING).fill(palette.shadow)
        });
        // The grips of the hand wheel.
        for grip in 1..8 {
            self.facing(heading, || {
                self.turned(CENTRE, f64::from(grip) * TAU / 8.0, || {
                    self.rounded((0.3, -0.06), (0.145, 0.12), 0.045)
                        .fill_outlined(metal.body, metal.outline, OUTLINE);
                });
            });
        }
        self.boss(HOUSING, metal);

        self.facing(heading, || {
            self.arc(CENTRE, DIAL, DIAL_GAP, TAU - DIAL_GAP)
                .stroke(palette.channel, 0.1);
            self.line(&[CENTRE, (1.0, 0.5)])
                .stroke_capped(palette.channel, 0.24, LineCap::Butt);
        });
        self.circle(CENTRE, CHAMBER + OUTLINE).fill(palette.channel);
        self.source_water(heading, if lane == Lane::Full { 1.0 } else { 0.0 });
    }

    /// A round, bevelled casting in the middle of the cell.
    pub(super) fn boss(self, radius: f64, metal: &Metal) {
        self.circle(CENTRE, radius)
            .fill_outlined(metal.shade, metal.outline, OUTLINE);
        self.circle((0.488, 0.488), radius - 0.018)
            .fill(metal.light);
        self.circle(CENTRE, radius - 0.03).fill(metal.body);
    }

    pub(super) fn dial(self, heading: Side, left: f64) {
        let end = DIAL_GAP + (TAU - 2.0 * DIAL_GAP) * left;
        self.facing(heading, || {
            self.arc(CENTRE, DIAL, DIAL_GAP, end)
                .stroke(self.palette.dial, 0.058);
        });
    }

    /// The water wells up in the chamber, then runs down the spout.
    pub(super) fn source_water(self, heading: Side, share: f64) {
        let welled = (share / (2.0 * CHAMBER)).min(1.0);
        if share > 0.0 {
            let spout = Track {
                entry: None,
                exit: heading,
            };
            if share > 0.2 {
                self.water(spout, share, LineCap::Round);
            }
            self.circle(CENTRE, CHAMBER * welled)
                .fill(self.palette.water);
        }
        self.facing(heading, || {
            let arrow = [(0.635, 0.5), (0.43, 0.385), (0.47, 0.5), (0.43, 0.615)];
            self.polygon(&arrow)
                .fill_outlined(self.palette.glint, self.palette.channel, 0.02);
        });
    }
}
