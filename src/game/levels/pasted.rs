//! Finds the levels in a text, and undoes what chats and editors have done to it.
//!
//! Only talk is left out. A line that a level could have goes to a level, or the text is refused.

use super::text::{KEYS, LevelError, LevelFault};

const FENCE: &str = "```";
const TILDE_FENCE: &str = "~~~";
/// Quoting, and characters that take no room.
const NOISE: [char; 3] = ['>', '\u{feff}', '\u{200b}'];
/// No line of a level has more, but for its name.
const MOST_WORDS: usize = 3;

#[derive(Debug, Clone)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    /// How many fences come before it. It is inside one if that is odd.
    fences: usize,
    /// A blank line or an opening fence starts another.
    paragraph: usize,
}

impl Line {
    /// Whether it begins as a line above a board does, and is no sentence or heading.
    fn has_key(&self) -> bool {
        let mut words = self.text.split_whitespace().map(|word| {
            word.trim_matches(|letter: char| !letter.is_alphanumeric())
                .to_lowercase()
        });
        let key = words.find(|word| !word.is_empty()).unwrap_or_default();
        KEYS.contains(&&*key)
            && (key == "name" || words.count() < MOST_WORDS && !self.text.ends_with(':'))
    }

    fn is_drawn(&self) -> bool {
        let is_row = self.text.starts_with(['|', '~']) && self.text.ends_with(['|', '~']);
        is_row || self.text.starts_with("+-") || self.text.starts_with("+~")
    }
}

/// The lines of one level.
pub struct LevelLines {
    pub header: Vec<Line>,
    pub drawing: Vec<Line>,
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
    while let Some(top) = rest.iter().position(Line::is_drawn) {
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

    if pasted.levels.is_empty() && !rest.is_empty() {
        // The reader says what is wrong with it.
        let header = rest.to_vec();
        pasted.levels.push(LevelLines {
            header,
            drawing: Vec::new(),
        });
    } else if let Some(line) = rest.iter().find(|line| line.has_key()) {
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
fn header_in(above: &[Line], top: &Line) -> (Vec<Line>, Vec<Line>) {
    let mut has_begun = top.fences % 2 == 1;
    above.iter().cloned().partition(|line| {
        let is_beside_board = line.fences == top.fences;
        has_begun |= is_beside_board && line.has_key();
        line.has_key() || is_beside_board && has_begun
    })
}

/// A line that hangs on the `edge` of the board before, and so may well be meant for that one.
fn stuck_to<'a>(edge: &Line, header: &'a [Line], top: &Line) -> Option<&'a Line> {
    let first = header.first()?;
    (first.paragraph == edge.paragraph && top.paragraph != edge.paragraph).then_some(first)
}

/// The lines that have anything on them, without their fences, and whether there was a fence.
fn lines(text: &str) -> (Vec<Line>, bool) {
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
            let line = Line {
                number,
                text: trimmed(part).to_owned(),
                fences,
                paragraph,
            };
            // A word that is stuck to an opening fence names a language, such as “text”.
            let names_language =
                index > 0 && !line.text.contains(' ') && !line.has_key() && !line.is_drawn();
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
fn as_drawn(line: &Line) -> Line {
    Line {
        text: line.text.replace('\u{2026}', "..."),
        ..line.clone()
    }
}
