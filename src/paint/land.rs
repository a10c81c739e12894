//! Open country, and the dry plot in it that a board lies on. All of it is in cells.

use super::board::Metrics;
use super::colour::{Colour, rgb};
use super::pen::{Pen, Point};
use super::terrain::{LAKE, SAND, Terrain, chance};
use crate::game::Scenery;

/// Left, top, width and height.
pub type Area = [f64; 4];

/// More things than this would only be slower to paint.
const MOST_PROPS: f64 = 900.0;

/// How far a point is from the nearest of `areas`.
fn distance(areas: &[Area], (x, y): Point) -> f64 {
    let to = |[left, top, width, height]: &Area| {
        let across = (left - x).max(x - left - width).max(0.0);
        let down = (top - y).max(y - top - height).max(0.0);
        across * across + down * down
    };
    areas.iter().map(to).fold(f64::MAX, f64::min).sqrt()
}

/// A point in each square of so many cells in and round `area`, from the top, with that square's dice.
fn scatter(
    [left, top, width, height]: Area,
    pitch: f64,
    stray: f64,
) -> impl Iterator<Item = (Point, impl Fn(i32) -> f64)> {
    let span = move |start: f64, length: f64| {
        (start / pitch).floor() as i32 - 1..=((start + length) / pitch) as i32 + 1
    };
    let squares = span(top, height).flat_map(move |y| span(left, width).map(move |x| (x, y)));
    squares.map(move |(x, y)| {
        let roll = move |salt: i32| chance(x, y, salt + (pitch * 40.0) as i32);
        let place =
            |square: i32, salt| pitch * (f64::from(square) + 0.5 + stray * (roll(salt) - 0.5));
        ((place(x, 1), place(y, 2)), roll)
    })
}

