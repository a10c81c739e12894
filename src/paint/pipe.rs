//! Pipes.
//!
//! Loose pipe is a closed steel tube. Pipe that is joined to the source is an open copper channel, so the
//! two differ in shape as well as colour. Where there are two seats, a piece has its seat's paint instead.

use cairo::LineCap;

use super::colour::{Colour, Metal};
use super::look::{Lane, Look};
use super::pen::{CENTRE, Pen, angle, towards};
use super::track::Track;
use crate::game::{Piece, Side};

/// That of a channel, to the outside of its walls.
pub const WIDTH: f64 = 0.56;
pub const TUBE_WIDTH: f64 = 0.42;
pub const OUTLINE: f64 = 0.02;
/// That of the channel in a pipe, and of the water in that.
pub const WATER_WIDTH: f64 = 0.42;

impl Pen<'_> {
    /// `metals` are for loose and for joined pipe.
    pub(super) fn piece(self, piece: Piece, look: Look, metals: [Metal; 2]) {
        let mut lanes = Vec::from_iter(piece.lanes().iter().zip(look.lanes));
        if look.is_level_lane_over {
            lanes.reverse();
        }
        for (index, (&(one, other), lane)) in lanes.into_iter().enumerate() {
            let track = match lane {
                Lane::Joined(exit) if exit == one => Track::between(other, one),
                _ => Track::between(one, other),
            };
            if index > 0 {
                self.bridge(one, lane, !look.lanes.contains(&Lane::Loose));
            }
            self.pipe(track, lane, metals);
            look.seat
                .inspect(|seat| self.seat_pattern(*seat, track, lane));
        }
    }

    pub(super) fn pipe(self, track: Track, lane: Lane, [loose, joined]: [Metal; 2]) {
        let width = if lane == Lane::Loose {
            TUBE_WIDTH
        } else {
            WIDTH
        };
        for (spread, shift) in [(0.06, 0.06), (0.0, 0.045)] {
            self.band(
                track,
                self.palette.shadow,
                width + spread,
                (0.7 * shift, shift),
            );
        }
        if lane == Lane::Loose {
            self.band(track, loose.outline, TUBE_WIDTH, (0.0, 0.0));
            self.band(track, loose.shade, TUBE_WIDTH - 2.0 * OUTLINE, (0.0, 0.0));
            self.band(track, loose.body, 0.27, (-0.035, -0.035));
            self.band(track, loose.light, 0.07, (-0.08, -0.08));
        } else {
            self.channel(track, 1.0, &joined);
        }
        for side in track.entry.into_iter().chain([track.exit]) {
            self.collar(
                side,
                lane,
                if lane == Lane::Loose { &loose } else { &joined },
            );
        }
        match lane {
            Lane::Loose => {}
            Lane::Joined(_) => self.chevrons(track),
            Lane::Full => self.water(track, 1.0),
        }
    }

    /// Square caps carry it past the cell's edge, so that a shifted band leaves no gap.
    fn band(self, track: Track, colour: Colour, width: f64, shift: (f64, f64)) {
        self.at(shift, 1.0, || {
            self.trace(track, 1.0)
                .stroke_capped(colour, width, LineCap::Square)
        });
    }

    /// A dry channel, from its entry up to `along`.
    pub(super) fn channel(self, track: Track, along: f64, metal: &Metal) {
        let bed = metal.shade.mixed(self.palette.bed, self.palette.bed.alpha);
        let cap = if along < 1.0 {
            LineCap::Butt
        } else {
            LineCap::Square
        };
        for (colour, width, shift) in [
            (metal.outline, WIDTH, 0.0),
            (metal.body, WIDTH - 2.0 * OUTLINE, 0.0),
            (metal.light, WIDTH - 0.09, -0.014),
            (bed.mixed(metal.outline, 0.45), WATER_WIDTH, 0.0),
            (bed, WATER_WIDTH - 0.06, 0.02),
        ] {
            self.at((shift, shift), 1.0, || {
                self.trace(track, along).stroke_capped(colour, width, cap)
            });
        }
    }

    /// A tube's flange goes right across it. A channel has a lug on each wall, and lets the water by.
    fn collar(self, side: Side, lane: Lane, metal: &Metal) {
        let (x, y) = towards(side, 0.455);
        // Turned by swapping axes, not by rotating, so that the light stays at the top left.
        let orient = |along: f64, across: f64| {
            if side.is_horizontal() {
                (along, across)
            } else {
                (across, along)
            }
        };
        let slab = |length: f64, from: f64, to: f64| {
            let (dx, dy) = orient(-length / 2.0, from);
            self.rounded((x + dx, y + dy), orient(length, to - from), 0.02)
        };
        if lane == Lane::Loose {
            slab(0.09, -0.27, 0.27).fill(metal.outline);
            slab(0.06, -0.25, 0.25).fill(metal.shade);
            slab(0.06, -0.25, 0.12).fill(metal.body);
            slab(0.06, -0.2, -0.08).fill(metal.light);
        } else {
            slab(0.11, -0.32, -0.21);
            slab(0.11, 0.21, 0.32).fill(metal.outline);
            slab(0.075, -0.3, -0.22).fill(metal.light);
            slab(0.075, 0.22, 0.3).fill(metal.body);
        }
    }

    /// Lifts the lane that leaves by `side` over the one beneath it. It has parapets once the pipe passes under it.
    fn bridge(self, side: Side, lane: Lane, has_parapets: bool) {
        let stone = &self.palette.stone;
        self.turned(CENTRE, angle(side), || {
            for reach in [0.38, 0.33].map(|it| if lane == Lane::Loose { it - 0.08 } else { it }) {
                self.rounded((-0.25, -reach), (0.5, 2.0 * reach), 0.0)
                    .fill(Colour::BLACK.faded(0.13));
            }
            for y in [-0.35, 0.26].into_iter().filter(|_| has_parapets) {
                self.rounded((-0.34, y), (0.68, 0.09), 0.04).fill_outlined(
                    stone.light,
                    stone.outline,
                    0.014,
                );
            }
        });
    }

    /// Shows which way the water will run.
    fn chevrons(self, track: Track) {
        for along in [0.25, 0.75] {
            let (point, direction) = track.at(along);
            self.turned(point, direction, || {
                _ = self.line(&[(-0.035, -0.08), (0.035, 0.0), (-0.035, 0.08)])
            });
        }
        self.stroke(self.palette.chevron, 0.045);
    }
}
