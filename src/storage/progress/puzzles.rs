//! Which puzzles are solved: the `puzzles` key of `progress.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::puzzles::Size;
use crate::game::{Game, PuzzleId, puzzle};

/// How a puzzle has been solved at best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Solved {
    #[serde(rename = "with hints")]
    WithHints,
    #[serde(rename = "without hints")]
    WithoutHints,
}

impl Solved {
    pub const fn new(is_hinted: bool) -> Self {
        if is_hinted {
            Self::WithHints
        } else {
            Self::WithoutHints
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolvedPuzzles(BTreeMap<PuzzleId, Solved>);

impl SolvedPuzzles {
    pub fn get(&self, id: PuzzleId) -> Option<Solved> {
        self.0.get(&id).copied()
    }

    pub fn count(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn count_in_chapter(&self, chapter: u32) -> u32 {
        let numbers = puzzle::numbers_of(chapter);
        numbers
            .filter_map(|number| self.get(PuzzleId::Named(number)))
            .count() as u32
    }

    /// How each dealt puzzle of a size was solved.
    pub fn of_size(&self, size: Size) -> impl Iterator<Item = Solved> {
        let seeds = PuzzleId::Dealt(size, 0)..=PuzzleId::Dealt(size, u64::MAX);
        self.0.range(seeds).map(|(_, solved)| *solved)
    }

    pub(super) fn note(&mut self, game: &Game) {
        // A friend's replay can give any board the number of a named puzzle.
        let is_genuine = |id: &PuzzleId| match *id {
            PuzzleId::Named(number) => puzzle::named(number).is_some_and(|level| game.is_on(level)),
            PuzzleId::Dealt(..) => true,
        };
        if let Some(id) = game.setup().puzzle_id().filter(is_genuine)
            && game.round().is_passed()
        {
            self.keep_best(id, Solved::new(game.is_hinted()));
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&id, &solved) in &other.0 {
            self.keep_best(id, solved);
        }
    }

    fn keep_best(&mut self, id: PuzzleId, solved: Solved) {
        let best = self.0.entry(id).or_insert(solved);
        *best = solved.max(*best);
    }
}
