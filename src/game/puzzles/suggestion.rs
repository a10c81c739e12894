//! Steps that bring a puzzle nearer to having one solution.

use super::Solutions;
use crate::game::{Level, Piece, Pos, Rules, Terms, Tile, Tray};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Suggestion {
    /// Make a tray of the bolted pipes that run from the source to the outlet.
    LiftPipe,
    /// Block the second solution.
    AddRock(Pos),
    /// Bolt down a piece of the first solution, where the second has another.
    Bolt(Pos, Piece),
}

impl Suggestion {
    pub fn for_puzzle(puzzle: &Level, solutions: &Solutions) -> Option<Self> {
        if lifted(puzzle).is_some() {
            return Some(Self::LiftPipe);
        }
        Self::against_second(solutions).next()
    }

    /// The ways to rule out the second solution and keep the first. Those that add a rock come first.
    pub(super) fn against_second(solutions: &Solutions) -> impl Iterator<Item = Self> {
        let mut ways = Vec::from_iter(solutions.differences().into_iter().filter_map(|pos| {
            Some(match solutions.found.first()?.get(pos)?.laid_piece() {
                Some(piece) => Self::Bolt(pos, piece),
                None => Self::AddRock(pos),
            })
        }));
        ways.sort_by_key(|way| matches!(way, Self::Bolt(..)));
        ways.into_iter()
    }

    pub fn applied_to(self, puzzle: &Level) -> Level {
        let mut changed = puzzle.clone();
        match self {
            Self::LiftPipe => return lifted(puzzle).unwrap_or(changed),
            Self::AddRock(pos) => changed.board.set(pos, Tile::Rock),
            Self::Bolt(pos, piece) => {
                changed.board.set(pos, Tile::Fixed(piece));
                changed.set_tray(puzzle.terms.supply.tray().without(piece));
            }
        }
        changed
    }
}

/// `None` unless the board's own pipes reach the outlet, and enough of them are bolted to fill a tray.
fn lifted(puzzle: &Level) -> Option<Level> {
    let round = Some(puzzle.unplayed()).filter(|round| round.reaches_outlet())?;
    let mut board = puzzle.board.clone();
    let mut tray = Tray::default();
    for step in round.route() {
        if let Some(Tile::Fixed(piece)) = board.get(step.pos) {
            board.set(step.pos, Tile::Empty);
            tray = tray.with(piece);
        }
    }
    Tray::SIZES.contains(&u64::from(tray.len())).then(|| Level {
        board,
        terms: Terms::of_puzzle(tray, puzzle.terms.goals),
        rules: &Rules::PUZZLE,
        ..puzzle.clone()
    })
}
