//! What the screen in view means for keys and pads.

use super::{Abilities, Model, Screen, controls};
use crate::game::Game;
use crate::input::Scope;

impl Model {
    /// What the screen in view means for input.
    pub fn input_scope(&self) -> Scope {
        let is_for_two = |game: &Game| game.mode().seating().has_two_players();
        let takes_pieces = self.session.abilities().contains(Abilities::PLACE);
        match self.navigator.screen() {
            Screen::MyLevels | Screen::DeletedLevels => Scope::MyLevels,
            Screen::Editor(_) => Scope::Editor,
            Screen::Join(_) if self.preferences.game_settings().companion.is_none() => {
                Scope::Joining
            }
            Screen::Rejoin(_) => Scope::Joining,
            _ if self.session.read(is_for_two) != Some(true) => {
                let of_supply = |game: &Game| controls::of(game.round().supply()).scope();
                self.session.read(of_supply).flatten().unwrap_or_default()
            }
            _ if !self.has_two_people() => Scope::WithBuiltInPlayer,
            _ if takes_pieces => Scope::TwoPeoplePlaying,
            _ => Scope::TwoPeopleWaiting,
        }
    }

    /// Whether a round runs that could be paused, and holds a piece or a second player.
    pub fn is_round_in_play(&self) -> bool {
        let is_under_way = |game: &Game| !game.is_untouched() || game.setup().has_two_people();
        self.session
            .abilities()
            .contains(Abilities::PLACE | Abilities::PAUSE)
            && self.session.read(is_under_way) == Some(true)
    }

    fn has_two_people(&self) -> bool {
        self.session.read(|game| game.setup().has_two_people()) == Some(true)
    }
}
