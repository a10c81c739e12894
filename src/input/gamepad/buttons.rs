//! Turns what gilrs tells of one pad into presses and releases of our buttons.

use std::collections::HashMap;

use gilrs::ev::Code;
use gilrs::{Axis, Button, EventType, Gamepad, MappingSource};

use super::PadFamily;
use super::inversion::inverted_controls;
use crate::input::PadButton;

/// An axis presses a button beyond the first of these, and lets go within the second.
const AXIS_PRESS: f32 = 0.6;
const AXIS_RELEASE: f32 = 0.35;
/// Linux's kind of event for an axis, which gilrs keeps in the upper half of a code.
const EV_ABS: u32 = 3;
/// A plain joystick only numbers its buttons, from this code on.
const FIRST_JOYSTICK_BUTTON: u32 = 0x1_0120;
const JOYSTICK_BUTTONS: [PadButton; 10] = [
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start",
];

/// The buttons at the two ends of an axis.
type Ends = [Option<PadButton>; 2];
const ACROSS: Ends = [Some("left"), Some("right")];
const UPWARDS: Ends = [Some("down"), Some("up")];
const DOWNWARDS: Ends = [Some("up"), Some("down")];

/// What gilrs gets wrong about a pad.
#[derive(Debug, Clone, Default)]
pub struct PadLayout {
    /// By SDL's names.
    inverted: Vec<String>,
    is_unlisted: bool,
    /// Linux calls an Xbox pad's X “north” and its Y “west”, though they lie the other way round.
    has_x_and_y_swapped: bool,
    has_triggers_on_z: bool,
}

impl PadLayout {
    pub fn of(gamepad: &Gamepad, family: PadFamily) -> Self {
        if gamepad.mapping_source() == MappingSource::SdlMappings {
            let own_mappings = std::env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
            return Self {
                inverted: inverted_controls(gamepad.uuid(), &own_mappings),
                ..Self::default()
            };
        }
        Self {
            inverted: Vec::new(),
            is_unlisted: true,
            has_x_and_y_swapped: !matches!(family, PadFamily::PlayStation | PadFamily::Nintendo),
            // With no other right stick, Z is that stick.
            has_triggers_on_z: gamepad.axis_code(Axis::RightStickX).is_some()
                && gamepad.button_code(Button::LeftTrigger2).is_none(),
        }
    }

    fn id_of(&self, button: Button, code: Code) -> Option<PadButton> {
        Some(match button {
            Button::DPadLeft => "left",
            Button::DPadRight => "right",
            Button::DPadUp => "up",
            Button::DPadDown => "down",
            Button::South => "A",
            Button::East => "B",
            Button::North if self.has_x_and_y_swapped => "X",
            Button::West if self.has_x_and_y_swapped => "Y",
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
            Button::Unknown if self.is_unlisted => {
                let number = code.into_u32().checked_sub(FIRST_JOYSTICK_BUTTON)?;
                JOYSTICK_BUTTONS.get(number as usize)?
            }
            _ => return None,
        })
    }

    /// Any button or axis, as an axis from −1 to 1.
    fn as_axis(&self, event: EventType) -> Option<(Code, Ends, f32)> {
        let is_inverted = |name: &str| self.inverted.iter().any(|it| it == name);
        let sign = |name| if is_inverted(name) { -1.0 } else { 1.0 };
        Some(match event {
            EventType::ButtonChanged(button, value, code) => {
                let is_axis = code.into_u32() >> 16 == EV_ABS;
                match self.id_of(button, code)? {
                    // gilrs takes a D-pad's whole axis for one of its two directions.
                    "left" | "right" if is_axis => {
                        (code, ACROSS, sign("dpleft") * (2.0 * value - 1.0))
                    }
                    "up" | "down" if is_axis => {
                        (code, DOWNWARDS, sign("dpup") * (2.0 * value - 1.0))
                    }
                    "LT" if is_inverted("lefttrigger") => (code, [None, Some("LT")], 1.0 - value),
                    "RT" if is_inverted("righttrigger") => (code, [None, Some("RT")], 1.0 - value),
                    id => (code, [None, Some(id)], value),
                }
            }
            EventType::AxisChanged(axis, value, code) => match axis {
                Axis::LeftStickX => (code, ACROSS, sign("leftx") * value),
                Axis::LeftStickY => (code, UPWARDS, sign("lefty") * value),
                Axis::DPadX => (code, ACROSS, value),
                Axis::DPadY => (code, UPWARDS, value),
                Axis::LeftZ if self.has_triggers_on_z => (code, [None, Some("LT")], value),
                Axis::RightZ if self.has_triggers_on_z => (code, [None, Some("RT")], value),
                _ => return None,
            },
            _ => return None,
        })
    }
}

/// The buttons of one pad that are down, by the button or axis that holds each.
pub struct Buttons {
    layout: PadLayout,
    held: HashMap<Code, PadButton>,
}

impl Buttons {
    pub fn new(layout: PadLayout) -> Self {
        Self {
            layout,
            held: HashMap::new(),
        }
    }

    /// The button that an event releases, and the one that it presses.
    pub fn follow(&mut self, event: EventType) -> Option<[Option<PadButton>; 2]> {
        let (code, ends, value) = self.layout.as_axis(event)?;
        let before = self.held.remove(&code);
        let now = held_at(value, ends, before);
        self.held.extend(now.map(|button| (code, button)));
        (now != before).then_some([before, now])
    }

    pub fn release_all(&mut self) -> Vec<PadButton> {
        self.held.drain().map(|(_, button)| button).collect()
    }
}

/// The button that an axis holds at `value`, if it held `before`.
fn held_at(value: f32, ends: Ends, before: Option<PadButton>) -> Option<PadButton> {
    let towards = ends[usize::from(value > 0.0)];
    let threshold = if before == towards {
        AXIS_RELEASE
    } else {
        AXIS_PRESS
    };
    towards.filter(|_| value.abs() > threshold)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_has_a_dead_zone_and_does_not_chatter_at_its_edge() {
        let mut held = None;
        let seen = [0.5, 0.65, 0.55, 0.62, -0.9, -0.2].map(|value| {
            held = held_at(value, ACROSS, held);
            held.unwrap_or_default()
        });
        assert_eq!(seen, ["", "right", "right", "right", "left", ""]);
    }
}
