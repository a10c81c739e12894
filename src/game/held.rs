//! The piece that the player has picked from a puzzle's tray.

use super::{Event, Piece, Tray};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Held {
    pub piece: Piece,
    /// It has been picked since the last move, and so is meant to go on whatever is pressed.
    pub is_just_picked: bool,
}

impl Held {
    /// `None` if the tray has no such piece.
    pub fn picked(piece: Piece, tray: Tray) -> Option<Self> {
        (tray.count(piece) > 0).then_some(Self {
            piece,
            is_just_picked: true,
        })
    }

    /// The next kind in the tray, or the one before, going round at the ends.
    pub fn neighbour(self, tray: Tray, is_onward: bool) -> Option<Piece> {
        let mut kinds = tray.kinds();
        let place = self.piece.index();
        if is_onward {
            kinds
                .clone()
                .find(|kind| kind.index() > place)
                .or(kinds.next())
        } else {
            kinds
                .clone()
                .rfind(|kind| kind.index() < place)
                .or(kinds.next_back())
        }
    }

    /// What is held once `events` have left this `tray`. That is nothing only if it is empty.
    ///
    /// A piece that is taken back comes into the hand, so that two presses move it.
    pub fn after(before: Option<Self>, events: &[Event], tray: Tray) -> Option<Self> {
        let piece = match (events, before) {
            ([Event::TakenBack { piece, .. }], _) => *piece,
            (_, Some(held)) if tray.count(held.piece) == 0 => held.neighbour(tray, true)?,
            (_, Some(held)) if events.iter().any(Event::is_move) => held.piece,
            (_, Some(held)) => return Some(held),
            (_, None) => tray.kinds().next()?,
        };
        Some(Self {
            piece,
            is_just_picked: false,
        })
    }
}
