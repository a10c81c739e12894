//! What can go wrong in the data folder.

use std::io;
use std::path::PathBuf;

use super::ReadError;

/// Something that the player should be told. Play goes on regardless.
#[derive(Debug)]
pub enum StorageWarning {
    /// A damaged file has been replaced by its last good copy.
    SetAside {
        file: String,
        copy: PathBuf,
    },
    /// A damaged file that has no good copy. It is left alone.
    Damaged {
        path: PathBuf,
        error: ReadError,
    },
    Newer {
        file: String,
    },
    /// A level's file that cannot be used. It is left alone.
    BadLevel {
        file: String,
        error: ReadError,
    },
    Io(io::Error),
    /// A bug ended a sync.
    Panicked,
}

impl StorageWarning {
    /// Whether it is about the disk or the program, and not about what one file holds.
    pub fn is_failure(&self) -> bool {
        matches!(self, Self::Io(_) | Self::Panicked)
    }
}
