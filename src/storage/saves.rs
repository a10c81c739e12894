//! The saved games on disk, and which file each belongs in.
//!
//! A mode's game is in `saves/MODE.json`. Any other game of that mode is in `saves/MODE-ID.json`: another
//! puzzle or own level, a second copy's game, or one whose result is yet to be written. A game found
//! anywhere else, such as the first release's `saved-game.json`, is written to where it belongs
//! before that file is removed.

use super::folder::{Document, Folder, Parsed};
use crate::game::{Fault, Game, Mode, Record};

const SUBFOLDER: &str = "saves";
const FIRST_RELEASE_FILE: &str = "saved-game.json";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    pub game: Game,
    /// When it was last played, in ISO 8601.
    pub date: Option<String>,
}

impl Save {
    pub fn to_json(&self) -> String {
        let mut record = self.game.record();
        record.notes.date.clone_from(&self.date);
        record.notes.own_level = self.game.own_level().cloned();
        record.to_json()
    }

    /// Orders saves from the earliest played to the latest.
    pub fn recency(&self) -> Option<glib::DateTime> {
        glib::DateTime::from_iso8601(self.date.as_ref()?, None).ok()
    }

    /// Dates those of `others` that are later than this one just before it, in their order.
    ///
    /// They were saved while the clock was ahead, and would pass for the last played ever after.
    pub fn date_all_before(&self, others: &mut [Self]) {
        let Some(now) = self.recency() else {
            return;
        };
        let is_ahead = |other: &&mut Self| other.recency().is_some_and(|date| date > now);
        let mut ahead = Vec::from_iter(others.iter_mut().filter(is_ahead));
        ahead.sort_by_key(|other| std::cmp::Reverse(other.recency()));
        for (seconds, other) in (1..).zip(ahead) {
            let date = now.add_seconds(-f64::from(seconds));
            other.date = date
                .and_then(|date| date.format_iso8601())
                .ok()
                .map(String::from);
        }
    }

    /// Orders a mode's games. The greatest goes in `MODE.json`.
    pub fn precedence(&self) -> impl Ord + use<> {
        (!self.game.is_over(), self.recency())
    }

    fn mode(&self) -> Mode {
        self.game.mode()
    }
}

impl Document for Option<Save> {
    fn parse(text: &str) -> Parsed<Self> {
        match Record::from_json(text).map(|record| (record.restore(), record.notes.date)) {
            Ok((Some(game), date)) => Parsed::Whole(Some(Save { game, date })),
            Err(invalid) if matches!(invalid.fault, Fault::NewerFormat(_)) => Parsed::Newer,
            Ok((None, _)) | Err(_) => Parsed::Damaged(None),
        }
    }

    fn to_json(&self) -> Option<String> {
        self.as_ref().map(Save::to_json)
    }
}

/// The saved games' files as they were found.
#[derive(Default)]
pub struct SaveFiles {
    found: Vec<(String, Save)>,
    /// Files that could not be read or are from a newer release. They are left alone.
    off_limits: Vec<String>,
}

impl SaveFiles {
    pub fn read(folder: &mut Folder) -> Option<Self> {
        let mut files = Self::default();
        let stems = folder.list(SUBFOLDER, "json")?.unwrap_or_default();
        let names = stems.iter().map(|stem| format!("{SUBFOLDER}/{stem}.json"));
        for name in names.chain([FIRST_RELEASE_FILE.to_owned()]) {
            match folder.load(&name) {
                Some(Some(save)) => files.found.push((name, save)),
                // The file is missing, or was damaged and has been set aside.
                Some(None) => {}
                None => files.off_limits.push(name),
            }
        }
        Some(files)
    }

    /// Each game once. If a crash left it in two files, this is the one that is further on.
    pub fn saves(&self) -> Vec<Save> {
        let mut saves: Vec<Save> = Vec::new();
        for (_, save) in &self.found {
            match saves
                .iter_mut()
                .find(|known| known.game.id() == save.game.id())
            {
                Some(known) if save.game.is_further_than(&known.game) => *known = save.clone(),
                Some(_) => {}
                None => saves.push(save.clone()),
            }
        }
        saves
    }

    /// Whether the files are already as [`Self::write`] would leave them.
    pub fn hold_exactly(&self, saves: &[&Save]) -> bool {
        let wanted = self.places(saves);
        wanted.len() == self.found.len() && wanted.iter().all(|(name, save)| self.holds(name, save))
    }

    /// Makes the files hold `saves` and no other game. Returns the ids of those now on disk.
    pub fn write(&self, folder: &mut Folder, saves: &[&Save]) -> Vec<u64> {
        let wanted = self.places(saves);
        let mut stored = Vec::new();
        let is_expendable = |old: &Save, stored: &[u64]| {
            let id = old.game.id();
            stored.contains(&id) || wanted.iter().all(|(_, save)| save.game.id() != id)
        };
        for (name, save) in &wanted {
            let occupant = self.found.iter().find(|(other, _)| other == name);
            let is_free = occupant.is_none_or(|(_, old)| {
                old.game.id() == save.game.id() || is_expendable(old, &stored)
            });
            if self.holds(name, save) || is_free && folder.write(name, &save.to_json()).is_some() {
                stored.push(save.game.id());
            }
        }
        for (name, old) in &self.found {
            if wanted.iter().all(|(wanted, _)| wanted != name) && is_expendable(old, &stored) {
                folder.remove(name);
            }
        }
        stored
    }

    fn holds(&self, name: &str, save: &Save) -> bool {
        self.found.iter().any(|(other, old)| {
            other == name && old.date == save.date && old.game.record() == save.game.record()
        })
    }

    /// The file for each game. A mode's own comes last, once the game in it has moved out.
    fn places<'a>(&self, saves: &[&'a Save]) -> Vec<(String, &'a Save)> {
        let mut places = Vec::new();
        for &mode in Mode::ALL {
            let mut games: Vec<_> = saves
                .iter()
                .copied()
                .filter(|save| save.mode() == mode)
                .collect();
            games.sort_by_key(|save| (save.precedence(), save.game.id()));
            let own_file = format!("{SUBFOLDER}/{}.json", mode.id());
            let own = games.pop_if(|_| !self.off_limits.contains(&own_file));
            for save in games.into_iter().filter(|save| !save.game.is_untouched()) {
                places.push((
                    format!("{SUBFOLDER}/{}-{}.json", mode.id(), save.game.id()),
                    save,
                ));
            }
            places.extend(own.map(|save| (own_file, save)));
        }
        places.retain(|(name, _)| !self.off_limits.contains(name));
        places
    }
}
