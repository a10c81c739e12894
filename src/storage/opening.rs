//! Whatever the player pastes, drops or opens: levels, a record or a challenge.

use std::io::{self, Read};
use std::path::Path;

use super::{LEVEL_EXTENSION, ReadError, read_text};
use crate::config::APP_ID;
use crate::game::{Challenge, ChallengeFault, Fault, Level, LevelFault, Record, level_set};

pub const REPLAY_EXTENSION: &str = "spillway-replay";

pub enum Opened {
    Record(Record),
    Levels(Vec<Level>),
    Challenge(Challenge),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Record,
    Level,
    Challenge,
}

impl FileKind {
    /// What a file that could not be read was meant to be, if its fault or its name tells.
    pub fn meant(name: &str, error: &ReadError) -> Option<Self> {
        match error {
            ReadError::Invalid(_) => Some(Self::Record),
            ReadError::InvalidLevel(_) => Some(Self::Level),
            ReadError::InvalidChallenge(ChallengeFault::Missing) => None,
            ReadError::InvalidChallenge(_) => Some(Self::Challenge),
            _ => Self::of_name(name),
        }
    }

    fn of_name(name: &str) -> Option<Self> {
        match &*Path::new(name).extension()?.to_str()?.to_lowercase() {
            REPLAY_EXTENSION | "json" => Some(Self::Record),
            LEVEL_EXTENSION => Some(Self::Level),
            _ => None,
        }
    }
}

/// Goes by the text, as a file may have any name. The name only helps to choose which fault to tell.
pub fn read_any(name: &str, source: io::Result<impl Read>) -> Result<Opened, ReadError> {
    let text = read_text(source)?;
    let challenge_fault = match Challenge::read(&text) {
        Ok(challenge) => return Ok(Opened::Challenge(challenge)),
        Err(fault) => fault,
    };
    let (level_fault, record_fault) = match (level_set::read(&text), Record::from_json(&text)) {
        (Ok(levels), _) => return Ok(Opened::Levels(levels)),
        (_, Ok(record)) => return Ok(Opened::Record(record)),
        (Err(level_fault), Err(record_fault)) => (level_fault, record_fault),
    };
    let is_talk = matches!(
        level_fault.fault,
        LevelFault::UnknownLine | LevelFault::Other(Fault::Empty)
    );
    Err(match likely_kind(name, &text) {
        _ if challenge_fault != ChallengeFault::Missing => {
            ReadError::InvalidChallenge(challenge_fault)
        }
        Some(FileKind::Record) => ReadError::Invalid(record_fault),
        None if is_talk => ReadError::InvalidChallenge(challenge_fault),
        _ => ReadError::InvalidLevel(level_fault),
    })
}

fn likely_kind(name: &str, text: &str) -> Option<FileKind> {
    let has_line_starting = |start| {
        text.lines()
            .any(|line| line.trim_start().starts_with(start))
    };
    if has_line_starting("{") {
        Some(FileKind::Record)
    } else if text.contains("+-") {
        Some(FileKind::Level)
    } else {
        FileKind::of_name(name)
    }
}

/// Whether a file that the player named may well exist, outside the Flatpak's sandbox.
pub fn is_hidden_by_sandbox(error: &ReadError) -> bool {
    matches!(error, ReadError::Io(error) if error.kind() == io::ErrorKind::NotFound)
        && std::env::var_os("FLATPAK_ID").is_some_and(|id| id == APP_ID)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_file_is_blamed_as_what_it_was_meant_to_be() {
        use FileKind::{Challenge, Level, Record};
        let cases: [(&str, &[u8], _); 15] = [
            (
                "a.spillway-level",
                b"name Ditch\nneeds three\n",
                Some(Level),
            ),
            ("a.txt", b"name {Ditch}\nneeds 1\n+---+\n", Some(Level)),
            ("a.json", b"needs three\n+---+\n", Some(Level)),
            ("a", b"needs three", Some(Level)),
            ("A.SPILLWAY-LEVEL", b"name Caf\xe9\n", Some(Level)),
            ("a.spillway-level", b"", Some(Level)),
            ("a.spillway-replay", b"", Some(Record)),
            ("a.json", b"[1, 2]", Some(Record)),
            ("a.txt", b"Look:\n```\n{\"mode\": \"+-\"", Some(Record)),
            ("a.spillway-level", b" {\"format\": 1", Some(Record)),
            ("a.spillway-replay", b"\xe9", Some(Record)),
            ("a.txt", b"Beat this!\nSPW1AAB3dGhl", Some(Challenge)),
            ("a.txt", b"See you at eight", None),
            ("a.txt", b"", None),
            ("a.png", b"\x89PNG", None),
        ];
        for (name, bytes, kind) in cases {
            let error = read_any(name, Ok(bytes)).err().expect(name);
            assert_eq!(FileKind::meant(name, &error), kind, "{name}: {error:?}");
        }
    }
}
