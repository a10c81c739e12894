//! What two people play with, and how they join.

use super::seats::about_player;
use crate::game::{Seat, Side};
use crate::i18n::{fill, gettext};
use crate::input::{ActiveBindings, Control, Device, DeviceKind, PadFamily, Party};

pub fn device_name(device: Device) -> String {
    match device {
        Device::LeftKeys => gettext("Left keys"),
        Device::RightKeys => gettext("Right keys"),
        Device::Pointer => gettext("Mouse or touch"),
        // A number would pass for the player's.
        Device::Pad(_) => gettext("Gamepad"),
    }
}

/// How one of two people plays with a device.
pub fn device_controls(device: Device) -> Option<String> {
    let (kind, family) = match device {
        Device::LeftKeys => (DeviceKind::LeftKeys, PadFamily::default()),
        Device::RightKeys => (DeviceKind::RightKeys, PadFamily::default()),
        Device::Pad(pad) => (DeviceKind::Pad, pad.family),
        Device::Pointer => return None,
    };
    let name = |control| {
        let names = ActiveBindings::get()
            .bindings()
            .names(kind, control, family);
        names.into_iter().next().unwrap_or_default()
    };
    let steps =
        [Side::Up, Side::Left, Side::Down, Side::Right].map(|side| name(Control::Step(side)));
    Some(fill(
        // Translators: each placeholder is the name of a key or button, and {steps} is four of them.
        gettext("Move: {steps}. Place: {place}. Open end: {end}. Fast flow: {fast}"),
        &[
            ("steps", &steps.join(" ")),
            ("place", &name(Control::Place)),
            ("end", &name(Control::OpenEnd)),
            ("fast", &name(Control::FastFlow)),
        ],
    ))
}

/// The first of a keyboard half's keys that has another use too.
pub fn clash_in_half(device: Device) -> Option<String> {
    let (_, kind) = DeviceKind::HALVES
        .into_iter()
        .find(|(half, _)| *half == device)?;
    let active = ActiveBindings::get();
    kind.controls().find_map(|control| {
        let other = active.bindings().clash(kind, control)?;
        let keys = active.names(kind, control).join(", ");
        Some(super::named_value(&keys, &clash_note(kind, other)))
    })
}

/// What a control of this kind of device shares a key or button with.
pub fn clash_note(kind: DeviceKind, (other_kind, other): (DeviceKind, Control)) -> String {
    let of_half = |half| super::named_value(&device_name(half), &other.title());
    let control = match (kind, other_kind) {
        (DeviceKind::Keyboard, DeviceKind::LeftKeys) => of_half(Device::LeftKeys),
        (DeviceKind::Keyboard, DeviceKind::RightKeys) => of_half(Device::RightKeys),
        _ => other.title(),
    };
    let template = match (kind, other_kind) {
        (DeviceKind::LeftKeys, DeviceKind::RightKeys)
        | (DeviceKind::RightKeys, DeviceKind::LeftKeys) => {
            gettext("Clashes with the other player’s “{control}”")
        }
        _ => gettext("Clashes with “{control}”"),
    };
    fill(template, &[("control", &control)])
}

/// What to press to take a free seat.
pub fn invitation() -> String {
    let name = |kind| ActiveBindings::get().names(kind, Control::Place).concat();
    fill(
        // Translators: {left} and {right} are names of keys, such as Space and Enter.
        gettext("To join, press {left}, {right} or a gamepad button"),
        &[
            ("left", &name(DeviceKind::LeftKeys)),
            ("right", &name(DeviceKind::RightKeys)),
        ],
    )
}

pub fn joined(seat: Seat, device: Device) -> String {
    let joined = about_player(gettext("{player} has joined"), seat);
    super::named_value(&joined, &device_name(device))
}

/// For a pause in which one player has no device.
pub fn free_seat(party: Party) -> Option<String> {
    let is_free = |seat: &Seat| party.device(*seat).is_none() && !party.is_empty();
    let template = gettext(
        "{player} has no controls. Press a gamepad button to take the seat, or play on by keyboard",
    );
    Some(about_player(
        template,
        Seat::BOTH.into_iter().find(is_free)?,
    ))
}
