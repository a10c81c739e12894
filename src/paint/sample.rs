//! Small pictures that stand for a mode, or for something on a board. Each is in the unit square.

use super::look::{Lane, Look};
use super::pen::Pen;
use crate::game::daily::Feature;
use crate::game::{Brush, Fitting, Mode, Piece, Seat, Side, Tile};

impl Pen<'_> {
    pub fn mode_icon(self, mode: Mode) {
        let full = |tile| Look {
            lanes: [Lane::Full; 2],
            ..Look::bare(tile)
        };
        self.tile(match mode {
            Mode::Marathon => full(Tile::Fitting(Fitting::Pump, Piece::Horizontal)),
            Mode::Together => full(Tile::Laid(Piece::Horizontal)),
            Mode::Versus => full(Tile::Laid(Piece::Cross)),
            Mode::Workshop => Look::loose(Piece::RightDown),
            Mode::Classic => full(Tile::Laid(Piece::LeftUp)),
            Mode::Arcade => full(Tile::Source(Side::Right)),
            // These have a large picture on the start page, or no card.
            Mode::Campaign | Mode::Daily | Mode::Puzzle | Mode::Watershed | Mode::Lesson => {
                Look::default()
            }
        });
        let corners = match mode {
            Mode::Together => [(0.04, 0.27), (0.5, 0.27)],
            Mode::Versus => [(0.0, 0.0), (0.54, 0.54)],
            _ => return,
        };
        for seat in Seat::BOTH {
            self.at(corners[seat], 0.46, || self.seat_mark(seat));
        }
    }

    /// A piece of the seat's pipe, with its mark.
    pub fn sample_of_seat(self, seat: Seat) {
        self.tile(Look {
            lanes: [Lane::Full; 2],
            ..Look::loose(Piece::Horizontal).of_seat(Some(seat))
        });
        self.at((0.04, 0.02), 0.3, || self.seat_mark(seat));
    }

    /// A cell that stands for a feature of the daily board.
    pub fn sample_of(self, feature: Feature) {
        let fitting = |fitting| Tile::Fitting(fitting, Piece::Horizontal);
        self.tile(Look::bare(match feature {
            Feature::FixedCrosses => Tile::Fixed(Piece::Cross),
            Feature::Outlet => Tile::Outlet,
            Feature::Prizes => fitting(Fitting::Reservoir),
            Feature::OneWay => Tile::Fixed(Piece::OneWay(Side::Right)),
            Feature::Gaps => Tile::Laid(Piece::Horizontal),
            Feature::Pump => fitting(Fitting::Pump),
        }));
        if feature == Feature::Prizes {
            self.at((0.42, 0.42), 0.58, || {
                self.tile(Look::bare(fitting(Fitting::Bonus)))
            });
        }
        if feature == Feature::Gaps {
            self.at((-0.25, 0.0), 1.0, || self.gap(Side::Right, 0));
        }
    }

    pub fn sample_of_brush(self, brush: Brush) {
        match brush {
            Brush::ERASER => {
                self.tile(Look::default());
                self.saltire(0.22).stroke_haloed(self.palette.danger, 0.1);
            }
            Brush::Tile(tile) => self.tile(Look::bare(tile)),
            Brush::RowGap => self.sample_of(Feature::Gaps),
            Brush::ColumnGap => self.facing(Side::Down, || self.sample_of(Feature::Gaps)),
        }
    }
}
