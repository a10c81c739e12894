//! The campaign: 36 designed levels in six chapters, from `data/levels`.

use std::sync::LazyLock;

use super::{Levels, ModeSpec, ResultKind, Timing};
use crate::game::{Item, Level, Rules, Seating, level_set};

pub const SPEC: ModeSpec = ModeSpec {
    id: "campaign",
    format: 1,
    is_listed: true,
    rules: RULES,
    levels: Levels::Numbered {
        last: LAST_LEVEL,
        level: |number| nearest_level(number).clone(),
    },
    timing: Timing::Pace,
    queue_length: None,
    result_kind: ResultKind::Stars,
};

/// Most other modes score this way too.
pub const RULES: Rules = Rules {
    points: &[
        (Item::Filled, 50),
        (Item::Extra, 100),
        (Item::Pumped, 250),
        (Item::Crossing, 500),
        (Item::Reservoir, 500),
        (Item::Bonus, 500),
        (Item::Outlet, 1000),
        (Item::Replaced, -50),
        (Item::Dry, -100),
        (Item::FiveCrossings, 5000),
        (Item::FullBoard, 10_000),
    ],
    alternation_points: None,
    fast_factor: 2,
    replace_ms: 400,
    has_fixtures: true,
    seating: Seating::Alone,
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

pub fn star_scores_of_release_0_1(level: u32) -> Option<[i64; 2]> {
    let hundreds = FIRST_STAR_SCORES.get((level as usize).checked_sub(1)?)?;
    Some(hundreds.map(|score| score * 100))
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
