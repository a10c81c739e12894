//! Reads JSON as people really save it, and says where it is wrong.
//!
//! What chats and other programs add is taken out. It turns into spaces, so a fault keeps its line and column.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use super::{Fault, Invalid, Location};

/// Far more than a record needs, and far less than could exhaust a stack.
const MAX_DEPTH: usize = 64;
const FENCE: &str = "```";

/// The JSON in `text`, without a Markdown code fence round it, and with `1000.0` as `1000`.
///
/// This also limits the depth, which serde cannot: it passes over unknown keys at any depth.
pub fn tidy(text: &str) -> Result<String, Invalid> {
    let mut bytes = without_fence(text).into_bytes();
    let mut depth = 0_usize;
    let mut in_string = false;
    let mut escaped = false;
    for index in 0..bytes.len() {
        match bytes[index] {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'.' => blank_zero_fraction(&mut bytes[index..]),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(Fault::TooDeep.at(place_of(&bytes[..=index])));
        }
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn without_fence(text: &str) -> String {
    let fenced = text
        .split_once(FENCE)
        .filter(|_| !text.trim_start().starts_with('{'));
    let Some((_, opened)) = fenced else {
        return text.to_owned();
    };
    let json =
        opened.trim_start_matches(|letter: char| letter == '`' || letter.is_ascii_alphanumeric());
    let before = text[..text.len() - json.len()].bytes();
    let blank: String = before
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
        .collect();
    blank
        + json
            .rsplit_once(FENCE)
            .map_or(json, |(inside, _)| inside.trim_end_matches('`'))
}

/// `from_point` starts at a decimal point.
fn blank_zero_fraction(from_point: &mut [u8]) {
    let zeros = from_point[1..]
        .iter()
        .take_while(|byte| **byte == b'0')
        .count();
    if zeros > 0
        && !from_point
            .get(zeros + 1)
            .is_some_and(u8::is_ascii_alphanumeric)
    {
        from_point[..=zeros].fill(b' ');
    }
}

/// The place of the last of these bytes.
fn place_of(bytes: &[u8]) -> Location {
    let mut lines = bytes.split(|byte| *byte == b'\n');
    Location::Text {
        line: lines.clone().count(),
        column: lines.next_back().map_or(0, <[u8]>::len),
    }
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Invalid> {
    if text.trim().is_empty() {
        return Err(Fault::Empty.at(Location::Whole));
    }
    serde_json::from_str(text).map_err(|error| {
        let line = error.line();
        let column = error.column();
        let fault = if error.is_eof() {
            Fault::CutShort
        } else {
            let words = error.to_string();
            let position = format!(" at line {line} column {column}");
            Fault::Malformed(words.trim_end_matches(&position).to_owned())
        };
        fault.at(Location::Text { line, column })
    })
}

/// Reads a note, or does without it: another program may use the key in its own way.
pub fn lenient<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    from: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(serde_json::Value::deserialize(from)?).unwrap_or_default())
}

/// Whether a value says nothing, so that its key is left out.
pub fn is_none<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
