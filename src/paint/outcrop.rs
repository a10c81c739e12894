//! What blocks a cell. Cells that touch are one outcrop, hedge, lake or street.
//!
//! Each cell paints its own share. What straddles an edge follows from where it is, so both cells paint it alike.

use super::colour::Colour;
use super::pen::{CENTRE, Pen, Point, ways};
use super::props::{PLASTER, crag};
use super::terrain::{LAKE, Light, Tones, chance};
use crate::game::Scenery;

/// Where a blocked cell is on the screen, and which of the nine round and on it are blocked.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Site {
    column: i32,
    row: i32,
    blocked: [[bool; 3]; 3],
}

impl Site {
    pub fn new(column: i32, row: i32, is_blocked: impl Fn(i32, i32) -> bool) -> Self {
        let blocked = [-1, 0, 1].map(|y| [-1, 0, 1].map(|x| is_blocked(column + x, row + y)));
        Self {
            column,
            row,
            blocked,
        }
    }

    /// Whether the outcrop runs on that way. Across a corner, it does only where all four cells are blocked.
    fn joins(self, x: i32, y: i32) -> bool {
        let is_blocked = |(x, y): (i32, i32)| {
            (x, y) == (0, 0) || self.blocked[(y + 1) as usize][(x + 1) as usize]
        };
        [(x, 0), (0, y), (x, y)].into_iter().all(is_blocked)
    }

    /// The middle of the cell and each edge or corner that it shares, from the top. Each has a size and a seed.
    fn knots(self) -> Vec<(Point, f64, f64)> {
        let knot = |(x, y): (i32, i32)| {
            let roll = |salt| chance(2 * self.column + x, 2 * self.row + y, salt);
            let place = |way: i32, salt| 0.5 + f64::from(way) / 2.0 + 0.06 * (roll(salt) - 0.5);
            let size = if (x, y) == (0, 0) { 0.95 } else { 0.74 } + 0.12 * roll(3);
            ((place(x, 1), place(y, 2)), size, roll(4))
        };
        ways()
            .filter(|&(x, y)| self.joins(x, y))
            .map(knot)
            .collect()
    }
}

