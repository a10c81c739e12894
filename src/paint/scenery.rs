//! The landscapes. What lies on free ground is drawn in the ground's own tones, so that the pipes
//! stay first; only what blocks a cell has colours of its own.

use std::f64::consts::{PI, TAU};

use super::palette::{Colour, Metal};
use super::pen::{CENTRE, Pen, Point};
use super::pipe::{OUTLINE, SHADOW_OFFSET};
use crate::game::{Pos, Scenery};

/// How many different pictures of free ground a scenery has.
const VARIANTS: usize = 6;

/// Which of them a cell shows. Neighbours differ, with no pattern that catches the eye.
pub fn variant(pos: Pos) -> u8 {
    ((pos.column * 5 + pos.row * 3 + pos.column * pos.row * 2 / 3 + pos.row / 2) % VARIANTS) as u8
}

/// Each variant has its things a little to one side of the cell's middle.
pub(super) fn shifted((x, y): Point, variant: u8) -> Point {
    (
        x + 0.09 * (f64::from(variant % 3) - 1.0),
        y + 0.12 * (f64::from(variant / 3) - 0.5),
    )
}

impl Pen<'_> {
    pub(super) fn free_ground(self, variant: u8) {
        let ink = self.palette.ground.etching;
        let light = self.palette.ground.bevel;
        let shift = |point| shifted(point, variant);
        match (self.palette.scenery, variant) {
            (Scenery::Plain, _) => self.saltire(0.1).stroke(ink, 0.04),
            (Scenery::Quarry, 0 | 3) => {
                self.line(&[(0.28, 0.34), (0.44, 0.46), (0.42, 0.58), (0.62, 0.7)].map(shift));
                self.line(&[(0.44, 0.46), (0.6, 0.42)].map(shift))
                    .stroke(ink, 0.028);
            }
            (Scenery::Quarry | Scenery::Canyons, 1 | 4) | (Scenery::Quarry, _) => {
                for (centre, radius) in [
                    ((0.42, 0.54), 0.06),
                    ((0.56, 0.58), 0.04),
                    ((0.53, 0.44), 0.028),
                ] {
                    self.circle(shift(centre), radius).fill(ink);
                }
            }
            (Scenery::Meadows, 0) => {
                self.star(shift(CENTRE), 0.11, 0.06, 6, 0.0).fill(ink);
                self.circle(shift(CENTRE), 0.035).fill(light);
            }
            (Scenery::Meadows, _) => self.tuft(shift((0.5, 0.6)), 0.16, ink),
            (Scenery::Lakes, 2) => {
                self.arc(shift(CENTRE), 0.14, 0.5, TAU - 0.1)
                    .cr
                    .line_to(shift(CENTRE).0, shift(CENTRE).1);
                self.fill(ink);
            }
            (Scenery::Lakes, 5) => self.tuft(shift((0.5, 0.64)), 0.3, ink),
            (Scenery::Lakes, _) => {
                for centre in [(0.36, 0.4), (0.52, 0.4), (0.5, 0.54), (0.66, 0.54)] {
                    self.arc(shift(centre), 0.08, 0.3, PI - 0.3);
                }
                self.stroke(ink, 0.028);
            }
            (Scenery::Town, _) => {
                for corner in [(0.27, 0.36), (0.5, 0.36), (0.38, 0.52)]
                    .into_iter()
                    .take(2 + usize::from(variant % 2))
                {
                    self.rounded(shift(corner), (0.2, 0.13), 0.04)
                        .stroke(ink, 0.024);
                }
            }
            (Scenery::Canyons, 0) => {
                self.line(&[(0.5, 0.34), (0.5, 0.68)].map(shift));
                self.line(&[(0.39, 0.43), (0.39, 0.54), (0.61, 0.58), (0.61, 0.46)].map(shift))
                    .stroke(ink, 0.055);
            }
            (Scenery::Canyons, _) => {
                for y in [0.44, 0.56] {
                    self.line(
                        &[
                            (0.26, y + 0.03),
                            (0.42, y - 0.02),
                            (0.58, y + 0.02),
                            (0.74, y - 0.03),
                        ]
                        .map(shift),
                    );
                }
                self.stroke(ink, 0.026);
            }
            (Scenery::Waterworks, 0) => {
                for y in [0.38, 0.46, 0.54, 0.62] {
                    self.line(&[(0.32, y), (0.68, y)]);
                }
                self.stroke(ink, 0.035);
            }
            (Scenery::Waterworks, _) => {
                for corner in [(0.16, 0.18), (0.84, 0.18), (0.16, 0.84), (0.84, 0.84)] {
                    self.circle(corner, 0.032).fill(ink);
                }
            }
        }
    }

    /// What a rock looks like in the scenery.
    pub(super) fn obstacle(self) {
        let palette = self.palette;
        match palette.scenery {
            Scenery::Plain | Scenery::Quarry => self.rock(&palette.stone),
            Scenery::Meadows => self.bush(),
            Scenery::Lakes => {
                self.rock(&palette.stone);
                self.circle((0.36, 0.36), 0.13)
                    .circle((0.52, 0.3), 0.1)
                    .fill(palette.leaves.body);
                self.tuft((0.78, 0.86), 0.36, palette.leaves.shade);
            }
            Scenery::Town => self.house(),
            Scenery::Canyons => self.rock(&palette.clay),
            Scenery::Waterworks => self.gear(&palette.stone, 0.0),
        }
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
                .fill_outlined(palette.ground.plate, metal.outline, 0.012);
            self.scaled(0.56, || self.obstacle());
        });
    }

    pub(super) fn tuft(self, (x, y): Point, height: f64, colour: Colour) {
        for lean in [-0.08, 0.0, 0.08] {
            self.line(&[
                (x + lean / 3.0, y),
                (x + lean, y - height + lean.abs() / 2.0),
            ]);
        }
        self.stroke(colour, 0.03);
    }

    fn bush(self) {
        const CLUMPS: [(Point, f64); 4] = [
            ((0.32, 0.58), 0.21),
            ((0.68, 0.58), 0.21),
            ((0.5, 0.37), 0.24),
            ((0.5, 0.66), 0.2),
        ];
        self.shadowed(&self.palette.leaves, || {
            CLUMPS
                .iter()
                .for_each(|(centre, radius)| _ = self.circle(*centre, *radius))
        });
        for ((x, y), radius) in CLUMPS {
            self.circle((x - 0.03, y - 0.04), radius * 0.72)
                .fill(self.palette.leaves.body);
        }
        self.circle((0.44, 0.29), 0.08)
            .fill(self.palette.leaves.light);
    }

    fn house(self) {
        let walls = &self.palette.stone;
        let roof = &self.palette.clay;
        self.shadowed(walls, || _ = self.rounded((0.2, 0.42), (0.6, 0.42), 0.02));
        self.rounded((0.2, 0.42), (0.52, 0.42), 0.02)
            .fill(walls.light);
        self.rounded((0.28, 0.6), (0.14, 0.24), 0.03)
            .rounded((0.52, 0.58), (0.14, 0.13), 0.02)
            .fill(walls.outline.faded(0.7));
        self.polygon(&[(0.11, 0.48), (0.3, 0.16), (0.7, 0.16), (0.89, 0.48)])
            .fill_outlined(roof.body, roof.outline, OUTLINE);
        self.line(&[(0.23, 0.32), (0.77, 0.32)])
            .stroke(roof.shade, 0.025);
    }

    /// A toothed wheel, turned by the angle `turn`.
    pub(super) fn gear(self, metal: &Metal, turn: f64) {
        self.shadowed(metal, || {
            for tooth in 0..8_u8 {
                self.turned(CENTRE, turn + f64::from(tooth) * TAU / 8.0, || {
                    _ = self.rounded((0.2, -0.07), (0.19, 0.14), 0.02)
                });
            }
            self.circle(CENTRE, 0.3);
        });
        self.circle(CENTRE, 0.24).fill(metal.body);
        self.circle(CENTRE, 0.09)
            .fill_outlined(metal.outline, metal.light, OUTLINE);
    }

    /// Fills the shape that `trace` makes, with an outline and a shadow.
    fn shadowed(self, material: &Metal, trace: impl Fn()) {
        self.at(SHADOW_OFFSET, 1.0, || {
            trace();
            self.fill(self.palette.shadow);
        });
        trace();
        self.fill_outlined(material.shade, material.outline, OUTLINE);
    }
}
