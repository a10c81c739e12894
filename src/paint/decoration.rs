//! Short decorations. Each is drawn at a moment `time`, from 0 at its start to 1 at its end.

use std::f64::consts::PI;

use super::look::Look;
use super::pen::{CENTRE, Pen, angle, towards};
use crate::game::{Piece, Side};

/// Fast at first, then slowing to a stop.
pub fn ease_out(time: f64) -> f64 {
    1.0 - (1.0 - time).powi(3)
}

/// Goes a little past 1, and settles there.
pub fn overshoot(time: f64) -> f64 {
    ease_out(time) + 0.45 * time * (PI * time).sin()
}

impl Pen<'_> {
    /// A piece coming down onto its cell.
    pub fn settle(self, look: Look, time: f64) {
        self.plate();
        self.scaled(1.0 + 0.2 * (1.0 - ease_out(time)), || self.contents(look));
    }

    /// A piece flying apart in quarters.
    pub fn shatter(self, piece: Piece, time: f64) {
        self.translucent(1.0 - time * time, || {
            for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
                let spread = 0.3 * ease_out(time);
                let fall = 0.35 * time * time;
                let middle = (0.5 + x * 0.25, 0.5 + y * 0.25);
                self.turned(
                    (middle.0 + x * spread, middle.1 + y * spread + fall),
                    x * time,
                    || {
                        self.clipped((-0.25, -0.25), (0.5, 0.5), || {
                            self.at((-middle.0, -middle.1), 1.0, || {
                                self.contents(Look::loose(piece))
                            });
                        });
                    },
                );
            }
        });
    }

    /// Drops thrown from the open end at `side`.
    pub fn splash(self, side: Side, time: f64) {
        let (x, y) = towards(side, 0.55);
        for drop in 0..13_u8 {
            let heading = angle(side) + (f64::from(drop) - 6.0) * 0.24;
            let vigour = 0.55 + 0.11 * f64::from(drop * 3 % 5);
            let reach = vigour * ease_out(time);
            let fall = 0.25 * time * time;
            let centre = (x + reach * heading.cos(), y + reach * heading.sin() + fall);
            self.circle(centre, (0.125 - 0.06 * vigour) * (1.0 - time * time));
        }
        self.fill_outlined(self.palette.water, self.palette.channel.faded(0.4), 0.012);
    }

    /// A ring that spreads from the open end at `side`, at one beat of danger.
    pub fn pulse(self, side: Side, time: f64) {
        self.circle(towards(side, 0.5), 0.2 + 0.75 * ease_out(time))
            .stroke(self.palette.danger.faded(1.0 - time), 0.09);
    }

    /// A star that swells and fades.
    pub fn sparkle(self, time: f64) {
        let size = 0.46 * (PI * time).sin();
        self.star(CENTRE, size, size / 4.0, 4, time * PI / 2.0)
            .fill_outlined(self.palette.glint, self.palette.dial, size / 14.0);
    }
}
