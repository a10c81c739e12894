//! Key presses, and how they are compared with the keys in the table.

use std::ops::Range;

use gtk::gdk::{self, Key, ModifierType};
use gtk::prelude::*;

use crate::i18n::pgettext;

/// The key codes of the row of digits, and of the two keys after it.
const NUMBER_ROW_CODES: Range<u32> = 10..22;
/// The key codes at which the rows of letters begin, and what QWERTY has there.
const QWERTY_ROWS: [(u32, &str); 3] = [
    (24, "q w e r t y u i o p"),
    (38, "a s d f g h j k l semicolon"),
    (52, "z x c v b n m comma period"),
];

const COMMAND_MODIFIERS: ModifierType = ModifierType::CONTROL_MASK
    .union(ModifierType::ALT_MASK)
    .union(ModifierType::SUPER_MASK);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeyPress {
    /// As [`latin_key`] gives it.
    pub key: Key,
    /// Which key of the keyboard it is, in any layout.
    pub code: u32,
    pub modifiers: ModifierType,
}

impl KeyPress {
    /// Whether it is pressed without Ctrl, Alt or Super.
    pub(super) fn is_bare(self) -> bool {
        !self.modifiers.intersects(COMMAND_MODIFIERS)
    }

    pub(super) fn is_shifted(self) -> bool {
        self.modifiers.contains(ModifierType::SHIFT_MASK)
    }

    /// Whether it is Ctrl, Alt or Super itself.
    pub(super) fn is_modifier(self) -> bool {
        let name = self.key.name().unwrap_or_default();
        ["Control_", "Alt_", "Super_"]
            .iter()
            .any(|start| name.starts_with(start))
    }

    /// Whether it is one of these accelerators. Shift counts only where one asks for it.
    pub(super) fn is_among(self, accelerators: &str) -> bool {
        accelerators
            .split_whitespace()
            .filter_map(parse)
            .any(|(key, modifiers)| {
                key == self.key
                    && self.modifiers.contains(modifiers)
                    && modifiers.contains(self.modifiers & COMMAND_MODIFIERS)
            })
    }

    /// The same press on a QWERTY keyboard.
    pub(super) fn by_position(self) -> Self {
        Self {
            key: qwerty_key(self.code).unwrap_or(self.key),
            ..self
        }
    }

    /// Whether it would put a character in a text field.
    pub(super) fn is_text(self) -> bool {
        self.is_bare()
            && self
                .key
                .to_unicode()
                .is_some_and(|letter| !letter.is_control())
    }

    /// Whether GTK moves the focus or a text cursor with it.
    pub(super) fn moves_focus(self) -> bool {
        matches!(
            self.key,
            Key::Tab | Key::ISO_Left_Tab | Key::Left | Key::Right | Key::Up | Key::Down
        )
    }

    /// Whether GTK presses a button with it. These keys are also the one switch.
    pub(super) fn activates(self) -> bool {
        matches!(self.key, Key::space | Key::Return | Key::KP_Enter)
    }
}

/// Reads an accelerator such as `<Control>n`. GTK's own reader needs a display.
///
/// Keys are compared by value, because one key can have two names, as `KP_Next` and `KP_Page_Down`.
pub(super) fn parse(accelerator: &str) -> Option<(Key, ModifierType)> {
    let mut modifiers = ModifierType::empty();
    for (name, modifier) in [
        ("<Control>", ModifierType::CONTROL_MASK),
        ("<Alt>", ModifierType::ALT_MASK),
        ("<Shift>", ModifierType::SHIFT_MASK),
    ] {
        modifiers.set(modifier, accelerator.contains(name));
    }
    Some((Key::from_name(accelerator.rsplit('>').next()?)?, modifiers))
}

/// A pressed key in lower case, as a Latin layout would have it.
///
/// `home_key` is what the layout in use has where QWERTY has F. `in_other_layouts` is what the
/// pressed key means in the player's other layouts.
pub fn latin_key(key: Key, code: u32, home_key: Option<Key>, in_other_layouts: &[Key]) -> Key {
    let is_latin = |key: &Key| {
        key.to_unicode()
            .is_some_and(|letter| letter.is_ascii_lowercase())
    };
    let key = key.to_lower();
    if is_latin(&key) || home_key.as_ref().is_some_and(is_latin) {
        return key;
    }
    let elsewhere = in_other_layouts.iter().copied().find(is_latin);
    elsewhere.or_else(|| qwerty_key(code)).unwrap_or(key)
}

fn qwerty_key(code: u32) -> Option<Key> {
    QWERTY_ROWS.iter().find_map(|(first, names)| {
        let place = code.checked_sub(*first)? as usize;
        Key::from_name(names.split(' ').nth(place)?)
    })
}

/// The row's keys choose the editor's brushes and a puzzle's pieces.
pub(super) fn place_in_number_row(press: KeyPress) -> Option<usize> {
    let place = NUMBER_ROW_CODES
        .into_iter()
        .position(|code| code == press.code);
    place.filter(|_| press.is_bare())
}

/// What is written on the key at `place` in that row.
pub fn number_row_key(place: usize) -> String {
    // A layout that has its digits under Shift prints them on the keys all the same.
    match "1234567890".chars().nth(place) {
        Some(digit) => digit.into(),
        None => name_at(NUMBER_ROW_CODES.start + place as u32).unwrap_or_default(),
    }
}

/// What is written on the key of an accelerator.
pub(super) fn name(accelerator: &str) -> Option<String> {
    if accelerator == "Return" {
        // Translators: the Enter key, as your keyboards call it. GTK’s own name for it can mean “Back”.
        return Some(pgettext("key", "Return"));
    }
    let (key, modifiers) = parse(accelerator)?;
    // GTK's own name would be “Page_Up” in English.
    Some(gtk::accelerator_get_label(key, modifiers).replace('_', " "))
}

/// What is written on the key that is where QWERTY has this one.
pub(super) fn name_by_position(accelerator: &str) -> Option<String> {
    let code = QWERTY_ROWS.iter().find_map(|(first, names)| {
        Some(first + names.split(' ').position(|name| name == accelerator)? as u32)
    });
    code.and_then(name_at).or_else(|| name(accelerator))
}

/// In the player's first layout.
fn name_at(code: u32) -> Option<String> {
    let (key, ..) = gdk::Display::default()?.translate_key(code, ModifierType::empty(), 0)?;
    name(&key.name()?)
}
