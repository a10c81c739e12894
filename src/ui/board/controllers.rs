//! Connects the pointer, touch and keys to a board.

use std::cell::Cell;
use std::rc::Rc;

use glib::{Propagation, clone};
use gtk::gdk;
use gtk::prelude::*;

use super::{Aim, BoardView};
use crate::controls::Controls;
use crate::input::{self, Debouncer};

pub fn attach(board: &BoardView) {
    attach_pointer(board);
    attach_keys(board);
}

fn attach_pointer(board: &BoardView) {
    let pointer = Rc::new(Cell::new(None));
    let bounces = Debouncer::default();
    let click = gtk::GestureClick::builder().button(0).build();
    click.connect_pressed(clone!(
        #[weak]
        board,
        #[strong]
        pointer,
        move |click, _, x, y| match (click.current_button(), board.cell_at((x, y))) {
            target
                if !bounces.accepts(
                    target,
                    click.current_event_time(),
                    Controls::get().repeat_guard()
                ) => {}
            (gdk::BUTTON_SECONDARY, _) => board.emit_by_name("secondary-pressed", &[]),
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
    let (motion, left) = (gtk::EventControllerMotion::new(), moved.clone());
    motion.connect_motion(move |_, x, y| moved(Some((x, y))));
    motion.connect_leave(move |_| left(None));
    board.add_controller(motion);
}

fn attach_keys(board: &BoardView) {
    let keys = gtk::EventControllerKey::new();
    keys.connect_key_pressed(clone!(
        #[weak]
        board,
        #[upgrade_or]
        Propagation::Proceed,
        move |keys, _, _, _| {
            let Some(intent) = input::board_intent(keys) else {
                return Propagation::Proceed;
            };
            board.follow(intent);
            Propagation::Stop
        }
    ));
    board.add_controller(keys);
}
