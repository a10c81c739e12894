//! The centre line of a lane.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use super::pen::{CENTRE, Pen, Point, angle, towards};
use crate::game::Side;

/// A line through a cell, measured from 0 at its entry to 1 at its exit.
#[derive(Debug, Clone, Copy)]
pub struct Track {
    /// `None` starts from the middle of the cell.
    pub entry: Option<Side>,
    pub exit: Side,
}

/// A quarter circle about a corner of the cell.
struct Bend {
    corner: Point,
    start: f64,
    sweep: f64,
}

impl Track {
    pub const fn between(entry: Side, exit: Side) -> Self {
        Self {
            entry: Some(entry),
            exit,
        }
    }

    fn start(self) -> Point {
        self.entry.map_or(CENTRE, |side| towards(side, 0.5))
    }

    fn bend(self) -> Option<Bend> {
        let entry = self.entry.filter(|entry| *entry != self.exit.opposite())?;
        let (from, to) = (self.start(), towards(self.exit, 0.5));
        let start = angle(self.exit.opposite());
        Some(Bend {
            corner: (from.0 + to.0 - 0.5, from.1 + to.1 - 0.5),
            start,
            sweep: (angle(entry.opposite()) - start + PI).rem_euclid(TAU) - PI,
        })
    }

    /// The point `along` the way, and the direction of travel there.
    pub fn at(self, along: f64) -> (Point, f64) {
        match self.bend() {
            Some(bend) => {
                let turned = bend.start + bend.sweep * along;
                let (x, y) = bend.corner;
                let point = (x + 0.5 * turned.cos(), y + 0.5 * turned.sin());
                (point, turned + FRAC_PI_2.copysign(bend.sweep))
            }
            None => {
                let (from, to) = (self.start(), towards(self.exit, 0.5));
                let mix = |from: f64, to: f64| from + (to - from) * along;
                ((mix(from.0, to.0), mix(from.1, to.1)), angle(self.exit))
            }
        }
    }
}

impl Pen<'_> {
    /// Traces `track` from its entry up to `along`.
    pub(super) fn trace(self, track: Track, along: f64) -> Self {
        let Some(bend) = track.bend() else {
            return self.line(&[track.start(), track.at(along).0]);
        };
        let end = bend.start + bend.sweep * along;
        self.arc(bend.corner, 0.5, bend.start.min(end), bend.start.max(end))
    }
}
