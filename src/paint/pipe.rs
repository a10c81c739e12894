//! Pipes.
//!
//! Loose pipe is closed steel. Pipe that is joined to the source is copper with a window
//! along it, so the two differ in shape as well as colour. Where there are two seats, a piece
//! has its seat's paint instead.

use cairo::LineCap;

use super::look::Lane;
use super::palette::{Colour, Metal};
use super::pen::{Pen, towards};
use super::track::Track;
use crate::game::{Piece, Seat, Side};

pub const WIDTH: f64 = 0.46;
pub const OUTLINE: f64 = 0.022;
pub const SHADOW_OFFSET: (f64, f64) = (0.03, 0.05);
const WINDOW: f64 = 0.24;
const COLLAR_LENGTH: f64 = 0.1;
const COLLAR_WIDTH: f64 = 0.56;

impl Pen<'_> {
    /// A piece that a player has laid, or is about to.
    pub(super) fn laid_piece(self, piece: Piece, lanes: [Lane; 2], seat: Option<Seat>) {
        match seat {
            Some(seat) => self.piece(piece, lanes, self.seat_metals(seat), |track| {
                self.seat_pattern(seat, track)
            }),
            None => self.piece(piece, lanes, self.until_joined(self.palette.steel), |_| ()),
        }
    }

    /// The metals of a pipe that turns to copper when it is joined.
    pub(super) fn until_joined(self, loose: Metal) -> [Metal; 2] {
        [loose, self.palette.copper]
    }

    /// `metals` are for loose and for joined pipe. `fitting` is painted on a lane, and under its window.
    pub(super) fn piece(
        self,
        piece: Piece,
        lanes: [Lane; 2],
        metals: [Metal; 2],
        fitting: impl Fn(Track),
    ) {
        for (index, (&(one, other), lane)) in piece.lanes().iter().zip(lanes).enumerate() {
            let track = match lane {
                Lane::Joined(exit) if exit == one => Track::between(other, one),
                _ => Track::between(one, other),
            };
            if index > 0 {
                self.bridge_shadow();
            }
            self.pipe(track, lane, metals, || fitting(track));
        }
    }

    pub(super) fn pipe(self, track: Track, lane: Lane, metals: [Metal; 2], fitting: impl Fn()) {
        let metal = &metals[usize::from(lane != Lane::Loose)];
        // Square caps carry each band past the cell's edge, so a shifted band leaves no gap.
        let band = |colour: Colour, width, shift: (f64, f64)| {
            self.at(shift, 1.0, || {
                self.trace(track, 1.0)
                    .stroke_capped(colour, width, LineCap::Square);
            });
        };
        band(self.palette.shadow, WIDTH, SHADOW_OFFSET);
        band(metal.outline, WIDTH, (0.0, 0.0));
        band(metal.shade, WIDTH - 2.0 * OUTLINE, (0.0, 0.0));
        if lane == Lane::Loose {
            band(metal.body, 0.31, (-0.033, -0.033));
            band(metal.light, 0.075, (-0.085, -0.085));
        } else {
            band(metal.light, 0.36, (-0.02, -0.02));
            band(metal.body, 0.325, (0.0, 0.0));
        }
        for side in track.entry.into_iter().chain([track.exit]) {
            self.collar(side, metal);
        }

        fitting();

        match lane {
            Lane::Loose => {}
            Lane::Joined(_) => {
                band(self.palette.dry_channel, WINDOW, (0.0, 0.0));
                self.chevrons(track);
            }
            Lane::Full => {
                band(self.palette.channel, WINDOW, (0.0, 0.0));
                self.full_water(track);
            }
        }
    }

    pub(super) fn collar(self, side: Side, metal: &Metal) {
        let (x, y) = towards(side, 0.5 - COLLAR_LENGTH / 2.0);
        // Turned by swapping axes, not by rotating, so that the light stays at the top left.
        let orient = |along: f64, across: f64| {
            if side.is_horizontal() {
                (along, across)
            } else {
                (across, along)
            }
        };
        let slab = |length: f64, from: f64, to: f64, radius| {
            let (dx, dy) = orient(-length / 2.0, from);
            self.rounded((x + dx, y + dy), orient(length, to - from), radius)
        };
        let half = COLLAR_WIDTH / 2.0;
        let inner = COLLAR_LENGTH - 1.4 * OUTLINE;
        slab(COLLAR_LENGTH, -half, half, 0.028).fill(metal.outline);
        slab(inner, OUTLINE - half, half - OUTLINE, 0.014).fill(metal.shade);
        slab(inner, OUTLINE - half, half - 0.11, 0.014).fill(metal.body);
        slab(inner, 0.06 - half, 0.17 - half, 0.0).fill(metal.light);
    }

    /// Lifts a cross's upright lane off the lane beneath it.
    fn bridge_shadow(self) {
        for (reach, opacity) in [(0.1, 0.16), (0.05, 0.26)] {
            let corner = (0.5 - WIDTH / 2.0 - reach, 0.5 - WIDTH / 2.0);
            self.rounded(corner, (WIDTH + 2.0 * reach, WIDTH), 0.0)
                .fill(Colour::BLACK.faded(opacity));
        }
    }

    /// Shows which way the water will run.
    fn chevrons(self, track: Track) {
        for along in [1.0 / 6.0, 0.5, 5.0 / 6.0] {
            let (point, direction) = track.at(along);
            self.turned(point, direction, || {
                self.line(&[(-0.022, -0.045), (0.022, 0.0), (-0.022, 0.045)])
                    .stroke(self.palette.copper.light.faded(0.85), 0.03);
            });
        }
    }
}
