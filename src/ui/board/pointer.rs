//! Follows where the pointer aims. Its presses go through the router, as all others do.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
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
        // A finger leaves nothing to hover, so only a real pointer keeps its ghost.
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
