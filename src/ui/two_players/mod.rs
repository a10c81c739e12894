//! Games for two: the page where players join, and the devices of the second.

mod join_page;
mod second_player;

pub use join_page::page;
pub use second_player::SecondPlayer;

use gtk::gdk::Key;

use crate::controls::Control;
use crate::game::Side;
use crate::model::Hands;

/// The half of the keyboard that a key is in, and what it does there.
///
/// Letters go by where they are, so that the left half is the same shape in every layout.
fn keyboard_half(key: Key, code: u32) -> Option<(Hands, Control)> {
    const W: u32 = 25;
    const A: u32 = 38;
    const S: u32 = 39;
    const D: u32 = 40;
    const F: u32 = 41;
    Some(match (key, code) {
        (Key::Up, _) => (Hands::RightKeys, Control::Step(Side::Up)),
        (Key::Left, _) => (Hands::RightKeys, Control::Step(Side::Left)),
        (Key::Down, _) => (Hands::RightKeys, Control::Step(Side::Down)),
        (Key::Right, _) => (Hands::RightKeys, Control::Step(Side::Right)),
        (Key::Return | Key::KP_Enter, _) => (Hands::RightKeys, Control::Place),
        (Key::BackSpace, _) => (Hands::RightKeys, Control::FastFlow),
        (Key::space, _) => (Hands::LeftKeys, Control::Place),
        (_, W) => (Hands::LeftKeys, Control::Step(Side::Up)),
        (_, A) => (Hands::LeftKeys, Control::Step(Side::Left)),
        (_, S) => (Hands::LeftKeys, Control::Step(Side::Down)),
        (_, D) => (Hands::LeftKeys, Control::Step(Side::Right)),
        (_, F) => (Hands::LeftKeys, Control::FastFlow),
        _ => return None,
    })
}
