//! The player's own levels: `levels/ID.spillway-level`, with the best result in `levels/ID.json`.
//!
//! A person or another copy of the program may change these files at any time. So each level
//! remembers what its file last held, and a sync can tell whose change is new.

use std::collections::BTreeMap;

use super::folder::{Document, Folder, StorageWarning};
use super::level_best::BestResult;
use super::level_order::LevelOrder;
use super::{ReadError, Solved};
use crate::game::{Game, Level, LevelId, MOST_STARS_WITH_HINTS};

pub const EXTENSION: &str = "spillway-level";
const SUBFOLDER: &str = "levels";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OwnLevel {
    /// The level's name is never part of a path. This is.
    pub id: LevelId,
    pub level: Level,
    /// What its file held when last seen. `None` if there was no file.
    stored: Option<Level>,
    best: Option<BestResult>,
    best_is_unwritten: bool,
}

impl OwnLevel {
    fn new(id: LevelId, level: Level) -> Self {
        Self {
            id,
            level,
            stored: None,
            best: None,
            best_is_unwritten: false,
        }
    }

    fn from_disk(id: LevelId, level: &Level) -> Self {
        Self {
            stored: Some(level.clone()),
            ..Self::new(id, level.clone())
        }
    }

    /// The best winning score on the level as it is now.
    pub fn best(&self) -> Option<i64> {
        Some(self.current_result()?.score)
    }

    /// The most stars that any win has earned, by the level's scores for them as they are now.
    pub fn stars(&self) -> Option<u32> {
        let best = self.current_result()?;
        let stars = |score| self.level.terms.stars(score);
        let with_hints = stars(best.score)?.min(MOST_STARS_WITH_HINTS);
        Some(with_hints.max(best.score_without_hints.and_then(stars).unwrap_or(0)))
    }

    /// How it has been solved, if it is a puzzle.
    pub fn solved(&self) -> Option<Solved> {
        let best = self.current_result().filter(|_| self.level.is_puzzle())?;
        Some(Solved::new(best.score_without_hints.is_none()))
    }

    fn current_result(&self) -> Option<&BestResult> {
        self.best
            .as_ref()
            .filter(|best| best.level.plays_like(&self.level))
    }

    fn is_edited(&self) -> bool {
        self.stored.as_ref() != Some(&self.level)
    }

    /// Whether a file that holds `level` has nothing in it that is new here.
    fn has_seen(&self, level: &Level) -> bool {
        self.level == *level || self.stored.as_ref() == Some(level)
    }

    /// Takes in another result, from disk or from a game. The better of each score stays.
    fn merge_best(&mut self, other: Option<BestResult>) {
        let rank = |best: &BestResult| (best.level.plays_like(&self.level), best.score);
        let both = Vec::from_iter(self.best.take().into_iter().chain(other));
        self.best = both.iter().max_by_key(|best| rank(best)).map(|best| {
            let alike = both
                .iter()
                .filter(|other| other.level.plays_like(&best.level));
            BestResult {
                score_without_hints: alike.filter_map(|other| other.score_without_hints).max(),
                ..best.clone()
            }
        });
    }

    fn write_level(&mut self, folder: &mut Folder) -> Option<()> {
        folder.write(&level_file(&self.id), self.level.to_string().trim_end())?;
        self.stored = Some(self.level.clone());
        Some(())
    }

    /// Moves a version that was edited elsewhere to a file of its own, and adds it to `moved`.
    fn make_way(
        &self,
        folder: &mut Folder,
        file: Option<&LevelFile>,
        moved: &mut Vec<Self>,
    ) -> Option<()> {
        let theirs = match file {
            None => return Some(()),
            Some(LevelFile::Valid(level)) if self.has_seen(level) => return Some(()),
            Some(LevelFile::Valid(level)) => Some(level),
            Some(LevelFile::Invalid) => None,
            Some(LevelFile::Unreadable) => return None,
        };
        let id = new_id();
        folder.rename(&level_file(&self.id), &level_file(&id))?;
        moved.extend(theirs.map(|level| Self::from_disk(id, level)));
        Some(())
    }

