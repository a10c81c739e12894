//! What can be rebound, what it is bound to at first, and what the player has chosen instead.

use std::collections::HashMap;

use gtk::gdk::{Key, ModifierType};

use crate::game::Side;
use crate::i18n::{gettext, pgettext};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad,
}

impl Device {
    pub const ALL: [Self; 2] = [Self::Keyboard, Self::Pad];

    /// The GSettings key that holds what the player has chosen.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Keyboard => "keys",
            Self::Pad => "pad-buttons",
        }
    }
}

/// A gamepad's button, by its id: a D-pad direction, or a name as on an Xbox pad.
pub type PadButton = &'static str;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Step(Side),
    Jump(Side),
    Place,
    FastFlow,
    Hint,
    ChangeQueue,
    OpenEnd,
    Pause,
    Back,
    Menu,
    SayQueue,
    SayOpenEnd,
    SayStatus,
    PreviousMove,
    NextMove,
}

/// Each control's id, its keys and its pad button. The keypad's twins work, but are not shown.
#[rustfmt::skip]
const DEFAULTS: &[(Control, &str, &str, PadButton)] = &[
    (Control::Step(Side::Left), "left", "Left KP_Left KP_4", "left"),
    (Control::Step(Side::Right), "right", "Right KP_Right KP_6", "right"),
    (Control::Step(Side::Up), "up", "Up KP_Up KP_8", "up"),
    (Control::Step(Side::Down), "down", "Down KP_Down KP_2", "down"),
    (Control::Jump(Side::Left), "row-start", "Home KP_Home KP_7", ""),
    (Control::Jump(Side::Right), "row-end", "End KP_End KP_1", ""),
    (Control::Jump(Side::Up), "column-start", "Page_Up KP_Page_Up KP_9", ""),
    (Control::Jump(Side::Down), "column-end", "Page_Down KP_Page_Down KP_3", ""),
    (Control::Place, "place", "space Return KP_Space KP_Enter ISO_Enter KP_Begin KP_5", "A"),
    (Control::FastFlow, "fast-flow", "f", "X"),
    (Control::Hint, "hint", "h", "Y"),
    (Control::ChangeQueue, "change-queue", "c", "RB"),
    (Control::OpenEnd, "open-end", "e", "LB"),
    (Control::Pause, "pause", "p", "Start"),
    (Control::Back, "back", "", "B"),
    (Control::Menu, "menu", "", "Select"),
    (Control::SayQueue, "say-queue", "n", ""),
    (Control::SayOpenEnd, "say-open-end", "o", ""),
    (Control::SayStatus, "say-status", "s", ""),
    (Control::PreviousMove, "previous-move", "comma", "LT"),
    (Control::NextMove, "next-move", "period", "RT"),
];

impl Control {
    /// Those that a device has.
    pub fn on(device: Device) -> impl Iterator<Item = Self> {
        let all = DEFAULTS.iter().map(|row| row.0);
        all.filter(move |control| !control.defaults(device).is_empty())
    }

    pub fn id(self) -> &'static str {
        DEFAULTS
            .iter()
            .find(|row| row.0 == self)
            .map_or("", |row| row.1)
    }

    fn defaults(self, device: Device) -> &'static str {
        let row = DEFAULTS.iter().find(|row| row.0 == self);
        row.map_or(
            "",
            |&(_, _, keys, button)| if device == Device::Pad { button } else { keys },
        )
    }

    /// The window's action that it sets off, unless it works whatever has the focus.
    pub fn action(self) -> Option<&'static str> {
        Some(match self {
            Self::Step(_) | Self::Jump(_) | Self::Place | Self::Back | Self::Menu => return None,
            Self::FastFlow => "win.fast-flow",
            Self::Hint => "win.hint",
            Self::ChangeQueue => "win.change-queue",
            Self::OpenEnd => "win.go-to-open-end",
            Self::Pause => "win.pause",
            Self::SayQueue => "win.say-queue",
            Self::SayOpenEnd => "win.say-open-end",
            Self::SayStatus => "win.say-status",
            Self::PreviousMove => "win.step-back",
            Self::NextMove => "win.step-forward",
        })
    }

    pub fn title(self) -> String {
        match self {
            Self::Step(Side::Left) => pgettext("shortcut", "Move left"),
            Self::Step(Side::Right) => pgettext("shortcut", "Move right"),
            Self::Step(Side::Up) => pgettext("shortcut", "Move up"),
            Self::Step(Side::Down) => pgettext("shortcut", "Move down"),
            Self::Jump(Side::Left) => pgettext("shortcut", "Jump to the left edge"),
            Self::Jump(Side::Right) => pgettext("shortcut", "Jump to the right edge"),
            Self::Jump(Side::Up) => pgettext("shortcut", "Jump to the top"),
            Self::Jump(Side::Down) => pgettext("shortcut", "Jump to the bottom"),
            Self::Place => pgettext("shortcut", "Place the next piece"),
            Self::FastFlow => gettext("Fast Flow"),
            Self::Hint => gettext("Hint"),
            Self::ChangeQueue => pgettext("shortcut", "Change queue in Marathon"),
            Self::OpenEnd => pgettext("shortcut", "Jump to the open end of the pipe"),
            Self::Pause => pgettext("shortcut", "Pause or resume"),
            Self::Back => gettext("Back"),
            Self::Menu => gettext("Main Menu"),
            Self::SayQueue => pgettext("shortcut", "Speak the queue"),
            Self::SayOpenEnd => pgettext("shortcut", "Speak where the open end is"),
            Self::SayStatus => pgettext("shortcut", "Speak the status"),
            Self::PreviousMove => gettext("Previous Move"),
            Self::NextMove => gettext("Next Move"),
        }
    }
}

