//! What can be wrong with a record or another stored file, and where. The wording is the interface's business.

use std::ops::RangeInclusive;

use crate::game::Pos;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invalid {
    pub place: Location,
    pub fault: Fault,
}

/// Rounds and moves count from 0; lines and columns of text from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Location {
    Whole,
    Text { line: usize, column: usize },
    Key(&'static str),
    Round(usize),
    Move { round: usize, index: usize },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    Empty,
    CutShort,
    TooDeep,
    /// Not JSON, or not of a record's shape, in the parser's words.
    Malformed(String),
    /// The same for any other file.
    Garbled(String),
    NewerFormat(u64),
    UnknownFormat,
    /// A record that does not say enough to go on from.
    NotASave,
    UnknownMode(String),
    UnknownGoal(String),
    UnknownKey(String),
    UnknownValue {
        key: &'static str,
        value: String,
    },
    Missing(&'static str),
    UnknownUpgrade(String),
    NotOffered(String),
    /// An upgrade is dropped that is not held or need not go, or none is when one must.
    WrongDrop,
    TooManyRounds,
    TooManyMoves,
    RoundAfterLoss,
    BoardTooLarge,
    RaggedRow(usize),
    UnknownTile(char),
    GapOffBoard,
    NoSource,
    TwoSources,
    UnknownPiece(char),
    /// A puzzle has no pieces, or too many.
    TraySize,
    OutOfRange {
        key: &'static str,
        least: u64,
        most: u64,
    },
    UnclearMove,
    UnclearTrayMove,
    OffBoard(Pos),
    TimeRunsBackwards,
    NoPieceLeft,
}

impl Fault {
    /// `value`, or the fault that `key` is out of range.
    pub fn unless_within(
        key: &'static str,
        value: u64,
        range: RangeInclusive<u64>,
    ) -> Result<u64, Self> {
        let (least, most) = (*range.start(), *range.end());
        range
            .contains(&value)
            .then_some(value)
            .ok_or(Self::OutOfRange { key, least, most })
    }

    pub fn at(self, place: Location) -> Invalid {
        Invalid { place, fault: self }
    }
}
