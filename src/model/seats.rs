//! Who works which seat: the queue in hand, the second cursor, and each player's device.

use std::cell::Cell;

use glib::prelude::*;
use glib::subclass::prelude::*;

use crate::game::{Pos, Seat};

/// What one of two players plays with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hands {
    LeftKeys,
    RightKeys,
    Pointer,
    Pad(usize),
}

/// The devices that have joined.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Party([Option<Hands>; 2]);

impl Party {
    /// A third device starts the party afresh. The pointer sits first, as it works the first cursor.
    fn with(self, hands: Hands) -> Self {
        Self(match self.0 {
            joined if joined.contains(&Some(hands)) => joined,
            [first @ Some(_), None] if hands == Hands::Pointer => [Some(hands), first],
            [first @ Some(_), None] => [first, Some(hands)],
            _ => [Some(hands), None],
        })
    }

    pub fn has_joined(self, seat: Seat) -> bool {
        self.0[seat].is_some()
    }

    /// A seat that nobody has joined gets a free half of the keyboard.
    pub fn hands(self, seat: Seat) -> Hands {
        let is_left = seat == Seat::First || self.0[Seat::First] == Some(Hands::RightKeys);
        self.0[seat].unwrap_or(if is_left {
            Hands::LeftKeys
        } else {
            Hands::RightKeys
        })
    }
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Seats)]
    pub struct Seats {
        /// Goes up with every change.
        #[property(get, set)]
        pub revision: Cell<u32>,
        pub chosen_queue: Cell<Seat>,
        pub second_cursor: Cell<Pos>,
        pub party: Cell<Party>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Seats {
        const NAME: &str = "SpillwaySeats";
        type Type = super::Seats;
    }

    #[glib::derived_properties]
    impl ObjectImpl for Seats {}
}

glib::wrapper! {
    pub struct Seats(ObjectSubclass<imp::Seats>);
}

impl Default for Seats {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Seats {
    /// The queue that Marathon's next piece comes from.
    pub fn chosen_queue(&self) -> Seat {
        self.imp().chosen_queue.get()
    }

    pub fn choose_queue(&self, seat: Seat) {
        self.change(&self.imp().chosen_queue, seat);
    }

    /// As the game has it, never turned.
    pub fn second_cursor(&self) -> Pos {
        self.imp().second_cursor.get()
    }

    pub fn move_second_cursor(&self, pos: Pos) {
        self.change(&self.imp().second_cursor, pos);
    }

    /// Readies the seats for a new board. Nobody is told, as that board is about to be shown.
    pub(super) fn start_over(&self, cursor: Pos) {
        self.imp().second_cursor.set(cursor);
    }

    pub fn party(&self) -> Party {
        self.imp().party.get()
    }

    pub fn join(&self, hands: Hands) {
        self.change(&self.imp().party, self.party().with(hands));
    }

    fn change<T: Copy + PartialEq>(&self, field: &Cell<T>, value: T) {
        if field.replace(value) != value {
            self.set_revision(self.revision().wrapping_add(1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Hands::*;
    use super::*;

    #[test]
    fn the_two_seats_never_share_a_device() {
        for (presses, expected) in [
            (&[][..], [LeftKeys, RightKeys]),
            (&[RightKeys, RightKeys], [RightKeys, LeftKeys]),
            (&[Pad(0), Pointer], [Pointer, Pad(0)]),
            (&[LeftKeys, Pad(0), Pad(1)], [Pad(1), RightKeys]),
        ] {
            let party = presses
                .iter()
                .fold(Party::default(), |party, hands| party.with(*hands));
            assert_eq!(Seat::BOTH.map(|seat| party.hands(seat)), expected);
        }
    }
}
