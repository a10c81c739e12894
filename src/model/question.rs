//! What the player is asked before a step that should not be taken by a slip.

use crate::game::{Game, Level, LevelId};
use crate::storage::Section;

#[derive(Debug, Clone)]
pub enum Question {
    /// Starting `next` would end the game in its slot.
    StartOver {
        in_progress: Box<Game>,
        next: Box<Game>,
    },
    EndGame(Box<Game>),
    /// The window does what a yes means.
    Quit {
        loses_a_game: bool,
    },
    Reset(Section),
    /// Deleted levels are to go for good.
    EraseLevels(Vec<LevelId>),
    /// Some of the `levels` that have come in have the names of the player's `older` ones.
    ReplaceLevels {
        levels: Vec<Level>,
        older: Vec<LevelId>,
    },
    TurnOnScanning,
    /// Whether to play a friend's challenge, to go on with it, or to see the result that it has already.
    Challenge {
        game: Box<Game>,
        /// The player made the code themselves.
        is_own: bool,
    },
}
