//! Connects the pointer and touch to a board.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
use gtk::gdk;
use gtk::prelude::*;

use super::{Aim, BoardView};

pub fn attach(board: &BoardView) {
    let pointer = Rc::new(Cell::new(None));

    let click = gtk::GestureClick::builder().button(0).build();
    click.connect_pressed(clone!(
        #[weak]
        board,
        #[strong]
        pointer,
        move |click, _, x, y| match (click.current_button(), board.cell_at((x, y))) {
            (gdk::BUTTON_SECONDARY, pos) => {
                board.aim_at(Aim::Pointer(pos));
                board.emit_by_name::<()>("secondary-pressed", &[]);
            }
            (gdk::BUTTON_PRIMARY, Some(pos)) => {
                // A finger leaves nothing to hover, so only a real pointer keeps its ghost.
                board.aim_at(Aim::Pointer(pointer.get().and(Some(pos))));
                board.move_cursor(pos);
                board.activate_cell(pos);
            }
            _ => {}
        }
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
                Aim::Drag(_) => false,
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
