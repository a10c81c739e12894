//! The game in progress.

use super::Folder;
use super::folder::{Document, Unusable};
use crate::game::{Fault, Game, Record};

impl Document for Game {
    const FILE: &str = "saved-game.json";

    fn parse(text: &str) -> Result<Self, Unusable> {
        match Record::from_json(text) {
            Ok(record) => record.resume().ok_or(Unusable::Damaged),
            Err(invalid) if matches!(invalid.fault, Fault::NewerFormat(_)) => Err(Unusable::Newer),
            Err(_) => Err(Unusable::Damaged),
        }
    }

    fn to_json(&self) -> serde_json::Result<String> {
        Ok(self.record().to_json())
    }
}

impl Folder {
    /// The game to continue. One that has been finished since it was saved does not count.
    pub fn saved_game(&mut self) -> Option<Game> {
        let game: Game = self.load()?;
        (!self.scores().has_finished(game.id())).then_some(game)
    }

    /// Says whether it worked.
    pub fn save_game(&mut self, game: Game) -> bool {
        let stored = self.update(|saved| {
            *saved = Some(game);
            Ok(())
        });
        stored.is_some()
    }

    /// Removes the saved game, unless another copy of the program has since saved its own.
    pub(super) fn forget_game(&mut self, id: u64) {
        self.update(|saved: &mut Option<Game>| {
            saved.take_if(|game| game.id() == id);
            Ok(())
        });
    }
}
