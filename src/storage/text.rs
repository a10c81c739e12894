//! Text from a file, however an editor saved it.

use std::io::{self, Read};

use super::ReadError;
use crate::game::Record;

const USUAL_SIZE: usize = 4096;

/// Reads to the end, or to one byte past the size limit.
pub fn read_bytes(source: impl Read) -> io::Result<Vec<u8>> {
    // Most files then take one call to the system, and not half a dozen.
    let mut bytes = Vec::with_capacity(USUAL_SIZE);
    source
        .take(Record::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Decodes UTF-8, or UTF-16 that has a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > Record::MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    // No text has a zero in it, but UTF-16 with no mark has many.
    if has_errors || text.contains('\0') {
        return Err(ReadError::NotText);
    }
    Ok(text.into_owned())
}
