//! Gamepads, read on a thread that sleeps until there is input.

use std::collections::HashMap;
use std::thread;
use std::time::UNIX_EPOCH;

use futures_channel::mpsc::{self, UnboundedReceiver, UnboundedSender};
use gilrs::{Axis, Button, EventType, GilrsBuilder};

use super::{Input, PadButton};

/// A stick presses a direction beyond the first of these, and lets go within the second.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.35;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum PadEvent {
    Pressed(PadButton),
    Released(PadButton),
    Gone,
}

/// The events of all pads. If pads cannot be read, there are none.
pub fn listen() -> UnboundedReceiver<Input> {
    let (sender, receiver) = mpsc::unbounded();
    let _ = thread::Builder::new()
        .name("gamepad".into())
        .spawn(move || read(&sender));
    receiver
}

fn read(sender: &UnboundedSender<Input>) {
    // With force feedback, gilrs would wake twenty times a second.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else {
        return;
    };
    let mut sticks: HashMap<(usize, Axis), StickAxis> = HashMap::new();
    while !sender.is_closed() {
        let Some(event) = gilrs.next_event_blocking(None) else {
            continue;
        };
        let pad = usize::from(event.id);
        let time = event
            .time
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default()
            .as_millis() as u32;
        let events = match event.event {
            EventType::ButtonPressed(button, _) => {
                Vec::from_iter(id_of(button).map(PadEvent::Pressed))
            }
            EventType::ButtonReleased(button, _) => {
                Vec::from_iter(id_of(button).map(PadEvent::Released))
            }
            EventType::AxisChanged(axis @ Axis::LeftStickX, value, _) => sticks
                .entry((pad, axis))
                .or_default()
                .lean(value, ["left", "right"]),
            EventType::AxisChanged(axis @ Axis::LeftStickY, value, _) => sticks
                .entry((pad, axis))
                .or_default()
                .lean(value, ["down", "up"]),
            EventType::Disconnected => vec![PadEvent::Gone],
            _ => Vec::new(),
        };
        for event in events {
            let _ = sender.unbounded_send(match event {
                PadEvent::Pressed(button) => Input::ButtonPressed { pad, button, time },
                PadEvent::Released(button) => Input::ButtonReleased { pad, button },
                PadEvent::Gone => Input::PadLost { pad },
            });
        }
    }
}

fn id_of(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadLeft => "left",
        Button::DPadRight => "right",
        Button::DPadUp => "up",
        Button::DPadDown => "down",
        Button::South => "A",
        Button::East => "B",
        Button::West => "X",
        Button::North => "Y",
        Button::LeftTrigger => "LB",
        Button::RightTrigger => "RB",
        Button::LeftTrigger2 => "LT",
        Button::RightTrigger2 => "RT",
        Button::LeftThumb => "L3",
        Button::RightThumb => "R3",
        Button::Start => "Start",
        Button::Select => "Select",
        _ => return None,
    })
}

/// One axis of a stick, as two D-pad directions. It holds the one that is pressed.
#[derive(Default)]
struct StickAxis(Option<PadButton>);

impl StickAxis {
    fn lean(&mut self, value: f32, [negative, positive]: [PadButton; 2]) -> Vec<PadEvent> {
        let towards = if value < 0.0 { negative } else { positive };
        let threshold = if self.0 == Some(towards) {
            STICK_RELEASE
        } else {
            STICK_PRESS
        };
        let now = (value.abs() > threshold).then_some(towards);
        match std::mem::replace(&mut self.0, now) {
            before if before == now => Vec::new(),
            before => before
                .map(PadEvent::Released)
                .into_iter()
                .chain(now.map(PadEvent::Pressed))
                .collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PadEvent::{Pressed, Released};
    use super::*;

    #[test]
    fn a_stick_has_a_dead_zone_and_does_not_chatter_at_its_edge() {
        let mut stick = StickAxis::default();
        let events =
            [0.5, 0.65, 0.55, 0.62, -0.9, -0.2].map(|value| stick.lean(value, ["left", "right"]));
        assert_eq!(events.each_ref().map(Vec::len), [0, 1, 0, 0, 2, 1]);
        assert_eq!(
            events.concat(),
            [
                Pressed("right"),
                Released("right"),
                Pressed("left"),
                Released("left")
            ]
        );
    }
}
