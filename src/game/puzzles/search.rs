//! The solver. It builds the pipe from the source, and tries each kind of piece at the open end.
//!
//! A finished board decides the water's way, so the search comes to each one exactly once.

use super::budget::Budget;
use super::foresight::Foresight;
use super::open_end::OpenEnd;
use crate::game::{Board, Pos, Round, Tile};

/// A step is one piece tried. So many take about half a second.
const MOST_STEPS: u64 = 2_000_000;
/// The wrong turns from which a puzzle has difficulty 2, 3, 4 and 5.
const DIFFICULTIES: [u64; 4] = [25, 120, 700, 4000];
pub const HIGHEST_DIFFICULTY: u32 = DIFFICULTIES.len() as u32 + 1;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solutions {
    /// At most two finished boards.
    pub found: Vec<Board>,
    /// Whether the search came to its end, or to a second solution.
    is_settled: bool,
    /// How many pieces were tried.
    pub(super) steps: u64,
}

impl Solutions {
    /// For a puzzle that is proved to have none.
    pub const NONE: Self = Self {
        found: Vec::new(),
        is_settled: true,
        steps: 0,
    };

    /// 0, 1, or 2 for two or more. `None` if the search gave up before it could tell.
    pub fn count(&self) -> Option<usize> {
        self.is_settled.then_some(self.found.len())
    }

    /// The cells in which the two solutions differ, if there are two.
    pub fn differences(&self) -> Vec<Pos> {
        let [one, other] = &self.found[..] else {
            return Vec::new();
        };
        let differing = one
            .cells()
            .filter(|(pos, tile)| other.get(*pos) != Some(*tile));
        differing.map(|(pos, _)| pos).collect()
    }
}

/// The ways to finish a puzzle that leave its laid pieces where they are.
///
/// It gives up when its budget is spent, or soon after `is_wanted` says no.
pub fn solve(puzzle: &Round, is_wanted: &dyn Fn() -> bool) -> Solutions {
    let foresight = Foresight::new(puzzle.board().clone());
    Search::run(puzzle, Some(foresight), Budget::new(MOST_STEPS, is_wanted))
}

/// The same with no foresight. Its steps are then a fact about the puzzle, whatever the solver learns.
pub(super) fn solve_plainly(puzzle: &Round, most_steps: u64) -> Solutions {
    Search::run(puzzle, None, Budget::new(most_steps, &|| true))
}

/// How many unfinished pipes can be built from the source that lead to no solution, up to `most`.
pub fn wrong_turns(puzzle: &Round, most: u64) -> u64 {
    let pieces = u64::from(puzzle.tray().len());
    let steps = solve_plainly(puzzle, most + pieces).steps;
    steps.saturating_sub(pieces).min(most)
}

/// How much search a puzzle with one solution needs, from 1 to [`HIGHEST_DIFFICULTY`].
pub fn difficulty(puzzle: &Round) -> u32 {
    difficulty_for(wrong_turns(puzzle, DIFFICULTIES[DIFFICULTIES.len() - 1]))
}

pub(super) fn difficulty_for(wrong_turns: u64) -> u32 {
    1 + DIFFICULTIES
        .iter()
        .filter(|least| wrong_turns >= **least)
        .count() as u32
}

struct Search<'a> {
    /// With the pieces that are being tried.
    board: Board,
    /// For each cell, whether the water must pass it and has yet to.
    is_missed: Vec<bool>,
    missed: usize,
    foresight: Option<Foresight>,
    budget: Budget<'a>,
    found: Vec<Board>,
}

impl<'a> Search<'a> {
    fn run(puzzle: &Round, foresight: Option<Foresight>, budget: Budget<'a>) -> Solutions {
        let board = puzzle.board();
        let must_pass =
            |tile: Tile| tile.laid_piece().is_some() || puzzle.terms().goals.ask_for(tile);
        let is_missed = Vec::from_iter(board.cells().map(|(_, tile)| must_pass(tile)));
        let mut search = Self {
            board: board.clone(),
            missed: is_missed.iter().filter(|is_missed| **is_missed).count(),
            is_missed,
            foresight,
            budget,
            found: Vec::new(),
        };
        let (pos, heading) = board.source();
        let came_to_the_end = search.go_on(OpenEnd {
            pos,
            heading,
            tray: puzzle.tray(),
            open_crosses: 0,
        });
        Solutions {
            is_settled: came_to_the_end.is_some() || search.found.len() == 2,
            found: search.found,
            steps: search.budget.spent,
        }
    }

    /// Tries every way on from `end`. `None` stops the whole search.
    fn go_on(&mut self, end: OpenEnd) -> Option<()> {
        let Some(pos) = self.board.neighbour(end.pos, end.heading) else {
            return Some(());
        };
        match self.board.get(pos)? {
            Tile::Empty => self.try_each_piece(end, pos),
            Tile::Outlet if end.tray.is_empty() && self.missed == 0 => {
                self.found.push(self.board.clone());
                (self.found.len() < 2).then_some(())
            }
            tile => match tile.piece().and_then(|piece| end.after_passing(pos, piece)) {
                Some(next) => self.pass(next),
                None => Some(()),
            },
        }
    }

    fn try_each_piece(&mut self, end: OpenEnd, pos: Pos) -> Option<()> {
        for piece in end.tray.kinds() {
            let Some(next) = end.after_laying(pos, piece) else {
                continue;
            };
            self.budget.spend()?;
            if let Some(foresight) = &mut self.foresight
                && !foresight.could_finish(next, &mut self.budget)?
            {
                continue;
            }
            self.board.set(pos, Tile::Laid(piece));
            self.go_on(next)?;
            self.board.set(pos, Tile::Empty);
        }
        Some(())
    }

    /// Goes on through a piece that lies there already.
    fn pass(&mut self, mut end: OpenEnd) -> Option<()> {
        let index = self.board.index(end.pos)?;
        if let Some(foresight) = &self.foresight {
            end.open_crosses -= u8::from(foresight.is_free(end.pos));
        }
        let was_missed = std::mem::take(&mut self.is_missed[index]);
        self.missed -= usize::from(was_missed);
        self.go_on(end)?;
        self.missed += usize::from(was_missed);
        self.is_missed[index] = was_missed;
        Some(())
    }
}
