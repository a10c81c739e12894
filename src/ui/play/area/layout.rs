//! Where the board and what accompanies it go, in a play area of any size.
//!
//! The advice, the board with its queue, and the bars make one centred stack. The card takes no
//! part in that, so the board stays where it is when a round ends.

use crate::paint::{Metrics, Rack};

const PADDING: i32 = 6;
/// The gap between the board and the queue, in cells.
const GAP: f64 = 0.2;
const NARROWEST_CARD: i32 = 200;
const WIDEST_CARD: i32 = 320;
/// A queue under the board has at most this many pixels a slot.
const LARGEST_LOW_SLOT: f64 = 72.0;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Its two halves, the upper or the left one first, with a sixteenth of its length between them.
    pub fn split(self) -> [Self; 2] {
        let (width, height) = if self.height > self.width {
            (self.width, self.height * 15 / 32)
        } else {
            (self.width * 15 / 32, self.height)
        };
        [
            Self {
                width,
                height,
                ..self
            },
            Self {
                x: self.right() - width,
                y: self.bottom() - height,
                width,
                height,
            },
        ]
    }

    /// The number of pixels that lie in both.
    fn overlap(self, other: Self) -> i32 {
        let across = self.right().min(other.right()) - self.x.max(other.x);
        let down = self.bottom().min(other.bottom()) - self.y.max(other.y);
        across.max(0) * down.max(0)
    }
}

/// What has to be fitted in.
#[derive(Debug, Clone, Copy)]
pub struct Demands {
    pub grid: (usize, usize),
    pub rack: Rack,
    pub advice_height: i32,
    pub bars_height: i32,
    pub least_bars_width: i32,
}

#[derive(Debug, Clone, Copy)]
pub struct Arrangement {
    pub advice: Rect,
    pub board: Rect,
    pub queue: Rect,
    pub bars: Rect,
    /// All that is above the bars.
    pub stage: Rect,
    queue_is_beside: bool,
}

impl Arrangement {
    pub fn new(width: i32, height: i32, demands: Demands) -> Self {
        let Demands {
            grid,
            rack,
            advice_height,
            bars_height,
            ..
        } = demands;
        let room = (
            width - 2 * PADDING,
            height - advice_height - bars_height - PADDING,
        );
        let (rack_width, rack_height) = rack.size();
        let [columns, rows] = [grid.0, grid.1].map(|cells| cells as f64 + 2.0 * Metrics::FRAME);
        let (across, down) = if rack.upright {
            (columns + GAP + rack_width, rows.max(rack_height))
        } else {
            (columns.max(rack_width), rows + GAP + rack_height)
        };
        let cell = (f64::from(room.0) / across)
            .min(f64::from(room.1) / down)
            .floor()
            .max(1.0);
        let slot = if rack.upright {
            cell
        } else {
            cell.min(LARGEST_LOW_SLOT)
        };
        let pixels = |cells: f64, size: f64| (cells * size).ceil() as i32;
        let metrics = Metrics::fit(grid, pixels(columns, cell), pixels(rows, cell));
        let board = (metrics.width(), metrics.height());
        let gap = pixels(GAP, cell);
        let queue = (pixels(rack_width, slot), pixels(rack_height, slot));
        let group = if rack.upright {
            (board.0 + gap + queue.0, board.1.max(queue.1))
        } else {
            (board.0.max(queue.0), board.1 + gap + queue.1)
        };

        let (left, top) = (
            (width - group.0) / 2,
            advice_height + (room.1 - group.1) / 2,
        );
        let rect = |x, y, (width, height)| Rect {
            x,
            y,
            width,
            height,
        };
        let beside = |x, size: (i32, i32)| rect(x, top + (group.1 - size.1) / 2, size);
        let centred = |y, size: (i32, i32)| rect((width - size.0) / 2, y, size);
        let bars = centred(
            top + group.1 + PADDING / 2,
            (group.0.max(demands.least_bars_width), bars_height),
        );
        Self {
            advice: centred(top - advice_height, (room.0, advice_height)),
            board: if rack.upright {
                beside(left, board)
            } else {
                centred(top, board)
            },
            queue: if rack.upright {
                beside(left + board.0 + gap, queue)
            } else {
                centred(top + board.1 + gap, queue)
            },
            stage: centred(0, (room.0, bars.y - PADDING / 2)),
            bars,
            queue_is_beside: rack.upright,
        }
    }

