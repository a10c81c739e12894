//! The campaign's map: its pipe, the levels along it, and their marks.

use std::f64::consts::FRAC_PI_4;

use super::look::{Flow, Lane, Look, lane_index};
use super::palette::{Colour, Metal, Palette};
use super::pen::{CENTRE, Pen};
use super::pipe::{OUTLINE, SHADOW_OFFSET};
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
            Self::Open => (&palette.gold, &palette.valve),
            Self::Won => (&palette.copper, &palette.enamel),
        }
    }
}

impl Pen<'_> {
    /// In cells. The water has filled so many of the steps, and the pipe beyond it is plain steel.
    pub fn pipeline(self, steps: &[(Step, Tile)], filled: f64) {
        let in_cell =
            |pos: Pos, draw: &dyn Fn()| self.at((pos.column as f64, pos.row as f64), 1.0, draw);
        let mut looks: Vec<(Pos, Look)> = Vec::new();
        for (index, &(step, tile)) in steps.iter().enumerate() {
            // A cross comes twice.
            let earlier = looks.iter().position(|(pos, _)| *pos == step.pos);
            let mut look = earlier.map_or(Look::bare(tile), |place| looks.remove(place).1);
            look.lanes[lane_index(tile, step.exit)] = match filled - index as f64 {
                1.0.. => Lane::Full,
                share if share > 0.0 => Lane::Joined(step.exit),
                _ => Lane::Loose,
            };
            looks.push((step.pos, look));
        }
        for (pos, look) in looks {
            in_cell(pos, &|| self.contents(look));
        }

        // The outlet has no still picture with water in it, so the last step always shows as flowing.
        let front = (filled.ceil() as usize).checked_sub(1);
        if let Some((index, &(step, tile))) =
            front.and_then(|index| steps.get(index).map(|step| (index, step)))
        {
            let share = filled - index as f64;
            in_cell(step.pos, &|| self.flow(Flow::Filling { step, tile, share }));
        }
    }

    /// A round casting on the pipe, in the unit cell. Its number goes on top.
    pub fn station(self, station: Station) {
        let palette = self.palette;
        let (rim, face) = station.metals(palette);
        self.at(SHADOW_OFFSET, 1.0, || {
            self.circle(CENTRE, 0.54).fill(palette.shadow)
        });
        self.boss(0.52, rim);
        self.circle(CENTRE, 0.39)
            .fill_outlined(face.shade, rim.outline, OUTLINE);
    }

    /// A puzzle's casting, which is a diamond so as not to be taken for a level's.
    pub fn puzzle_station(self, station: Station) {
        let palette = self.palette;
        let (rim, face) = station.metals(palette);
        self.at(SHADOW_OFFSET, 1.0, || {
            self.turned(CENTRE, FRAC_PI_4, || {
                self.rounded((-0.41, -0.41), (0.82, 0.82), 0.14)
                    .fill(palette.shadow)
            });
        });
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
