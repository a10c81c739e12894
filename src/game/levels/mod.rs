//! A board, what it asks of the player, and the pieces that it deals.

mod brush;
pub(super) mod deal;
mod draft;
mod obstacle;
mod pasted;
pub(super) mod scatter;
pub mod set;
mod text;

use std::ops::RangeInclusive;

pub use self::brush::{Brush, Tool};
pub use self::deal::Bag;
pub use self::draft::{Draft, Leftovers};
pub use self::obstacle::Obstacle;
pub use self::text::{LevelError, LevelFault};
use crate::game::{Board, Goals, Millis, Mode, Piece, Pos, Round, Scenery, Side, Tile, Tray};

/// Tells one of the player's own levels from the rest. It is the stem of the level's file.
pub type LevelId = String;

/// What a round asks of the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub needs: u32,
    /// `None` when the water waits for fast flow.
    pub delay_ms: Option<Millis>,
    pub tile_ms: Millis,
    pub goals: Goals,
    /// Whether the cells that a pump pushes the water through earn more. On a daily board they do not.
    pub pumps_pay: bool,
    /// Whether this is a bonus round, in which a piece falls to the lowest free cell of its column.
    pub pieces_fall: bool,
    /// Between rivals, the number of pieces that completes the pipe. A round that has one keeps its
    /// joined pieces and refuses a dead end. Those of release 0.2.0 have none.
    pub full_length: Option<u32>,
    /// Between rivals, how long one waits after a misfit or a dead end. Without it a misfit costs
    /// nothing either, as in release 0.3.0.
    pub misfit_wait_ms: Option<Millis>,
    /// The scores that earn a second and a third star, on a level that gives stars.
    pub star_scores: Option<[i64; 2]>,
    /// The pieces of a puzzle, every one of which must be joined. A puzzle has no queue.
    pub tray: Option<Tray>,
}

impl Terms {
    pub const fn new(needs: u32, delay_ms: Option<Millis>, tile_ms: Millis) -> Self {
        Self {
            needs,
            delay_ms,
            tile_ms,
            goals: Goals::NONE,
            pumps_pay: false,
            pieces_fall: false,
            full_length: None,
            misfit_wait_ms: None,
            star_scores: None,
            tray: None,
        }
    }

    pub fn of_puzzle(tray: Tray, goals: Goals) -> Self {
        Self {
            goals,
            tray: Some(tray),
            // The water only ever runs in fast flow, so its time in a cell means nothing.
            ..Self::new(tray.len(), None, 1000)
        }
    }

    /// The stars for winning with `score`.
    pub fn stars(&self, score: i64) -> Option<u32> {
        Some(
            1 + self
                .star_scores?
                .iter()
                .filter(|needed| score >= **needed)
                .count() as u32,
        )
    }
}

/// What a round starts from. It is read from its text with `parse`, and written with `to_string`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    /// Its place in its mode, from 1.
    pub number: u32,
    /// Empty if it has none.
    pub name: String,
    pub board: Board,
    pub terms: Terms,
    pub bag: Bag,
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
            bag: Bag::Plain,
        }
    }

    pub fn puzzle(board: Board, tray: Tray, goals: Goals) -> Self {
        Self {
            board,
            terms: Terms::of_puzzle(tray, goals),
            ..Self::blank()
        }
    }

    /// What a new draft of a puzzle starts as. It has one solution.
    pub fn blank_puzzle() -> Self {
        let mut board = Board::new(6, 5, Pos::new(0, 2), Side::Right);
        board.set(Pos::new(5, 2), Tile::Outlet);
        Self::puzzle(board, Tray::from_iter([Piece::Horizontal; 4]), Goals::NONE)
    }

    pub fn is_puzzle(&self) -> bool {
        self.terms.tray.is_some()
    }

    /// Makes it a puzzle with these pieces, or with `None` a race that has the usual terms.
    pub fn set_tray(&mut self, tray: Option<Tray>) {
        let goals = self.terms.goals;
        self.bag = Bag::Plain;
        self.terms = match tray {
            Some(tray) => Terms::of_puzzle(tray, goals),
            None => Terms {
                goals,
                ..Self::blank().terms
            },
        };
        self.note_pumps();
    }

    /// Pumps pay on every level that a player can make, but a puzzle has no score.
    fn note_pumps(&mut self) {
        self.terms.pumps_pay = self.board.has_pump() && !self.is_puzzle();
    }

    /// The level as a round before any move, to look at.
    pub fn unplayed(&self) -> Round {
        Round::new(Mode::Campaign.rules(), self.board.clone(), self.terms)
    }

    /// Whether the two play and score alike. Their names, stars and scenery may differ.
    pub fn plays_like(&self, other: &Self) -> bool {
        let essentials = |level: &Self| {
            let mut board = level.board.clone();
            board.scenery = Scenery::Plain;
            let terms = Terms {
                star_scores: None,
                ..level.terms
            };
            (board, terms, level.bag)
        };
        essentials(self) == essentials(other)
    }

    /// Whether the two differ only in their places in a set.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        (&self.name, &self.board, self.terms, self.bag)
            == (&other.name, &other.board, other.terms, other.bag)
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
