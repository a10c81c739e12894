//! Bytes as a code that survives a chat or a mail, and finding that code in a message.
//!
//! A code is `SPW`, the number of its format, and then Base64 of its length, the deflated bytes, and their CRC-32.

use data_encoding::BASE64_NOPAD;
use miniz_oxide::inflate::TINFLStatus;

use super::fault::ChallengeFault;

const MARK: &str = "SPW";
const FORMAT: u32 = 1;
/// They are whole letters of Base64, so the length can be read by itself.
const LENGTH_BYTES: usize = 3;
const LENGTH_LETTERS: usize = 4;
/// Room for the most moves that a ghost may have, at six bytes each.
const MOST_UNPACKED_BYTES: usize = 128 << 10;
/// Each try reads on through the text, so their number is limited.
const MOST_TRIES: usize = 16;
/// What quoting, Markdown and wrapping put into a line. None of it is in a code.
const NOISE: &str = ">|*_`~\\=-\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{feff}";
/// What is left of a mail or a page in HTML.
const MARKUP: [(&str, &str); 3] = [("<br>", "\n"), ("<br />", "\n"), ("&gt;", ">")];

pub fn write(bytes: &[u8]) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(bytes, 10);
    let sum = crc32fast::hash(&deflated).to_be_bytes();
    let length = ((deflated.len() + sum.len()) as u32).to_be_bytes();
    let all = [&length[length.len() - LENGTH_BYTES..], &deflated, &sum].concat();
    format!("{MARK}{FORMAT}{}", BASE64_NOPAD.encode(&all))
}

/// The bytes of the code in a message. Of several, it is the one that is quoted least, as a reply is.
pub fn read(text: &str) -> Result<Vec<u8>, ChallengeFault> {
    let (plain, depths) = without_noise(text);
    let mut found = Vec::new();
    let (mut from, mut doubtful) = (0, ChallengeFault::Missing);
    for _ in 0..MOST_TRIES {
        let Some(start) = find_mark(&plain, from) else {
            break;
        };
        let read = read_at(&plain[start + MARK.len()..]);
        // A code may have the mark's letters in it by chance.
        from = start + MARK.len() + read.as_ref().map_or(0, |(_, letters)| *letters);
        let line = depths.partition_point(|(offset, _)| *offset <= start) - 1;
        match read {
            // The length of any usual code starts so. This may be talk, as in “the SPW1 Arcade code”.
            Err(fault) if !plain[start + MARK.len() + 1..].starts_with("AA") => doubtful = fault,
            read => found.push((depths[line].1, read.map(|(bytes, _)| bytes))),
        }
    }
    let least = found.iter().map(|(depth, _)| *depth).min();
    found.retain(|(depth, _)| Some(*depth) == least);
    // A damaged code may be the one that is meant, so it is never passed over for a whole one.
    let codes: Vec<_> = (found.into_iter().map(|(_, read)| read)).collect::<Result<_, _>>()?;
    match codes.split_first() {
        None => Err(doubtful),
        Some((first, rest)) if rest.iter().all(|other| other == first) => Ok(first.clone()),
        Some(_) => Err(ChallengeFault::Several),
    }
}

pub fn is_in(text: &str) -> bool {
    find_mark(&without_noise(text).0, 0).is_some()
}

/// With where each line starts in it, and how often that was quoted.
fn without_noise(text: &str) -> (String, Vec<(usize, usize)>) {
    let is_noise = |letter: &char| letter.is_whitespace() || NOISE.contains(*letter);
    let (mut plain, mut depths) = (String::new(), vec![(0, 0)]);
    let text = (MARKUP.iter()).fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    for line in text.split(['\n', '\r']) {
        let quotes = line.chars().take_while(is_noise).filter(|it| *it == '>');
        let depth = quotes.count();
        if depths.last().is_some_and(|(_, before)| *before != depth) {
            depths.push((plain.len(), depth));
        }
        plain.extend(line.chars().filter(|letter| !is_noise(letter)));
    }
    (plain, depths)
}

/// The length of every code starts with `A`, which tells the mark from a word.
fn find_mark(plain: &str, from: usize) -> Option<usize> {
    let is_code = |start: &usize| {
        let after = &plain.as_bytes()[start + MARK.len()..];
        matches!(after, [b'1'..=b'9', b'A', ..] | [b'1'..=b'9'])
    };
    let mut starts = plain[from..].match_indices(MARK).map(|(at, _)| from + at);
    starts.find(is_code)
}

/// `after_mark` starts with a digit. Gives the bytes, and how many letters they took.
fn read_at(after_mark: &str) -> Result<(Vec<u8>, usize), ChallengeFault> {
    let (format, rest) = after_mark.as_bytes().split_at(1);
    let format = u32::from(format[0] - b'0');
    if format != FORMAT {
        return Err(ChallengeFault::NewerFormat(format.into()));
    }
    let decode = |count: usize| {
        let is_in_code = |letter: &u8| letter.is_ascii_alphanumeric() || b"+/".contains(letter);
        let letters = rest.get(..count).filter(|it| it.iter().all(is_in_code));
        let letters = letters.ok_or(ChallengeFault::CutShort)?;
        BASE64_NOPAD
            .decode(letters)
            .or(Err(ChallengeFault::Altered))
    };
    let length = decode(LENGTH_LETTERS)?;
    let length = (length.into_iter()).fold(0, |sum, byte| sum << 8 | usize::from(byte));
    let letters = BASE64_NOPAD.encode_len(LENGTH_BYTES + length);
    let bytes = decode(letters)?;
    let deflated = match bytes[LENGTH_BYTES..].split_last_chunk() {
        Some((deflated, sum)) if crc32fast::hash(deflated).to_be_bytes() == *sum => deflated,
        _ => return Err(ChallengeFault::Altered),
    };
    match miniz_oxide::inflate::decompress_to_vec_with_limit(deflated, MOST_UNPACKED_BYTES) {
        Ok(bytes) => Ok((bytes, letters)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(ChallengeFault::TooLong),
        Err(_) => Err(ChallengeFault::Altered),
    }
}
