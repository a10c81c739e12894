//! What a key press means.

use gtk::gdk::{self, Key, ModifierType};
use gtk::prelude::*;

use super::Intent;
use crate::controls::{Control, Controls, Device};

pub const COMMAND_MODIFIERS: ModifierType = ModifierType::CONTROL_MASK
    .union(ModifierType::ALT_MASK)
    .union(ModifierType::SUPER_MASK);

/// The control that the key press now being handled is bound to.
pub fn pressed_control(keys: &gtk::EventControllerKey) -> Option<Control> {
    let name = pressed_key(keys)?.name()?;
    Controls::get()
        .bindings()
        .control_for(Device::Keyboard, &name)
}

/// The key now being handled, as bindings know it, unless a modifier makes it a command.
pub fn pressed_key(keys: &gtk::EventControllerKey) -> Option<Key> {
    let event = keys
        .current_event()
        .filter(|event| !event.modifier_state().intersects(COMMAND_MODIFIERS))?;
    Some(latin_key(event.downcast_ref()?))
}

/// What it means on the board. The board is never mirrored, so right is always right.
pub fn board_intent(keys: &gtk::EventControllerKey) -> Option<Intent> {
    Intent::of(pressed_control(keys)?)
}

/// Whether holding the key should do its work again and again: only moving and typing should.
pub fn may_repeat(keys: &gtk::EventControllerKey, key: Key, typing: bool) -> bool {
    let moves = matches!(board_intent(keys), Some(Intent::Step(_) | Intent::Jump(_)))
        || matches!(
            key,
            Key::Tab | Key::ISO_Left_Tab | Key::Left | Key::Right | Key::Up | Key::Down
        );
    let types =
        pressed_key(keys).is_some() && key.to_unicode().is_some_and(|letter| !letter.is_control());
    moves || typing && (types || matches!(key, Key::BackSpace | Key::Delete))
}

/// The pressed key in lower case, as a Latin layout would have it.
pub(super) fn latin_key(event: &gdk::KeyEvent) -> Key {
    /// The key codes at which the rows of letters begin, and what QWERTY has there.
    const QWERTY: [(u32, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm,")];
    const HOME_KEY: u32 = 41;

    let (key, code) = (event.keyval().to_lower(), event.keycode());
    let Some(display) = event.display() else {
        return key;
    };
    let is_latin = |key: &Key| key.to_unicode().is_some_and(|c| c.is_ascii_lowercase());
    let home_key = display.translate_key(HOME_KEY, ModifierType::empty(), event.layout() as i32);
    if is_latin(&key) || home_key.is_some_and(|(key, ..)| is_latin(&key)) {
        return key;
    }

    let layouts = display.map_keycode(code).unwrap_or_default();
    let in_another_layout = layouts.into_iter().map(|(_, key)| key).find(is_latin);
    let by_position = QWERTY.iter().find_map(|(first, letters)| {
        let letter = letters.chars().nth(code.checked_sub(*first)? as usize)?;
        Key::from_name(if letter == ',' {
            "comma".to_owned()
        } else {
            letter.to_string()
        })
    });
    in_another_layout.or(by_position).unwrap_or(key)
}
