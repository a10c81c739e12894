//! Seats. A seat is a queue, with the pieces that came from it and what they earned.

use std::ops::{Index, IndexMut};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

/// How many seats a mode has, and who sits in them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seating {
    Alone,
    /// One player has both.
    TwoQueues,
    Partners,
    Rivals,
}

impl Seating {
    pub fn seats(self) -> &'static [Seat] {
        &Seat::BOTH[..if self == Self::Alone { 1 } else { 2 }]
    }

    pub const fn has_two_players(self) -> bool {
        matches!(self, Self::Partners | Self::Rivals)
    }

    /// The first seat of whoever plays `seat`.
    pub const fn player_of(self, seat: Seat) -> Seat {
        if self.has_two_players() {
            seat
        } else {
            Seat::First
        }
    }
}
