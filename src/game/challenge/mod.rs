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
    /// In a reply, the id of the challenge that it answers.
    pub answers: Option<u64>,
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
        let challenge = Self::read(&code::write(&bytes)).map_err(|fault| match fault {
            ChallengeFault::TooLong => fault,
            _ => ChallengeFault::OtherBoard,
        })?;
        if Ghost::of(record, Rival::Friend).is_none_or(|it| it.finish != challenge.ghost.finish) {
            return Err(ChallengeFault::OtherBoard);
        }
        Ok(challenge)
    }

    /// The challenge in a message. It plays the whole game.
    pub fn read(text: &str) -> Result<Self, ChallengeFault> {
        let bytes = code::read(text)?;
        let (packed, id, answers) = unpack(&bytes)?;
        let ghost = Ghost::of(&packed.play(id)?, Rival::Friend).ok_or(ChallengeFault::Altered)?;
        let code = code::write(&bytes);
        Ok(Self {
            code,
            ghost,
            answers,
        })
    }

    /// The id that a code's ghost would have, without playing its game.
    pub fn id_of(code: &str) -> Option<u64> {
        Some(unpack(&code::read(code).ok()?).ok()?.1)
    }

    /// Whether a text has the start of a code in it.
    pub fn is_in(text: &str) -> bool {
        code::is_in(text)
    }
}

/// The game, its id, and the id of the one that it answers.
fn unpack(bytes: &[u8]) -> Result<(Packed, u64, Option<u64>), ChallengeFault> {
    let (packed, rest) = postcard::take_from_bytes(bytes).or(Err(ChallengeFault::Altered))?;
    let answers = match *rest {
        [] => None,
        [a, b, c, d] => Some(u32::from_be_bytes([a, b, c, d]).into()),
        _ => return Err(ChallengeFault::Altered),
    };
    let id = crc32fast::hash(&bytes[..bytes.len() - rest.len()]);
    Ok((packed, id.into(), answers))
}

#[cfg(test)]
mod tests;
