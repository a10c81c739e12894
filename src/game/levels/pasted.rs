//! Undoes what chats and editors do to a level's text.

const FENCES: [&str; 2] = ["```", "~~~"];
/// Quoting, and characters that take no room.
const NOISE: [char; 3] = ['>', '\u{feff}', '\u{200b}'];

/// The lines that matter, each with its number in `text`.
pub fn lines(text: &str) -> Vec<(usize, String)> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let is_noise = |letter: char| letter.is_whitespace() || NOISE.contains(&letter);
    let bare = text
        .split(ending)
        .map(|line| line.trim_start_matches(is_noise).trim_end());
    let lines: Vec<_> = (1..)
        .zip(bare)
        .filter(|(_, line)| !line.is_empty())
        .collect();

    // What is said round a code fence is no part of the level.
    let is_fence = |(_, line): &(usize, &str)| FENCES.iter().any(|fence| line.starts_with(fence));
    let mut parts = lines.split(is_fence);
    let before = parts.next();
    let inside = parts.next();
    let level = inside
        .filter(|inside| !inside.is_empty())
        .or(before)
        .unwrap_or_default();
    level
        .iter()
        .map(|(number, line)| (*number, as_drawn(line)))
        .collect()
}

/// A line of the board, without an ellipsis made of its dots or a fence stuck to its end.
fn as_drawn(line: &str) -> String {
    if line.starts_with(['+', '|', '~']) {
        line.trim_end_matches('`').replace('\u{2026}', "...")
    } else {
        line.to_owned()
    }
}
