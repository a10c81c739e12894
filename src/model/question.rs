//! What the player is asked before a step that should not be taken by a slip, and what a yes then does.

use super::{Model, Screen};
use crate::game::{Game, LevelId, Mode};
use crate::storage::Section;

#[derive(Debug, Clone, glib::Boxed)]
#[boxed_type(name = "SpillwayQuestion")]
pub enum Question {
    /// Starting `next` would end a game of its mode.
    StartOver {
        in_progress: Box<Game>,
        next: Box<Game>,
    },
    Reset(Section),
    DeleteLevels(Vec<LevelId>),
    TurnOnScanning,
}

impl Question {
    pub fn confirm(self, model: &Model) {
        match self {
            Self::StartOver { next, .. } => model.launcher.start_now(*next),
            Self::Reset(Section::Scores) => model.profile.reset(Section::Scores),
            Self::Reset(Section::Campaign) => {
                // The level or chapter in view is about to be locked.
                if model.navigator.screens().contains(&Screen::LevelMap)
                    && model.navigator.screen() != Screen::LevelMap
                {
                    model.navigator.show(Screen::LevelMap);
                }
                if let Some(game) = model.profile.saved_game(Mode::Campaign) {
                    model.profile.end_saved_game(game);
                }
                model.profile.reset(Section::Campaign);
            }
            Self::TurnOnScanning => model.preferences.remember("scanning", true),
            Self::DeleteLevels(ids) => {
                let is_on_it = |game: &Game| game.own_level().is_some_and(|id| ids.contains(id));
                if model.session.read(is_on_it) == Some(true) {
                    model.navigator.show(Screen::MyLevels);
                }
                if let Some(game) = model.profile.saved_game(Mode::Workshop).filter(is_on_it) {
                    model.profile.end_saved_game(game);
                }
                model.profile.delete_levels(ids);
            }
        }
    }
}
