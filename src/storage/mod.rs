//! Files on disk. `docs/files.md` describes them.
//!
//! Nothing is deleted until its replacement is on disk. A failed write is tried again. The
//! [`Store`] holds everything in memory, and only its syncs write.

mod career;
mod disk;
mod document;
mod folder;
mod levels;
mod memo;
mod opening;
mod progress;
mod resets;
mod saves;
mod scores;
mod store;
mod text;
mod warning;
mod worker;

#[cfg(test)]
pub mod tests;

use std::io::{self, Read};

pub use self::career::{Career, Sample};
pub use self::folder::{Folder, replay_file};
pub use self::levels::{
    EXTENSION as LEVEL_EXTENSION, LevelLibrary, OwnLevel, Shelf, new_id as new_level_id,
};
pub use self::opening::{FileKind, Opened, REPLAY_EXTENSION, is_hidden_by_sandbox, read_any};
pub use self::progress::{Best, BestSolution, Progress, RunResult, Runs, Solved};
pub use self::scores::{Entry, League, Scores, Table};
pub use self::store::{Change, Reach, Section, Store, Unwritten};
pub use self::warning::StorageWarning;
pub use self::worker::StorageWorker;
use crate::game::{
    Challenge, ChallengeFault, Invalid, Level, LevelError, Outcome, Record, level_set,
};

/// Why a record, a level or a challenge could not be read.
#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    TooLarge,
    NotText,
    Invalid(Invalid),
    InvalidLevel(LevelError),
    InvalidChallenge(ChallengeFault),
}

/// Reads a record from a source that may have failed to open.
pub fn read_record(source: io::Result<impl Read>) -> Result<Record, ReadError> {
    Record::from_json(&read_text(source)?).map_err(ReadError::Invalid)
}

/// Reads a record or a challenge for its result alone.
pub fn read_outcome(source: io::Result<impl Read>) -> Result<Outcome, ReadError> {
    let text = read_text(source)?;
    match Record::with_outcome_from_json(&text) {
        Ok((_, outcome)) => Ok(outcome),
        Err(fault) => match Challenge::read(&text) {
            Ok(challenge) => Ok(challenge.ghost.record().outcome()),
            Err(ChallengeFault::Missing) => Err(ReadError::Invalid(fault)),
            Err(fault) => Err(ReadError::InvalidChallenge(fault)),
        },
    }
}

/// Reads one or more levels that somebody has sent.
pub fn read_levels(source: io::Result<impl Read>) -> Result<Vec<Level>, ReadError> {
    level_set::read(&read_text(source)?).map_err(ReadError::InvalidLevel)
}

fn read_text(source: io::Result<impl Read>) -> Result<String, ReadError> {
    text::decode(&source.and_then(text::read_bytes).map_err(ReadError::Io)?)
}
