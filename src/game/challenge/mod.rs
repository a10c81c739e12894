//! A finished game as a short code, for a friend to race against. `docs/files.md` describes the format.

mod code;
mod fault;
mod packed;

pub use self::fault::ChallengeFault;
use self::packed::Packed;
use super::{Ghost, Record, Rival};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    pub code: String,
    /// The game as a friend will get it.
    pub ghost: Ghost,
}

impl Challenge {
    /// It deals the game again, which for a puzzle takes a search.
    ///
    /// It fails for a record that was not played on what its seed or level deals.
    pub fn of(record: &Record) -> Result<Self, ChallengeFault> {
        Self::in_reply_to(None, record)
    }

    /// The same, with the id of the challenge that it answers, if there is one.
    pub fn in_reply_to(theirs: Option<&Ghost>, record: &Record) -> Result<Self, ChallengeFault> {
        if record.move_count() > Ghost::MOST_MOVES {
            return Err(ChallengeFault::TooLong);
        }
        let bytes = Packed::of(record).and_then(|packed| postcard::to_allocvec(&packed).ok());
        let mut bytes = bytes.ok_or(ChallengeFault::OtherBoard)?;
        bytes.extend(theirs.iter().flat_map(|it| (it.id as u32).to_be_bytes()));
        let code = code::write(&bytes);
        let ghost = Self::read(&code).map_err(|fault| match fault {
            ChallengeFault::TooLong => fault,
            _ => ChallengeFault::OtherBoard,
        })?;
        if Ghost::of(record, Rival::Friend).is_none_or(|it| it.finish != ghost.finish) {
            return Err(ChallengeFault::OtherBoard);
        }
        Ok(Self { code, ghost })
    }

    /// The ghost of the challenge in a message.
    pub fn read(text: &str) -> Result<Ghost, ChallengeFault> {
        let bytes = code::read(text)?;
        let (packed, answers, rest) = match postcard::take_from_bytes::<Packed>(&bytes) {
            Ok((packed, [])) => (packed, None, 0),
            Ok((packed, &[a, b, c, d])) => (packed, Some(u32::from_be_bytes([a, b, c, d])), 4),
            _ => return Err(ChallengeFault::Altered),
        };
        let record = packed.play(crc32fast::hash(&bytes[..bytes.len() - rest]).into())?;
        let ghost = Ghost::of(&record, Rival::Friend).ok_or(ChallengeFault::Altered)?;
        let answers = answers.map(u64::from);
        Ok(Ghost { answers, ..ghost })
    }

    /// Whether a text has the start of a code in it.
    pub fn is_in(text: &str) -> bool {
        code::is_in(text)
    }
}

#[cfg(test)]
mod tests;
