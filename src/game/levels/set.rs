//! Several levels as one text, in the form of the campaign's chapter files.

use super::text::read_level;
use super::{Level, LevelError, LevelFault, pasted};
use crate::game::Fault;

/// As many as come in at once.
pub const MOST_LEVELS: usize = 200;

/// Reads every level in a text, which may have talk round them. There is at least one.
pub fn read(text: &str) -> Result<Vec<Level>, LevelError> {
    if text.len() > Level::MOST_BYTES {
        return Err(LevelFault::TooLong.on(1));
    }
    let levels = pasted::split(text)?.levels;
    if levels.is_empty() {
        return Err(LevelFault::Other(Fault::Empty).on(1));
    }
    if let Some(extra) = levels.get(MOST_LEVELS) {
        return Err(LevelFault::TooManyLevels.on(extra.first_line()));
    }
    levels.iter().map(read_level).collect()
}

/// The levels, numbered from 1, with a blank line between them.
pub fn write(levels: &[Level]) -> String {
    let numbered = (1..).zip(levels).map(|(number, level)| Level {
        number,
        ..level.clone()
    });
    Vec::from_iter(numbered.map(|level| level.to_string())).join("\n")
}

/// The same in a code fence, without which a chat would take the gaps' `~` for strikethrough.
pub fn write_for_chat(levels: &[Level]) -> String {
    format!("```\n{}```\n", write(levels))
}
