//! What the player is asked before a step that should not be taken by a slip, and what a yes then does.

use super::my_levels::{self, Clash};
use super::{Model, Notice, Screen, Undoable};
use crate::game::{Game, Level, LevelId, Mode};
use crate::storage::Section;

#[derive(Debug, Clone, glib::Boxed)]
#[boxed_type(name = "SpillwayQuestion")]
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
}

impl Question {
    pub fn confirm(self, model: &Model) {
        match self {
            Self::StartOver { in_progress, next } => {
                // Closing saves the game in view, which must not come after its end.
                model.session.close();
                if let Some(game) = model.profile.saved_version_of(&in_progress) {
                    model.profile.end_saved_game(game);
                }
                model.launcher.start_now(*next);
            }
            Self::EndGame(game) => {
                if model.session.read(Game::id) == Some(game.id()) {
                    model.session.end_game();
                }
            }
            Self::Quit { .. } => {}
            Self::Reset(section) => reset(model, section),
            Self::EraseLevels(ids) => model.profile.erase_levels(ids),
            Self::ReplaceLevels { levels, .. } => my_levels::take_in(model, levels, Clash::Replace),
            Self::TurnOnScanning => model.preferences.remember("scanning", true),
        }
    }

    /// Takes the second way to go ahead, where the question has one.
    pub fn choose_alternative(self, model: &Model) {
        if let Self::ReplaceLevels { levels, .. } = self {
            my_levels::take_in(model, levels, Clash::KeepBoth);
        }
    }
}

fn reset(model: &Model, section: Section) {
    if section == Section::Campaign {
        // The level or chapter in view is about to be locked.
        if model.navigator.screens().contains(&Screen::LevelMap)
            && model.navigator.screen() != Screen::LevelMap
        {
            model.navigator.show(Screen::LevelMap);
        }
        if let Some(game) = model.profile.saved_game(Mode::Campaign) {
            model.profile.end_saved_game(game);
        }
    }
    let notice = if model.profile.has_something_to_clear(section) {
        Notice::Undoable(Undoable::Reset(section))
    } else {
        Notice::NothingToReset
    };
    model.profile.reset(section);
    model.navigator.tell(notice);
}
