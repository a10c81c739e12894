//! Puzzles from a seed: a pipe is laid by chance, and rocks are added until it is the only one.
//!
//! A seed must give the same puzzle in every release, so test vectors pin this module.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Suggestion;
use super::search::{difficulty_for, solve_plainly};
use crate::game::dice::{Dice, Stream};
use crate::game::{
    Board, Fitting, Gaps, Goal, Goals, Level, Piece, Pos, Scenery, Side, Tile, Tray, id,
};

/// One piece in so many is a cross, wherever the pipe goes straight on.
const STRAIGHTS_PER_CROSS: usize = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

/// What the puzzles of one size are like.
pub(super) struct Recipe {
    columns: usize,
    rows: usize,
    pub pieces: RangeInclusive<u32>,
    pub wrong_turns: RangeInclusive<u64>,
    /// Rocks and bolted pipes that are added to rule out other solutions.
    most_additions: usize,
    /// How many of the landscapes it may lie in, from the campaign's first on.
    sceneries: usize,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    /// Its name in files and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Large => "large",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        id::find(&Self::ALL, Self::id, id)
    }

    /// The least that its puzzles have.
    pub fn difficulty(self) -> u32 {
        difficulty_for(*self.recipe().wrong_turns.start())
    }

    pub(super) const fn recipe(self) -> Recipe {
        match self {
            Self::Small => Recipe {
                columns: 5,
                rows: 4,
                pieces: 6..=8,
                wrong_turns: 25..=119,
                most_additions: 4,
                sceneries: 3,
            },
            Self::Medium => Recipe {
                columns: 6,
                rows: 5,
                pieces: 9..=12,
                wrong_turns: 120..=699,
                most_additions: 6,
                sceneries: 6,
            },
            Self::Large => Recipe {
                columns: 8,
                rows: 6,
                pieces: 13..=17,
                wrong_turns: 1500..=12_000,
                most_additions: 10,
                sceneries: 6,
            },
        }
    }
}

/// A puzzle with exactly one solution, which takes as much search as its size asks for.
pub fn generate(size: Size, seed: u64) -> Level {
    let recipe = size.recipe();
    let mut dice = Dice::new(seed, size as u32, Stream::Puzzle);
    let scenery = Scenery::of_chapter(dice.below(recipe.sceneries) as u32);
    loop {
        let draft = laid_by_chance(&recipe, scenery, &mut dice);
        if let Some(puzzle) = draft.and_then(|draft| made_unique(draft, &recipe, &mut dice)) {
            return puzzle;
        }
    }
}

/// A puzzle with at least one solution. `None` if the pipe ran into something before it was long enough.
fn laid_by_chance(recipe: &Recipe, scenery: Scenery, dice: &mut Dice) -> Option<Level> {
    let mut any_cell = || Pos::new(dice.below(recipe.columns), dice.below(recipe.rows));
    let (source, gap) = (any_cell(), any_cell());
    let mut board = Board::new(
        recipe.columns,
        recipe.rows,
        source,
        Side::ALL[dice.below(4)],
    );
    board.scenery = scenery;
    if scenery == Scenery::Canyons {
        board.set_gaps(Gaps {
            rows: vec![gap.row],
            columns: vec![gap.column],
        });
    }
    let fixtures = 1 + dice.below(2);
    let length =
        *recipe.pieces.start() as usize + dice.below(recipe.pieces.clone().count()) + fixtures;
    let mut pipe = lay_pipe(&mut board, length, dice)?;

    // A fixture at either end of the pipe would ask nothing, and only a straight can be a chapter's own.
    let inner = pipe.get_mut(1..length - 1)?;
    dice.shuffle(inner);
    let is_only_bolted = |&(_, piece, heading): &(Pos, Piece, Side)| {
        fixture(scenery, piece, heading) == Tile::Fixed(piece)
    };
    inner.sort_by_key(is_only_bolted);
    let mut goals = Goals::NONE;
    let mut tray = Tray::default();
    for (index, (pos, piece, heading)) in pipe.into_iter().enumerate() {
        if (1..=fixtures).contains(&index) {
            let tile = fixture(scenery, piece, heading);
            board.set(pos, tile);
            if let Some(goal) = Goal::of_tile(tile) {
                goals.set(goal, true);
            }
        } else {
            board.set(pos, Tile::Empty);
            tray = tray.with(piece);
        }
    }
    for _ in 0..recipe.most_additions / 2 {
        let pos = Pos::new(dice.below(recipe.columns), dice.below(recipe.rows));
        if board.get(pos) == Some(Tile::Empty) {
            board.set(pos, Tile::Rock);
        }
    }
    Some(Level::puzzle(board, tray, goals))
}

