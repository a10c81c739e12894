//! The moves of a puzzle, each of which can be undone.

use crate::game::{Event, Piece, Pos, Refusal, Round, Tile, TrayMove};

/// What one move did to one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct CellChange {
    pos: Pos,
    before: Option<Piece>,
    after: Option<Piece>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct History {
    done: Vec<Vec<CellChange>>,
    undone: Vec<Vec<CellChange>>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Makes a move in a puzzle, and says whether that changed anything.
    pub fn apply(&mut self, round: &mut Round, made: TrayMove, events: &mut Vec<Event>) -> bool {
        if round.is_fast() {
            return false;
        }
        let changes = match made {
            TrayMove::Undo => return self.undo(round, events),
            TrayMove::Redo => self.undone.pop().unwrap_or_default(),
            TrayMove::Lay(pos, piece) => change_at(round, pos, Some(piece), events),
            TrayMove::TakeBack(pos) => change_at(round, pos, None, events),
            TrayMove::Draw(pos, piece) => change_at(round, pos, piece, events),
            TrayMove::Clear => round
                .dry_pieces()
                .flat_map(|pos| change_at(round, pos, None, events))
                .collect(),
        };
        if changes.is_empty() {
            return false;
        }
        if made != TrayMove::Redo {
            self.undone.clear();
        }
        round.put(changes.iter().map(|it| (it.pos, it.after)), events);
        let goes_on = |last: &mut Vec<CellChange>| {
            matches!(made, TrayMove::Draw(..)) || is_move_of_one_piece(last, &changes)
        };
        let mut step = self.done.pop_if(goes_on).unwrap_or_default();
        step.extend(changes);
        self.done.push(step);
        true
    }

    fn undo(&mut self, round: &mut Round, events: &mut Vec<Event>) -> bool {
        let Some(changes) = self.done.pop() else {
            return false;
        };
        round.put(changes.iter().rev().map(|it| (it.pos, it.before)), events);
        self.undone.push(changes);
        true
    }
}

/// Whether `second` lays on another cell the piece that `first` took back. The two are undone as one.
fn is_move_of_one_piece(first: &[CellChange], second: &[CellChange]) -> bool {
    matches!((first, second), ([from], [to]) if from.after.is_none() && to.after == from.before && to.pos != from.pos)
}

/// The change that puts `after` on `pos`. There is none if it is there already, or is refused.
fn change_at(
    round: &Round,
    pos: Pos,
    after: Option<Piece>,
    events: &mut Vec<Event>,
) -> Vec<CellChange> {
    let before = round.board().get(pos).and_then(Tile::laid_piece);
    let is_lacking = after != before && after.is_some_and(|piece| round.tray().count(piece) == 0);
    if let Some(why) = round
        .refusal(pos)
        .or(is_lacking.then_some(Refusal::NoneLeft))
    {
        events.push(Event::Refused { pos, why });
        return Vec::new();
    }
    Vec::from_iter((after != before).then_some(CellChange { pos, before, after }))
}
