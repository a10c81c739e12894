//! What the player is told of a step whose effect they might otherwise miss.

use super::Undoable;
use super::my_levels::Receipt;
use crate::storage::Section;

#[derive(Debug, Clone, glib::Boxed)]
#[boxed_type(name = "SpillwayNotice")]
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
