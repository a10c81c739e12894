//! The campaign's levels, from `data/levels`.

use std::sync::LazyLock;

use super::Level;

pub const CHAPTERS: u32 = 6;
pub const LEVELS_PER_CHAPTER: u32 = 6;
pub const LAST_LEVEL: u32 = CHAPTERS * LEVELS_PER_CHAPTER;

const FILES: [&str; CHAPTERS as usize] = [
    include_str!("../../data/levels/chapter-1.txt"),
    include_str!("../../data/levels/chapter-2.txt"),
    include_str!("../../data/levels/chapter-3.txt"),
    include_str!("../../data/levels/chapter-4.txt"),
    include_str!("../../data/levels/chapter-5.txt"),
    include_str!("../../data/levels/chapter-6.txt"),
];

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let texts = FILES.iter().flat_map(|file| file.split("\n\n"));
    let read = |text: &str| text.parse().expect("the tests read every built-in level");
    texts.map(read).collect()
});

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
    (level.saturating_sub(1) / LEVELS_PER_CHAPTER).min(CHAPTERS - 1)
}
