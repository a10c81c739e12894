//! Text from a file, however an editor saved it.

use std::io::{self, Read};

use super::ReadError;
use crate::game::Record;

/// Reads to the end, or to one byte past the size limit.
pub fn read_bytes(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(Record::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > Record::MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    // Our files begin with an ASCII character, so a zero byte there shows UTF-16 and its order.
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => from_utf16(bytes, u16::from_be_bytes),
        _ => str::from_utf8(bytes).ok().map(String::from),
    };
    let text = text.ok_or(ReadError::NotText)?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    let units = pairs.iter().copied().map(unit);
    char::decode_utf16(units).collect::<Result<_, _>>().ok()
}