/// Lays so many pieces from the source, and then the outlet. Each comes with the water's heading.
fn lay_pipe(board: &mut Board, length: usize, dice: &mut Dice) -> Option<Vec<(Pos, Piece, Side)>> {
    let mut pipe = Vec::new();
    let (mut pos, mut heading) = board.source();
    loop {
        pos = next_free_cell(board, pos, heading)?;
        if pipe.len() == length {
            board.set(pos, Tile::Outlet);
            return Some(pipe);
        }
        let entry = heading.opposite();
        let leads_on = |exit: &Side| *exit != entry && next_free_cell(board, pos, *exit).is_some();
        let exits = Vec::from_iter(Side::ALL.into_iter().filter(leads_on));
        let exit = *exits.get(dice.below(exits.len()))?;
        let piece = if exit == heading && dice.below(STRAIGHTS_PER_CROSS) == 0 {
            Piece::Cross
        } else {
            Piece::BASIC
                .into_iter()
                .find(|piece| piece.exit(entry) == Some(exit))?
        };
        board.set(pos, Tile::Laid(piece));
        heading = exit;
        pipe.push((pos, piece, heading));
    }
}

/// The free cell that water comes to if it leaves `pos` this way, through any crosses.
fn next_free_cell(board: &Board, pos: Pos, heading: Side) -> Option<Pos> {
    let next = board.neighbour(pos, heading)?;
    match board.get(next)? {
        Tile::Empty => Some(next),
        Tile::Laid(Piece::Cross) => next_free_cell(board, next, heading),
        _ => None,
    }
}

/// What stands in for a piece that comes with the board, in the manner of a landscape.
fn fixture(scenery: Scenery, piece: Piece, heading: Side) -> Tile {
    let is_straight = matches!(piece, Piece::Horizontal | Piece::Vertical);
    match scenery {
        Scenery::Lakes if is_straight => Tile::Fitting(Fitting::Reservoir, piece),
        Scenery::Waterworks if is_straight => Tile::Fitting(Fitting::Pump, piece),
        Scenery::Town if is_straight => Tile::Fixed(Piece::OneWay(heading)),
        _ => Tile::Fixed(piece),
    }
}

/// Rules out one solution after another. `None` if what is left does not suit the recipe.
fn made_unique(mut puzzle: Level, recipe: &Recipe, dice: &mut Dice) -> Option<Level> {
    for _ in 0..=recipe.most_additions {
        let pieces = puzzle.terms.needs;
        let most_steps = recipe.wrong_turns.end() + u64::from(pieces);
        let solutions = solve_plainly(&puzzle.unplayed(), most_steps);
        if solutions.count()? < 2 {
            let wrong_turns = solutions.steps.saturating_sub(pieces.into());
            let suits =
                recipe.pieces.contains(&pieces) && recipe.wrong_turns.contains(&wrong_turns);
            return (suits && solutions.found.len() == 1).then_some(puzzle);
        }
        let ways = Vec::from_iter(Suggestion::against_second(&solutions));
        let rocks = ways
            .iter()
            .filter(|way| matches!(way, Suggestion::AddRock(_)))
            .count();
        let choices = if rocks > 0 { rocks } else { ways.len() };
        puzzle = ways.get(dice.below(choices))?.applied_to(&puzzle);
    }
    None
}
