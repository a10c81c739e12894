//! Short decorations. Each is drawn at a moment `time`, from 0 at its start to 1 at its end.

use std::f64::consts::{PI, TAU};

use super::look::Look;
use super::pen::{CENTRE, Pen, angle, towards};
use super::track::Track;
use crate::game::{Piece, Side, Step};

/// The share of a drop at which the piece meets the ground.
pub const LANDING: f64 = 0.3;

/// Fast at first, then slowing to a stop.
pub fn ease_out(time: f64) -> f64 {
    1.0 - (1.0 - time).powi(3)
}

/// Goes a little past 1, and settles there.
pub fn overshoot(time: f64) -> f64 {
    ease_out(time) + 0.45 * time * (PI * time).sin()
}

impl Pen<'_> {
    /// A piece falls, sinks a little into the ground and comes back up. It raises dust, and snaps at its `joints`.
    pub fn drop_piece(self, look: Look, joints: &[Side], time: f64) {
        let height = 1.0 - (time / LANDING).min(1.0).powi(2);
        let after = ((time - LANDING) / (1.0 - LANDING)).max(0.0);
        let rebound = (TAU * after).sin() * (1.0 - after);
        if after > 0.0 {
            for puff in 0..8_u8 {
                self.turned(CENTRE, (f64::from(puff) + 0.5) * TAU / 8.0, || {
                    self.circle((0.4 + 0.22 * ease_out(after), 0.0), 0.09 * (1.0 - after));
                });
            }
            self.fill(self.palette.foam.mixed(self.palette.soil(), 0.4).faded(0.8));
        }
        self.at((-0.05 * height, -0.12 * height), 1.0, || {
            self.scaled(1.0 + 0.26 * height - 0.1 * rebound, || self.contents(look));
        });
        for &side in joints.iter().filter(|_| after > 0.0) {
            self.turned(towards(side, 0.5), angle(side), || {
                for (lean, across) in [-0.5, 0.0, 0.5]
                    .into_iter()
                    .flat_map(|it| [(it, -1.0), (it, 1.0)])
                {
                    let ray = |out: f64| (lean * out, across * (0.3 + out));
                    self.line(&[ray(0.22 * after), ray(0.22 * ease_out(after))]);
                }
            });
            self.stroke(self.palette.dial, 0.045 * (1.0 - after) + 0.01);
        }
    }

    /// Copper running through a piece, with a spark at its head.
    pub fn joining(self, look: Look, step: Step, time: f64) {
        let track = Track {
            entry: step.entry,
            exit: step.exit,
        };
        if look.tile.laid_piece().is_some() {
            self.channel(track, time, &self.metals(look)[1]);
        }
        let (at, _) = track.at(time);
        self.circle(at, 0.26)
            .fill(self.palette.gold.light.faded(0.45));
        self.star(at, 0.27, 0.08, 4, time * PI / 2.0)
            .fill(self.palette.foam);
    }

    /// A piece flying apart in quarters.
    pub fn shatter(self, piece: Piece, time: f64) {
        for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
            let spread = 0.25 + 0.3 * ease_out(time);
            let at = (0.5 + x * spread, 0.5 + y * spread + 0.25 * time * time);
            self.turned(at, x * time, || {
                self.at((0.0, 0.0), 1.0 - time * time, || {
                    self.clipped((-0.25, -0.25), (0.5, 0.5), || {
                        self.at((-0.5 - x / 4.0, -0.5 - y / 4.0), 1.0, || {
                            self.contents(Look::loose(piece))
                        });
                    });
                });
            });
        }
    }

    /// Drops thrown from the open end at `side`.
    pub fn splash(self, side: Side, time: f64) {
        let (x, y) = towards(side, 0.55);
        for drop in 0..13_u8 {
            let heading = angle(side) + (f64::from(drop) - 6.0) * 0.3;
            let vigour = 0.55 + 0.11 * f64::from(drop * 3 % 5);
            let reach = vigour * ease_out(time);
            let fall = 0.25 * time * time;
            let centre = (x + reach * heading.cos(), y + reach * heading.sin() + fall);
            self.circle(centre, (0.125 - 0.06 * vigour) * (1.0 - time * time));
        }
        self.fill_outlined(self.palette.foam, self.palette.water, 0.014);
    }

    /// A ring that spreads from the open end at `side`, at one beat of danger.
    pub fn pulse(self, side: Side, time: f64) {
        self.roughly(|| {
            self.circle(towards(side, 0.5), 0.25 + 0.3 * ease_out(time))
                .stroke(self.palette.danger.faded(1.0 - time * time), 0.09)
        });
    }

    /// A ring of rays, for what pays more than a piece does.
    pub fn burst(self, time: f64) {
        let (near, far) = (0.3 + 0.6 * time, 0.35 + 0.55 * ease_out(time));
        for ray in 0..12_u8 {
            let length = if ray % 2 == 0 { 1.0 } else { 0.8 };
            self.turned(CENTRE, f64::from(ray) * TAU / 12.0, || {
                _ = self.line(&[(near * length, 0.0), (far * length, 0.0)])
            });
        }
        self.stroke(self.palette.dial, 0.085 * (1.0 - time) + 0.01);
        self.circle(CENTRE, 0.2 + 0.45 * ease_out(time))
            .stroke(self.palette.foam.faded(1.0 - time), 0.07);
    }
}
