//! Which puzzles are solved: the `puzzles` and `solutions` keys of `progress.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::puzzles::Size;
use crate::game::{Finish, Game, PuzzleId, puzzle};
use crate::storage::document::loose;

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

/// The solution with the fewest hints, and then the fewest moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestSolution {
    #[serde(deserialize_with = "loose")]
    pub hints: u32,
    #[serde(deserialize_with = "loose")]
    pub moves: u32,
    /// That of the game, whose record is among the replays.
    #[serde(deserialize_with = "loose")]
    pub id: u64,
}

impl BestSolution {
    pub(super) fn of(game: &Game) -> Self {
        let Finish { hints, moves, .. } = game.finish();
        let id = game.id();
        Self { hints, moves, id }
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

    /// Gives the puzzle that the game has solved, if it has.
    pub(super) fn note(&mut self, game: &Game) -> Option<PuzzleId> {
        // A friend's replay can give any board the number of a named puzzle.
        let is_genuine = |id: &PuzzleId| match *id {
            PuzzleId::Named(number) => puzzle::named(number).is_some_and(|level| game.is_on(level)),
            PuzzleId::Dealt(..) => true,
        };
        let id = game.setup().puzzle_id().filter(is_genuine);
        let id = id.filter(|_| game.round().is_passed())?;
        self.keep_best(id, Solved::new(game.is_hinted()));
        Some(id)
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
