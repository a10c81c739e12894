//! What the player had to aim for before the game in view: their best score, a feat, and any puzzles to open.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use crate::game::{Feat, Game, Phase, Scene, campaign, puzzle};
use crate::model::{Cause, Profile};

#[derive(Debug, Clone, Copy, Default)]
pub struct Aims {
    pub best: Option<i64>,
    pub feat: Option<Feat>,
    pub opens_puzzles: bool,
}

#[derive(Default)]
pub struct EarlierAims {
    present: Cell<Aims>,
    /// What they were for each game that has ended, by its id, as its result may be shown again.
    before_games: RefCell<HashMap<u64, Aims>>,
}

impl EarlierAims {
    pub fn get(&self) -> Aims {
        self.present.get()
    }

    pub fn note_change(&self, cause: Cause, scene: &Scene, game: Option<&Game>, profile: &Profile) {
        let aims = || {
            let of = |game: &Game| {
                let before = self.before_games.borrow().get(&game.id()).copied();
                before.unwrap_or_else(|| Aims {
                    best: profile.best_for(game),
                    feat: profile.feat_for(game),
                    opens_puzzles: would_open_puzzles(game, profile),
                })
            };
            match game {
                Some(game) if game.is_practice() => Aims {
                    opens_puzzles: game.can_pass_level() && would_open_puzzles(game, profile),
                    ..Aims::default()
                },
                game => game.map(of).unwrap_or_default(),
            }
        };
        if cause == Cause::Opened {
            self.present.set(aims());
        } else if cause == Cause::Move && scene.queue().placed == 1 && scene.phase == Phase::Playing
        {
            // The first piece of a try ends the one before it, whose result may be the score to beat.
            let best = aims().best;
            self.present.set(Aims { best, ..self.get() });
        }
    }

    pub fn note_finished(&self, game: &Game) {
        self.before_games.borrow_mut().insert(game.id(), self.get());
    }
}

fn would_open_puzzles(game: &Game, profile: &Profile) -> bool {
    let progress = profile.progress();
    game.setup().campaign_level().is_some_and(|level| {
        let chapter = campaign::chapter(level);
        puzzle::opened_by(chapter) == level
            && !progress.has_opened_puzzles(chapter)
            && !progress.is_locked(game.setup())
    })
}
