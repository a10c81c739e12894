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

/// The scores for a second and a third star in the first release, in hundreds, from level 1 on.
/// It stored no stars, so its results and records earn theirs by these for good.
#[rustfmt::skip]
const FIRST_STAR_SCORES: [[i64; 2]; LAST_LEVEL as usize] = [
    [16, 32], [17, 34], [18, 36], [20, 39], [25, 50], [23, 46],
    [23, 45], [25, 50], [31, 62], [22, 45], [28, 55], [44, 88],
    [34, 68], [40, 80], [32, 65], [42, 85], [38, 76], [44, 89],
    [12, 24], [26, 51], [21, 42], [30, 61], [25, 51], [31, 62],
    [27, 54], [29, 58], [41, 81], [28, 55], [38, 75], [40, 80],
    [27, 55], [28, 56], [36, 71], [26, 52], [32, 63], [33, 65],
];

pub fn first_star_scores(level: u32) -> Option<[i64; 2]> {
    let hundreds = FIRST_STAR_SCORES.get((level as usize).checked_sub(1)?)?;
    Some(hundreds.map(|score| score * 100))
}

/// The numbers of a chapter's levels.
pub fn levels_of(chapter: u32) -> std::ops::RangeInclusive<u32> {
    chapter * LEVELS_PER_CHAPTER + 1..=(chapter + 1) * LEVELS_PER_CHAPTER
}
