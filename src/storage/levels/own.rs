//! One of the player's levels, with its best result and what its file last held.

use super::best::{BestResult, BestResults};
use super::files::{LevelFile, Shelf, best_file, leftovers_file, new_id};
use super::leftovers::LeftoversFile;
use crate::game::{Leftovers, Level, LevelId, MOST_STARS_WITH_HINTS};
use crate::storage::Solved;
use crate::storage::document::Document;
use crate::storage::folder::Folder;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OwnLevel {
    /// The level's name is never part of a path. This is.
    pub id: LevelId,
    pub level: Level,
    pub leftovers: Box<Leftovers>,
    pub(super) leftovers_are_unwritten: bool,
    /// What its file held when last seen. `None` if there was no file.
    pub(super) stored: Option<Level>,
    pub(super) best: BestResults,
    pub(super) best_is_unwritten: bool,
}

impl OwnLevel {
    pub(super) fn new(id: LevelId, level: Level) -> Self {
        Self {
            id,
            level,
            leftovers: Box::default(),
            leftovers_are_unwritten: false,
            stored: None,
            best: BestResults::default(),
            best_is_unwritten: false,
        }
    }

    pub(super) fn from_disk(id: LevelId, level: &Level) -> Self {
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
        Some(with_hints.max(best.score_without_hints().and_then(stars).unwrap_or(0)))
    }

    /// As a puzzle, how it has been solved.
    pub fn solved(&self) -> Option<Solved> {
        let best = self.current_result()?;
        Some(Solved::new(best.score_without_hints().is_none()))
    }

    /// Whether the feat that it has now has been done.
    pub fn has_done_feat(&self) -> bool {
        let done = self.current_result().and_then(BestResult::feat);
        done.is_some() && done == self.level.terms.feat
    }

    /// The id of the record of its best result.
    pub fn best_record(&self) -> Option<u64> {
        self.current_result()?.id
    }

    fn current_result(&self) -> Option<&BestResult> {
        self.best.on(&self.level)
    }

    pub(super) fn is_edited(&self) -> bool {
        self.stored.as_ref() != Some(&self.level)
    }

    /// Whether a file that holds `level` has nothing in it that is new here.
    pub(super) fn has_seen(&self, level: &Level) -> bool {
        self.level == *level || self.stored.as_ref() == Some(level)
    }

    pub(super) fn write_level(&mut self, folder: &mut Folder, shelf: Shelf) -> Option<()> {
        folder.write(&shelf.file(&self.id), self.level.to_string().trim_end())?;
        self.stored = Some(self.level.clone());
        Some(())
    }

    /// Follows the file of leftovers, unless they have changed here.
    pub(super) fn sync_leftovers(&mut self, folder: &mut Folder) -> Option<()> {
        let file = leftovers_file(&self.id);
        let stored: LeftoversFile = folder.load(&file)?;
        if !self.leftovers_are_unwritten {
            *self.leftovers = stored.into();
        } else if self.leftovers.is_empty() {
            folder.remove(&file)?;
        } else {
            folder.store(
                &file,
                &LeftoversFile::from(*self.leftovers.clone()).to_json(),
            )?;
        }
        self.leftovers_are_unwritten = false;
        Some(())
    }

    /// Moves a version that was edited elsewhere to a file of its own, and adds it to `moved`.
    pub(super) fn make_way(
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
        folder.rename(&Shelf::Kept.file(&self.id), &Shelf::Kept.file(&id))?;
        moved.extend(theirs.map(|level| Self::from_disk(id, level)));
        Some(())
    }

    pub(super) fn sync_best(&mut self, folder: &mut Folder) -> Option<()> {
        let on_disk: BestResults = folder.load(&best_file(&self.id))?;
        self.best = on_disk.clone().merged_with(&self.best);
        self.best_is_unwritten = self.best != on_disk;
        if self.best_is_unwritten {
            folder.store(&best_file(&self.id), &self.best.to_json())?;
            self.best_is_unwritten = false;
        }
        Some(())
    }
}
