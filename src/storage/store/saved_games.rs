//! Which saved game is the one to continue.

use super::Store;
use crate::game::{Game, Mode, Slot};

impl Store {
    /// A mode's game to continue. A friend's challenge belongs to no mode's page.
    pub fn saved_game(&self, mode: Mode) -> Option<&Game> {
        self.latest_game(|it| it.mode() == mode && it.challenger().is_none(), None)
    }

    /// Those that have been begun, and are not finished.
    pub fn saved_challenges(&self) -> impl Iterator<Item = &Game> {
        let games = self.saves.iter().map(|save| &*save.game);
        games.filter(|game| game.challenger().is_some())
    }

    pub fn saved_game_in(&self, slot: &Slot) -> Option<&Game> {
        self.latest_game(|game| game.slot().as_ref() == Some(slot), None)
    }

    pub fn saved_game_with_id(&self, id: u64) -> Option<&Game> {
        self.latest_game(|game| game.id() == self.id_of(id), None)
    }

    pub fn has_saved_game(&self) -> bool {
        self.latest_game(|_| true, None).is_some()
    }

    /// The game to continue that was played last. Of two in the same second, one of `likely_mode`.
    pub fn last_played(&self, likely_mode: Mode) -> Option<&Game> {
        self.latest_game(|_| true, Some(likely_mode))
    }

    /// Each mode's game to continue.
    #[cfg(test)]
    pub fn saved_games(&self) -> Vec<&Game> {
        Mode::ALL
            .iter()
            .filter_map(|mode| self.saved_game(*mode))
            .collect()
    }

    /// Where two copies of the program have played the same board, this is the further game.
    ///
    /// A game on a deleted level waits for that to be restored.
    fn latest_game(
        &self,
        is_wanted: impl Fn(&Game) -> bool,
        likely: Option<Mode>,
    ) -> Option<&Game> {
        let is_hidden = |game: &Game| {
            game.own_level()
                .is_some_and(|id| self.levels.is_deleted(id))
        };
        let saves = self.saves.iter();
        let saves = saves.filter(|save| is_wanted(&save.game) && !is_hidden(&save.game));
        let latest = saves
            .clone()
            .max_by_key(|save| (save.recency(), Some(save.game.mode()) == likely))?;
        let games = saves.map(|save| &*save.game);
        Some(games.fold(&*latest.game, |furthest, game| {
            if game.has_start_of(furthest) && game.is_further_than(furthest) {
                game
            } else {
                furthest
            }
        }))
    }
}
