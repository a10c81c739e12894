//! The levels' files: where they are, and what they were found to hold.

use std::collections::BTreeMap;

use crate::game::{Game, Level, LevelId};
use crate::storage::{Folder, ReadError, StorageWarning};

pub const EXTENSION: &str = "spillway-level";

/// Where a level is. Each shelf has a folder.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Shelf {
    #[default]
    Kept,
    Deleted,
}

impl Shelf {
    const fn subfolder(self) -> &'static str {
        match self {
            Self::Kept => "levels",
            Self::Deleted => "deleted-levels",
        }
    }

    pub(super) fn file(self, id: &str) -> String {
        format!("{}/{id}.{EXTENSION}", self.subfolder())
    }
}

/// What a level's file turned out to hold.
pub(super) enum LevelFile {
    Valid(Box<Level>),
    /// It has a mistake in it, or has a newer format.
    Invalid,
    /// The disk would not say.
    Unreadable,
}

/// The files of one shelf as they were found.
pub(super) struct ShelfFiles {
    /// `None` if their folder is missing.
    pub found: Option<BTreeMap<LevelId, LevelFile>>,
}

impl ShelfFiles {
    fn read(folder: &mut Folder, shelf: Shelf) -> Option<Self> {
        let ids = folder.list(shelf.subfolder(), EXTENSION)?;
        let read = |id: LevelId| {
            let file = shelf.file(&id);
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

    pub fn get(&self, id: &str) -> Option<&LevelFile> {
        self.found.as_ref()?.get(id)
    }

    /// Those that hold a level.
    pub fn levels(&self) -> impl Iterator<Item = (&LevelId, &Level)> {
        let files = self.found.iter().flatten();
        files.filter_map(|(id, file)| match file {
            LevelFile::Valid(level) => Some((id, &**level)),
            LevelFile::Invalid | LevelFile::Unreadable => None,
        })
    }
}

/// The files of both shelves.
pub struct LevelFiles {
    pub(super) kept: ShelfFiles,
    pub(super) deleted: ShelfFiles,
}

impl LevelFiles {
    pub fn read(folder: &mut Folder) -> Option<Self> {
        Some(Self {
            kept: ShelfFiles::read(folder, Shelf::Kept)?,
            deleted: ShelfFiles::read(folder, Shelf::Deleted)?,
        })
    }
}

pub fn new_id() -> LevelId {
    Game::id_from(rand::random()).to_string()
}

/// It stays there while its level is deleted.
pub(super) fn best_file(id: &str) -> String {
    format!("{}/{id}.json", Shelf::Kept.subfolder())
}

/// It too stays there while its level is deleted.
pub(super) fn leftovers_file(id: &str) -> String {
    format!("{}/{id}.leftovers.json", Shelf::Kept.subfolder())
}
