//! The campaign's levels. `docs/campaign.md` describes their files.

use std::sync::LazyLock;

use super::deal::Layout;
use super::{Board, Gaps, Millis, Terms};

pub const CHAPTERS: u32 = 6;
pub const LEVELS_A_CHAPTER: u32 = 6;
pub const LAST_LEVEL: u32 = CHAPTERS * LEVELS_A_CHAPTER;

const FILES: [&str; CHAPTERS as usize] = [
    include_str!("../../data/levels/chapter-1.txt"),
    include_str!("../../data/levels/chapter-2.txt"),
    include_str!("../../data/levels/chapter-3.txt"),
    include_str!("../../data/levels/chapter-4.txt"),
    include_str!("../../data/levels/chapter-5.txt"),
    include_str!("../../data/levels/chapter-6.txt"),
];

/// A test makes sure that none is left out for a fault.
static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let texts = FILES.iter().flat_map(|file| file.split("\n\n"));
    texts.filter_map(Level::parse).collect()
});

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    pub number: u32,
    pub layout: Layout,
    /// The scores that earn a second and a third star.
    pub star_scores: [i64; 2],
}

pub fn levels() -> &'static [Level] {
    &LEVELS
}

pub fn level(number: u32) -> Option<&'static Level> {
    levels().iter().find(|level| level.number == number)
}

pub(super) fn nearest_level(number: u32) -> &'static Level {
    &levels()[number.clamp(1, LAST_LEVEL) as usize - 1]
}

/// The chapter of a level, counted from 0.
pub fn chapter(level: u32) -> u32 {
    (level.saturating_sub(1) / LEVELS_A_CHAPTER).min(CHAPTERS - 1)
}

impl Level {
    /// The stars for winning with `score`.
    pub fn stars(&self, score: i64) -> u32 {
        1 + self
            .star_scores
            .iter()
            .filter(|needed| score >= **needed)
            .count() as u32
    }

    fn parse(text: &str) -> Option<Self> {
        let figure = |key: &str, index: usize| -> Option<u32> {
            let line = text.lines().find_map(|line| line.strip_prefix(key))?;
            line.split_whitespace().nth(index)?.parse().ok()
        };
        let drawing: Vec<_> = text
            .lines()
            .skip_while(|line| !line.starts_with('+'))
            .collect();
        Some(Self {
            number: figure("level", 0)?,
            layout: Layout {
                board: parse_framed(&drawing)?,
                terms: Terms {
                    needs: figure("needs", 0)?,
                    delay_ms: Some(Millis::from(figure("delay", 0)?) * 1000),
                    tile_ms: figure("tile", 0)?.into(),
                },
                one_way_pieces: text.lines().any(|line| line == "one-way pieces"),
            },
            star_scores: [figure("stars", 0)?.into(), figure("stars", 1)?.into()],
        })
    }
}

/// Reads a board in a frame of `+`, `-` and `|`, with `~` on both sides of each gap.
fn parse_framed(drawing: &[&str]) -> Option<Board> {
    let [top, rows @ .., bottom] = drawing else {
        return None;
    };
    let mut gaps = Gaps {
        columns: top.match_indices('~').map(|(index, _)| index - 1).collect(),
        rows: Vec::new(),
    };
    let mut cells = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let between = |edge| row.strip_prefix(edge)?.strip_suffix(edge);
        gaps.rows.extend(between('~').map(|_| index));
        cells.push(between('|').or(between('~'))?);
    }
    (Board::parse(&cells).ok()?.with_gaps(gaps).ok()).filter(|_| top == bottom)
}
