//! Finds the levels in a text, and undoes what chats and editors have done to it.
//!
//! Only talk is left out. A line that a level could have goes to a level, or the text is refused.

use super::header::is_header_line;
use super::{LevelError, LevelFault};

const FENCE: &str = "```";
const TILDE_FENCE: &str = "~~~";
/// Quoting, and characters that take no room.
const NOISE: [char; 3] = ['>', '\u{feff}', '\u{200b}'];
/// A level that lacks one of these lines is refused, so none can be lost in silence.
const NEEDED_KEYS: [&str; 3] = ["needs", "delay", "tile"];
/// A level would be another without one of these, so a line that may be one is never talk.
const OPTIONAL_KEYS: [&str; 6] = ["format", "scenery", "fill", "stars", "one-way", "feat"];
const GOAL_WORDS: [&str; 4] = ["pipes", "reservoirs", "pumps", "pieces"];
const OTHER_WORDS: [&str; 4] = ["fixed", "bonus", "and", "way"];
/// A line with more is a sentence.
const MOST_WORDS: usize = 5;

#[derive(Debug, Clone)]
pub struct TextLine {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    /// How many fences come before it. It is inside one if that is odd.
    fences: usize,
    /// A blank line or an opening fence starts another.
    paragraph: usize,
}

impl TextLine {
    /// Whether a level could have it, or it looks like a try at a line that a level can do without.
    ///
    /// A chat may have put the sender's name and a colon before it.
    fn is_for_a_level(&self) -> bool {
        self.text.split(':').any(|part| {
            let words = words_of(part);
            let is_key = |word: &String| OPTIONAL_KEYS.contains(&&**word);
            let is_short = words.len() <= MOST_WORDS;
            let names_goal = words.iter().any(|word| GOAL_WORDS.contains(&&**word));
            words
                .first()
                .is_some_and(|first| first == "name" || is_short && is_key(first))
                || words.len() <= 3 && names_goal
        }) || is_header_line(&self.text)
    }

    /// The same, given its board. Set apart from that by a fence or a blank line, it is more likely
    /// talk, and so must be a valid line or keep to a level's own words.
    fn is_for_the_level_of(&self, board: &TextLine) -> bool {
        let is_beside_board = self.paragraph == board.paragraph && self.fences == board.fences;
        let is_set_apart = !is_beside_board && self.fences.is_multiple_of(2);
        let is_plain = |part: &str| is_header_line(part.trim()) || is_in_level_words(part);
        let mut parts = self.text.split(':').chain([&*self.text]);
        self.is_for_a_level() && (!is_set_apart || parts.any(is_plain))
    }

    /// Whether it begins with a word that every level needs, and is no sentence.
    fn has_needed_key(&self) -> bool {
        let words = words_of(&self.text);
        words.len() <= 3
            && words
                .first()
                .is_some_and(|first| NEEDED_KEYS.contains(&&**first))
    }

    /// Whether it has a part of a board in it, whatever else.
    fn is_drawn(&self) -> bool {
        let is_row = self.text.starts_with(['|', '~']) && self.text.ends_with(['|', '~']);
        let has_edge = self.text.replace('~', "-").contains("+---");
        is_row || has_edge && !self.text.starts_with("name ")
    }
}

/// Whether it is a key and one word, or has nothing in it but numbers and the starts of a level's words.
fn is_in_level_words(text: &str) -> bool {
    let begins =
        |known: &[&str], word: &str| word.len() >= 3 && known.iter().any(|it| it.starts_with(word));
    let is_value = |word: &String| {
        word.parse::<u64>().is_ok() || begins(&GOAL_WORDS, word) || begins(&OTHER_WORDS, word)
    };
    match &words_of(text)[..] {
        [key, _] if OPTIONAL_KEYS.contains(&&**key) => true,
        [key, rest @ ..] => {
            begins(&OPTIONAL_KEYS, key) && !rest.is_empty() && rest.iter().all(is_value)
        }
        [] => false,
    }
}

/// In lower case, and without punctuation.
fn words_of(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
    let words = words.map(|word| word.trim_matches('-').to_lowercase());
    words.filter(|word| !word.is_empty()).collect()
}

/// The lines of one level.
pub struct LevelLines {
    pub header: Vec<TextLine>,
    pub drawing: Vec<TextLine>,
}

impl LevelLines {
    pub fn first_line(&self) -> usize {
        let first = self.header.first().or(self.drawing.first());
        first.map_or(1, |line| line.number)
    }
}

#[derive(Default)]
pub struct Pasted {
    pub levels: Vec<LevelLines>,
    /// The number of the first line that was left out, if the text has no fence to set talk apart.
    pub loose_talk: Option<usize>,
}

