//! What can be wrong with a level's text.

use crate::game::Fault;

/// What is wrong with a level's text, and on which line, counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LevelError {
    pub line: usize,
    pub fault: LevelFault,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LevelFault {
    UnknownLine,
    UnknownFeat,
    Repeated,
    NotANumber,
    NotATime,
    NameTooLong,
    TooLong,
    TooManyLevels,
    BoardSize,
    MoreAfterTheBoard,
    MissingKey(&'static str),
    NotForAPuzzle,
    /// The frame is missing or open, or a gap has no twin on the far side.
    BrokenFrame,
    /// One that a record can have too.
    Other(Fault),
}

impl LevelFault {
    pub(super) fn on(self, line: usize) -> LevelError {
        LevelError { line, fault: self }
    }
}
