//! The player's own levels, their order, and those that were deleted and can be restored.
//!
//! A person or another copy of the program may change their files at any time. So each level
//! remembers what its file last held, and a sync can tell whose change is new.

mod best;
mod files;
mod leftovers;
mod order;
mod own;

use std::collections::{HashMap, HashSet};

use self::best::BestResult;
pub(super) use self::files::LevelFiles;
pub use self::files::{EXTENSION, Shelf, new_id};
use self::files::{LevelFile, ShelfFiles, best_file, leftovers_file};
use self::order::LevelOrder;
pub use self::own::OwnLevel;
use super::document::Document;
use super::folder::Folder;
use crate::game::{Game, Leftovers, Level, LevelId};

#[derive(Debug, Clone, Default)]
pub struct LevelLibrary {
    /// In the player's order.
    levels: Vec<OwnLevel>,
    deleted: Vec<OwnLevel>,
    /// It also has the places of levels that are deleted, or whose files have a mistake.
    order: LevelOrder,
    order_is_unwritten: bool,
    /// Deleted levels whose files are yet to be removed from among the kept.
    leaving: Vec<OwnLevel>,
    /// Levels that were restored or erased, whose files are yet to be removed from among the deleted.
    no_longer_deleted: Vec<LevelId>,
}

impl LevelLibrary {
    pub(super) fn open(folder: &mut Folder) -> Self {
        let mut library = Self::default();
        if let Some(files) = LevelFiles::read(folder) {
            library.take_in(&files);
        }
        for own in library.levels.iter_mut().chain(&mut library.deleted) {
            own.sync_best(folder);
            own.sync_leftovers(folder);
        }
        library.arrange(folder.load(LevelOrder::FILE).unwrap_or_default());
        library
    }

    pub fn all(&self) -> &[OwnLevel] {
        &self.levels
    }

    pub fn on(&self, shelf: Shelf) -> &[OwnLevel] {
        match shelf {
            Shelf::Kept => &self.levels,
            Shelf::Deleted => &self.deleted,
        }
    }

    pub fn ids(&self, shelf: Shelf) -> Vec<LevelId> {
        self.on(shelf).iter().map(|own| own.id.clone()).collect()
    }

    /// Those of `ids` that are on a shelf, in its order.
    pub fn among(&self, shelf: Shelf, ids: &[LevelId]) -> impl Iterator<Item = &OwnLevel> {
        self.on(shelf).iter().filter(|own| ids.contains(&own.id))
    }

    pub fn get(&self, id: &str) -> Option<&OwnLevel> {
        find(&self.levels, id)
    }

    pub fn is_deleted(&self, id: &str) -> bool {
        find(&self.deleted, id).is_some() && self.get(id).is_none()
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

    pub(super) fn put_leftovers(&mut self, id: &str, leftovers: Box<Leftovers>) {
        if let Some(own) = self.levels.iter_mut().find(|own| own.id == id) {
            own.leftovers = leftovers;
            own.leftovers_are_unwritten = true;
        }
    }

    pub(super) fn reorder(&mut self, ids: Vec<LevelId>) {
        let mut order = LevelOrder { ids };
        order.fill_from(&self.order);
        self.arrange(order);
        self.order_is_unwritten = true;
    }

    pub(super) fn delete(&mut self, ids: &[LevelId]) {
        // A level that has only just been added needs a place to come back to.
        self.arrange(self.order.clone());
        for own in take(&mut self.levels, ids) {
            // It may have come back with an edit from elsewhere. The first version stays too.
            if let Some(earlier) = self.deleted.iter_mut().find(|it| it.id == own.id) {
                *earlier = OwnLevel::new(new_id(), earlier.level.clone());
            }
            self.no_longer_deleted.retain(|id| *id != own.id);
            self.deleted.push(OwnLevel {
                stored: None,
                ..own.clone()
            });
            self.leaving.push(own);
        }
    }

    /// Puts deleted levels back in their places. One whose id is in use again gets another.
    pub(super) fn restore(&mut self, ids: &[LevelId]) {
        for mut own in take(&mut self.deleted, ids) {
            self.no_longer_deleted.push(own.id.clone());
            let unremoved = take(&mut self.leaving, std::slice::from_ref(&own.id)).pop();
            own.stored = unremoved.and_then(|it| it.stored);
            if self.get(&own.id).is_some() {
                own = OwnLevel::new(new_id(), own.level);
            }
            self.levels.push(own);
        }
        self.arrange(self.order.clone());
    }

    /// Does away with deleted levels for good.
    pub(super) fn erase(&mut self, ids: &[LevelId]) {
        let erased = take(&mut self.deleted, ids);
        self.no_longer_deleted
            .extend(erased.into_iter().map(|own| own.id));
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
            own.best.add(BestResult::of(game, own.level.clone()));
            own.best_is_unwritten = true;
        }
    }

