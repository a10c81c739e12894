//! The land after a win. Each scenery answers the water in its own way.
//!
//! `growth` goes from 0, when nothing has changed yet, to 1 for the picture that stays.

use std::f64::consts::{PI, TAU};

use super::decoration::{ease_out, overshoot};
use super::palette::{Colour, rgb};
use super::pen::{CENTRE, Pen, Point};
use super::scenery::shifted;
use crate::game::Scenery;

const GRASS: Colour = rgb(0x2f9e3f);
const LAMPLIGHT: Colour = rgb(0xffe27a);
const PINK: Colour = rgb(0xff8fc0);
const PETALS: [Colour; 3] = [Colour::WHITE, PINK, rgb(0xb79cff)];

impl Pen<'_> {
    pub(super) fn thriving_ground(self, variant: u8, growth: f64) {
        let middle = shifted(CENTRE, variant);
        let petals = PETALS[usize::from(variant) / 2 % PETALS.len()];
        let grow = |at: Point, draw: &dyn Fn()| self.grown(at, growth, draw);
        match (self.palette.scenery, variant) {
            (Scenery::Plain, _) => {
                self.free_ground(variant);
                let corner = shifted((0.76, 0.74), variant % 2 + 3);
                match variant {
                    0 | 2 | 4 => grow(corner, &|| self.flower(0.13, petals)),
                    _ => grow((0.24, 0.8), &|| self.tuft((0.0, 0.0), 0.18, GRASS)),
                }
            }
            (Scenery::Quarry, 0 | 3) => {
                self.free_ground(variant);
                grow(shifted((0.44, 0.56), variant), &|| self.sprout());
            }
            (Scenery::Quarry, 2) | (Scenery::Meadows, 0 | 2 | 4) => {
                grow(shifted((0.36, 0.72), variant), &|| self.grass());
                grow(middle, &|| self.flower(0.17, petals));
            }
            (Scenery::Quarry | Scenery::Meadows, _) => {
                grow(shifted((0.5, 0.64), variant), &|| self.grass())
            }
            (Scenery::Lakes, 0 | 2) => grow(middle, &|| self.water_lily()),
            (Scenery::Lakes, 5) => grow(shifted((0.5, 0.7), variant), &|| self.reeds()),
            (Scenery::Lakes, _) => {
                for ring in [0.1, 0.2] {
                    self.circle(middle, ring * ease_out(growth))
                        .stroke(Colour::WHITE.faded(0.55 - 1.4 * ring), 0.025);
                }
            }
            (Scenery::Town, 0 | 4) => self.street_lamp(middle.0, growth),
            (Scenery::Canyons, 0 | 5) => grow(shifted((0.5, 0.74), variant), &|| self.cactus()),
            (Scenery::Canyons, 1) => grow(middle, &|| self.flower(0.13, LAMPLIGHT)),
            (Scenery::Waterworks, 0 | 4) => self.scaled(0.55 * ease_out(growth), || {
                self.gear(&self.palette.steel, -TAU * ease_out(growth))
            }),
            (Scenery::Waterworks, 2) => {
                self.free_ground(variant);
                let green = &self.palette.verdigris;
                self.glow(CENTRE, 0.3 * growth, green.light);
                self.circle(CENTRE, 0.08)
                    .fill_outlined(green.light, green.outline, 0.02);
            }
            (Scenery::Town | Scenery::Canyons | Scenery::Waterworks, _) => {
                self.free_ground(variant)
            }
        }
    }

    pub(super) fn thriving_obstacle(self, growth: f64) {
        match self.palette.scenery {
            Scenery::Waterworks => self.gear(&self.palette.gold, TAU * ease_out(growth)),
            Scenery::Town => {
                self.glow((0.5, 0.56), 0.48 * growth, LAMPLIGHT);
                self.obstacle();
                self.rounded((0.28, 0.6), (0.14, 0.24), 0.03)
                    .rounded((0.52, 0.58), (0.14, 0.13), 0.02)
                    .fill(LAMPLIGHT.faded(growth));
            }
            Scenery::Meadows => {
                self.obstacle();
                for at in [(0.3, 0.56), (0.52, 0.32), (0.7, 0.58), (0.5, 0.7)] {
                    self.grown(at, growth, &|| self.flower(0.085, PINK));
                }
            }
            Scenery::Plain | Scenery::Quarry | Scenery::Lakes | Scenery::Canyons => {
                self.obstacle();
                self.grown((0.24, 0.86), growth, &|| self.grass());
                self.grown((0.68, 0.26), growth, &|| self.flower(0.12, Colour::WHITE));
            }
        }
    }

    /// Runs `draw` with the origin at `root`, springing up to its full size.
    fn grown(self, root: Point, growth: f64, draw: &dyn Fn()) {
        self.at(root, overshoot(growth), draw);
    }

    fn flower(self, radius: f64, petals: Colour) {
        for petal in 0..5_u8 {
            self.turned((0.0, 0.0), f64::from(petal) * TAU / 5.0, || {
                self.circle((0.0, -0.6 * radius), 0.42 * radius);
            });
        }
        self.fill_outlined(petals, self.palette.leaves.outline.faded(0.6), 0.014);
        self.circle((0.0, 0.0), 0.32 * radius)
            .fill(self.palette.gold.body);
    }

    fn grass(self) {
        self.tuft((-0.07, 0.0), 0.2, GRASS);
        self.tuft((0.08, 0.02), 0.26, GRASS);
    }

    fn sprout(self) {
        self.line(&[(0.0, 0.1), (0.0, -0.1)]).stroke(GRASS, 0.04);
        for lean in [-0.5, PI + 0.5] {
            self.turned((0.0, -0.08), lean, || {
                self.rounded((0.0, -0.05), (0.2, 0.1), 0.05).fill(GRASS);
            });
        }
    }

    fn water_lily(self) {
        self.arc((0.0, 0.0), 0.23, 0.5, TAU - 0.1)
            .cr
            .line_to(0.0, 0.0);
        self.fill_outlined(GRASS, self.palette.shadow, 0.014);
        self.at((-0.04, -0.04), 1.0, || self.flower(0.13, PINK));
    }

    fn reeds(self) {
        self.tuft((0.0, 0.0), 0.36, GRASS);
        self.line(&[(0.0, -0.42), (0.0, -0.3)])
            .stroke(self.palette.clay.body, 0.07);
    }

    fn cactus(self) {
        for (colour, width) in [(self.palette.leaves.outline, 0.12), (GRASS, 0.085)] {
            self.line(&[(0.0, 0.0), (0.0, -0.42)])
                .line(&[(-0.15, -0.3), (-0.15, -0.17), (0.15, -0.12), (0.15, -0.26)])
                .stroke(colour, width);
        }
        self.at((0.0, -0.46), 1.0, || self.flower(0.09, PINK));
    }

    fn street_lamp(self, x: f64, growth: f64) {
        let iron = &self.palette.iron;
        self.glow((x, 0.38), 0.36 * growth, LAMPLIGHT);
        self.line(&[(x, 0.42), (x, 0.82)])
            .line(&[(x - 0.08, 0.82), (x + 0.08, 0.82)])
            .stroke(iron.outline, 0.045);
        let lantern = [
            (x - 0.09, 0.28),
            (x + 0.09, 0.28),
            (x + 0.055, 0.46),
            (x - 0.055, 0.46),
        ];
        self.polygon(&lantern)
            .fill_outlined(iron.body, iron.outline, 0.02);
        self.polygon(&lantern).fill(LAMPLIGHT.faded(growth));
        self.polygon(&[(x - 0.12, 0.28), (x, 0.19), (x + 0.12, 0.28)])
            .fill(iron.outline);
    }

    fn glow(self, centre: Point, radius: f64, colour: Colour) {
        for ring in [1.0, 0.8, 0.6, 0.42] {
            self.circle(centre, radius * ring).fill(colour.faded(0.16));
        }
    }
}