impl Pen<'_> {
    /// Fills `area` with land, round a plot of so many cells whose corner is at the origin.
    pub fn land_round_plot(self, area: Area, size: Point) {
        let clearing = [[0.0, 0.0, size.0, size.1]];
        self.roughly(|| {
            let clearings = self.ground(area, &clearing);
            self.banks(size);
            self.props(area, &clearings);
            self.soil(size);
        });
    }

    /// Fills `area` with land. Nothing stands in the `clearings`.
    pub fn land(self, area: Area, clearings: &[Area]) {
        self.clipped((area[0], area[1]), (area[2], area[3]), || {
            self.roughly(|| self.props(area, &self.ground(area, clearings)))
        });
    }

    /// The wavering edge of a plot, `reach` beyond its cells.
    pub(super) fn plot_outline(self, (width, height): Point, reach: f64) -> Self {
        let corners = [
            (0.0, 0.0),
            (width, 0.0),
            (width, height),
            (0.0, height),
            (0.0, 0.0),
        ];
        let mut points = Vec::new();
        for (side, ends) in (0_u8..).zip(corners.windows(2)) {
            let (from, to) = (ends[0], ends[1]);
            let count = (5.0 * (to.0 - from.0 + to.1 - from.1).abs()) as u32;
            let heading = f64::from(side) - 1.0;
            let along = (0..count).map(|step| (f64::from(step) / f64::from(count), heading));
            let round_the_corner = (0..6_u8).map(|step| (1.0, heading + f64::from(step) / 6.0));
            for (share, quarters) in along.chain(round_the_corner) {
                let (x, y) = (
                    from.0 + share * (to.0 - from.0),
                    from.1 + share * (to.1 - from.1),
                );
                let wave =
                    (1.9 * x + 2.3 * y + 4.0 * reach).sin() + 0.5 * (4.3 * x - 3.7 * y).cos();
                let out = reach * (1.0 + 0.13 * wave);
                let (sin, cos) = (quarters * std::f64::consts::FRAC_PI_2).sin_cos();
                points.push((x + out * cos, y + out * sin));
            }
        }
        self.polygon(&points)
    }

    fn lit(self, colour: Colour) -> Colour {
        self.palette.light.on_ground(colour)
    }

    /// What lies flat: patches of tone, and the fields, streets or islands of the landscape.
    ///
    /// It gives back the clearings and its own pools, as nothing may stand in those either.
    fn ground(self, area: Area, clearings: &[Area]) -> Vec<Area> {
        let mut kept_clear = clearings.to_vec();
        let Terrain {
            wild,
            lush,
            stone,
            leaves,
            ..
        } = self.palette.terrain;
        self.rounded((area[0], area[1]), (area[2], area[3]), 0.0)
            .fill(self.lit(wild));
        let is_hidden = |(x, y): Point| {
            distance(clearings, (x - 1.5, y - 1.2)) + distance(clearings, (x + 1.5, y + 1.2)) == 0.0
                || distance(&[area], (x, y)) > 2.2
        };
        for (at, roll) in scatter(area, 3.0, 0.9).filter(|(at, _)| !is_hidden(*at)) {
            let (seed, size) = (roll(3), 0.9 + 0.7 * roll(4));
            let blob = |share: f64, lift: f64, colour| {
                self.blob(
                    (at.0, at.1 - lift),
                    (1.3 * share * size, 0.85 * share * size),
                    seed + share,
                )
                .fill(self.lit(colour))
            };
            let is_clear = distance(clearings, at) > 0.8 * size;
            match self.palette.scenery {
                Scenery::Meadows if seed < 0.55 => {
                    let crop =
                        [rgb(0xe6d478), rgb(0xb5d872), rgb(0x84b95c)][(3.0 * roll(5)) as usize];
                    self.field(at, size, 0.5 * (roll(6) - 0.5), crop);
                }
                Scenery::Lakes => blob(1.0, 0.0, wild.mixed(LAKE[0], 0.4 * seed)),
                Scenery::Canyons | Scenery::Quarry if seed < 0.6 && is_clear => {
                    blob(1.0, -0.3, wild.mixed(stone[0], 0.3));
                    for (share, lift) in [(0.9, 0.0), (0.55, 0.25)] {
                        blob(share, lift - 0.2, stone[0].mixed(stone[1], lift + 0.3));
                        blob(share, lift, stone[2].mixed(wild, 0.5 - lift));
                    }
                }
                Scenery::Plain if seed < 0.12 && distance(clearings, at) > size => {
                    blob(0.8, 0.0, SAND);
                    blob(0.68, 0.0, LAKE[1]);
                    blob(0.4, 0.0, LAKE[0]);
                    kept_clear.push([at.0 - 0.6 * size, at.1 - 0.3 * size, 1.2 * size, 0.6 * size]);
                }
                Scenery::Waterworks if seed < 0.6 && is_clear => {
                    self.filter_beds(at);
                    kept_clear.push([at.0 - 0.9, at.1 - 0.45, 1.8, 0.9]);
                }
                Scenery::Canyons | Scenery::Town => blob(1.0, 0.0, wild.mixed(SAND, 0.22)),
                _ if roll(5) < 0.5 => blob(1.0, 0.0, wild.mixed(lush, 0.5)),
                _ => blob(1.0, 0.0, wild.mixed(leaves[1], 0.18)),
            }
        }
        if self.palette.scenery == Scenery::Town {
            for ((x, y), roll) in scatter(area, 2.4, 0.0) {
                let garden = if roll(3) < 0.6 {
                    lush.mixed(wild, 0.35)
                } else {
                    wild.mixed(SAND, 0.5)
                };
                self.rounded((x - 1.02, y - 1.02), (2.04, 2.04), 0.2)
                    .fill(self.lit(garden));
            }
        }
        kept_clear
    }

    fn field(self, at: Point, size: f64, angle: f64, crop: Colour) {
        let (reach, depth) = (1.1 * size, 0.75 * size);
        self.turned(at, angle, || {
            self.rounded((-reach, -depth), (2.0 * reach, 2.0 * depth), 0.2)
                .fill(self.lit(crop));
            for furrow in -3..=3 {
                let y = f64::from(furrow) * depth / 4.0;
                self.line(&[(0.2 - reach, y), (reach - 0.2, y)]);
            }
            self.stroke(
                self.lit(crop.mixed(self.palette.terrain.leaves[0], 0.14)),
                0.07,
            );
        });
    }

    fn filter_beds(self, (x, y): Point) {
        let stone = self.palette.terrain.stone;
        self.rounded((x - 1.15, y - 0.7), (2.3, 1.4), 0.1)
            .fill(self.lit(stone[2]));
        for (colour, drop) in [(LAKE[0], 0.0), (LAKE[1], 0.08)] {
            for bed in [-1.03, -0.31, 0.41] {
                self.rounded(
                    (x + bed + drop / 2.0, y - 0.58 + drop),
                    (0.62 - drop / 2.0, 1.16 - drop),
                    0.05,
                );
            }
            self.fill(self.lit(colour));
        }
    }

    /// How the land comes down to the plot: a shore, the benches of a pit, or a verge.
    fn banks(self, size: Point) {
        let Terrain {
            wild,
            lush,
            stone,
            soil,
            ..
        } = self.palette.terrain;
        let rings: &[(f64, Colour)] = match self.palette.scenery {
            Scenery::Lakes => &[
                (1.0, wild.mixed(LAKE[2], 0.45)),
                (0.62, LAKE[2]),
                (0.46, Colour::WHITE.mixed(LAKE[2], 0.4)),
                (0.4, soil.mixed(stone[1], 0.25)),
            ],
            Scenery::Quarry => &[
                (0.95, stone[1]),
                (0.82, stone[2]),
                (0.55, stone[1].mixed(stone[2], 0.3)),
                (0.44, stone[2].mixed(soil, 0.4)),
            ],
            Scenery::Canyons => &[(0.6, wild.mixed(soil, 0.4))],
            Scenery::Town | Scenery::Waterworks => &[(0.42, stone[2])],
            Scenery::Plain | Scenery::Meadows => &[(0.5, lush.mixed(soil, 0.35))],
        };
        for &(reach, colour) in rings {
            self.plot_outline(size, reach).fill(self.lit(colour));
        }
    }

    /// The plot lies a little low, so its bank shades the sides that the sun is on.
    fn soil(self, size: Point) {
        let palette = self.palette;
        let Terrain { soil, stone, .. } = palette.terrain;
        let edge = || self.plot_outline(size, 0.8 * Metrics::FRAME);
        if palette.light.is_high_contrast() {
            return edge().fill_outlined(palette.soil(), palette.ink, 0.04);
        }
        self.at((-0.03, -0.05), 1.0, || {
            edge().fill(self.lit(soil.mixed(stone[0], 0.42)))
        });
        edge().fill(palette.soil());
        let is_inside =
            |(x, y): &Point| (1.0..size.0 - 1.0).contains(x) && (0.6..size.1 - 0.6).contains(y);
        for (at, roll) in
            scatter([0.0, 0.0, size.0, size.1], 1.9, 0.9).filter(|(at, _)| is_inside(at))
        {
            let tone = if roll(3) < 0.5 {
                soil.mixed(Colour::WHITE, 0.2)
            } else {
                soil.mixed(rgb(0xd8a860), 0.07)
            };
            self.blob(at, (0.7 + 0.4 * roll(4), 0.45 + 0.25 * roll(5)), roll(6))
                .fill(self.lit(tone));
        }
    }

    /// What stands up. Trees gather in woods, and leave open ground between.
    fn props(self, area: Area, clearings: &[Area]) {
        let (terrain, scenery) = (self.palette.terrain, self.palette.scenery);
        let [leaves, stone, roof] = [terrain.leaves, terrain.stone, terrain.roof]
            .map(|tones| tones.map(|it| self.palette.light.on_props(it)));
        let (usual_pitch, stray) = if scenery == Scenery::Town {
            (1.2, 0.1)
        } else {
            (0.62, 0.9)
        };
        let pitch = (area[2] * area[3] / MOST_PROPS).sqrt().max(usual_pitch);
        let wood_at = |(x, y): Point| {
            (0.9 * x + 1.7 * (0.6 * y).sin()).sin() * (0.8 * y + 1.3 * (0.5 * x).cos() + 1.0).cos()
        };
        let is_free = |at: Point| distance(clearings, at) > 0.56 && distance(&[area], at) < 0.8;
        let spots = scatter(area, pitch, stray).filter(|(at, _)| is_free(*at));
        let spots = Vec::from_iter(spots.map(|(at, roll)| (at, wood_at(at), [3, 4, 5].map(roll))));
        if scenery == Scenery::Lakes {
            for (reach, colour) in [
                (0.85, LAKE[2].mixed(LAKE[1], 0.4)),
                (0.66, SAND),
                (0.55, terrain.lush),
            ] {
                for (at, _, [seed, ..]) in spots.iter().filter(|(_, wood, _)| *wood > 0.45) {
                    self.blob(*at, (reach, 0.9 * reach), *seed)
                        .fill(self.lit(colour));
                }
            }
        }
        for (at, wood, [kind, size, seed]) in spots {
            let radius = 0.24 + 0.16 * size;
            let is_wooded = kind < 1.5 * wood - 0.1;
            let shaded = |radius, draw: &dyn Fn()| {
                self.contact_shadow(at, radius);
                draw();
            };
            let tree = || shaded(radius, &|| self.tree(at, radius, seed, leaves));
            let pine = || shaded(0.8 * radius, &|| self.pine(at, radius, leaves));
            let boulder = |radius| shaded(radius, &|| self.boulder(at, radius, seed, stone));
            match scenery {
                Scenery::Town if kind < 0.72 => self.house(
                    at,
                    (0.32 + 0.1 * size, 0.33),
                    roof.map(|it| it.mixed(stone[0], 0.5 * seed * seed)),
                ),
                Scenery::Town => tree(),
                Scenery::Lakes if wood > 0.45 && kind < 0.75 => pine(),
                Scenery::Lakes if wood < 0.2 && kind > 0.88 => {
                    self.line(&[(at.0 - radius / 2.0, at.1), (at.0 + radius / 2.0, at.1)])
                        .line(&[(at.0, at.1 + 0.1), (at.0 + 0.8 * radius, at.1 + 0.1)])
                        .stroke(self.lit(LAKE[2]), 0.035);
                }
                Scenery::Lakes => {}
                Scenery::Canyons if kind > 0.93 => self.cactus(at, radius, leaves),
                Scenery::Canyons if is_wooded && seed < 0.45 => boulder(0.9 * radius),
                Scenery::Canyons if kind > 0.8 => boulder(0.3 * radius),
                Scenery::Canyons => {}
                Scenery::Quarry if is_wooded => pine(),
                Scenery::Quarry if kind > 0.86 => boulder((0.3 + 0.6 * seed) * radius),
                Scenery::Waterworks if kind > 0.94 => self.house(at, (0.45, 0.3), roof),
                Scenery::Waterworks if is_wooded && seed < 0.35 => pine(),
                _ if is_wooded => tree(),
                Scenery::Plain | Scenery::Meadows if kind > 0.9 => {
                    self.flower(at, 0.06, terrain.flowers[usize::from(seed < 0.4)])
                }
                _ if kind > 0.72 => self
                    .tuft(at, 0.13)
                    .stroke(self.lit(terrain.wild.mixed(terrain.leaves[0], 0.4)), 0.025),
                _ => {}
            }
        }
    }
}
