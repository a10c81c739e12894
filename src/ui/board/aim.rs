//! Where the player points on a board: with its cursor, the pointer or a dragged piece.
//!
//! The pointer's presses go through the router, as all others do.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BoardView;
use super::cell::BoardCell;
use crate::game::Pos;

/// Where the player is pointing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Aim {
    #[default]
    Cursor,
    Pointer(Option<Pos>),
    Drag(Option<Pos>),
    /// The pointer is drawing a pipe, whose head is at the cursor.
    Stroke,
}

impl BoardView {
    pub fn aim(&self) -> Aim {
        self.imp().aim.get()
    }

    pub fn aim_at(&self, aim: Aim) {
        if self.imp().aim.replace(aim) != aim {
            self.emit_by_name::<()>("aim-changed", &[]);
        }
    }

    pub fn cursor(&self) -> Pos {
        self.imp().cursor.get()
    }

    /// The cell under the pointer, or the cursor's while the board has the focus.
    pub fn aimed_at(&self) -> Option<Pos> {
        match self.aim() {
            Aim::Cursor => self.focused_cell(),
            Aim::Pointer(at) | Aim::Drag(at) => at,
            Aim::Stroke => Some(self.cursor()),
        }
    }

    /// Moves the cursor, and shows it in place of the pointer's preview.
    pub fn point_cursor_at(&self, pos: Pos) {
        self.imp().cursor.set(pos);
        self.grab_focus();
        self.aim_at(Aim::Cursor);
    }

    /// The cell that has the focus. A screen reader can give that to any.
    pub fn focused_cell(&self) -> Option<Pos> {
        Some(self.focus_child().and_downcast::<BoardCell>()?.pos())
    }

    /// Puts the cursor on a cell. The focus goes with it, if the board has that.
    pub fn set_cursor(&self, pos: Pos) {
        self.imp().cursor.set(pos);
        if self.focused_cell().is_some_and(|focused| focused != pos) {
            self.grab_focus();
        }
    }
}

pub fn follow_pointer(board: &BoardView) {
    let pointer = Rc::new(Cell::new(None));

    let click = gtk::GestureClick::builder().button(0).build();
    click.connect_pressed(clone!(
        #[weak]
        board,
        #[strong]
        pointer,
        // A finger leaves nothing to hover, so only a real pointer keeps its preview.
        move |_, _, x, y| board.aim_at(Aim::Pointer(pointer.get().and(board.cell_at((x, y)))))
    ));
    board.add_controller(click);

    let moved = clone!(
        #[weak]
        board,
        move |point: Option<(f64, f64)>| {
            let before = pointer.replace(point);
            let takes_over = match board.aim() {
                // GTK repeats the last motion after a layout, which is no movement.
                Aim::Cursor => before.is_some() && point.is_some() && before != point,
                Aim::Pointer(_) => true,
                Aim::Drag(_) | Aim::Stroke => false,
            };
            if takes_over {
                board.aim_at(Aim::Pointer(point.and_then(|point| board.cell_at(point))));
            }
        }
    );
    let motion = gtk::EventControllerMotion::new();
    let left = moved.clone();
    motion.connect_motion(move |_, x, y| moved(Some((x, y))));
    motion.connect_leave(move |_| left(None));
    board.add_controller(motion);
}
