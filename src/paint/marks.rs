//! What is shown over a cell to guide the player. Each mark has a shape of its own.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::colour::Colour;
use super::look::Look;
use super::pen::{CENTRE, Pen, towards};
use crate::game::{Piece, Seat, Side};
use crate::orientation::Orientation;

/// What would become of a dragged piece if it were dropped here.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DropMark {
    Accepts,
    /// It would replace the piece that is there, at a cost.
    Replaces,
    Refuses,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub cursor: bool,
    /// Which of two players are pointing here.
    pub players: [bool; 2],
    /// The seat that the preview or the substitute would come from.
    pub next_from: Option<Seat>,
    /// The next piece, as it would lie on this empty cell.
    pub preview: Option<Piece>,
    /// The next piece, small enough to leave in view the one that it would replace.
    pub substitute: Option<Piece>,
    pub target: Option<DropMark>,
    /// The share of a replacement that is done.
    pub replacing: Option<f64>,
    /// The side at which the water is about to spill.
    pub warning: Option<Side>,
    /// How near that is, from 0 to 1. The cell reddens, and any warning on it grows.
    pub danger: f64,
    /// The side at which the pipe runs into something that it cannot pass.
    pub dead_end: Option<Side>,
    /// A fixture that a goal asks for, and that is not joined yet.
    pub wanted: bool,
    /// The cell that a tip or the lesson speaks of.
    pub pointed_out: bool,
    /// The cell that would not take the water.
    pub leak: bool,
    pub hint: bool,
    /// A piece that a hint or Rewind says is wrong here.
    pub crossed_out: bool,
    /// A press would send the piece back to the tray.
    pub takes_back: bool,
    /// What the multiplier is before this cell and after it. It is text, so the cell draws it, and not the pen.
    pub multiplier: Option<(i64, i64)>,
}

impl Marks {
    pub fn on_screen(self, orientation: Orientation) -> Self {
        Self {
            preview: self.preview.map(|piece| orientation.piece_on_screen(piece)),
            substitute: self
                .substitute
                .map(|piece| orientation.piece_on_screen(piece)),
            warning: self.warning.map(|side| orientation.side_on_screen(side)),
            dead_end: self.dead_end.map(|side| orientation.side_on_screen(side)),
            ..self
        }
    }
}

