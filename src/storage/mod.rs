//! Files on disk. `docs/files.md` describes them.

mod folder;
mod progress;
mod saved_game;
mod scores;
mod text;
mod worker;

#[cfg(test)]
mod tests;

use std::fs::File;
use std::io;
use std::path::Path;

pub use self::folder::{Folder, StorageWarning};
pub use self::progress::{Best, Progress};
pub use self::scores::{Entry, League, Scores, Table};
pub use self::worker::StorageWorker;
use crate::game::{Invalid, Record};

/// Why a record could not be read.
#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    TooLarge,
    NotText,
    Invalid(Invalid),
}

pub fn read_record(path: &Path) -> Result<Record, ReadError> {
    let text = text::read(File::open(path).map_err(ReadError::Io)?)?;
    Record::from_json(&text).map_err(ReadError::Invalid)
}