/// The player's choices, from a control's id to a key's name or a button's id.
#[derive(Debug, Default)]
pub struct Bindings {
    keys: HashMap<String, String>,
    buttons: HashMap<String, String>,
}

impl Bindings {
    pub fn new(keys: HashMap<String, String>, buttons: HashMap<String, String>) -> Self {
        Self { keys, buttons }
    }

    /// What an input does. Of two controls that clash, one that the player chose it for wins.
    pub fn control_for(&self, device: Device, input: &str) -> Option<Control> {
        let bound = Control::on(device)
            .filter(|control| self.inputs(device, *control).any(|known| known == input));
        bound.min_by_key(|control| self.chosen(device, *control).is_none())
    }

    /// Another control that shares an input with this one.
    pub fn clash(&self, device: Device, control: Control) -> Option<Control> {
        let shares = |other: &Control| {
            self.inputs(device, *other)
                .any(|input| self.inputs(device, control).any(|ours| ours == input))
        };
        Control::on(device)
            .filter(|other| *other != control)
            .find(shares)
    }

    /// What is written on the keys or the button.
    pub fn names(&self, device: Device, control: Control) -> Vec<String> {
        let inputs = self.inputs(device, control).enumerate();
        let shown = inputs.filter(|(place, input)| *place == 0 || *input == "Return");
        let name = |input| match (device, input) {
            (Device::Keyboard, _) => Some(key_name(Key::from_name(input)?, ModifierType::empty())),
            (Device::Pad, "left") => Some("←".to_owned()),
            (Device::Pad, "right") => Some("→".to_owned()),
            (Device::Pad, "up") => Some("↑".to_owned()),
            (Device::Pad, "down") => Some("↓".to_owned()),
            (Device::Pad, _) => Some(input.to_owned()),
        };
        shown.filter_map(|(_, input)| name(input)).collect()
    }

    fn chosen(&self, device: Device, control: Control) -> Option<&str> {
        let chosen = if device == Device::Pad {
            &self.buttons
        } else {
            &self.keys
        };
        chosen.get(control.id()).map(String::as_str)
    }

    fn inputs(&self, device: Device, control: Control) -> impl Iterator<Item = &str> {
        (self
            .chosen(device, control)
            .unwrap_or(control.defaults(device)))
        .split_whitespace()
    }
}

/// GTK's own name would be “Page_Up” in English.
pub fn key_name(key: Key, modifiers: ModifierType) -> String {
    gtk::accelerator_get_label(key, modifiers).replace('_', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_defaults_clash() {
        for device in Device::ALL {
            assert!(
                Control::on(device)
                    .all(|control| Bindings::default().clash(device, control).is_none())
            );
        }
    }

    #[test]
    fn a_chosen_key_replaces_the_defaults_and_wins_a_clash_that_both_controls_show() {
        let bindings = Bindings::new([("place".into(), "f".into())].into(), HashMap::new());
        let keyboard = Device::Keyboard;
        assert_eq!(
            ["f", "space", "h"].map(|key| bindings.control_for(keyboard, key)),
            [Some(Control::Place), None, Some(Control::Hint)]
        );
        assert_eq!(
            bindings.clash(keyboard, Control::FastFlow),
            Some(Control::Place)
        );
        assert_eq!(
            bindings.clash(keyboard, Control::Place),
            Some(Control::FastFlow)
        );
        assert_eq!(bindings.control_for(Device::Pad, "A"), Some(Control::Place));
    }
}
