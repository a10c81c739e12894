//! Where a game in progress is kept.

use super::puzzles::Size;
use super::{Game, LevelId, Mode, PuzzleId, Setup};

/// Each has room for one game in progress, so starting another there ends it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Slot {
    Mode(Mode),
    NamedPuzzle(u32),
    DealtPuzzle(Size),
    OwnLevel(LevelId),
    WeeklyRun,
    /// A friend’s, by the id of its ghost. So taking one up ends no other game.
    Challenge(u64),
}

impl From<Setup> for Slot {
    fn from(setup: Setup) -> Self {
        match setup.puzzle_id() {
            Some(PuzzleId::Named(number)) => Self::NamedPuzzle(number),
            Some(PuzzleId::Dealt(size, _)) => Self::DealtPuzzle(size),
            None if setup.week().is_some() => Self::WeeklyRun,
            None => Self::Mode(setup.mode),
        }
    }
}

impl Game {
    /// `None` for a game that is never saved.
    pub fn slot(&self) -> Option<Slot> {
        let own_level = self.own_level().cloned().map(Slot::OwnLevel);
        let challenge = self.challenger().map(|ghost| Slot::Challenge(ghost.id));
        (self.is_scored() && !self.is_test()).then(|| {
            challenge
                .or(own_level)
                .unwrap_or_else(|| self.setup().into())
        })
    }
}
