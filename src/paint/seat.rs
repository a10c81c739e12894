//! What tells the two seats apart: a blue disc and a pink diamond.

use super::palette::{Colour, rgb};
use super::pen::{CENTRE, Pen};
use crate::game::Seat;

const COLOURS: [Colour; 2] = [rgb(0x3584e4), rgb(0xf2579b)];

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
}
