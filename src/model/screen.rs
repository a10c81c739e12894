//! The screens, and where Back leads from each.

use crate::game::{Game, LevelId, Mode, ResultKind};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Screen {
    Start,
    LevelMap,
    /// Of a chapter, counted from 0.
    ChapterOpening(u32),
    ChapterEnding(u32),
    Daily,
    Puzzles,
    Watershed,
    /// These two lie over the result of a board of Watershed.
    UpgradeChoice,
    RunReview,
    /// The player's pipes beside the ghost's. It lies over their result.
    Comparison,
    Records,
    /// Where two players take their seats.
    Join(Mode),
    /// The same for the mode's saved game.
    Rejoin(Mode),
    MyLevels,
    DeletedLevels,
    Editor(LevelId),
    Game(Mode),
    Replay,
    /// A game that was taken over from a replay, or rewound.
    Practice,
}

impl Screen {
    /// Whether it shows what the session has in view.
    pub fn shows_session(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Replay | Self::Practice)
    }

    /// The screens from the start page to this one. Back goes through them in reverse.
    pub(super) fn path(self) -> Vec<Self> {
        let mut path: Vec<_> = std::iter::successors(Some(self), Self::parent).collect();
        path.reverse();
        path
    }

    /// The page on which a mode's games are chosen.
    pub fn home_of(mode: Mode) -> Self {
        match mode.result_kind() {
            _ if mode == Mode::Watershed => Self::Watershed,
            ResultKind::Stars => Self::LevelMap,
            ResultKind::Calendar => Self::Daily,
            ResultKind::Solved => Self::Puzzles,
            ResultKind::OwnLevel => Self::MyLevels,
            ResultKind::HighScores | ResultKind::Match | ResultKind::Nothing => Self::Start,
        }
    }

    fn parent(&self) -> Option<Self> {
        Some(match self {
            Self::Start => return None,
            Self::LevelMap
            | Self::Daily
            | Self::Puzzles
            | Self::Watershed
            | Self::Join(_)
            | Self::Rejoin(_)
            | Self::MyLevels => Self::Start,
            Self::ChapterOpening(_) | Self::ChapterEnding(_) => Self::LevelMap,
            Self::Editor(_) | Self::DeletedLevels => Self::MyLevels,
            Self::Game(mode) => Self::home_of(*mode),
            // The navigator puts these on top of wherever the player is.
            Self::Replay
            | Self::Practice
            | Self::UpgradeChoice
            | Self::RunReview
            | Self::Comparison
            | Self::Records => Self::Start,
        })
    }
}

/// A screen on the back stack.
#[derive(Debug, Clone)]
pub(super) struct Visit {
    pub screen: Screen,
    /// The game whose result was showing when another screen covered it.
    pub game: Option<Game>,
}

impl From<Screen> for Visit {
    fn from(screen: Screen) -> Self {
        Self { screen, game: None }
    }
}
