//! Puzzles: six for each chapter, from `data/puzzles`, and an endless supply in three sizes.

use std::ops::RangeInclusive;
use std::sync::{LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

use super::{Levels, ModeSpec, ResultKind, Timing, campaign};
use crate::game::puzzles::{Size, difficulty, generate};
use crate::game::{Level, Rules, level_set};

pub const SPEC: ModeSpec = ModeSpec {
    id: "puzzle",
    is_listed: true,
    rules: &[Rules::PUZZLE],
    levels: Levels::Puzzles,
    timing: Timing::Fixed,
    queue_length: Some(1),
    result_kind: ResultKind::Solved,
};

pub const PER_CHAPTER: u32 = 6;
pub const LAST: u32 = campaign::CHAPTERS * PER_CHAPTER;

const FILES: [&str; campaign::CHAPTERS as usize] = [
    include_str!("../../../data/puzzles/chapter-1.txt"),
    include_str!("../../../data/puzzles/chapter-2.txt"),
    include_str!("../../../data/puzzles/chapter-3.txt"),
    include_str!("../../../data/puzzles/chapter-4.txt"),
    include_str!("../../../data/puzzles/chapter-5.txt"),
    include_str!("../../../data/puzzles/chapter-6.txt"),
];

static NAMED: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let read = |text| level_set::read(text).expect("the tests read every built-in puzzle");
    FILES.into_iter().flat_map(read).collect()
});

/// Tells one of the mode's puzzles from all the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum PuzzleId {
    /// One of the chapters', numbered from 1 to [`LAST`].
    Named(u32),
    /// One of the endless supply, with its seed.
    Dealt(Size, u64),
}

impl PuzzleId {
    /// Reads `7` or `small-42`.
    pub fn parse(text: &str) -> Option<Self> {
        match text.trim().split_once('-') {
            Some((size, seed)) => Some(Self::Dealt(Size::from_id(size)?, seed.parse().ok()?)),
            None => Some(Self::Named(named(text.trim().parse().ok()?)?.number)),
        }
    }

    /// Dealing one takes a search, which is no work for the drawing thread.
    pub(super) fn level(self) -> Option<Level> {
        match self {
            Self::Named(number) => named(number).cloned(),
            Self::Dealt(size, seed) => Some(generate(size, seed)),
        }
    }
}

impl TryFrom<String> for PuzzleId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("there is no such puzzle")
    }
}

impl From<PuzzleId> for String {
    fn from(id: PuzzleId) -> Self {
        match id {
            PuzzleId::Named(number) => number.to_string(),
            PuzzleId::Dealt(size, seed) => format!("{}-{seed}", size.id()),
        }
    }
}

pub fn all_named() -> &'static [Level] {
    &NAMED
}

pub fn named(number: u32) -> Option<&'static Level> {
    all_named().iter().find(|level| level.number == number)
}

/// The difficulty of a named puzzle, which is worked out once.
pub fn difficulty_of(number: u32) -> u32 {
    static DIFFICULTIES: [OnceLock<u32>; LAST as usize] =
        [const { OnceLock::new() }; LAST as usize];
    let known = DIFFICULTIES.get((number as usize).wrapping_sub(1));
    known.zip(named(number)).map_or(1, |(known, level)| {
        *known.get_or_init(|| difficulty(&level.unplayed()))
    })
}

/// From 1 to [`PER_CHAPTER`].
pub fn place_in_chapter(number: u32) -> u32 {
    number - chapter(number) * PER_CHAPTER
}

/// The chapter of a named puzzle, counted from 0.
pub fn chapter(number: u32) -> u32 {
    number.saturating_sub(1) / PER_CHAPTER
}

/// The numbers of a chapter's puzzles.
pub fn numbers_of(chapter: u32) -> RangeInclusive<u32> {
    chapter * PER_CHAPTER + 1..=(chapter + 1) * PER_CHAPTER
}

/// The level of the campaign that opens a chapter's puzzles, once it is passed.
pub fn opened_by(chapter: u32) -> u32 {
    *campaign::levels_of(chapter).start()
}