impl Pen<'_> {
    pub fn marks(self, marks: Marks) {
        let palette = self.palette;
        if marks.danger > 0.0 {
            for radius in [0.49, 0.4] {
                self.circle(CENTRE, radius)
                    .fill(palette.danger.faded(0.35 * marks.danger));
            }
        }
        let next = |piece| Look::loose(piece).of_seat(marks.next_from);
        if let Some(piece) = marks.preview {
            self.translucent(0.62, || self.contents(next(piece)));
        }
        match marks.target {
            Some(DropMark::Accepts) => self.tint(palette.accept),
            Some(DropMark::Replaces) => {
                self.tint(palette.dial);
                self.clipped((0.05, 0.05), (0.9, 0.9), || {
                    for start in [-0.6, -0.3, 0.0, 0.3, 0.6] {
                        self.line(&[(start, 1.0), (start + 1.0, 0.0)]);
                    }
                    self.stroke(palette.channel.faded(0.75), 0.07);
                });
                self.minus_badge();
            }
            Some(DropMark::Refuses) => {
                self.tint(palette.danger);
                self.no_entry();
            }
            None => {}
        }
        if let Some(done) = marks.replacing {
            self.progress(done);
        }
        if marks.wanted {
            self.at((0.56, 0.0), 0.44, || self.flag());
        }
        if let Some(side) = marks.dead_end {
            self.barrier(side);
        }
        if marks.leak {
            self.circle(CENTRE, 0.43)
                .stroke_haloed(palette.danger, 0.05);
        }
        if marks.crossed_out {
            self.square(0.06, 0.09).stroke_haloed(palette.danger, 0.06);
            self.saltire(0.24).stroke_haloed(palette.danger, 0.09);
        }
        if marks.takes_back {
            self.at((0.62, 0.04), 0.34, || self.back_arrow());
        }
        if marks.pointed_out {
            self.brackets();
        }
        if let Some(side) = marks.warning {
            self.warning(side, 1.0 + 0.3 * marks.danger);
        }
        if marks.cursor {
            self.square(0.05, 0.09).stroke_haloed(palette.ink, 0.05);
        }
        for seat in Seat::BOTH.into_iter().filter(|seat| marks.players[*seat]) {
            self.seat_cursor(seat);
        }
        if marks.hint {
            self.square(0.09, 0.07).stroke(palette.channel, 0.09);
            self.square(0.09, 0.07).stroke(palette.dial, 0.055);
            self.star((0.2, 0.2), 0.19, 0.07, 4, 0.0).fill_outlined(
                palette.dial,
                palette.channel,
                0.02,
            );
        }
        if let Some(piece) = marks.substitute {
            self.at((0.6, 0.04), 0.36, || {
                self.square(0.0, 0.18)
                    .fill_outlined(palette.soil(), palette.ink, 0.06);
                self.scaled(0.84, || self.contents(next(piece)));
            });
        }
    }

    /// A chequered flag in the unit square. A pointed one would be taken for the way that water must go.
    fn flag(self) {
        let dark = self.palette.channel;
        self.line(&[(0.24, 0.12), (0.24, 0.9)]).stroke(dark, 0.16);
        self.rounded((0.28, 0.1), (0.63, 0.42), 0.0)
            .fill_outlined(Colour::WHITE, dark, 0.05);
        for corner in [(0.49, 0.1), (0.28, 0.31), (0.7, 0.31)] {
            self.rounded(corner, (0.21, 0.21), 0.0).fill(dark);
        }
        self.line(&[(0.24, 0.12), (0.24, 0.9)])
            .stroke(self.palette.steel.light, 0.07);
    }

    /// An arrow that turns back, on a disc, in the unit square.
    fn back_arrow(self) {
        let palette = self.palette;
        self.circle(CENTRE, 0.48)
            .fill_outlined(palette.channel, palette.dial, 0.05);
        self.line(&[(0.3, 0.4), (0.55, 0.4)])
            .arc((0.55, 0.56), 0.16, -FRAC_PI_2, FRAC_PI_2)
            .line(&[(0.55, 0.72), (0.42, 0.72)])
            .line(&[(0.42, 0.26), (0.27, 0.4), (0.42, 0.54)])
            .stroke(Colour::WHITE, 0.09);
    }

    /// Says that a piece costs points.
    fn minus_badge(self) {
        let red = &self.palette.red;
        self.circle((0.24, 0.76), 0.17)
            .fill_outlined(red.body, red.outline, 0.02);
        self.line(&[(0.15, 0.76), (0.33, 0.76)])
            .stroke(Colour::WHITE, 0.06);
    }

    /// A striped bar across the pipe's mouth.
    fn barrier(self, side: Side) {
        let red = &self.palette.red;
        self.facing(side, || {
            let (corner, size) = ((0.78, 0.07), (0.19, 0.86));
            self.rounded(corner, size, 0.03)
                .fill_outlined(Colour::WHITE, red.outline, 0.025);
            self.clipped(corner, size, || {
                for y in [0.0, 0.29, 0.58, 0.87] {
                    self.line(&[(0.72, y), (1.03, y + 0.2)]);
                }
                self.stroke(red.body, 0.13);
            });
        });
    }

    /// Four corners, in the colour of the frame round the next piece.
    fn brackets(self) {
        for (colour, width) in [(self.palette.channel, 0.115), (self.palette.dial, 0.07)] {
            for side in Side::ALL {
                self.facing(side, || {
                    self.line(&[(0.12, 0.33), (0.12, 0.12), (0.33, 0.12)])
                        .stroke(colour, width)
                });
            }
        }
    }

    fn tint(self, colour: Colour) {
        self.square(0.02, 0.09).fill(colour.faded(0.45));
        self.square(0.045, 0.08).stroke(colour, 0.05);
    }

    fn no_entry(self) {
        self.circle(CENTRE, 0.3)
            .line(&[(0.29, 0.29), (0.71, 0.71)])
            .stroke_haloed(self.palette.danger, 0.08);
    }

    fn progress(self, done: f64) {
        self.square(0.02, 0.09).fill(self.palette.soil().faded(0.6));
        self.circle(CENTRE, 0.26).stroke(self.palette.channel, 0.14);
        self.arc(CENTRE, 0.26, -FRAC_PI_2, done * TAU - FRAC_PI_2)
            .stroke(self.palette.dial, 0.085);
    }

    fn warning(self, side: Side, size: f64) {
        let dial = self.palette.dial;
        let dark = self.palette.channel;
        self.at(towards(side, 0.5 - 0.25 * size), size, || {
            let sign = [(0.0, -0.17), (0.185, 0.15), (-0.185, 0.15)];
            self.polygon(&sign).stroke(dark, 0.1);
            self.polygon(&sign).fill_outlined(dial, dial, 0.026);
            self.line(&[(0.0, -0.07), (0.0, 0.035)]).stroke(dark, 0.05);
            self.circle((0.0, 0.11), 0.028).fill(dark);
        });
    }
}
