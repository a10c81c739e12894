//! Rules out hopeless pipes early, by solving an easier puzzle and remembering the answers.
//!
//! In the easier puzzle there are no goals, and the pipe may run over itself. Where even that
//! has no solution, the real one has none.

use std::collections::HashMap;

use super::budget::Budget;
use super::open_end::OpenEnd;
use crate::game::{Board, Pos, Tile};

pub(super) struct Foresight {
    /// As it was before the search.
    board: Board,
    known: HashMap<OpenEnd, bool>,
}

impl Foresight {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            known: HashMap::new(),
        }
    }

    /// Whether the cell was free before the search.
    pub fn is_free(&self, pos: Pos) -> bool {
        self.board.get(pos) == Some(Tile::Empty)
    }

    /// Whether the pipe could use up its tray just as it reaches an outlet. `None` if the budget ran out.
    pub fn could_finish(&mut self, mut end: OpenEnd, budget: &mut Budget) -> Option<bool> {
        while let Some(pos) = self.board.neighbour(end.pos, end.heading) {
            let passed = match self.board.get(pos)? {
                Tile::Outlet => return Some(end.tray.is_empty()),
                Tile::Empty => return self.could_finish_from_free_cell(end, pos, budget),
                tile => tile.piece().and_then(|piece| end.after_passing(pos, piece)),
            };
            let Some(next) = passed else {
                break;
            };
            end = next;
        }
        Some(false)
    }

    fn could_finish_from_free_cell(
        &mut self,
        end: OpenEnd,
        pos: Pos,
        budget: &mut Budget,
    ) -> Option<bool> {
        if let Some(known) = self.known.get(&end) {
            return Some(*known);
        }
        let by_laying = end
            .tray
            .kinds()
            .filter_map(|piece| end.after_laying(pos, piece));
        // Any free cell may hold a cross that the pipe has laid on its way.
        let by_crossing = end.open_crosses.checked_sub(1).map(|open_crosses| OpenEnd {
            pos,
            open_crosses,
            ..end
        });
        let mut could = false;
        for next in by_laying.chain(by_crossing) {
            budget.spend()?;
            could = self.could_finish(next, budget)?;
            if could {
                break;
            }
        }
        self.known.insert(end, could);
        Some(could)
    }
}
