//! Which of two people plays with what.

use super::Pad;
use crate::game::Seat;

/// What one of two people plays with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    LeftKeys,
    RightKeys,
    Pointer,
    Pad(Pad),
}

impl Device {
    /// The names of those that are still the same device after a restart.
    const IDS: [(Self, &str); 3] = [
        (Self::LeftKeys, "left-keys"),
        (Self::RightKeys, "right-keys"),
        (Self::Pointer, "pointer"),
    ];
}

/// The device in each seat. A seat is free until somebody joins, and again when its pad has gone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Party([Option<Device>; 2]);

impl Party {
    /// Reads what [`Self::to_setting`] wrote.
    pub fn from_setting(text: &str) -> Self {
        let mut party = Self::default();
        for (seat, id) in Seat::BOTH.into_iter().zip(text.split(' ')) {
            if let Some((device, _)) = Device::IDS.iter().find(|(_, known)| *known == id) {
                party = party.with(seat, *device);
            }
        }
        party
    }

    /// A pad's seat is written as free, as nothing tells one pad from another of its kind.
    pub fn to_setting(self) -> String {
        let id = |device| Device::IDS.iter().find(|(known, _)| Some(*known) == device);
        self.0
            .map(|device| id(device).map_or("free", |(_, id)| id))
            .join(" ")
    }

    /// Whoever had the seat moves to the other one.
    pub fn with(self, seat: Seat, device: Device) -> Self {
        let Self(mut devices) = self.without(device);
        if let Some(displaced) = devices[seat].replace(device) {
            devices[seat.other()] = Some(displaced);
        }
        Self(devices)
    }

    pub fn without(self, device: Device) -> Self {
        Self(
            self.0
                .map(|seated| seated.filter(|seated| *seated != device)),
        )
    }

    pub fn device(self, seat: Seat) -> Option<Device> {
        self.0[seat]
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn seat_of(self, device: Device) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|seat| self.0[*seat] == Some(device))
    }

    /// The seat that a press of `device` would take. The pointer sits first, as it works the first cursor.
    pub fn seat_for(self, device: Device) -> Option<Seat> {
        let free = Seat::BOTH
            .into_iter()
            .find(|seat| self.0[*seat].is_none())?;
        match device {
            _ if self.seat_of(device).is_some() => None,
            Device::Pointer => Some(Seat::First),
            _ => Some(free),
        }
    }
}
