//! A board, what it asks of the player, and the pieces that it deals.

mod bag;
mod brush;
mod draft;
mod error;
mod header;
mod obstacle;
mod pasted;
pub(super) mod scatter;
pub mod set;
mod text;

use std::ops::RangeInclusive;

pub use self::bag::Bag;
pub use self::brush::{Brush, Tool};
pub use self::draft::{Draft, Leftovers};
pub use self::error::{LevelError, LevelFault};
pub use self::obstacle::Obstacle;
use crate::game::{
    Board, Goals, Millis, Piece, Pos, Round, Rules, Scenery, Side, Terms, Tile, Tray,
};

/// Tells one of the player's own levels from the rest. It is the stem of the level's file.
pub type LevelId = String;

/// What a round starts from. It is read from its text with `parse`, and written with `to_string`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    /// Its place in its mode, from 1.
    pub number: u32,
    /// Empty if it has none.
    pub name: String,
    pub board: Board,
    pub terms: Terms,
    pub rules: &'static Rules,
}

impl Level {
    pub const COLUMNS: RangeInclusive<usize> = 3..=16;
    pub const ROWS: RangeInclusive<usize> = 3..=12;
    pub const NEEDS: RangeInclusive<u64> = 1..=192;
    pub const DELAY_MS: RangeInclusive<Millis> = 0..=600_000;
    /// At every pace, these stay within what a record can hold.
    pub const TILE_MS: RangeInclusive<Millis> = 200..=24_000;
    pub const STAR_SCORES: RangeInclusive<u64> = 0..=1_000_000;
    pub const LONGEST_NAME: usize = 60;
    /// Of a text, however many levels it has.
    pub const MOST_BYTES: usize = 1 << 20;

    /// What a new draft starts as.
    pub fn blank() -> Self {
        Self {
            number: 1,
            name: String::new(),
            board: Board::new(10, 7, Pos::new(1, 3), Side::Right),
            terms: Terms {
                star_scores: Some([1500, 2500]),
                ..Terms::new(12, Some(30_000), 4000)
            },
            rules: &Rules::STANDARD,
        }
    }

    pub fn puzzle(board: Board, tray: Tray, goals: Goals) -> Self {
        Self {
            board,
            terms: Terms::of_puzzle(tray, goals),
            rules: &Rules::PUZZLE,
            ..Self::blank()
        }
    }

    /// What a new draft of a puzzle starts as. It has one solution.
    pub fn blank_puzzle() -> Self {
        let mut board = Board::new(6, 5, Pos::new(0, 2), Side::Right);
        board.set(Pos::new(5, 2), Tile::Outlet);
        Self::puzzle(board, Tray::from_iter([Piece::Horizontal; 4]), Goals::NONE)
    }

    /// Makes it a puzzle with these pieces.
    pub fn set_tray(&mut self, tray: Tray) {
        self.rules = &Rules::PUZZLE;
        self.terms = Terms::of_puzzle(tray, self.terms.goals);
    }

    /// Pumps pay on every level that a player can make, but a puzzle has no score.
    fn note_pumps(&mut self) {
        self.terms.pumps_pay = self.board.has_pump() && self.rules.keeps_score();
    }

    /// The level as a round before any move, to look at.
    pub fn unplayed(&self) -> Round {
        Round::new(self.rules, self.board.clone(), self.terms)
    }

    /// Whether the two play and score alike. Their names, stars, feats and scenery may differ.
    pub fn plays_like(&self, other: &Self) -> bool {
        let essentials = |level: &Self| {
            let mut board = level.board.clone();
            board.scenery = Scenery::Plain;
            let terms = Terms {
                star_scores: None,
                feat: None,
                ..level.terms
            };
            (board, terms, level.rules)
        };
        essentials(self) == essentials(other)
    }

    /// Whether the two differ only in their places in a set.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        (&self.name, &self.board, self.terms, self.rules)
            == (&other.name, &other.board, other.terms, other.rules)
    }

    pub fn rename(&mut self, name: &str) {
        self.name = Self::tidy_name(name);
    }

    /// A name is one line, with single spaces.
    pub(super) fn tidy_name(name: &str) -> String {
        let words = name.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        String::from_iter(name.chars().take(Self::LONGEST_NAME))
            .trim_end()
            .to_owned()
    }
}
