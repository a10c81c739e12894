//! What a yes to each question does.

use super::receiving::{self, Clash};
use super::{Model, Notice, Question, Screen, Undoable};
use crate::game::{Game, Mode};
use crate::storage::Section;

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
            Self::ReplaceLevels { levels, .. } => receiving::take_in(model, levels, Clash::Replace),
            Self::Challenge { game, .. } => model.launcher.accept_challenge(*game),
            Self::TurnOnScanning => model.preferences.remember("scanning", true),
        }
    }

    /// Takes the second way to go ahead, where the question has one.
    pub fn choose_alternative(self, model: &Model) {
        if let Self::ReplaceLevels { levels, .. } = self {
            receiving::take_in(model, levels, Clash::KeepBoth);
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