    fn sync_best(&mut self, folder: &mut Folder) -> Option<()> {
        let on_disk: Option<BestResult> = folder.load(&best_file(&self.id))?;
        self.merge_best(on_disk.clone());
        self.best_is_unwritten = self.best != on_disk;
        if self.best_is_unwritten {
            folder.write(&best_file(&self.id), &self.best.to_json()?)?;
            self.best_is_unwritten = false;
        }
        Some(())
    }
}

#[derive(Debug, Clone, Default)]
pub struct LevelLibrary {
    /// In the player's order.
    levels: Vec<OwnLevel>,
    order_is_unwritten: bool,
    /// Levels whose files are yet to be removed.
    deleted: Vec<OwnLevel>,
}

impl LevelLibrary {
    pub(super) fn open(folder: &mut Folder) -> Self {
        let mut library = Self::default();
        if let Some(files) = LevelFiles::read(folder) {
            library.take_in(&files);
        }
        for own in &mut library.levels {
            own.best = folder.load(&best_file(&own.id)).flatten();
        }
        let order: LevelOrder = folder.load(LevelOrder::FILE).unwrap_or_default();
        order.sort(&mut library.levels, |own| &own.id);
        library
    }

    pub fn all(&self) -> &[OwnLevel] {
        &self.levels
    }

    pub fn get(&self, id: &str) -> Option<&OwnLevel> {
        self.levels.iter().find(|own| own.id == id)
    }

    /// Adds a level, or changes it. `before` is the version that the change was made to.
    pub(super) fn put(&mut self, id: LevelId, before: Option<Level>, after: Level) {
        let Some(own) = self.levels.iter_mut().find(|own| own.id == id) else {
            return self.levels.push(OwnLevel::new(id, after));
        };
        if before.as_ref() != Some(&own.level) {
            // A sync has brought in a version that the change knew nothing of. Both must stay.
            own.stored = before;
        }
        own.level = after;
    }

    pub fn ids(&self) -> Vec<LevelId> {
        self.levels.iter().map(|own| own.id.clone()).collect()
    }

    pub(super) fn reorder(&mut self, ids: Vec<LevelId>) {
        LevelOrder(ids).sort(&mut self.levels, |own| &own.id);
        self.order_is_unwritten = true;
    }

    pub(super) fn delete(&mut self, id: &str) {
        self.deleted
            .extend(self.levels.extract_if(.., |own| own.id == id));
    }

    /// Keeps a finished game's score if it is the best win on its level.
    pub(super) fn note(&mut self, game: &Game) {
        let own = self
            .levels
            .iter_mut()
            .find(|own| Some(&own.id) == game.own_level());
        if let Some(own) = own
            && game.round().is_passed()
            && game.is_on(&own.level)
        {
            own.merge_best(Some(BestResult {
                score: game.score(),
                score_without_hints: (!game.is_hinted()).then(|| game.score()),
                level: own.level.clone(),
            }));
            own.best_is_unwritten = true;
        }
    }

    /// Whether the disk has all that this game may have earned.
    pub(super) fn has_written_result_of(&self, game: &Game) -> bool {
        let own = game.own_level().and_then(|id| self.get(id));
        own.is_none_or(|own| !own.best_is_unwritten && own.stored.is_some())
    }

    pub(super) fn has_unwritten_changes(&self) -> bool {
        self.order_is_unwritten
            || !self.deleted.is_empty()
            || self.levels.iter().any(OwnLevel::is_edited)
    }

