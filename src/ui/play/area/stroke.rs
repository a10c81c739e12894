//! Drawing a puzzle's pipe with the pointer or a finger. The press that begins a stroke goes through the router.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;

use crate::game::{Seat, Side};
use crate::input::Control;
use crate::model::{Players, Session};
use crate::ui::board::{Aim, BoardView};

type Point = (f64, f64);

/// A quick drag passes many cells between two events, so it is followed in steps of this many cells.
const STEP: f64 = 0.2;

pub fn attach(board: &BoardView, session: &Session, players: &Players) {
    let drag = gtk::GestureDrag::new();
    let last = Rc::new(Cell::new((0.0, 0.0)));
    drag.connect_drag_begin(clone!(
        #[strong]
        last,
        move |_, x, y| last.set((x, y))
    ));
    let (session, drawing) = (session.clone(), players.clone());
    drag.connect_drag_update(clone!(
        #[weak]
        board,
        move |drag, dx, dy| {
            let (x, y) = drag.start_point().unwrap_or_default();
            let (from, to) = (last.replace((x + dx, y + dy)), (x + dx, y + dy));
            if session.hands().stroke.is_some() {
                follow(&board, from, to, |control| {
                    drawing.apply(Seat::First, control)
                });
            }
        }
    ));
    let players = players.clone();
    drag.connect_drag_end(clone!(
        #[weak]
        board,
        move |_, _, _| {
            players.apply(Seat::First, Control::EndStroke);
            if board.aim() == Aim::Stroke {
                board.aim_at(Aim::Pointer(None));
            }
        }
    ));
    board.add_controller(drag);
}

/// Tells of each cell that the line from one point to another enters, and of a gap that it leaves by.
fn follow(board: &BoardView, from: Point, to: Point, apply: impl Fn(Control)) {
    let length = (to.0 - from.0).hypot(to.1 - from.1);
    let steps = (length / (STEP * board.cell_size()).max(1.0)).ceil();
    // One axis at a time, so that no step cuts a corner.
    let along = |from: f64, to: f64, step: u32| from + (to - from) * f64::from(step) / steps;
    let points = (1..=2 * steps as u32).map(|half| {
        (
            along(from.0, to.0, half.div_ceil(2)),
            along(from.1, to.1, half / 2),
        )
    });
    let mut cell = board.cell_at(from);
    for point in points {
        match (std::mem::replace(&mut cell, board.cell_at(point)), cell) {
            (left, Some(entered)) if left != cell => {
                board.aim_at(Aim::Stroke);
                apply(Control::DrawTo(entered));
            }
            (Some(left), None) if left == board.cursor() => {
                let back = |side: &Side| {
                    let (x, y) = side.offset();
                    let reach = STEP * board.cell_size() + 1.0;
                    board.cell_at((
                        point.0 - reach * f64::from(x),
                        point.1 - reach * f64::from(y),
                    )) == Some(left)
                };
                let side = Side::ALL.into_iter().find(back);
                side.inspect(|side| apply(Control::Draw(board.orientation().side_on_board(*side))));
            }
            _ => {}
        }
    }
}
