//! Presses in the moment after a round has ended. They were meant for the board, and must miss the result.

use super::{Context, Control, KeyPress, Route};
use crate::game::Seat;

/// Such a press does nothing, but laying a piece makes the guard last longer.
pub fn route(control: Option<Control>) -> Route {
    match control {
        Some(Control::Place) => Route::Page(Seat::First, Control::Place),
        _ => Route::Nowhere,
    }
}

/// `None` if no guard is up, or the key is one that it lets through.
pub fn route_key(press: KeyPress, is_repeat: bool, context: &Context) -> Option<Route> {
    if !context.is_guarded() || !press.is_bare() {
        return None;
    }
    let half = context.bindings.half_for_key(press);
    let of_half = half.filter(|_| context.has_seats()).map(|(_, it)| it);
    match of_half.or(context.bindings.control_for_key(press, context.scope)) {
        None if !press.moves_focus() => None,
        Some(Control::SayStatus | Control::SayRow | Control::Help | Control::Fullscreen) => None,
        control => Some(route(control.filter(|_| !is_repeat))),
    }
}
