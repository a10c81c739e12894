//! What the player's devices mean. Nothing here touches a widget or the game.

pub mod gamepad;
mod keys;
mod presses;
pub mod scan;
pub mod shortcuts;

pub use keys::{board_intent, may_repeat, pressed_control, pressed_key};
pub use presses::{BOUNCE_MS, Debouncer, HeldKeys};

use crate::controls::Control;
use crate::game::{Pos, Side};

/// What the player wants of the board, whichever device says so.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    /// Move the cursor by one cell.
    Step(Side),
    /// Move the cursor to that edge of the board.
    Jump(Side),
    /// Act on the cell under the cursor.
    Place,
}

impl Intent {
    pub fn of(control: Control) -> Option<Self> {
        match control {
            Control::Step(side) => Some(Self::Step(side)),
            Control::Jump(side) => Some(Self::Jump(side)),
            Control::Place => Some(Self::Place),
            _ => None,
        }
    }

    /// Where this leaves the cursor, on a board of so many columns and rows.
    pub fn move_cursor(self, cursor: Pos, (columns, rows): (usize, usize)) -> Pos {
        let (side, distance) = match self {
            Self::Step(side) => (side, 1),
            Self::Jump(side) => (side, columns.max(rows) as isize),
            Self::Place => return cursor,
        };
        let along = |index: usize, by: i8, count: usize| {
            (index.saturating_add_signed(isize::from(by) * distance)).min(count.saturating_sub(1))
        };
        let (across, down) = side.offset();
        Pos::new(
            along(cursor.column, across, columns),
            along(cursor.row, down, rows),
        )
    }
}
