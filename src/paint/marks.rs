//! What is shown over a cell to guide the player. Each mark has a shape of its own.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::look::Look;
use super::palette::Colour;
use super::pen::{CENTRE, Pen, towards};
use crate::game::{Piece, Side};

/// What would become of a dragged piece if it were dropped here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Accepts,
    Refuses,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub cursor: bool,
    /// The next piece, as it would lie on this empty cell.
    pub ghost: Option<Piece>,
    /// The next piece, small enough to leave in view the one that it would replace.
    pub substitute: Option<Piece>,
    pub target: Option<Target>,
    /// The share of a replacement that is done.
    pub replacing: Option<f64>,
    /// The side at which the water is about to spill.
    pub warning: Option<Side>,
    pub struck_off: bool,
    pub hint: bool,
}

impl Pen<'_> {
    pub fn marks(self, marks: Marks) {
        let palette = self.palette;
        if let Some(piece) = marks.ghost {
            self.square(0.02, 0.09)
                .fill(palette.ground.plate.faded(0.55));
            self.translucent(0.62, || self.contents(Look::loose(piece)));
        }
        match marks.target {
            Some(Target::Accepts) => self.tint(palette.accept),
            Some(Target::Refuses) => {
                self.tint(palette.danger);
                self.no_entry();
            }
            None => {}
        }
        if let Some(done) = marks.replacing {
            self.progress(done);
        }
        if marks.struck_off {
            self.square(0.02, 0.09)
                .fill(palette.ground.plate.faded(0.6));
            self.saltire(0.2).stroke_haloed(palette.danger, 0.08);
        }
        if let Some(side) = marks.warning {
            self.warning(side);
        }
        if marks.cursor {
            self.square(0.05, 0.09).stroke_haloed(palette.ink, 0.05);
        }
        if marks.hint {
            self.square(0.09, 0.07).stroke(palette.channel, 0.09);
            self.square(0.09, 0.07).stroke(palette.dial, 0.055);
            (self.star((0.2, 0.2), 0.19, 0.07, 4, 0.0)).fill_outlined(
                palette.dial,
                palette.channel,
                0.02,
            );
        }
        if let Some(piece) = marks.substitute {
            self.at((0.6, 0.04), 0.36, || {
                (self.square(0.0, 0.18)).fill_outlined(palette.ground.plate, palette.ink, 0.06);
                self.scaled(0.84, || self.contents(Look::loose(piece)));
            });
        }
    }

    fn tint(self, colour: Colour) {
        self.square(0.02, 0.09).fill(colour.faded(0.45));
        self.square(0.045, 0.08).stroke(colour, 0.05);
    }

    fn no_entry(self) {
        (self.circle(CENTRE, 0.3))
            .line(&[(0.29, 0.29), (0.71, 0.71)])
            .stroke_haloed(self.palette.danger, 0.08);
    }

    fn progress(self, done: f64) {
        self.square(0.02, 0.09)
            .fill(self.palette.ground.plate.faded(0.6));
        self.circle(CENTRE, 0.26).stroke(self.palette.channel, 0.14);
        (self.arc(CENTRE, 0.26, -FRAC_PI_2, done * TAU - FRAC_PI_2))
            .stroke(self.palette.dial, 0.085);
    }

    fn warning(self, side: Side) {
        let (dial, dark) = (self.palette.dial, self.palette.channel);
        self.turned(towards(side, 0.25), 0.0, || {
            let sign = [(0.0, -0.17), (0.185, 0.15), (-0.185, 0.15)];
            self.polygon(&sign).stroke(dark, 0.1);
            self.polygon(&sign).fill_outlined(dial, dial, 0.026);
            self.line(&[(0.0, -0.07), (0.0, 0.035)]).stroke(dark, 0.05);
            self.circle((0.0, 0.11), 0.028).fill(dark);
        });
    }
}
