//! What the editor has taken out of one of the player's levels: `levels/ID.leftovers.json`.

use serde::{Deserialize, Serialize};

use crate::game::Leftovers;
use crate::storage::document::{Document, LevelText};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LeftoversFile {
    race: Option<LevelText>,
    puzzle: Option<LevelText>,
    uncut: Option<LevelText>,
}

impl Document for LeftoversFile {
    const FORMAT: u64 = 1;
}

impl From<Leftovers> for LeftoversFile {
    fn from(it: Leftovers) -> Self {
        let [race, puzzle, uncut] = [it.race, it.puzzle, it.uncut].map(|it| it.map(LevelText));
        Self {
            race,
            puzzle,
            uncut,
        }
    }
}

impl From<LeftoversFile> for Leftovers {
    fn from(it: LeftoversFile) -> Self {
        let [race, puzzle, uncut] = [it.race, it.puzzle, it.uncut].map(|it| Some(it?.0));
        Self {
            race,
            puzzle,
            uncut,
        }
    }
}