    /// Follows what has been added, changed or removed on disk, unless it was edited here too.
    pub(super) fn take_in(&mut self, files: &LevelFiles) {
        let Some(found) = &files.found else {
            // Nobody deletes a level by deleting the whole folder, so all are written again.
            return self.levels.iter_mut().for_each(|own| own.stored = None);
        };
        self.levels
            .retain(|own| own.is_edited() || found.contains_key(&own.id));
        for (id, file) in found {
            let LevelFile::Valid(level) = file else {
                continue;
            };
            let is_deleted = |own: &OwnLevel| own.id == *id && own.has_seen(level);
            match self.levels.iter_mut().find(|own| own.id == *id) {
                Some(own) if own.is_edited() && own.level != **level => {}
                Some(own) => {
                    own.level = Level::clone(level);
                    own.stored = Some(own.level.clone());
                }
                None if self.deleted.iter().any(is_deleted) => {}
                None => self.levels.push(OwnLevel::from_disk(id.clone(), level)),
            }
        }
    }

    /// Writes the edits and the best results, and removes the files of deleted levels.
    pub(super) fn write(&mut self, folder: &mut Folder, files: &LevelFiles) {
        let mut moved = Vec::new();
        for own in &mut self.levels {
            if own.is_edited()
                && own
                    .make_way(folder, files.get(&own.id), &mut moved)
                    .is_some()
            {
                own.write_level(folder);
            }
            own.sync_best(folder);
        }
        self.levels.append(&mut moved);
        self.deleted
            .retain(|own| remove_files(own, folder, files.get(&own.id)).is_none());
        self.sync_order(folder);
    }

    /// Follows the order on disk, unless the player has changed it here.
    fn sync_order(&mut self, folder: &mut Folder) -> Option<()> {
        let stored: LevelOrder = folder.load(LevelOrder::FILE)?;
        if !self.order_is_unwritten {
            stored.sort(&mut self.levels, |own| &own.id);
        }
        let order = LevelOrder(self.ids());
        if order != stored && order.0.len() > 1 {
            folder.write(LevelOrder::FILE, &order.to_json()?)?;
        }
        self.order_is_unwritten = false;
        Some(())
    }
}

/// Removes a deleted level's files, unless they have been changed elsewhere.
fn remove_files(own: &OwnLevel, folder: &mut Folder, file: Option<&LevelFile>) -> Option<()> {
    match file {
        None => {}
        Some(LevelFile::Valid(level)) if own.has_seen(level) => {
            folder.remove(&level_file(&own.id))?
        }
        Some(LevelFile::Valid(_) | LevelFile::Invalid) => return Some(()),
        Some(LevelFile::Unreadable) => return None,
    }
    folder.remove(&best_file(&own.id))
}

/// What a level's file turned out to hold.
enum LevelFile {
    Valid(Box<Level>),
    /// It has a mistake in it, or is from a newer release.
    Invalid,
    /// The disk would not say.
    Unreadable,
}

/// The levels' files as they were found.
pub(super) struct LevelFiles {
    /// `None` if their folder is missing.
    found: Option<BTreeMap<LevelId, LevelFile>>,
}

impl LevelFiles {
    pub(super) fn read(folder: &mut Folder) -> Option<Self> {
        let ids = folder.list(SUBFOLDER, EXTENSION)?;
        let read = |id: LevelId| {
            let file = level_file(&id);
            let contents = match folder.read_level(&file) {
                Ok(level) => LevelFile::Valid(level.into()),
                Err(error) => {
                    let is_io = matches!(error, ReadError::Io(_));
                    folder
                        .warnings
                        .push(StorageWarning::BadLevel { file, error });
                    if is_io {
                        LevelFile::Unreadable
                    } else {
                        LevelFile::Invalid
                    }
                }
            };
            (id, contents)
        };
        Some(Self {
            found: ids.map(|ids| ids.into_iter().map(read).collect()),
        })
    }

    fn get(&self, id: &str) -> Option<&LevelFile> {
        self.found.as_ref()?.get(id)
    }
}

pub fn new_id() -> LevelId {
    Game::id_from(rand::random()).to_string()
}

fn level_file(id: &str) -> String {
    format!("{SUBFOLDER}/{id}.{EXTENSION}")
}

fn best_file(id: &str) -> String {
    format!("{SUBFOLDER}/{id}.json")
}
