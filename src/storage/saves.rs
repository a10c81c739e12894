//! The saved games on disk.
//!
//! A game stays in the file that it was first written to: `saves/MODE.json` if that was free, or else
//! `saves/MODE-ID.json`.

use std::sync::Arc;

use super::folder::Folder;
use crate::game::{Fault, Game, Invalid, Location, Record};

const SUBFOLDER: &str = "saves";
/// Release 0.1.0 had one saved game, in this file. It moves to the subfolder.
const FIRST_RELEASE_FILE: &str = "saved-game.json";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    pub game: Arc<Game>,
    /// When it was last played, in ISO 8601.
    pub date: Option<String>,
}

impl Save {
    pub fn to_json(&self) -> String {
        let mut record = self.game.record_to_save();
        record.notes.date.clone_from(&self.date);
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

    fn parse(text: &str) -> Result<Self, Invalid> {
        let record = Record::from_json(text)?;
        let game = record
            .restore()
            .ok_or(Fault::NotASave.at(Location::Whole))?;
        Ok(Self {
            game: game.into(),
            date: record.notes.date,
        })
    }
}

#[derive(Debug, Clone)]
struct SaveFile {
    name: String,
    text: Arc<str>,
    save: Save,
}

/// What the files held when they were last read or written. Any that cannot be read are left alone.
#[derive(Debug, Clone, Default)]
pub struct SaveFiles(Vec<SaveFile>);

impl SaveFiles {
    /// Only a file that has changed is played again.
    pub fn read(&mut self, folder: &mut Folder) -> Option<()> {
        let stems = folder.list(SUBFOLDER, "json")?.unwrap_or_default();
        let names = stems.iter().map(|stem| format!("{SUBFOLDER}/{stem}.json"));
        let read = |name: String| {
            let known = self.0.iter().find(|file| file.name == name);
            let parse = |text: &str| match known.filter(|it| *it.text == *text.trim_end()) {
                Some(unchanged) => Ok(unchanged.clone()),
                None => Ok(SaveFile {
                    name: name.clone(),
                    text: text.trim_end().into(),
                    save: Save::parse(text)?,
                }),
            };
            folder.load_with(&name, parse).flatten()
        };
        self.0 = (names
            .chain([FIRST_RELEASE_FILE.to_owned()])
            .filter_map(read))
        .collect();
        Some(())
    }

    /// Each game once. If a crash left it in two files, this is the one that is further on.
    pub fn saves(&self) -> Vec<Save> {
        let mut saves: Vec<Save> = Vec::new();
        for SaveFile { save, .. } in &self.0 {
            match saves.iter_mut().find(|it| it.game.id() == save.game.id()) {
                Some(known) if save.game.is_further_than(&known.game) => *known = save.clone(),
                Some(_) => {}
                None => saves.push(save.clone()),
            }
        }
        saves
    }

    /// Whether the files are already as [`Self::write`] would leave them.
    pub fn hold_exactly(&self, saves: &[Save]) -> bool {
        saves.len() == self.0.len() && saves.iter().all(|save| self.holds(save))
    }

    /// Whether nobody else has touched a file that [`Self::write`] would replace.
    pub fn can_be_replaced(&self, folder: &mut Folder, saves: &[Save]) -> bool {
        let changed = saves.iter().filter(|save| !self.holds(save));
        let mut files = changed.filter_map(|save| self.file_of(save));
        files.all(|file| {
            let bytes = folder.read(&file.name).flatten();
            bytes.is_some_and(|bytes| bytes.trim_ascii_end() == file.text.as_bytes())
        })
    }

    /// Makes the files hold `saves` and no other game. Returns the ids of those now on disk.
    pub fn write(&mut self, folder: &mut Folder, saves: &[Save]) -> Vec<u64> {
        let is_wanted = |id| saves.iter().any(|save| save.game.id() == id);
        (self.0).retain(|it| is_wanted(it.save.game.id()) || folder.remove(&it.name).is_none());
        let written = saves.iter().filter(|it| self.put(folder, it).is_some());
        written.map(|save| save.game.id()).collect()
    }

    /// Writes one game, and then removes any other file that it is in.
    fn put(&mut self, folder: &mut Folder, save: &Save) -> Option<()> {
        let (mode, id) = (save.game.mode().id(), save.game.id());
        let new_name = |count| match count {
            1 => format!("{SUBFOLDER}/{mode}.json"),
            2 => format!("{SUBFOLDER}/{mode}-{id}.json"),
            _ => format!("{SUBFOLDER}/{mode}-{id}-{count}.json"),
        };
        let name =
            (self.file_of(save)).map_or_else(|| folder.free_name(new_name), |it| it.name.clone());
        if !self.holds(save) {
            let text = save.to_json();
            folder.store(&name, &text)?;
            self.0.retain(|file| file.name != name);
            let (name, text, save) = (name.clone(), text.into(), save.clone());
            self.0.insert(0, SaveFile { name, text, save });
        }
        let is_double = |file: &SaveFile| file.save.game.id() == id && file.name != name;
        (self.0).retain(|file| !is_double(file) || folder.remove(&file.name).is_none());
        Some(())
    }

    fn holds(&self, save: &Save) -> bool {
        self.file_of(save).is_some_and(|file| file.save == *save)
    }

    fn file_of(&self, save: &Save) -> Option<&SaveFile> {
        let mut files = self.0.iter().filter(|it| it.name != FIRST_RELEASE_FILE);
        files.find(|file| file.save.game.id() == save.game.id())
    }
}
