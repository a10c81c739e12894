//! The keys that work the board.

use gtk::gdk::{Key, ModifierType};

use super::Intent;
use super::shortcuts::COMMAND_MODIFIERS;
use crate::game::Side;

/// What a key means on the board. The board is never mirrored, so right is always right.
pub fn board_intent(key: Key, modifiers: ModifierType) -> Option<Intent> {
    if modifiers.intersects(COMMAND_MODIFIERS) {
        return None;
    }
    Some(match key {
        Key::Left | Key::KP_Left | Key::KP_4 => Intent::Step(Side::Left),
        Key::Right | Key::KP_Right | Key::KP_6 => Intent::Step(Side::Right),
        Key::Up | Key::KP_Up | Key::KP_8 => Intent::Step(Side::Up),
        Key::Down | Key::KP_Down | Key::KP_2 => Intent::Step(Side::Down),
        Key::Home | Key::KP_Home | Key::KP_7 => Intent::Jump(Side::Left),
        Key::End | Key::KP_End | Key::KP_1 => Intent::Jump(Side::Right),
        Key::Page_Up | Key::KP_Page_Up | Key::KP_9 => Intent::Jump(Side::Up),
        Key::Page_Down | Key::KP_Page_Down | Key::KP_3 => Intent::Jump(Side::Down),
        Key::space | Key::KP_Space | Key::KP_Begin | Key::KP_5 => Intent::Place,
        Key::Return | Key::KP_Enter | Key::ISO_Enter => Intent::Place,
        _ => return None,
    })
}

/// Whether holding the key should do its work again and again: only moving and typing should.
pub fn may_repeat(key: Key, modifiers: ModifierType, typing: bool) -> bool {
    let moves = match board_intent(key, modifiers) {
        Some(Intent::Step(_) | Intent::Jump(_)) => true,
        Some(Intent::Place) | None => matches!(key, Key::Tab | Key::ISO_Left_Tab),
    };
    let is_enter = matches!(key, Key::Return | Key::KP_Enter | Key::ISO_Enter);
    let edits = matches!(key, Key::BackSpace | Key::Delete)
        || !modifiers.intersects(COMMAND_MODIFIERS) && !is_enter && key.to_unicode().is_some();
    moves || typing && edits
}
