//! Which of two people plays with what.

use super::control::TABLE;
use super::{Control, KeyPress};
use crate::game::Seat;

/// What one of two people plays with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    LeftKeys,
    RightKeys,
    Pointer,
    Pad(usize),
}

/// The half of the keyboard that a key is in, and what it does there.
pub(super) fn keyboard_half(press: KeyPress) -> Option<(Device, Control)> {
    let press = press.by_position();
    TABLE.iter().find_map(|row| {
        let halves = [
            (Device::LeftKeys, row.left_half),
            (Device::RightKeys, row.right_half),
        ];
        let (device, _) = halves.into_iter().find(|(_, keys)| press.is_among(keys))?;
        Some((device, row.control))
    })
}

/// The devices that have joined.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Party([Option<Device>; 2]);

impl Party {
    /// A third device starts the party afresh. The pointer sits first, as it works the first cursor.
    pub fn with(self, device: Device) -> Self {
        Self(match self.0 {
            joined if self.includes(device) => joined,
            [first @ Some(_), None] if device == Device::Pointer => [Some(device), first],
            [first @ Some(_), None] => [first, Some(device)],
            _ => [Some(device), None],
        })
    }

    pub fn includes(self, device: Device) -> bool {
        self.0.contains(&Some(device))
    }

    pub fn has_joined(self, seat: Seat) -> bool {
        self.0[seat].is_some()
    }

    /// A seat that nobody has joined gets a free half of the keyboard.
    pub fn device(self, seat: Seat) -> Device {
        let is_left = seat == Seat::First || self.0[Seat::First] == Some(Device::RightKeys);
        let free_half = if is_left {
            Device::LeftKeys
        } else {
            Device::RightKeys
        };
        self.0[seat].unwrap_or(free_half)
    }

    /// Every device but the second player's works the first seat.
    pub(super) fn seat_of(self, device: Device) -> Seat {
        if device == self.device(Seat::Second) {
            Seat::Second
        } else {
            Seat::First
        }
    }
}
