//! The rack that holds the coming pieces, and the slots of a puzzle's tray.

use super::look::Look;
use super::pen::{Pen, Point};
use super::terrain::TIMBER;
use crate::game::{Piece, Seat, Side};

/// A row or column of slots, one cell each. The last slot holds the next piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rack {
    pub slots: usize,
    pub upright: bool,
}

impl Rack {
    /// The width of the rim, in cells.
    pub const RIM: f64 = 0.14;

    /// Width and height in cells, with the rim.
    pub fn size(self) -> Point {
        self.orient(self.slots as f64 + 2.0 * Self::RIM, 1.0 + 2.0 * Self::RIM)
    }

    /// The corner of the slot that is `place` behind the next piece.
    pub fn slot(self, place: f64) -> Point {
        self.orient(Self::RIM + self.slots as f64 - 1.0 - place, Self::RIM)
    }

    fn orient(self, along: f64, across: f64) -> Point {
        if self.upright {
            (across, along)
        } else {
            (along, across)
        }
    }
}

impl Pen<'_> {
    /// Paints the rack with `pieces`, next first, each `lag` slots short of its own.
    pub fn rack(self, rack: Rack, pieces: &[Piece], seat: Option<Seat>, lag: f64) {
        let corner = (Rack::RIM, Rack::RIM);
        let well = rack.orient(rack.slots as f64, 1.0);
        self.crate_of(rack);
        self.clipped(corner, well, || {
            for (place, &piece) in pieces.iter().enumerate() {
                let place = place as f64 + lag;
                // A piece grows as it reaches the front.
                let size = 0.86 - 0.16 * place.clamp(0.0, 1.0);
                self.at(rack.slot(place), 1.0, || {
                    self.scaled(size, || self.contents(Look::loose(piece).of_seat(seat)));
                });
            }
        });

        let palette = self.palette;
        let heading = if rack.upright {
            Side::Down
        } else {
            Side::Right
        };
        self.at(rack.slot(0.0), 1.0, || {
            self.next_piece_frame();
            if rack.slots > 1 {
                self.facing(heading, || {
                    self.polygon(&[(-0.11, 0.39), (0.03, 0.5), (-0.11, 0.61)])
                        .fill_outlined(palette.dial, palette.channel, 0.018);
                });
            }
        });
    }

    /// A timber crate with a floor of planks, standing on the land.
    fn crate_of(self, rack: Rack) {
        let (palette, (width, height)) = (self.palette, rack.size());
        let [shade, flat, sunlit] = TIMBER.map(|it| palette.light.on_things(it));
        let frame = |inset: f64, shift: f64| {
            let size = (width - 2.0 * inset, height - 2.0 * inset);
            self.rounded((inset + shift, inset + shift), size, 0.2 - inset)
        };
        frame(0.02, 0.02).fill(palette.shadow.faded(2.0));
        frame(0.03, -0.005).fill(shade);
        frame(0.04, -0.025).fill(sunlit);
        frame(0.06, -0.01).fill(flat.mixed(sunlit, 0.4));
        frame(0.12, 0.0).fill(shade.mixed(palette.soil(), 0.4));
        frame(0.14, 0.012).fill(palette.soil());
        for plank in 1..rack.slots {
            let along = Rack::RIM + plank as f64;
            self.line(&[rack.orient(along, 0.17), rack.orient(along, 1.13)]);
        }
        self.stroke(palette.grid.faded(1.6), 0.025);
    }

    /// Shades the rack of a rival who must wait, with a dial of the `share` that is left on the next piece.
    pub fn rack_wait(self, rack: Rack, share: f64) {
        use std::f64::consts::{FRAC_PI_2, TAU};
        let palette = self.palette;
        for place in 0..rack.slots {
            self.at(rack.slot(place as f64), 1.0, || {
                self.translucent(0.55, || self.square(0.0, 0.11).fill(palette.channel));
            });
        }
        // The piece shows inside the ring, as the wait is for looking at it.
        let ring = || self.arc((0.5, 0.5), 0.4, -FRAC_PI_2 - TAU * share, -FRAC_PI_2);
        self.at(rack.slot(0.0), 1.0, || {
            ring().stroke(palette.channel, 0.16);
            ring().stroke(palette.dial, 0.1);
        });
    }

    /// A pile of `count` pieces in the unit square. The last that is used up leaves its shadow.
    pub fn tray_slot(self, piece: Piece, count: u32, is_held: bool) {
        /// More would only make the top piece smaller.
        const MOST_SHOWN: u32 = 3;
        const STEP: f64 = 0.035;
        const SIZE: f64 = 0.88;
        let top = 0.04;
        for below in (0..count.clamp(1, MOST_SHOWN)).rev() {
            let corner = top + STEP * f64::from(below);
            self.at((corner, corner), SIZE, || {
                self.square(0.0, 0.11).fill_outlined(
                    self.palette.soil(),
                    self.palette.light.on_things(TIMBER[1]),
                    0.02,
                );
            });
        }
        self.at((top, top), SIZE, || {
            let opacity = if count == 0 { 0.3 } else { 1.0 };
            self.translucent(opacity, || {
                self.scaled(0.94, || self.contents(Look::loose(piece)))
            });
            if is_held {
                self.next_piece_frame();
            }
        });
    }

    fn next_piece_frame(self) {
        self.square(0.0, 0.11).stroke(self.palette.channel, 0.085);
        self.square(0.0, 0.11).stroke(self.palette.dial, 0.05);
    }
}
