//! Help with a puzzle that is half done.

use super::solve;
use crate::game::{Board, Piece, Pos, Round, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The piece on this cell is not where the solution has it.
    Misplaced(Pos),
    /// Nothing is misplaced, and this is the next piece along the pipe.
    Right(Pos, Piece),
    /// Only a player's own puzzle can have none.
    NoSolution,
    /// The solver gave up.
    Unknown,
}

/// Where a puzzle has several solutions, it goes by one that keeps the laid pieces, if any does.
pub fn hint(puzzle: &Round, is_wanted: &dyn Fn() -> bool) -> Hint {
    let as_it_lies = solve(puzzle, is_wanted);
    if let Some(solution) = as_it_lies.found.first() {
        return next_piece(puzzle, solution).unwrap_or(Hint::Unknown);
    }
    let afresh = solve(&puzzle.unplayed(), is_wanted);
    let Some(solution) = afresh.found.first() else {
        return afresh.count().map_or(Hint::Unknown, |_| Hint::NoSolution);
    };
    // The pipe's own pieces come first, as all that follows a wrong one is wrong too.
    let laid = puzzle
        .route()
        .map(|step| step.pos)
        .chain(puzzle.dry_pieces());
    let mut misplaced = laid.filter(|pos| {
        let tile = puzzle.board().get(*pos);
        tile.and_then(Tile::laid_piece).is_some() && tile != solution.get(*pos)
    });
    match misplaced.next() {
        // With no proof that the laid pieces are wrong, they may belong to another solution.
        Some(_) if as_it_lies.count().is_none() && afresh.count() != Some(1) => Hint::Unknown,
        Some(pos) => Hint::Misplaced(pos),
        None => next_piece(puzzle, solution).unwrap_or(Hint::Unknown),
    }
}

fn next_piece(puzzle: &Round, solution: &Board) -> Option<Hint> {
    let pos = puzzle.cell_to_build_on()?;
    Some(Hint::Right(pos, solution.get(pos)?.laid_piece()?))
}
