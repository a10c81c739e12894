//! The campaign: 36 designed levels in six chapters, from `data/levels`.

use std::sync::LazyLock;

use super::{Levels, ModeSpec, ResultKind, Timing};
use crate::game::{Level, Rules, level_set};

pub const SPEC: ModeSpec = ModeSpec {
    id: "campaign",
    is_listed: true,
    rules: &[Rules::STANDARD],
    levels: Levels::Numbered {
        last: LAST_LEVEL,
        level: |number| nearest_level(number).clone(),
    },
    timing: Timing::Pace,
    queue_length: None,
    result_kind: ResultKind::Stars,
};

pub const CHAPTERS: u32 = 6;
pub const LEVELS_PER_CHAPTER: u32 = 6;
pub const LAST_LEVEL: u32 = CHAPTERS * LEVELS_PER_CHAPTER;

const FILES: [&str; CHAPTERS as usize] = [
    include_str!("../../../data/levels/chapter-1.txt"),
    include_str!("../../../data/levels/chapter-2.txt"),
    include_str!("../../../data/levels/chapter-3.txt"),
    include_str!("../../../data/levels/chapter-4.txt"),
    include_str!("../../../data/levels/chapter-5.txt"),
    include_str!("../../../data/levels/chapter-6.txt"),
];

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let read = |text| level_set::read(text).expect("the tests read every built-in level");
    FILES.into_iter().flat_map(read).collect()
});

pub fn levels() -> &'static [Level] {
    &LEVELS
}

pub fn level(number: u32) -> Option<&'static Level> {
    levels().iter().find(|level| level.number == number)
}

fn nearest_level(number: u32) -> &'static Level {
    &levels()[number.clamp(1, LAST_LEVEL) as usize - 1]
}

/// The chapter of a level, counted from 0.
pub fn chapter(level: u32) -> u32 {
    (level.saturating_sub(1) / LEVELS_PER_CHAPTER).min(CHAPTERS - 1)
}

/// The stars in a chapter that make its medal silver, and gold.
pub const MEDAL_STARS: [u32; 2] = [2 * LEVELS_PER_CHAPTER, 3 * LEVELS_PER_CHAPTER];

/// From 1 for bronze to 3 for gold.
pub fn medal_for(stars: u32) -> u32 {
    1 + MEDAL_STARS
        .iter()
        .filter(|needed| stars >= **needed)
        .count() as u32
}

/// The numbers of a chapter's levels.
pub fn levels_of(chapter: u32) -> std::ops::RangeInclusive<u32> {
    chapter * LEVELS_PER_CHAPTER + 1..=(chapter + 1) * LEVELS_PER_CHAPTER
}

/// The chapter whose last level this is.
pub fn chapter_closed_by(level: u32) -> Option<u32> {
    Some(chapter(level)).filter(|chapter| *levels_of(*chapter).end() == level)
}