pub fn split(text: &str) -> Result<Pasted, LevelError> {
    let mut pasted = Pasted::default();
    let (lines, has_fence) = lines(text);
    let mut talk = Vec::new();
    let mut rest = &lines[..];
    while let Some(top) = rest.iter().position(TextLine::is_drawn) {
        let (above, from_top) = rest.split_at(top);
        let bottom = from_top[1..]
            .iter()
            .position(|line| line.text.starts_with('+'));
        let drawing;
        (drawing, rest) = from_top.split_at(bottom.map_or(from_top.len(), |index| index + 2));

        let earlier = pasted.levels.last().and_then(|level| level.drawing.last());
        let (header, said) = header_in(above, &drawing[0]);
        if let Some(line) = earlier.and_then(|edge| stuck_to(edge, &header, &drawing[0])) {
            return Err(LevelFault::MoreAfterTheBoard.on(line.number));
        }
        talk.extend(said);
        let drawing = drawing.iter().map(as_drawn).collect();
        pasted.levels.push(LevelLines { header, drawing });
    }

    let last_edge = pasted.levels.last().and_then(|level| level.drawing.last());
    if pasted.levels.is_empty() && !rest.is_empty() {
        // The reader says what is wrong with it.
        let header = rest.to_vec();
        pasted.levels.push(LevelLines {
            header,
            drawing: Vec::new(),
        });
    } else if let Some(line) =
        last_edge.and_then(|edge| rest.iter().find(|line| line.is_for_the_level_of(edge)))
    {
        return Err(LevelFault::MoreAfterTheBoard.on(line.number));
    } else {
        talk.extend_from_slice(rest);
    }
    pasted.loose_talk = talk.first().map(|line| line.number).filter(|_| !has_fence);
    Ok(pasted)
}

/// Parts the lines above a board into its header and talk.
///
/// An unknown line among the others, or in the board's fence, stays in as the mistake that it is.
fn header_in(above: &[TextLine], top: &TextLine) -> (Vec<TextLine>, Vec<TextLine>) {
    let mut has_begun = top.fences % 2 == 1;
    above.iter().cloned().partition(|line| {
        let is_beside_board = line.fences == top.fences;
        if is_beside_board && has_begun {
            return true;
        }
        let is_needed = line.paragraph == top.paragraph && line.has_needed_key();
        let is_its_own = line.is_for_the_level_of(top);
        has_begun |= is_beside_board && (is_needed || is_its_own);
        is_its_own || is_beside_board && is_needed
    })
}

/// A line that hangs on the `edge` of the board before, and so may well be meant for that one.
fn stuck_to<'a>(edge: &TextLine, header: &'a [TextLine], top: &TextLine) -> Option<&'a TextLine> {
    let first = header.first()?;
    (first.paragraph == edge.paragraph && top.paragraph != edge.paragraph).then_some(first)
}

/// The lines that have anything on them, without their fences, and whether there was a fence.
fn lines(text: &str) -> (Vec<TextLine>, bool) {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = Vec::new();
    let (mut fences, mut paragraph) = (0, 0);
    for (number, whole) in (1..).zip(text.split(ending).map(trimmed)) {
        paragraph += usize::from(whole.is_empty());
        for (index, part) in parts_between_fences(whole).into_iter().enumerate() {
            if index > 0 {
                fences += 1;
                paragraph += fences % 2;
            }
            let line = TextLine {
                number,
                text: trimmed(part).to_owned(),
                fences,
                paragraph,
            };
            // A word that is stuck to an opening fence names a language, such as “text”.
            let names_language = index > 0 && !line.text.contains(' ') && !line.is_drawn();
            if !line.text.is_empty() && !names_language {
                lines.push(line);
            }
        }
    }
    (lines, fences > 0)
}

/// A name may have anything in it.
fn parts_between_fences(line: &str) -> Vec<&str> {
    if line.starts_with("name ") {
        return vec![line];
    }
    let (fence, mark) = if line.starts_with(TILDE_FENCE) {
        (TILDE_FENCE, '~')
    } else {
        (FENCE, '`')
    };
    line.split(fence)
        .map(|part| part.trim_matches(mark))
        .collect()
}

fn trimmed(line: &str) -> &str {
    let is_noise = |letter: char| letter.is_whitespace() || NOISE.contains(&letter);
    line.trim_start_matches(is_noise).trim_end()
}

/// A line of the board, without an ellipsis made of its dots.
fn as_drawn(line: &TextLine) -> TextLine {
    TextLine {
        text: line.text.replace('\u{2026}', "..."),
        ..line.clone()
    }
}
