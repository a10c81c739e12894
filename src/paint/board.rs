//! The still board: its measurements, and the gaps in its edge.

use super::pen::{Pen, Point};
use crate::game::Board;
use crate::orientation::{Orientation, ScreenPos};

/// A board's size on screen. All of it is whole pixels, so that cells meet without seams.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Metrics {
    pub columns: i32,
    pub rows: i32,
    pub cell: i32,
    /// The top left corner of the frame.
    pub origin: (i32, i32),
}

impl Metrics {
    /// The width of the frame, in cells.
    pub const FRAME: f64 = 0.25;

    /// The largest board that fits the space.
    pub fn fit((columns, rows): (usize, usize), width: i32, height: i32) -> Self {
        let estimate = |space, cells| f64::from(space) / (cells as f64 + 2.0 * Self::FRAME);
        let mut metrics = Self {
            columns: columns as i32,
            rows: rows as i32,
            origin: (0, 0),
            // The frame's width is rounded down, which can make room for one pixel more.
            cell: estimate(width, columns)
                .min(estimate(height, rows))
                .max(0.0) as i32
                + 1,
        };
        if metrics.cell > 1 && (metrics.width() > width || metrics.height() > height) {
            metrics.cell -= 1;
        }
        metrics
    }

    pub fn centred_in(self, width: i32, height: i32) -> Self {
        let origin = ((width - self.width()) / 2, (height - self.height()) / 2);
        Self { origin, ..self }
    }

    pub fn frame(&self) -> i32 {
        (f64::from(self.cell) * Self::FRAME) as i32
    }

    pub fn width(&self) -> i32 {
        self.columns * self.cell + 2 * self.frame()
    }

    pub fn height(&self) -> i32 {
        self.rows * self.cell + 2 * self.frame()
    }

    /// The top left corner of a cell.
    pub fn corner(&self, pos: ScreenPos) -> Point {
        let offset = |index: usize| f64::from(self.frame() + index as i32 * self.cell);
        (
            f64::from(self.origin.0) + offset(pos.column),
            f64::from(self.origin.1) + offset(pos.row),
        )
    }

    /// Every cell, row by row.
    pub fn positions(self) -> impl Iterator<Item = ScreenPos> {
        let (columns, rows) = (self.columns as usize, self.rows as usize);
        (0..columns * rows).map(move |index| ScreenPos::new(index % columns, index / columns))
    }

    pub fn cell_at(&self, (x, y): Point) -> Option<ScreenPos> {
        let index = |offset: f64, count: i32| {
            let index = offset / f64::from(self.cell);
            (0.0..f64::from(count))
                .contains(&index)
                .then_some(index as usize)
        };
        let (left, top) = self.corner(ScreenPos::default());
        Some(ScreenPos::new(
            index(x - left, self.columns)?,
            index(y - top, self.rows)?,
        ))
    }

    pub fn cell_nearest(&self, (x, y): Point) -> ScreenPos {
        let index = |offset: f64, count: i32| {
            ((offset / f64::from(self.cell)) as i32)
                .min(count - 1)
                .max(0) as usize
        };
        let (left, top) = self.corner(ScreenPos::default());
        ScreenPos::new(index(x - left, self.columns), index(y - top, self.rows))
    }
}

impl Pen<'_> {
    /// The gaps in the margin round a board's cells, in pixels.
    pub fn gaps(self, board: &Board, orientation: Orientation, metrics: Metrics) {
        let lines = board.gaps();
        for (pos, _) in board.cells() {
            let corner = metrics.corner(orientation.pos_on_screen(pos));
            for side in orientation.gaps_on_screen(board, pos) {
                let number = if orientation.side_on_board(side).is_horizontal() {
                    lines.rows.partition_point(|row| *row < pos.row)
                } else {
                    lines.rows.len() + lines.columns.partition_point(|it| *it < pos.column)
                };
                self.at(corner, metrics.cell.into(), || self.gap(side, number));
            }
        }
    }
}
