//! The player's best score from before the game in view.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use crate::game::{Game, Phase, Scene};
use crate::model::{Cause, Profile};

#[derive(Default)]
pub struct ScoreToBeat {
    score: Cell<Option<i64>>,
    /// What it was for each game that has ended, by its id, as its result may be shown again.
    before_games: RefCell<HashMap<u64, Option<i64>>>,
}

impl ScoreToBeat {
    pub fn get(&self) -> Option<i64> {
        self.score.get()
    }

    pub fn note_change(&self, cause: Cause, scene: &Scene, game: Option<&Game>, profile: &Profile) {
        // The first piece of a try ends the one before it, whose result may be the score to beat.
        let is_first_move =
            cause == Cause::Move && scene.queue().placed == 1 && scene.phase == Phase::Playing;
        if cause == Cause::Opened || is_first_move {
            self.score
                .set(game.filter(|game| !game.is_practice()).and_then(|game| {
                    let before = self.before_games.borrow().get(&game.id()).copied();
                    before.unwrap_or_else(|| profile.best_for(game))
                }));
        }
    }

    pub fn note_finished(&self, game: &Game) {
        self.before_games.borrow_mut().insert(game.id(), self.get());
    }
}
