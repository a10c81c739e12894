//! Which key or button works which control: the table, with the player's own choices over it.

use std::collections::HashMap;

use gtk::gdk::Key;

use super::control::TABLE;
use super::keys::{self, KeyPress};
use super::{Control, Device, PadButton, PadFamily, Scope};

/// Each has its own bindings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum DeviceKind {
    #[default]
    Keyboard,
    Pad,
    /// A half of the keyboard, for one of two people. Its letters go by where they are in QWERTY.
    LeftKeys,
    RightKeys,
}

impl DeviceKind {
    pub const ALL: [Self; 4] = [Self::Keyboard, Self::Pad, Self::LeftKeys, Self::RightKeys];

    /// The halves of the keyboard, each with its bindings.
    pub const HALVES: [(Device, Self); 2] = [
        (Device::LeftKeys, Self::LeftKeys),
        (Device::RightKeys, Self::RightKeys),
    ];

    /// The GSettings key that holds what the player has chosen.
    pub const fn setting(self) -> &'static str {
        match self {
            Self::Keyboard => "keys",
            Self::Pad => "pad-buttons",
            Self::LeftKeys => "left-keys",
            Self::RightKeys => "right-keys",
        }
    }

    /// The controls that the player can rebind on this kind of device.
    pub fn controls(self) -> impl Iterator<Item = Control> {
        let rebindable = TABLE.iter().filter(|row| row.id.is_some());
        rebindable
            .map(|row| row.control)
            .filter(move |control| !self.defaults(*control).is_empty())
    }

    /// What to store for a key that is pressed to be bound, if it can be.
    pub(super) fn binding_for(self, press: KeyPress) -> Option<String> {
        let press = match self {
            Self::Keyboard => press,
            Self::Pad => return None,
            Self::LeftKeys | Self::RightKeys => press.by_position(),
        };
        let is_needed = press.is_modifier() || matches!(press.key, Key::Escape | Key::Tab);
        let name = press.key.name().filter(|_| press.is_bare() && !is_needed);
        name.map(String::from)
    }

    /// The controls whose keys or buttons are in use at the same time as this kind's for `control`.
    fn controls_alongside(self, control: Control) -> impl Iterator<Item = (Self, Control)> {
        let all = Self::ALL.into_iter();
        all.flat_map(|kind| kind.controls().map(move |control| (kind, control)))
            .filter(move |(kind, other)| match (self, kind) {
                (Self::LeftKeys | Self::RightKeys, Self::Keyboard) => *other == Control::Pause,
                (Self::Keyboard, Self::LeftKeys | Self::RightKeys) => control == Control::Pause,
                (Self::LeftKeys | Self::RightKeys, Self::LeftKeys | Self::RightKeys) => true,
                _ => *kind == self,
            })
    }

    fn defaults(self, control: Control) -> &'static str {
        match self {
            Self::Keyboard => control.row().keys,
            Self::Pad => control.row().button,
            Self::LeftKeys => control.row().left_half,
            Self::RightKeys => control.row().right_half,
        }
    }
}

/// The player's choices, from a control's id to a key's name or a button's id.
pub type Choices = HashMap<String, String>;

/// The choices for each of [`DeviceKind::ALL`].
#[derive(Debug, Default)]
pub struct Bindings(pub(super) [Choices; 4]);

impl Bindings {
    /// What a key does. The player's own keys come before the shortcuts.
    pub(super) fn control_for_key(&self, press: KeyPress, scope: Scope) -> Option<Control> {
        let rebindable = self.control_for(DeviceKind::Keyboard, |_, keys| press.is_among(keys));
        let numbered = keys::place_in_number_row(press).and_then(|place| match scope {
            Scope::Editor => Some(Control::Brush(place)),
            Scope::Tray => Some(Control::Piece(place)),
            _ => None,
        });
        // Ctrl+Shift+Z also matches Undo, so the later row wins.
        let shortcut = || {
            Control::shortcuts()
                .filter(|control| control.scope().is_none_or(|only| only == scope))
                .filter(|control| press.is_among(control.row().keys))
                .last()
        };
        match rebindable {
            // These have no other use there, and unlike the shortcuts they can be rebound.
            Some(control @ (Control::ChangeQueue | Control::PreviousMove | Control::NextMove))
                if matches!(scope, Scope::Tray | Scope::Stock) =>
            {
                Some(control.in_scope(scope))
            }
            _ => rebindable.or(numbered).or_else(shortcut),
        }
    }

