//! Open country with no grid, for the map and behind the pages.

use std::f64::consts::TAU;
use std::ops::Range;

use super::look::Land;
use super::palette::{Colour, Palette};
use super::pen::{Pen, Point};
use crate::game::Scenery;

/// A lake, a field or the like lies in each square of so many cells.
const FEATURE_SPACING: i32 = 6;
/// A board's ground is muted, so that pipes stand out. Open country has more colour.
const VIVIDNESS: f64 = 1.7;

/// From 0 to 1, and always the same for a place.
fn chance(x: i32, y: i32, salt: i32) -> f64 {
    let mixed = f64::from(x) * 12.9898 + f64::from(y) * 78.233 + f64::from(salt) * 37.719;
    (mixed.sin() * 43_758.545).rem_euclid(1.0)
}

impl Palette {
    fn in_open_country(mut self) -> Self {
        self.ground = self.ground.map(|colour| colour.tinted(0.0, VIVIDNESS));
        self
    }
}

impl Pen<'_> {
    /// In cells. `land_at` says how the land is in a cell, or `None` to keep the cell clear.
    pub fn landscape(
        self,
        columns: Range<i32>,
        rows: i32,
        land_at: impl Fn(i32, i32) -> Option<Land>,
    ) {
        let palette = self.palette.in_open_country();
        let pen = Pen::new(self.cr, &palette);
        let size = (columns.len() as f64, rows.into());
        pen.rounded((columns.start.into(), 0.0), size, 0.0)
            .fill(palette.ground.plate);

        let features = features(columns.clone(), rows, palette.scenery);
        for &(centre, radius, seed) in &features {
            pen.feature(centre, radius, seed);
        }
        for (x, y) in columns.flat_map(|x| (0..rows).map(move |y| (x, y))) {
            let middle = (f64::from(x) + 0.5, f64::from(y) + 0.5);
            // How far out from the middle of the nearest feature the cell is, with 1 at its edge.
            let out = features.iter().map(|(centre, radius, _)| {
                ((middle.0 - centre.0) / STRETCH).hypot(middle.1 - centre.1) / radius
            });
            if let Some(land) = land_at(x, y) {
                pen.plant(x, y, land, out.fold(f64::MAX, f64::min));
            }
        }
    }

    /// Lets the landscape above reach a little way into this one.
    pub fn border_with(self, above: Palette, columns: Range<i32>) {
        let ground = above.in_open_country().ground;
        for (drop, colour) in [(0.07, self.palette.shadow), (0.0, ground.plate)] {
            self.cr.move_to(columns.start.into(), -1.0);
            for tenth in 10 * columns.start..=10 * columns.end {
                let x = f64::from(tenth) / 10.0;
                let wave = 0.1 * (1.3 * x).sin() + 0.05 * (3.1 * x).cos();
                self.cr.line_to(x, 0.2 + wave + drop);
            }
            self.cr.line_to(columns.end.into(), -1.0);
            self.fill(colour);
        }
    }

    /// Now and then a rock, a tree or a house, and more often something small.
    fn plant(self, x: i32, y: i32, land: Land, out_from_feature: f64) {
        let scenery = self.palette.scenery;
        let roll = chance(x, y, scenery as i32);
        let is_on_feature = out_from_feature < 0.8;
        let is_clear_of_feature = out_from_feature > 1.2;
        let is_obstacle = match scenery {
            Scenery::Town => is_on_feature || is_clear_of_feature && roll < 0.14,
            _ => is_clear_of_feature && roll < 0.26,
        };
        let is_small_thing = match scenery {
            Scenery::Lakes => is_on_feature,
            Scenery::Waterworks | Scenery::Town => is_clear_of_feature && roll > 0.55,
            _ => is_clear_of_feature && roll > 0.4,
        };
        let variant = (6.0 * chance(x, y, 7)) as u8;
        let size = if is_obstacle {
            0.7 + 0.3 * chance(x, y, 8)
        } else {
            0.9
        };
        let corner = |cell: i32, salt| f64::from(cell) + (1.0 - size) * chance(x, y, salt);
        self.at((corner(x, 9), corner(y, 10)), size, || match land {
            Land::Thriving if is_obstacle => self.thriving_obstacle(1.0),
            _ if is_obstacle => self.obstacle(),
            _ if !is_small_thing => {}
            Land::Thriving => self.thriving_ground(variant, 1.0),
            _ if scenery == Scenery::Waterworks => {}
            _ => self.free_ground(variant),
        });
    }

    fn feature(self, centre: Point, radius: f64, seed: f64) {
        let palette = self.palette;
        let ground = palette.ground;
        let pool = ground.plate.mixed(palette.enamel.body, 0.6);
        let blob =
            |share: f64, lift: f64| self.blob((centre.0, centre.1 - lift), share * radius, seed);
        match palette.scenery {
            // A pit, cut in terraces.
            Scenery::Quarry => {
                for (share, depth) in [(1.0, 0.08), (0.72, 0.16), (0.42, 0.25)] {
                    let floor = ground.plate.mixed(palette.stone.outline, depth);
                    blob(share, 0.0).fill_outlined(
                        floor.mixed(Colour::BLACK, 0.14),
                        ground.bevel,
                        0.04,
                    );
                    blob(0.94 * share, -0.05).fill(floor);
                }
            }
            Scenery::Plain | Scenery::Meadows => {
                let crop = [palette.gold.light, palette.leaves.body][usize::from(seed < 0.5)];
                self.field(centre, radius, seed, ground.plate.mixed(crop, 0.4));
            }
            Scenery::Lakes => {
                blob(1.12, 0.0).fill(ground.plate.mixed(palette.gold.light, 0.35));
                blob(1.0, 0.0).fill(pool.mixed(palette.water, 0.25));
                blob(0.72, 0.0).fill(pool);
            }
            // A block of houses, with a street round it.
            Scenery::Town => {
                let corner = (centre.0 - STRETCH * radius, centre.1 - radius);
                let block = || self.rounded(corner, (2.0 * STRETCH * radius, 2.0 * radius), 0.5);
                block().fill_outlined(ground.etching, ground.etching, 0.2);
                block().stroke(ground.bevel, 0.3);
            }
            // A mesa, in layers.
            Scenery::Canyons => {
                for (share, lift) in [(1.0, 0.0), (0.7, 0.22), (0.38, 0.42)] {
                    blob(share, lift - 0.16).fill(ground.plate.mixed(palette.clay.shade, 0.75));
                    blob(share, lift).fill(ground.plate.mixed(palette.clay.light, 0.7 - lift));
                }
            }
            // A settling tank, with its sweep.
            Scenery::Waterworks => {
                let steel = &palette.steel;
                self.circle(centre, radius)
                    .fill_outlined(steel.light, steel.shade, 0.05);
                self.circle(centre, 0.84 * radius)
                    .fill_outlined(pool, steel.shade, 0.04);
                self.circle(centre, 0.5 * radius)
                    .stroke(palette.glint.faded(0.3), 0.04);
                self.turned(centre, TAU * seed, || {
                    self.rounded((0.0, -0.07), (radius, 0.14), 0.03)
                        .circle((0.0, 0.0), 0.2)
                        .fill_outlined(steel.light, steel.outline, 0.025);
                });
            }
        }
    }

    fn field(self, centre: Point, radius: f64, seed: f64, crop: Colour) {
        let (reach, depth) = (0.9 * STRETCH * radius, 0.75 * radius);
        self.turned(centre, 0.4 * (seed - 0.5), || {
            self.rounded((-reach, -depth), (2.0 * reach, 2.0 * depth), 0.2)
                .fill_outlined(crop, self.palette.leaves.body.faded(0.55), 0.07);
            for furrow in -3..=3 {
                let y = f64::from(furrow) * depth / 4.0;
                self.line(&[(0.2 - reach, y), (reach - 0.2, y)]);
            }
            self.stroke(crop.mixed(Colour::BLACK, 0.13), 0.07);
        });
    }

    /// An uneven oval, whose shape follows from `seed`.
    fn blob(self, (x, y): Point, radius: f64, seed: f64) -> Self {
        const CORNERS: u8 = 48;
        let corner = |index: u8| {
            let angle = TAU * f64::from(index) / f64::from(CORNERS);
            let swell =
                0.09 * (3.0 * angle + TAU * seed).sin() + 0.05 * (5.0 * angle - 20.0 * seed).cos();
            let reach = radius * (0.92 + swell);
            (x + STRETCH * reach * angle.cos(), y + reach * angle.sin())
        };
        self.polygon(&Vec::from_iter((0..CORNERS).map(corner)))
    }
}

/// How much wider than high a feature is.
const STRETCH: f64 = 1.4;

/// The centre, the radius and a seed of each. They keep clear of the top and the bottom.
fn features(columns: Range<i32>, rows: i32, scenery: Scenery) -> Vec<(Point, f64, f64)> {
    let across =
        columns.start.div_euclid(FEATURE_SPACING)..=columns.end.div_euclid(FEATURE_SPACING);
    let down = (rows / FEATURE_SPACING).max(1);
    let height = f64::from(rows) / f64::from(down);
    let feature = |(x, y): (i32, i32)| {
        let roll = |salt: i32| chance(x, y, 20 * scenery as i32 + salt);
        let radius = 1.15 + 0.45 * roll(1);
        let margin = 1.1 * radius + 0.3;
        let centre = (
            f64::from(FEATURE_SPACING) * (f64::from(x) + 0.42 + 0.16 * roll(2)),
            height * f64::from(y) + margin + (height - 2.0 * margin) * roll(3),
        );
        (centre, radius, roll(4))
    };
    across
        .flat_map(|x| (0..down).map(move |y| (x, y)))
        .map(feature)
        .collect()
}
