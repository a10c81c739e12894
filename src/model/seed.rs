//! True chance, which the rules must not touch.

use crate::game::Game;

/// A seed that is short enough to pass on by hand.
pub fn random() -> u64 {
    (bits() as u32).into()
}

pub fn game_id() -> u64 {
    Game::id_from(bits())
}

#[cfg(not(test))]
fn bits() -> u64 {
    rand::random()
}

/// Each test gets the same numbers on every run, so that a failure can be seen again.
#[cfg(test)]
fn bits() -> u64 {
    use rand::rngs::ChaCha8Rng;
    use rand::{Rng, SeedableRng};
    thread_local! {
        static RNG: std::cell::RefCell<ChaCha8Rng> = ChaCha8Rng::from_seed([0; 32]).into();
    }
    RNG.with_borrow_mut(Rng::next_u64)
}