impl Pen<'_> {
    pub(super) fn outcrop(self, site: Site) {
        let (palette, knots) = (self.palette, site.knots());
        let (terrain, light) = (palette.terrain, palette.light);
        let lit = |tones: Tones| tones.map(|it| light.on_things(it));
        let layer = |radius: f64, (x, y): Point, colour: Colour| {
            for &(at, size, seed) in &knots {
                self.blob(
                    (at.0 + x, at.1 + y),
                    (radius * size.max(0.92), radius * size.max(0.92)),
                    seed,
                );
            }
            self.fill(colour);
        };
        if matches!(palette.scenery, Scenery::Town | Scenery::Waterworks) {
            return self.street(site, lit(terrain.roof));
        }
        if light.is_high_contrast() {
            layer(0.45, (0.0, 0.0), palette.ink);
        } else if palette.scenery != Scenery::Lakes {
            layer(0.41, (0.04, 0.05), palette.shadow);
            layer(0.37, (0.03, 0.04), palette.shadow);
        }
        let stone = lit(terrain.stone);
        match palette.scenery {
            Scenery::Lakes => {
                let [deep, lake, shallows] = LAKE.map(|it| light.on_things(it));
                // One smooth shore, through all the knots.
                let shore = |radius: f64, shift: f64, colour| {
                    self.at((shift, shift), 1.0, || {
                        for (x, y) in ways().filter(|&(x, y)| site.joins(x, y)) {
                            let (x, y) = (0.5 + f64::from(x), 0.5 + f64::from(y));
                            self.polygon(&[CENTRE, (x, 0.5), (x, y), (0.5, y)])
                                .fill(colour);
                            self.line(&[CENTRE, (x, y)])
                                .stroke(colour, 2.0 * (radius - 0.09));
                        }
                        layer(radius + 0.03, (0.0, 0.0), colour);
                    })
                };
                shore(
                    0.46,
                    0.0,
                    light.on_things(terrain.leaves[2].mixed(terrain.soil, 0.3)),
                );
                shore(0.41, 0.0, deep.mixed(Colour::BLACK, 0.2));
                shore(0.39, 0.015, lake);
                shore(0.28, 0.015, deep);
                let roll = |salt| chance(site.column, site.row, salt);
                let (x, y) = (0.35 + 0.3 * roll(6), 0.35 + 0.2 * roll(7));
                self.line(&[(x - 0.14, y), (x + 0.02, y)])
                    .line(&[(x - 0.02, y + 0.09), (x + 0.12, y + 0.09)])
                    .stroke(shallows, 0.025);
                if !site.joins(0, 1) {
                    self.tuft((1.0 - x, 0.92), 0.24)
                        .tuft((1.12 - x, 0.93), 0.17)
                        .stroke(lit(terrain.leaves)[0], 0.03);
                }
            }
            Scenery::Canyons => {
                let crest = stone[2].mixed(light.on_things(terrain.soil), 0.3);
                let strata = [
                    (0.43, 0.03, stone[0]),
                    (0.41, -0.02, stone[1]),
                    (0.37, -0.05, stone[0].mixed(stone[1], 0.4)),
                    (0.36, -0.1, stone[2]),
                    (0.17, -0.12, crest),
                ];
                for (radius, lift, colour) in strata {
                    for &((x, y), size, seed) in &knots {
                        self.polygon(&crag(
                            (x + lift / 4.0, y + lift),
                            radius * size.max(0.9),
                            seed,
                        ));
                    }
                    self.fill(colour);
                }
            }
            Scenery::Meadows => {
                // Dark leaves need more of the moon than stone does.
                let moon = if light == Light::Night { 0.16 } else { 0.0 };
                let leaves = lit(terrain.leaves).map(|it| it.mixed(terrain.lush, moon));
                for &(at, size, seed) in &knots {
                    self.tree(at, 0.41 * size, seed, leaves);
                }
            }
            _ => {
                layer(0.33, (0.0, 0.02), stone[0].mixed(Colour::BLACK, 0.15));
                for &(at, size, seed) in &knots {
                    self.boulder(at, 0.41 * size, seed, stone);
                }
            }
        }
    }

    /// Houses under one roof, whose ridges meet in the middle of the cell.
    fn street(self, site: Site, [shade, flat, sunlit]: Tones) {
        let palette = self.palette;
        let footprint = |top: f64, bottom: f64, inset: f64| {
            let span = |way: i32, near: f64, far: f64| match way {
                -1 => (-0.5, near + 0.5),
                0 => (near, far - near),
                _ => (far, 1.5 - far),
            };
            for (x, y) in ways().filter(|&(x, y)| site.joins(x, y)) {
                let ((left, width), (top, height)) =
                    (span(x, inset, 1.0 - inset), span(y, top, bottom));
                self.cr.rectangle(left, top, width, height);
            }
            self
        };
        if palette.light.is_high_contrast() {
            footprint(0.05, 0.93, 0.05).fill(palette.ink);
        }
        for reach in [0.07, 0.04] {
            self.at((reach, reach), 1.0, || {
                footprint(0.14, 0.88, 0.11).fill(palette.shadow)
            });
        }
        footprint(0.12, 0.88, 0.12).fill(palette.light.on_things(PLASTER.mixed(shade, 0.15)));
        if !site.joins(0, 1) {
            let end = |way| if site.joins(way, 0) { 0.5 } else { 0.38 };
            self.windows((0.5 - end(-1), 0.5 + end(1)), 0.73);
        }
        self.scoped(|| {
            footprint(0.09, 0.67, 0.09).cr.clip();
            self.square(0.0, 0.0).fill(flat);
            let middle = (0.5, 0.38);
            for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
                let facing_across = if x < 0 {
                    flat.mixed(sunlit, 0.55)
                } else {
                    shade
                };
                let facing_down = if y < 0 { sunlit } else { flat };
                let (beside, below) = match (site.joins(x, 0), site.joins(0, y)) {
                    (false, false) => (facing_across, facing_down),
                    (true, false) => (facing_down, facing_down),
                    (false, true) => (facing_across, facing_across),
                    (true, true) => (facing_down, facing_across),
                };
                let corner = (
                    middle.0 + 1.23 * f64::from(x),
                    middle.1 + 0.87 * f64::from(y),
                );
                self.polygon(&[middle, (corner.0, middle.1), corner, (middle.0, corner.1)])
                    .fill(below);
                self.polygon(&[middle, (corner.0, middle.1), corner])
                    .fill(beside);
            }
        });
        let chimney = 0.25 + 0.4 * chance(site.column, site.row, 5);
        self.rounded((chimney + 0.03, 0.22), (0.1, 0.13), 0.01)
            .fill(shade);
        self.rounded((chimney, 0.18), (0.09, 0.12), 0.01)
            .fill(palette.light.on_things(PLASTER));
    }
}