    /// Where the card goes: in the queue's place, or across from it if it would hide the `spill`.
    ///
    /// `heights` gives its least and natural height at a width.
    pub fn card(&self, least_width: i32, heights: impl Fn(i32) -> (i32, i32), spill: Rect) -> Rect {
        let stage = self.stage;
        let board = self.board;
        let width = if self.queue_is_beside {
            (stage.right() - board.right() - PADDING).clamp(NARROWEST_CARD, WIDEST_CARD)
        } else {
            WIDEST_CARD
        };
        let width = width.min(stage.width).max(least_width);
        let (least, natural) = heights(width);
        let most = if self.queue_is_beside {
            stage.height
        } else {
            stage.height / 2 - PADDING
        };
        let height = natural.min(most).max(least);

        let at = |x, y: i32| Rect {
            x,
            y: y.min(stage.bottom() - height).max(0),
            width,
            height,
        };
        let middle = board.y + (board.height - height) / 2;
        let centre = stage.x + (stage.width - width) / 2;
        let (far, near) = (
            (board.right() + PADDING).min(stage.right() - width),
            stage.x,
        );
        let places = if self.queue_is_beside {
            vec![
                at(far, middle),
                at(far, 0),
                at(far, i32::MAX),
                at(near, middle),
            ]
        } else {
            vec![at(centre, board.bottom() + PADDING), at(centre, 0)]
        };
        places
            .into_iter()
            .min_by_key(|place| place.overlap(spill))
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An area under a header bar, with a line of advice.
    fn arrange(width: i32, height: i32) -> (Arrangement, Metrics) {
        let tall = height > width;
        let demands = Demands {
            grid: if tall { (7, 10) } else { (10, 7) },
            rack: Rack {
                slots: 4,
                upright: !tall,
            },
            advice_height: if tall { 48 } else { 24 },
            bars_height: 54,
            least_bars_width: 340,
        };
        let arrangement = Arrangement::new(width, height, demands);
        (
            arrangement,
            Metrics::fit(
                demands.grid,
                arrangement.board.width,
                arrangement.board.height,
            ),
        )
    }

    #[test]
    fn everything_is_centred_and_nothing_overlaps_or_leaves_the_area() {
        for (width, height) in [
            (360, 248),
            (360, 674),
            (970, 604),
            (700, 701),
            (3840, 2114),
            (500, 2000),
        ] {
            let Arrangement {
                advice,
                board,
                queue,
                bars,
                ..
            } = arrange(width, height).0;
            let parts = [advice, board, queue, bars];
            for (index, part) in parts.into_iter().enumerate() {
                assert!(
                    part.x >= 0 && part.right() <= width && part.y >= 0 && part.bottom() <= height,
                    "{part:?}"
                );
                assert!(
                    parts[..index].iter().all(|other| other.overlap(part) == 0),
                    "{parts:?}"
                );
            }
            let left = board.x;
            let right = board.right().max(queue.right());
            assert!((left - (width - right)).abs() <= 1);
            assert!(bars.width == 340 || (bars.x, bars.right()) == (left, right));
        }
    }

    #[test]
    fn cells_are_large_enough_for_a_finger_on_a_phone() {
        assert!(arrange(360, 664).1.cell >= 44);
    }

    #[test]
    fn the_card_never_covers_the_cell_that_spilled() {
        for (width, height) in [(360, 674), (970, 604), (700, 450)] {
            let (arrangement, metrics) = arrange(width, height);
            for pos in metrics.positions() {
                let corner = metrics.corner(pos);
                let board = arrangement.board;
                let (x, y) = (board.x + corner.0 as i32, board.y + corner.1 as i32);
                let spill = Rect {
                    x,
                    y,
                    width: metrics.cell,
                    height: metrics.cell,
                };
                let card = arrangement.card(180, |_| (170, 380), spill);
                assert!(
                    card.overlap(spill) < metrics.cell * metrics.cell / 3,
                    "{width}: {pos:?}"
                );
            }
        }
    }
}
