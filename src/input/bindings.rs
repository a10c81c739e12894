//! Which key or button works which control: the table, with the player's own choices over it.

use std::collections::HashMap;

use gtk::gdk::{Key, ModifierType};

use super::control::TABLE;
use super::keys::{self, KeyPress};
use super::{Control, PadButton};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum DeviceKind {
    #[default]
    Keyboard,
    Pad,
}

impl DeviceKind {
    pub const ALL: [Self; 2] = [Self::Keyboard, Self::Pad];

    /// The GSettings key that holds what the player has chosen.
    pub const fn setting(self) -> &'static str {
        match self {
            Self::Keyboard => "keys",
            Self::Pad => "pad-buttons",
        }
    }

    /// The controls that the player can rebind on this kind of device.
    pub fn controls(self) -> impl Iterator<Item = Control> {
        let rebindable = TABLE.iter().filter(|row| row.id.is_some());
        rebindable
            .map(|row| row.control)
            .filter(move |control| !self.defaults(*control).is_empty())
    }

    fn defaults(self, control: Control) -> &'static str {
        match self {
            Self::Keyboard => control.row().keys,
            Self::Pad => control.row().button,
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

    /// What a key does. The player's own keys come before the shortcuts.
    pub(super) fn control_for_key(&self, press: KeyPress) -> Option<Control> {
        let rebindable = self.control_for(DeviceKind::Keyboard, |keys| press.is_among(keys));
        // Ctrl+Shift+Z also matches Undo, so the later row wins.
        let shortcut = || {
            Control::shortcuts()
                .filter(|control| press.is_among(control.row().keys))
                .last()
        };
        rebindable.or_else(shortcut)
    }

    pub(super) fn control_for_button(&self, button: PadButton) -> Option<Control> {
        self.control_for(DeviceKind::Pad, |bound| bound == button)
    }

    /// Another control that shares a key or button with this one.
    pub fn clash(&self, kind: DeviceKind, control: Control) -> Option<Control> {
        let is_same = |ours: &str, theirs: &str| match kind {
            DeviceKind::Keyboard => keys::parse(ours) == keys::parse(theirs),
            DeviceKind::Pad => ours == theirs,
        };
        let inputs = |control| self.inputs(kind, control).split_whitespace();
        let shares = |other: &Control| {
            inputs(*other).any(|theirs| inputs(control).any(|ours| is_same(ours, theirs)))
        };
        kind.controls()
            .filter(|other| *other != control)
            .find(shares)
    }

    /// What is written on the keys or the button. The keypad's twins work, but are not shown.
    pub fn names(&self, kind: DeviceKind, control: Control) -> Vec<String> {
        let inputs = self.inputs(kind, control).split_whitespace().enumerate();
        let shown = inputs.filter(|(place, input)| {
            *place == 0 || !input.starts_with("KP_") && !input.starts_with("ISO_")
        });
        let name = |input| match (kind, input) {
            (DeviceKind::Keyboard, _) => keys::parse(input).map(key_name),
            (DeviceKind::Pad, "left") => Some("←".to_owned()),
            (DeviceKind::Pad, "right") => Some("→".to_owned()),
            (DeviceKind::Pad, "up") => Some("↑".to_owned()),
            (DeviceKind::Pad, "down") => Some("↓".to_owned()),
            (DeviceKind::Pad, _) => Some(input.to_owned()),
        };
        shown.filter_map(|(_, input)| name(input)).collect()
    }

    /// Of two controls that clash, one that the player chose the input for wins.
    fn control_for(&self, kind: DeviceKind, is_pressed: impl Fn(&str) -> bool) -> Option<Control> {
        let bound = kind
            .controls()
            .filter(|control| is_pressed(self.inputs(kind, *control)));
        bound.min_by_key(|control| self.chosen(kind, *control).is_none())
    }

    fn chosen(&self, kind: DeviceKind, control: Control) -> Option<&str> {
        let chosen = match kind {
            DeviceKind::Keyboard => &self.keys,
            DeviceKind::Pad => &self.buttons,
        };
        chosen.get(control.row().id?).map(String::as_str)
    }

    fn inputs(&self, kind: DeviceKind, control: Control) -> &str {
        self.chosen(kind, control).unwrap_or(kind.defaults(control))
    }
}

/// GTK's own name would be “Page_Up” in English.
fn key_name((key, modifiers): (Key, ModifierType)) -> String {
    gtk::accelerator_get_label(key, modifiers).replace('_', " ")
}