    /// The ids of the best results whose records are kept.
    pub(super) fn records(&self) -> impl Iterator<Item = u64> {
        let all = self.levels.iter().chain(&self.deleted);
        all.flat_map(|own| own.best.records())
    }

    /// Whether the disk has all that this game may have earned.
    pub(super) fn has_written_result_of(&self, game: &Game) -> bool {
        let own = game.own_level().and_then(|id| self.get(id));
        own.is_none_or(|own| !own.best_is_unwritten && own.stored.is_some())
    }

    pub(super) fn has_unwritten_changes(&self) -> bool {
        self.order_is_unwritten
            || !self.leaving.is_empty()
            || !self.no_longer_deleted.is_empty()
            || self.levels.iter().any(OwnLevel::is_edited)
            || self.levels.iter().any(|own| own.leftovers_are_unwritten)
    }

    /// Follows what has been added, changed or removed on disk, unless it was edited here too.
    pub(super) fn take_in(&mut self, files: &LevelFiles) {
        drop_missing(&mut self.levels, &files.kept);
        let ids = self.levels.iter().map(|own| own.id.clone());
        let places: HashMap<_, _> = ids.zip(0..).collect();
        for (id, level) in files.kept.levels() {
            let is_leaving = |own: &OwnLevel| own.id == *id && own.has_seen(level);
            match places.get(id).map(|place| &mut self.levels[*place]) {
                Some(own) if own.is_edited() && own.level != *level => {}
                Some(own) => {
                    own.level = level.clone();
                    own.stored = Some(level.clone());
                }
                None if self.leaving.iter().any(is_leaving) => {}
                None => self.levels.push(OwnLevel::from_disk(id.clone(), level)),
            }
        }
        self.take_in_deleted(&files.deleted);
    }

    fn take_in_deleted(&mut self, files: &ShelfFiles) {
        for own in &mut self.deleted {
            if files.get(&own.id).is_none() && find(&self.leaving, &own.id).is_some() {
                own.stored = None;
            }
        }
        drop_missing(&mut self.deleted, files);
        for (id, level) in files.levels() {
            if find(&self.deleted, id).is_none() && !self.no_longer_deleted.contains(id) {
                self.deleted.push(OwnLevel::from_disk(id.clone(), level));
            }
        }
        // A crash in the middle of a move leaves a level on both shelves.
        let is_kept = |own: &&OwnLevel| self.get(&own.id).is_some_and(|it| it.level == own.level);
        let doubles = self.deleted.iter().filter(is_kept);
        self.erase(&Vec::from_iter(doubles.map(|own| own.id.clone())));
    }

    /// Writes the order, the edits and the best results, and moves files between the shelves.
    ///
    /// The order comes first, so that whichever levels a crash leaves are in it.
    pub(super) fn write(&mut self, folder: &mut Folder, files: &LevelFiles) {
        self.sync_order(folder, files);
        let mut moved = Vec::new();
        for own in &mut self.levels {
            // The leftovers come first, as they hold what the edit takes out of the level's file.
            own.sync_leftovers(folder);
            if own.is_edited()
                && own
                    .make_way(folder, files.kept.get(&own.id), &mut moved)
                    .is_some()
            {
                own.write_level(folder, Shelf::Kept);
            }
            own.sync_best(folder);
        }
        self.levels.append(&mut moved);
        self.write_deleted(folder, files);
    }

