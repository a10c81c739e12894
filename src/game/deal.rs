//! Boards and pieces from a seed.
//!
//! A seed must deal the same game on every platform and in every release. So the generator
//! is a named one, and ranges and shuffles are our own: `rand` is free to change its own.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::rules::Ladder;
use super::{Board, Piece, Pos, Side, Terms};

/// What a round starts from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    pub board: Board,
    pub terms: Terms,
    /// Whether the bag holds one-way pieces.
    pub one_way_pieces: bool,
}

/// Keeps a level's board and its pieces from drawing on the same numbers.
#[derive(Clone, Copy)]
pub enum Purpose {
    Board = 0,
    Pieces = 1,
}

#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64, level: u32, purpose: Purpose) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..12].copy_from_slice(&level.to_le_bytes());
        key[12] = purpose as u8;
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 to just under `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A level's pieces: one shuffled bag after another, without end.
///
/// With `one_way`, each bag has two more: a one-way piece for each axis.
pub fn pieces(seed: u64, level: u32, one_way: bool) -> impl Iterator<Item = Piece> {
    let mut dice = Dice::new(seed, level, Purpose::Pieces);
    std::iter::repeat_with(move || {
        let mut bag = Piece::BAG.to_vec();
        if one_way {
            for axis in [[Side::Left, Side::Right], [Side::Up, Side::Down]] {
                bag.push(Piece::OneWay(axis[dice.below(2)]));
            }
        }
        dice.shuffle(&mut bag);
        bag
    })
    .flatten()
}

/// A level's board in an endless mode.
pub fn board(ladder: &Ladder, seed: u64, level: u32) -> Board {
    let mut dice = Dice::new(seed, level, Purpose::Board);
    loop {
        let pos = Pos::new(dice.below(ladder.columns), dice.below(ladder.rows));
        let room_towards = |side| match side {
            Side::Up => pos.row,
            Side::Right => ladder.columns - 1 - pos.column,
            Side::Down => ladder.rows - 1 - pos.row,
            Side::Left => pos.column,
        };
        let suits = |heading: &Side| {
            let backs_onto_border = room_towards(heading.opposite()) == 0;
            room_towards(*heading) >= 2 && (backs_onto_border || !ladder.source_on_border)
        };
        let headings: Vec<_> = Side::ALL.into_iter().filter(suits).collect();
        if let Some(&heading) = headings.get(dice.below(headings.len())) {
            return Board::new(ladder.columns, ladder.rows, pos, heading);
        }
    }
}
