//! True chance, which the rules must not touch.

use crate::game::Game;

/// A seed that is short enough to pass on by hand.
pub fn random() -> u64 {
    rand::random::<u32>().into()
}

pub fn game_id() -> u64 {
    Game::id_from(rand::random())
}