    /// A file leaves one shelf only once the other has it.
    fn write_deleted(&mut self, folder: &mut Folder, files: &LevelFiles) -> Option<()> {
        for own in &mut self.deleted {
            own.sync_best(folder);
            own.sync_leftovers(folder);
            if own.is_edited() {
                own.write_level(folder, Shelf::Deleted)?;
            }
        }
        self.leaving
            .retain(|own| remove_kept_file(own, folder, files.kept.get(&own.id)).is_none());
        if !self.levels.iter().any(OwnLevel::is_edited) {
            let levels = &self.levels;
            self.no_longer_deleted.retain(|id| {
                let is_erased = find(levels, id).is_none();
                let beside = [best_file(id), leftovers_file(id)];
                let beside = beside.into_iter().filter(|_| is_erased);
                let mut files = beside.chain([Shelf::Deleted.file(id)]);
                files.any(|file| folder.remove(&file).is_none())
            });
        }
        Some(())
    }

    /// Follows the order on disk, unless the player has changed it here.
    fn sync_order(&mut self, folder: &mut Folder, files: &LevelFiles) -> Option<()> {
        let stored: LevelOrder = folder.load(LevelOrder::FILE)?;
        let (mut order, other) = if self.order_is_unwritten {
            (self.order.clone(), &stored)
        } else {
            (stored.clone(), &self.order)
        };
        order.fill_from(other);
        let known = self.levels.iter().chain(&self.deleted);
        let known: HashSet<_> = known.map(|own| &own.id).collect();
        order
            .ids
            .retain(|id| known.contains(id) || files.kept.get(id).is_some());
        self.arrange(order);
        if self.order != stored && self.order.ids.len() > 1 {
            folder.store(LevelOrder::FILE, &self.order.to_json())?;
        }
        self.order_is_unwritten = false;
        Some(())
    }

    /// Takes `order` for its own, with any level that it lacks at the end.
    fn arrange(&mut self, mut order: LevelOrder) {
        order.append(self.levels.iter().map(|own| &own.id));
        order.sort(&mut self.levels, |own| &own.id);
        order.sort(&mut self.deleted, |own| &own.id);
        self.order = order;
    }
}

fn find<'a>(levels: &'a [OwnLevel], id: &str) -> Option<&'a OwnLevel> {
    levels.iter().find(|own| own.id == id)
}

fn take(levels: &mut Vec<OwnLevel>, ids: &[LevelId]) -> Vec<OwnLevel> {
    levels.extract_if(.., |own| ids.contains(&own.id)).collect()
}

/// Lets go of the levels whose files have been removed, unless they have an edit to write.
fn drop_missing(levels: &mut Vec<OwnLevel>, files: &ShelfFiles) {
    if files.found.is_none() {
        // Nobody deletes a level by deleting the whole folder, so all are written again.
        for own in levels.iter_mut() {
            own.stored = None;
            own.leftovers_are_unwritten = !own.leftovers.is_empty();
        }
    }
    levels.retain(|own| own.is_edited() || files.get(&own.id).is_some());
}

/// Removes a deleted level's file, unless it has been changed elsewhere.
fn remove_kept_file(own: &OwnLevel, folder: &mut Folder, file: Option<&LevelFile>) -> Option<()> {
    match file {
        Some(LevelFile::Valid(level)) if own.has_seen(level) => {
            folder.remove(&Shelf::Kept.file(&own.id))
        }
        None | Some(LevelFile::Valid(_) | LevelFile::Invalid) => Some(()),
        Some(LevelFile::Unreadable) => None,
    }
}
