//! Where the board and what accompanies it go, in a play area of any size.

use crate::paint::{Metrics, Rack};

const PADDING: i32 = 6;
/// The gap between the board and the queue, in cells.
const GAP: f64 = 0.2;
const RESULT_WIDTH: i32 = 196;
const WIDEST_RESULT: i32 = 300;
/// A queue under the board grows to this many pixels a slot, for fingers, if there is room.
const TOUCH_SLOT: f64 = 56.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

#[derive(Debug, Clone, Copy)]
pub struct Arrangement {
    pub board: Rect,
    /// The queue or the result: to the right of the board, or under it in a tall area.
    pub side: Rect,
    space: Rect,
    grid: (usize, usize),
    tall: bool,
}

impl Arrangement {
    /// The board with the queue.
    pub fn new(width: i32, height: i32, grid: (usize, usize), rack: Rack) -> Self {
        let space = Rect {
            x: PADDING,
            y: PADDING,
            width: width - 2 * PADDING,
            height: height - 2 * PADDING,
        };
        let layout = Self {
            board: space,
            side: space,
            space,
            grid,
            tall: !rack.upright,
        };

        let (rack_width, rack_height) = rack.size();
        let [columns, rows] = [grid.0, grid.1].map(|cells| cells as f64 + 2.0 * Metrics::FRAME);
        let (across, down) = match layout.tall {
            true => (columns.max(rack_width), rows + GAP + rack_height),
            false => (columns + GAP + rack_width, rows.max(rack_height)),
        };
        let cell = (f64::from(space.width) / across).min(f64::from(space.height) / down);
        let pixels = |cells: f64| (cells * cell.floor()).ceil() as i32;
        let board = Metrics::fit(grid, pixels(columns), pixels(rows));
        let mut slot = cell.floor();
        if layout.tall {
            let room = f64::from(space.height - board.height() - pixels(GAP)) / rack_height;
            slot = slot.max(room.min(TOUCH_SLOT).floor());
        }
        let queue = (
            (rack_width * slot).ceil() as i32,
            (rack_height * slot).ceil() as i32,
        );

        // Where there is room, keep the result's place free, so that the board need not move.
        let column = layout.spare_width(board.width());
        if layout.tall || column < RESULT_WIDTH.max(queue.0 + pixels(GAP)) {
            return layout.arranged(board, queue, pixels(GAP));
        }
        let mut layout = layout.arranged(board, (column, queue.1), PADDING);
        layout.side.x += (column - queue.0) / 2;
        layout.side.width = queue.0;
        layout
    }

    fn spare_width(&self, board_width: i32) -> i32 {
        (self.space.width - board_width - PADDING).min(WIDEST_RESULT)
    }

    /// The board with the result, whose least and natural `heights` depend on its width.
    pub fn with_result(self, least_width: i32, heights: impl Fn(i32) -> (i32, i32)) -> Self {
        let Rect { width, height, .. } = self.space;
        let result_width = match self.tall {
            true => width.min(2 * RESULT_WIDTH),
            false => (self.spare_width(self.board.width).max(RESULT_WIDTH)).min(width * 11 / 20),
        }
        .max(least_width);
        let (least_height, natural_height) = heights(result_width);
        let most_height = if self.tall { height * 11 / 20 } else { height };
        let result_height = natural_height.min(most_height).max(least_height);

        let (room_across, room_down) = match self.tall {
            true => (width, height - result_height - PADDING),
            false => (width - result_width - PADDING, height),
        };
        let board = Metrics::fit(
            self.grid,
            room_across.min(self.board.width),
            room_down.min(self.board.height),
        );
        self.arranged(board, (result_width, result_height), PADDING)
    }

    /// Centres the board and a side piece of the given size as one group.
    fn arranged(mut self, board: Metrics, side: (i32, i32), gap: i32) -> Self {
        let space = self.space;
        let centred = |(width, height), shift: (i32, i32)| Rect {
            x: space.x + (space.width - width + shift.0) / 2,
            y: space.y + (space.height - height + shift.1) / 2,
            width,
            height,
        };
        let size = (board.width(), board.height());
        if self.tall {
            self.board = centred(size, (0, -side.1 - gap));
            self.side = centred(side, (0, size.1 + gap));
        } else {
            self.board = centred(size, (-side.0 - gap, 0));
            self.side = centred(side, (size.0 + gap, 0));
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_stays_put_at_the_end_of_a_round_in_the_default_window() {
        let rack = Rack {
            slots: 4,
            upright: true,
        };
        let playing = Arrangement::new(970, 557, (10, 7), rack);
        assert_eq!(
            playing.with_result(150, |_| (100, 400)).board,
            playing.board
        );
    }

    #[test]
    fn nothing_overlaps_or_leaves_the_area_at_any_size() {
        let sizes = [
            (360, 190),
            (360, 700),
            (980, 560),
            (700, 701),
            (3840, 2060),
            (500, 2000),
        ];
        for (width, height) in sizes {
            let rack = Rack {
                slots: 4,
                upright: height <= width,
            };
            let playing = Arrangement::new(width, height, (10, 7), rack);
            for Arrangement { board, side, .. } in
                [playing, playing.with_result(150, |_| (100, 400))]
            {
                for area in [board, side] {
                    assert!(area.x >= 0 && area.x + area.width <= width, "{area:?}");
                    assert!(area.y >= 0 && area.y + area.height <= height, "{area:?}");
                }
                match rack.upright {
                    true => assert!(board.x + board.width <= side.x),
                    false => assert!(board.y + board.height <= side.y),
                }
            }
        }
    }
}
