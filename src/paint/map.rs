//! The campaign's map: its pipe, the levels along it, and their marks.

use std::f64::consts::FRAC_PI_4;

use cairo::LineCap;

use super::colour::{Colour, Metal};
use super::land::Area;
use super::look::{Flow, Lane, Look};
use super::palette::Palette;
use super::pen::{CENTRE, Pen};
use super::pipe::OUTLINE;
use super::track::Track;
use crate::game::{Pos, Step, Tile};

/// How a level stands.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Station {
    #[default]
    Locked,
    Open,
    Won,
}

impl Station {
    /// Those of its rim and its face.
    fn metals(self, palette: &Palette) -> (&Metal, &Metal) {
        match self {
            Self::Locked => (&palette.steel, &palette.iron),
            Self::Open => (&palette.gold, &palette.red),
            Self::Won => (&palette.copper, &palette.enamel),
        }
    }
}

impl Look {
    /// Each cell of a pipe whose water has filled so many of its steps. Its outlet is shut until the water comes.
    pub fn of_pipeline(steps: &[(Step, Tile)], filled: f64) -> Vec<(Pos, Self)> {
        let mut looks: Vec<(Pos, Self)> = Vec::new();
        for (index, &(step, tile)) in steps.iter().enumerate() {
            // A cross comes twice.
            let earlier = looks.iter().position(|(pos, _)| *pos == step.pos);
            let mut look = earlier.map_or(Self::bare(tile), |place| looks.remove(place).1);
            let lane = match filled - index as f64 {
                1.0.. => Lane::Full,
                share if share > 0.0 => Lane::Joined(step.exit),
                _ => Lane::Loose,
            };
            look.set_lane(step.exit, lane);
            look.shut = tile == Tile::Outlet && lane == Lane::Loose;
            looks.push((step.pos, look));
        }
        looks
    }
}

impl Flow {
    /// The front of the same water. An outlet has no still picture with water in it, so it always has one.
    pub fn of_pipeline(steps: &[(Step, Tile)], filled: f64) -> Option<Self> {
        let index = (filled.ceil() as usize).checked_sub(1)?;
        let (&(step, tile), share) = (steps.get(index)?, filled - index as f64);
        let is_under = steps[..index].iter().any(|(it, _)| it.pos == step.pos);
        (share < 1.0 || tile == Tile::Outlet).then_some(Self::Filling {
            step,
            tile,
            share,
            is_under,
        })
    }
}

impl Pen<'_> {
    /// In cells. The water has filled so many of the steps, and the pipe beyond it is plain steel.
    pub fn pipeline(self, steps: &[(Step, Tile)], filled: f64) {
        for (pos, look) in Look::of_pipeline(steps, filled) {
            self.in_cell(pos, || self.cell_of_map(look));
        }
    }

    /// Runs `draw` in a cell of the map.
    pub fn in_cell(self, pos: Pos, draw: impl FnOnce()) {
        self.at((pos.column as f64, pos.row as f64), 1.0, draw);
    }

    /// A piece on its strip of dry ground, which is green once the piece is full.
    pub fn cell_of_map(self, look: Look) {
        let is_watered = look.lanes.contains(&Lane::Full);
        let ground = if is_watered {
            self.palette.lush()
        } else {
            self.palette.soil()
        };
        match look.tile.piece() {
            Some(piece) => piece.lanes().iter().for_each(|&(one, other)| {
                self.trace(Track::between(one, other), 1.0).stroke_capped(
                    ground,
                    0.94,
                    LineCap::Butt,
                )
            }),
            None => self.square(0.0, 0.3).fill(ground),
        }
        self.contents(look);
    }

    /// Lets the landscape `above` reach a little way into the top of `strip`.
    pub fn border_with(self, above: &Palette, strip: Area) {
        let [left, top, width, _] = strip;
        let edge = |drop: f64| {
            let wave = |tenth: i32| {
                let x = f64::from(tenth) / 10.0;
                (
                    x,
                    top + 0.26 + 0.12 * (1.3 * x).sin() + 0.05 * (3.1 * x).cos() + drop,
                )
            };
            let points = ((10.0 * left) as i32 - 1..=(10.0 * (left + width)) as i32 + 1).map(wave);
            self.polygon(&Vec::from_iter(
                points.chain([(left + width, top), (left, top)]),
            ))
        };
        edge(0.12).fill(self.palette.shadow);
        edge(0.06).fill(self.palette.shadow);
        self.scoped(|| {
            edge(0.0).cr.clip();
            Pen::new(self.cr, above).land(strip, &[[left, top, width, 0.0]]);
        });
    }

    /// A round casting on the pipe, in the unit cell. Its number goes on top.
    pub fn station(self, station: Station) {
        let palette = self.palette;
        let (rim, face) = station.metals(palette);
        self.contact_shadow((0.47, 0.45), 0.54);
        self.boss(0.52, rim);
        self.circle(CENTRE, 0.39)
            .fill_outlined(face.shade, rim.outline, OUTLINE);
    }

    /// A puzzle's casting, which is a diamond so as not to be taken for a level's.
    pub fn puzzle_station(self, station: Station) {
        let palette = self.palette;
        let (rim, face) = station.metals(palette);
        self.contact_shadow((0.47, 0.45), 0.46);
        self.turned(CENTRE, FRAC_PI_4, || {
            self.rounded((-0.4, -0.4), (0.8, 0.8), 0.14).fill_outlined(
                rim.body,
                rim.outline,
                OUTLINE,
            );
            self.rounded((-0.3, -0.3), (0.6, 0.6), 0.08).fill_outlined(
                face.shade,
                rim.outline,
                OUTLINE,
            );
        });
    }

    /// The mark of a win at Brisk, in the unit square.
    pub fn brisk_mark(self) {
        let metal = &self.palette.enamel;
        self.circle(CENTRE, 0.45)
            .fill_outlined(metal.body, metal.outline, 0.04);
        for x in [0.29, 0.52] {
            self.line(&[(x, 0.3), (x + 0.2, 0.5), (x, 0.7)]);
        }
        self.stroke(Colour::WHITE, 0.11);
    }
}
