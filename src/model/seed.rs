//! True chance, which the rules must not touch.

/// A seed that is short enough to pass on by hand.
pub fn random() -> u64 {
    rand::random::<u32>().into()
}

/// An id for a game, within the 53 bits that any JSON reader keeps exact.
pub fn game_id() -> u64 {
    rand::random::<u64>() >> 11
}
