//! The picture of an upgrade or a twist, drawn from its row of the table.
//!
//! That has three rows of three signs. Thin box lines are pipe, and thick ones are the pipe that it is
//! about. `o` is a fixture and `O` one that it is about, `#` a rock, `=` the edge, and `.` nothing.

use std::f64::consts::FRAC_PI_2;

use cairo::LineCap;

use super::colour::{Colour, rgb};
use super::pen::{CENTRE, Pen};
use super::track::Track;
use crate::game::{Family, Modifier, Piece};

const THIN: &str = "─│┌┐└┘┼";
const THICK: &str = "━┃┏┓┗┛╋";
const RIM: f64 = 0.08;

impl Pen<'_> {
    /// In the unit square, on its family's colour.
    pub fn badge(self, modifier: &Modifier) {
        let ground = ground_of(modifier.family);
        self.square(0.0, 0.2)
            .fill(ground.mixed(Colour::BLACK, 0.35));
        self.square(0.035, 0.17).fill(ground);
        let size = (1.0 - 2.0 * RIM) / 3.0;
        for (row, signs) in modifier.picture.split(' ').enumerate() {
            for (column, sign) in signs.chars().enumerate() {
                let corner = (RIM + size * column as f64, RIM + size * row as f64);
                self.at(corner, size, || self.sign(sign, ground));
            }
        }
    }

    /// Goes over the badge of an upgrade that is doubled.
    pub fn doubled_mark(self) {
        let gold = &self.palette.gold;
        self.star((0.78, 0.24), 0.22, 0.11, 5, -FRAC_PI_2)
            .fill_outlined(Colour::WHITE, gold.outline, 0.03);
    }

    /// The place of an upgrade that is not held, or not open yet.
    pub fn empty_badge(self) {
        self.square(0.04, 0.17).fill(self.palette.ink.faded(0.1));
    }

    fn sign(self, sign: char, ground: Colour) {
        let (pale, gold) = (Colour::WHITE.mixed(ground, 0.25), self.palette.dial);
        let dark = ground.mixed(Colour::BLACK, 0.55);
        match sign {
            '=' => self.square(0.04, 0.12).fill(dark),
            '#' => self
                .polygon(&[
                    (0.08, 0.85),
                    (0.2, 0.35),
                    (0.52, 0.1),
                    (0.85, 0.4),
                    (0.94, 0.85),
                ])
                .fill_outlined(self.palette.stone.body, dark, 0.06),
            'o' | 'O' => {
                self.circle(CENTRE, 0.48)
                    .fill(if sign == 'O' { gold } else { pale });
                self.circle(CENTRE, 0.2).fill(dark);
            }
            _ => {
                let thick = THICK.chars().position(|other| other == sign);
                let thin = thick.and_then(|index| THIN.chars().nth(index));
                let (colour, width) = if thick.is_some() {
                    (gold, 0.5)
                } else {
                    (pale, 0.3)
                };
                let lanes = Piece::from_symbol(thin.unwrap_or(sign)).map_or(&[][..], Piece::lanes);
                for (index, &(entry, exit)) in lanes.iter().enumerate() {
                    let track = || self.trace(Track::between(entry, exit), 1.0);
                    if index > 0 {
                        track().stroke_capped(ground, width + 0.24, LineCap::Butt);
                    }
                    track().stroke_capped(colour, width, LineCap::Butt);
                }
            }
        }
    }
}

/// Each is dark enough for gold to stand out. A twist has no family.
fn ground_of(family: Option<Family>) -> Colour {
    rgb(match family {
        Some(Family::Loops) => 0x1c62c4,
        Some(Family::Straights) => 0x1b7a4c,
        Some(Family::Bends) => 0x7a3cb0,
        Some(Family::Border) => 0x8f5424,
        Some(Family::Fixtures) => 0x0d7486,
        Some(Family::Tools) => 0x4c586e,
        None => 0xa51d2d,
    })
}
