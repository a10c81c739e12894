//! What tells the two seats apart. The first has smooth violet pipe and a disc, and the second has
//! striped pink pipe and a diamond.

use cairo::LineCap;

use super::colour::{Colour, Metal, metal, rgb};
use super::look::Lane;
use super::pen::{CENTRE, Pen};
use super::pipe;
use super::track::Track;
use crate::game::Seat;

const COLOURS: [Colour; 2] = [rgb(0x7a52e0), rgb(0xf2579b)];
const PAINTS: [Metal; 2] = [
    metal([0x1e0c50, 0x4c2cb0, 0x7a52e0, 0xb49cf8]),
    metal([0x40061f, 0xbe1f68, 0xf03f90, 0xff9cc8]),
];
/// How far the paint of loose pipe is dulled towards steel.
const DULLNESS: f64 = 0.42;
/// Where the stripes lie along a lane, between its collars.
const STRIPES: [f64; 3] = [0.27, 0.5, 0.73];

impl Pen<'_> {
    /// The seat's mark, in the unit square.
    pub fn seat_mark(self, seat: Seat) {
        match seat {
            Seat::First => self.circle(CENTRE, 0.38),
            Seat::Second => self.polygon(&[(0.5, 0.02), (0.98, 0.5), (0.5, 0.98), (0.02, 0.5)]),
        }
        .fill_outlined(COLOURS[seat], Colour::WHITE, 0.1);
    }

    /// The second lies inside the first, so both show on one cell.
    pub(super) fn seat_cursor(self, seat: Seat) {
        self.square([0.04, 0.12][seat], 0.09)
            .stroke_haloed(COLOURS[seat], 0.065);
        self.at([(0.0, 0.0), (0.64, 0.0)][seat], 0.36, || {
            self.seat_mark(seat)
        });
    }

    /// The seat's pipe while it is loose, and once it is joined.
    pub(super) fn seat_metals(self, seat: Seat) -> [Metal; 2] {
        let (paint, steel) = (PAINTS[seat], self.palette.steel);
        let loose = Metal {
            outline: steel.outline,
            shade: paint.shade.mixed(steel.shade, DULLNESS),
            body: paint.body.mixed(steel.body, DULLNESS),
            light: paint.light.mixed(steel.light, DULLNESS),
        };
        let joined = Metal {
            outline: steel.outline,
            ..paint
        };
        [loose, joined]
    }

    /// On a channel the stripes are on the walls, and leave the water alone.
    pub(super) fn seat_pattern(self, seat: Seat, track: Track, lane: Lane) {
        let (near, far) = match lane {
            Lane::Loose => (0.0, pipe::TUBE_WIDTH / 2.0 - pipe::OUTLINE),
            _ => (pipe::WATER_WIDTH / 2.0 - 0.02, pipe::WIDTH / 2.0 + 0.04),
        };
        for along in STRIPES.into_iter().filter(|_| seat == Seat::Second) {
            let (point, direction) = track.at(along);
            self.turned(point, direction, || {
                self.line(&[(0.0, -near), (0.0, -far)])
                    .line(&[(0.0, near), (0.0, far)]);
            });
        }
        self.stroke_capped(Colour::WHITE, 0.09, LineCap::Butt);
    }
}
