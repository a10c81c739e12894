//! What the player is told of a step whose effect they might otherwise miss.

use super::screen::Visit;
use crate::game::{Game, LevelId};
use crate::storage::Section;

#[derive(Debug, Clone)]
pub enum Notice {
    /// Work has been put aside, and `win.bring-back` undoes that.
    Undoable(Undoable),
    /// A game that was dropped is in view again.
    GameRestored,
    LevelsReceived(Receipt),
    LevelsRestored(usize),
    ResetUndone(Section),
    NothingToReset,
    /// Rewind has found no moment from which the round could be won.
    NothingToRewindTo,
}

#[derive(Debug, Clone)]
pub enum Undoable {
    /// A game was started again.
    Restart(Box<DroppedGame>),
    /// A game that is never saved was left.
    Leaving(Box<DroppedGame>),
    Deletion(Vec<LevelId>),
    Reset(Section),
}

/// A game in progress, and where it was being played.
#[derive(Debug, Clone)]
pub struct DroppedGame {
    pub game: Game,
    pub(super) stack: Vec<Visit>,
}

/// What became of the levels that came in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Receipt {
    pub added: usize,
    pub replaced: usize,
    /// Those that the player had already.
    pub known: usize,
}
