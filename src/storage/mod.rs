//! Files on disk. `docs/files.md` describes them.
//!
//! There is one rule: nothing is deleted until what replaces it is on disk, and what is in memory
//! is written whenever the disk is behind it. The [`Store`] is what is in memory, and
//! [`Store::sync`] is the only code that writes.

mod disk;
mod folder;
mod lenient;
mod progress;
mod saves;
mod scores;
mod store;
mod text;
mod worker;

#[cfg(test)]
mod tests;

use std::io::{self, Read};

pub use self::folder::{Folder, StorageWarning};
pub use self::progress::{Best, Progress};
pub use self::scores::{Entry, League, Scores, Table};
pub use self::store::{Change, Section, Store, Unwritten};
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

/// Reads a record from a source that may have failed to open.
pub fn read_record(source: io::Result<impl Read>) -> Result<Record, ReadError> {
    let bytes = source.and_then(text::read_bytes).map_err(ReadError::Io)?;
    Record::from_json(&text::decode(&bytes)?).map_err(ReadError::Invalid)
}
