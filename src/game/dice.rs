//! Chance from a seed.
//!
//! A seed must deal the same game on every platform and in every release. So the generator
//! is a named one, and ranges and shuffles are our own: `rand` is free to change its own.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Keeps a level's board and its pieces from drawing on the same numbers.
#[derive(Clone, Copy)]
pub enum Stream {
    Board = 0,
    Pieces = 1,
    /// The built-in players' mistakes.
    Slips = 2,
    SecondPieces = 3,
    SecondSlips = 4,
    Puzzle = 5,
    Offers = 6,
    Twists = 7,
    Stock = 8,
    Music = 9,
    Effects = 10,
}

#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64, level: u32, stream: Stream) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..12].copy_from_slice(&level.to_le_bytes());
        key[12] = stream as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 to just under `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// From 0 to just under 1.
    pub fn share(&mut self) -> f32 {
        self.below(1 << 16) as f32 / (1 << 16) as f32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
