//! Which puzzles are solved: the `puzzles` key of `progress.json`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::lenient::Damage;
use crate::game::puzzles::Size;
use crate::game::{Game, PuzzleId, Scene, puzzle};

/// How a puzzle has been solved at best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solved {
    WithHints,
    WithoutHints,
}

impl Solved {
    const ALL: [Self; 2] = [Self::WithHints, Self::WithoutHints];

    pub const fn new(is_hinted: bool) -> Self {
        if is_hinted {
            Self::WithHints
        } else {
            Self::WithoutHints
        }
    }

    /// `None` unless it shows a puzzle that has been solved.
    pub fn in_scene(scene: &Scene) -> Option<Self> {
        (scene.round.is_puzzle() && scene.round.is_passed()).then_some(Self::new(scene.is_hinted))
    }

    const fn id(self) -> &'static str {
        match self {
            Self::WithHints => "with hints",
            Self::WithoutHints => "without hints",
        }
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|solved| solved.id().eq_ignore_ascii_case(id.trim()))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SolvedPuzzles(BTreeMap<PuzzleId, Solved>);

impl SolvedPuzzles {
    pub fn get(&self, id: PuzzleId) -> Option<Solved> {
        self.0.get(&id).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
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
            && let Some(solved) = Solved::in_scene(&game.scene())
        {
            self.keep_best(id, solved);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (&id, &solved) in &other.0 {
            self.keep_best(id, solved);
        }
    }

    pub(super) fn read(json: &Value, damage: &mut Damage) -> Self {
        let mut puzzles = Self::default();
        for (key, how) in damage
            .optional(json, Value::as_object)
            .into_iter()
            .flatten()
        {
            match PuzzleId::parse(key).zip(how.as_str().and_then(Solved::from_id)) {
                Some((id, solved)) => puzzles.keep_best(id, solved),
                None => damage.note(),
            }
        }
        puzzles
    }

    /// Finds the whole entries in broken JSON.
    pub(super) fn salvage(text: &str) -> Value {
        let parts = Vec::from_iter(text.split('"'));
        let entries = parts.windows(3).filter_map(|entry| {
            Some((entry[0].to_owned(), json!(Solved::from_id(entry[2])?.id())))
        });
        Value::Object(entries.collect())
    }

    pub(super) fn to_json(&self) -> Value {
        let entries = self.0.iter();
        Value::Object(
            entries
                .map(|(id, solved)| (id.to_string(), json!(solved.id())))
                .collect(),
        )
    }

    fn keep_best(&mut self, id: PuzzleId, solved: Solved) {
        let best = self.0.entry(id).or_insert(solved);
        *best = solved.max(*best);
    }
}