    /// The half of the keyboard that a key is in, and what it does there.
    pub(super) fn half_for_key(&self, press: KeyPress) -> Option<(Device, Control)> {
        let press = press.by_position();
        let in_half = |(device, kind)| {
            let control = self.control_for(kind, |_, keys| press.is_among(keys))?;
            Some((device, kind, control))
        };
        let halves = DeviceKind::HALVES.into_iter().filter_map(in_half);
        let (device, _, control) =
            halves.min_by_key(|(_, kind, control)| self.chosen(*kind, *control).is_none())?;
        Some((device, control))
    }

    /// In a menu or dialog, no choice of the player's can take away the buttons that work it.
    /// The usual ones work there too, unless they have been given another job in it.
    pub(super) fn control_for_button(
        &self,
        button: PadButton,
        is_on_page: bool,
    ) -> Option<Control> {
        let bound = self.control_for(DeviceKind::Pad, |control, bound| {
            bound == button && (is_on_page || control.works_the_focus())
        });
        let is_usual = |control: &Control| {
            !is_on_page && control.works_the_focus() && control.row().button == button
        };
        bound.or_else(|| DeviceKind::Pad.controls().find(is_usual))
    }

    /// The choices with `input` given to `control`.
    ///
    /// A pad's control that loses its button takes the old one, so that none is out of reach.
    pub(super) fn with_choice(&self, kind: DeviceKind, control: Control, input: &str) -> Choices {
        let robbed = kind.controls().filter(|other| {
            kind == DeviceKind::Pad && *other != control && self.inputs(kind, *other) == input
        });
        let old = self.inputs(kind, control);
        let changes = robbed.map(|other| (other, old)).chain([(control, input)]);
        let mut choices = self.0[kind as usize].clone();
        for (control, input) in changes {
            choices.extend(control.row().id.map(|id| (id.to_owned(), input.to_owned())));
        }
        choices
    }

    /// Another control that shares a key or button with this one.
    pub fn clash(&self, kind: DeviceKind, control: Control) -> Option<(DeviceKind, Control)> {
        let is_same = |ours: &str, theirs: &str| match kind {
            DeviceKind::Pad => ours == theirs,
            _ => keys::parse(ours) == keys::parse(theirs),
        };
        let inputs = |(kind, control)| self.inputs(kind, control).split_whitespace();
        let own = (kind, control);
        let shares = |other: &(DeviceKind, Control)| {
            inputs(*other).any(|theirs| inputs(own).any(|ours| is_same(ours, theirs)))
        };
        let mut others = kind
            .controls_alongside(control)
            .filter(|other| *other != own);
        others.find(shares)
    }

    /// What is written on the keys or the button. The keypad's twins work, but are not shown.
    pub fn names(&self, kind: DeviceKind, control: Control, family: PadFamily) -> Vec<String> {
        let inputs = self.inputs(kind, control).split_whitespace().enumerate();
        let shown = inputs.filter(|(place, input)| {
            *place == 0 || !input.starts_with("KP_") && !input.starts_with("ISO_")
        });
        let name = |input| match kind {
            DeviceKind::Keyboard => keys::name(input),
            DeviceKind::Pad => Some(family.name_of(input).to_owned()),
            DeviceKind::LeftKeys | DeviceKind::RightKeys => keys::name_by_position(input),
        };
        shown.filter_map(|(_, input)| name(input)).collect()
    }

    /// Of two controls that clash, one that the player chose the input for wins.
    fn control_for(
        &self,
        kind: DeviceKind,
        is_pressed: impl Fn(Control, &str) -> bool,
    ) -> Option<Control> {
        let bound = kind
            .controls()
            .filter(|control| is_pressed(*control, self.inputs(kind, *control)));
        bound.min_by_key(|control| self.chosen(kind, *control).is_none())
    }

    fn chosen(&self, kind: DeviceKind, control: Control) -> Option<&str> {
        self.0[kind as usize]
            .get(control.row().id?)
            .map(String::as_str)
    }

    fn inputs(&self, kind: DeviceKind, control: Control) -> &str {
        self.chosen(kind, control).unwrap_or(kind.defaults(control))
    }
}
