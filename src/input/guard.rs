//! Presses that were meant for the board, and must miss the result or the pause that has taken its place.

use super::{Context, Control, KeyPress, Route, Scope};
use crate::game::{Millis, Seat};

/// Presses that are closer together than this come from a player who has not looked up.
const BURST_GAP_MS: Millis = 500;

/// When each player last moved or laid a piece, while the board was there or has only just gone.
#[derive(Default)]
pub struct Bursts([Option<Millis>; 2]);

impl Bursts {
    /// Notes a press, and says whether it carries a burst on past the end of play, and so must do nothing.
    pub fn swallows(&mut self, seat: Seat, control: Option<Control>, context: &Context) -> bool {
        let last = &mut self.0[seat];
        match control {
            Some(control) if control.is_per_player() => {
                let is_at_play = context.is_guarded() || context.is_in(Scope::TwoPeoplePlaying);
                let carries_on = last.is_some_and(|last| context.now < last + BURST_GAP_MS);
                *last = (is_at_play || carries_on).then_some(context.now);
                carries_on && !is_at_play
            }
            // Whoever has asked for the pause or the menu knows that it is there.
            Some(Control::Pause | Control::Dismiss | Control::Menu) => {
                *last = None;
                false
            }
            _ => false,
        }
    }

    /// The same for a key. While two share the keyboard, nobody can tell who has paused.
    pub fn swallows_key(&mut self, press: KeyPress, context: &Context) -> bool {
        let half = context.bindings.half_for_key(press);
        match half.and_then(|(half, control)| Some((context.party.seat_of(half)?, control))) {
            Some((seat, control)) if context.is_for_two() => {
                self.swallows(seat, Some(control), context)
            }
            _ if context.is_for_two() => false,
            _ => {
                let control = context.bindings.control_for_key(press, context.scope);
                self.swallows(Seat::First, control, context)
            }
        }
    }
}

/// A press just after a round has ended does nothing, but laying a piece makes the guard last longer.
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
        Some(
            Control::SayStatus
            | Control::SayRow
            | Control::Help
            | Control::Fullscreen
            | Control::Mute,
        ) => None,
        control => Some(route(control.filter(|_| !is_repeat))),
    }
}
