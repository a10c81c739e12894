//! Where the board and its column go, in a play area of any size.
//!
//! The column is beside the board, or under it in a tall window. The result takes the column's
//! place and has no say in the layout, so the board stays where it is when a round ends.

use crate::paint::{Metrics, Rack};
use crate::ui::Rect;

// Lengths are in ems, so that they grow with the text.
const PADDING: f64 = 0.3;
/// Beside the board there is width to spare, and the land shows there.
const SIDE_PADDING: f64 = 1.5;
const SIDE_COLUMN_WIDTH: f64 = 17.5;
const WIDEST_LOW_COLUMN: f64 = 34.0;
const NARROWEST_LOW_GOALS: f64 = 10.8;
const LOW_RESULT_HEIGHT: f64 = 16.0;

/// The most of the area's width that a column beside the board may take.
const SIDE_COLUMN_SHARE: f64 = 0.42;
/// The result under the board is given at most this share of its width as height.
const LOW_RESULT_SHARE: f64 = 0.56;
/// The size of a slot under the board, as a share of the column's width, for one queue and for two.
const LOW_SLOT_SHARES: [f64; 2] = [0.125, 0.095];

/// A part's height at a given width.
pub type HeightFor<'a> = &'a dyn Fn(i32) -> i32;

/// What has to be fitted in.
#[derive(Clone, Copy)]
pub struct Demands<'a> {
    /// The size of the text, in pixels.
    pub em: f64,
    pub grid: (usize, usize),
    pub rack: Rack,
    /// A puzzle has this in place of the queue.
    pub tray: Option<HeightFor<'a>>,
    pub has_two_queues: bool,
    pub advice: HeightFor<'a>,
    /// It has no height outside a run.
    pub kit: HeightFor<'a>,
    pub goals: HeightFor<'a>,
    pub status: HeightFor<'a>,
    pub replay: HeightFor<'a>,
    pub result: HeightFor<'a>,
    pub least_bar_width: i32,
}

