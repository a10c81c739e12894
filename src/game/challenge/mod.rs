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
        if record.move_count() > Ghost::MOST_MOVES {
            return Err(ChallengeFault::TooLong);
        }
        let bytes = Packed::of(record).and_then(|packed| postcard::to_allocvec(&packed).ok());
        let code = code::write(&bytes.ok_or(ChallengeFault::OtherBoard)?);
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
        let Ok((packed, [])) = postcard::take_from_bytes::<Packed>(&bytes) else {
            return Err(ChallengeFault::Altered);
        };
        let record = packed.play(crc32fast::hash(&bytes).into())?;
        Ghost::of(&record, Rival::Friend).ok_or(ChallengeFault::Altered)
    }

    /// Whether a text has the start of a code in it.
    pub fn is_in(text: &str) -> bool {
        code::is_in(text)
    }
}

#[cfg(test)]
mod tests;
