//! What the session tells whoever follows it.

use crate::game::{Event, Millis, News, Outlook, Scene};

/// Sent after every change.
#[derive(Debug, Clone, glib::Boxed)]
#[boxed_type(name = "SpillwayUpdate")]
pub struct Update {
    pub cause: Cause,
    pub scene: Scene,
    pub outlook: Outlook,
    pub events: Vec<Event>,
    /// How the outlook has changed since the last update.
    pub news: Vec<News>,
    /// A game stands still, and must be hidden. A replay has nothing to hide.
    pub paused: bool,
    /// Present when the scene is from a replay.
    pub watching: Option<Watching>,
}

/// Why there is an update.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// A game or a replay has come into view.
    Opened,
    NextRound,
    /// A replay has jumped to another moment.
    Seek,
    /// A pause has begun or ended.
    Pause,
    /// A player has done something.
    Move,
    Time,
    /// Nothing has changed in the game, but how it is shown has.
    Redraw,
}

impl Cause {
    /// Whether the scene does not follow from the last, so that whatever is left of that must go.
    pub fn is_new_board(self) -> bool {
        matches!(self, Self::Opened | Self::NextRound | Self::Seek)
    }
}

/// Where a replay has got to.
#[derive(Debug, Clone, Copy)]
pub struct Watching {
    pub time: Millis,
    pub length: Millis,
    pub running: bool,
}