impl Demands<'_> {
    fn ems(&self, length: f64) -> i32 {
        (length * self.em).round() as i32
    }

    /// The size of the largest board that fits.
    fn board(&self, width: i32, height: i32) -> (i32, i32) {
        let metrics = Metrics::fit(self.grid, width, height);
        (metrics.width(), metrics.height())
    }

    /// The size of one rack whose slots are `slot` pixels.
    fn rack(&self, slot: f64) -> (i32, i32) {
        let (width, height) = self.rack.size();
        ((width * slot).ceil() as i32, (height * slot).ceil() as i32)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Arrangement {
    pub advice: Rect,
    pub board: Rect,
    /// The same twice, unless there are two. A puzzle's tray takes the first.
    pub queues: [Rect; 2],
    pub kit: Rect,
    pub goals: Rect,
    pub status: Rect,
    pub replay: Rect,
    pub result: Rect,
}

impl Arrangement {
    /// An upright rack goes beside the board, and one that lies down goes under it.
    pub fn new(width: i32, height: i32, demands: Demands) -> Self {
        let room = |sides| {
            let sides = demands.ems(sides);
            Rect::new(sides, 0, width - 2 * sides, height - demands.ems(PADDING))
        };
        if demands.rack.upright {
            Self::side_by_side(room(SIDE_PADDING), demands)
        } else {
            Self::stacked(room(PADDING), demands)
        }
    }

    /// The advice is above the board and its column, and the bars are under both.
    fn side_by_side(room: Rect, demands: Demands) -> Self {
        let gap = demands.ems(1.0);
        let small_gap = demands.ems(PADDING);
        let column_width = demands
            .ems(SIDE_COLUMN_WIDTH)
            .min(share(room.width, SIDE_COLUMN_SHARE));
        // The bars are never narrower than this, and so never higher than they are at it.
        let least_bar_width = demands.least_bar_width.min(room.width);
        let status_height = (demands.status)(least_bar_width);
        let replay_height = (demands.replay)(least_bar_width);
        let bars_height = small_gap + status_height + replay_height;
        let advice_height = (demands.advice)(room.width);
        let most_height = room.height - advice_height - bars_height;
        let board = demands.board(room.width - gap - column_width, most_height);

        // The queue gives way to the goals, until it has only a third of the height.
        let tray = demands
            .tray
            .map(|tray| (column_width, tray(column_width).min(most_height - gap)));
        let most_for_goals = tray.map_or(most_height * 2 / 3, |(_, height)| {
            most_height - height - gap
        });
        let kit_height = (demands.kit)(column_width);
        let goals_height = (demands.goals)(column_width)
            .min((most_for_goals - kit_height).max(most_for_goals / 4));
        let under_rack = gap + kit_height + goals_height;
        let cell = f64::from(board.1) / (demands.grid.1 as f64 + 2.0 * Metrics::FRAME);
        let slot = (f64::from(most_height - under_rack) / demands.rack.size().1)
            .min(0.4 * f64::from(column_width - gap))
            .min(cell);
        let rack = tray.unwrap_or(demands.rack(slot.floor()));
        let column_height = rack.1 + under_rack;

        let body_height = board.1.max(column_height);
        let body_width = board.0 + gap + column_width;
        let top = advice_height + (most_height - body_height) / 2;
        let body = centred(room, top, (body_width, body_height));
        let board = Rect::new(body.x, top + (body_height - board.1) / 2, board.0, board.1);
        let column_top = top + (body_height - column_height) / 2;
        let column = Rect::new(board.right() + gap, column_top, column_width, column_height);
        let middle = centred(column, column.y, rack);
        let apart = if demands.has_two_queues {
            (rack.0 + gap) / 2
        } else {
            0
        };
        let bar_width = body_width.max(least_bar_width);
        let status = centred(room, body.bottom() + small_gap, (bar_width, status_height));

        // It may reach as far down as the replay's bar, or else the bottom of the area.
        let floor = if replay_height > 0 {
            status.bottom() - small_gap
        } else {
            room.bottom()
        };
        let result_height = (demands.result)(column_width).min(floor);
        let result_top =
            (board.y + (board.height - result_height) / 2).clamp(0, floor - result_height);
        Self {
            advice: centred(room, top - advice_height, (room.width, advice_height)),
            board,
            queues: [-apart, apart].map(|shift| Rect {
                x: middle.x + shift,
                ..middle
            }),
            kit: centred(column, middle.bottom() + gap, (column_width, kit_height)),
            goals: centred(
                column,
                middle.bottom() + gap + kit_height,
                (column_width, goals_height),
            ),
            status,
            replay: centred(room, status.bottom(), (bar_width, replay_height)),
            result: centred(column, result_top, (column_width, result_height)),
        }
    }

    /// Under the board come a puzzle's tray, the advice, a run's kit, the goals with the queue to their right, and the bars.
    fn stacked(room: Rect, demands: Demands) -> Self {
        let gap = demands.ems(0.2);
        let width = room.width.min(demands.ems(WIDEST_LOW_COLUMN));
        let usual_slot = share(width, LOW_SLOT_SHARES[usize::from(demands.has_two_queues)]);
        // Large text takes some of the queue's width.
        let most_rack_width = (width - demands.ems(NARROWEST_LOW_GOALS)).max(width * 2 / 5);
        let slot = (f64::from(most_rack_width) / demands.rack.size().0).min(usual_slot.into());
        let tray_height = demands.tray.map(|tray| tray(width));
        let rack = tray_height.map_or(demands.rack(slot.floor()), |_| (0, 0));
        let second_rack = if demands.has_two_queues { rack.1 } else { 0 };
        let goals_width = tray_height.map_or(width - rack.0 - 2 * gap, |_| width);
        let row_height = (demands.goals)(goals_width)
            .min(room.height / 4)
            .max(rack.1 + second_rack);
        let advice_height = (demands.advice)(width);
        let status_height = (demands.status)(width);
        let replay_height = (demands.replay)(width);
        let kit_height = (demands.kit)(width);
        let above_row = advice_height + kit_height + tray_height.unwrap_or(0);
        let in_play = above_row + row_height + status_height + 2 * gap;
        let for_result = demands
            .ems(LOW_RESULT_HEIGHT)
            .min(share(width, LOW_RESULT_SHARE));
        // A replay's result has no buttons, so its bar can have some of that room.
        let column_height = in_play.max(for_result - replay_height);

        let most_height = room.height - gap - column_height - replay_height;
        let board = demands.board(room.width, most_height);
        // More of any spare height goes under the board, where the result can use it.
        let spare = most_height - board.1;
        let board = centred(room, spare / 3, board);
        let column = centred(
            room,
            board.bottom() + gap,
            (width, column_height + spare / 3),
        );

        let tray = tray_height.map(|height| centred(column, column.y, (width, height)));
        let advice = centred(
            column,
            tray.map_or(column.y, Rect::bottom),
            (width, advice_height),
        );
        let status = centred(
            column,
            column.bottom() - status_height,
            (width, status_height),
        );
        let kit = centred(column, advice.bottom(), (width, kit_height));
        let row_top = kit.bottom() + (status.y - kit.bottom() - row_height) / 2;
        let racks_top = row_top + (row_height - rack.1 - second_rack) / 2;
        let floor = if replay_height > 0 {
            column.bottom() - gap
        } else {
            room.bottom()
        };
        let result_height = (demands.result)(width).min(floor - column.y);
        Self {
            advice,
            board,
            queues: [0, second_rack].map(|drop| {
                tray.unwrap_or(Rect::new(
                    column.right() - rack.0,
                    racks_top + drop,
                    rack.0,
                    rack.1,
                ))
            }),
            kit,
            goals: Rect::new(column.x, row_top, goals_width, row_height),
            status,
            replay: centred(column, column.bottom(), (width, replay_height)),
            result: centred(column, column.y, (width, result_height)),
        }
    }
}

fn share(length: i32, share: f64) -> i32 {
    (f64::from(length) * share) as i32
}

/// A rectangle of this size with its top at `y`, in the middle of the width of `room`.
fn centred(room: Rect, y: i32, (width, height): (i32, i32)) -> Rect {
    Rect::new(room.x + (room.width - width) / 2, y, width, height)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::tests::seeded;

    fn arrange(
        (width, height): (i32, i32),
        has_two_queues: bool,
        tray: Option<i32>,
        [advice, goals, replay, result]: [i32; 4],
    ) -> Arrangement {
        let tray_height = |_| tray.unwrap_or(0);
        let demands = Demands {
            em: 15.0,
            grid: if height > width { (7, 10) } else { (10, 7) },
            rack: Rack {
                slots: 4,
                upright: width > height * 23 / 20,
            },
            tray: tray.and(Some(&tray_height)),
            has_two_queues,
            advice: &|_| advice,
            kit: &|_| 0,
            goals: &|_| goals,
            status: &|_| 54,
            replay: &|_| replay,
            result: &|_| result,
            least_bar_width: 340,
        };
        Arrangement::new(width, height, demands)
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn nothing_overlaps_or_leaves_the_area_and_no_result_moves_the_board(
            size in (350..4000, 540..2200),
            (has_two_queues, tray) in prop_oneof![(any::<bool>(), Just(None)), (Just(false), (40..130).prop_map(Some))],
            (advice, goals, result) in (0..70, 20..400, 60..900),
            replay in prop::sample::select(vec![0, 84]),
        ) {
            let at = arrange(size, has_two_queues, tray, [advice, goals, replay, result]);
            let mut in_play = vec![at.board, at.replay, at.advice, at.goals, at.status, at.queues[0]];
            in_play.extend(has_two_queues.then_some(at.queues[1]));
            for parts in [in_play, vec![at.board, at.replay, at.result]] {
                for (index, part) in parts.iter().enumerate() {
                    let inside = part.overlap(Rect::new(0, 0, size.0, size.1));
                    prop_assert_eq!(inside, part.width * part.height, "{:?}", part);
                    prop_assert!(parts[..index].iter().all(|other| other.overlap(*part) == 0), "{:?}", parts);
                }
            }
            prop_assert_eq!(at.board, arrange(size, has_two_queues, tray, [advice, goals, replay, 0]).board);
        }
    }
}
