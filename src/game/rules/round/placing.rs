//! Where a piece would land, and whether the rules take it there.

use super::Round;
use super::room::pieces_to_clear;
use crate::game::{Millis, Piece, Pos, Quantity, Refusal, Seat, Tile};

impl Round {
    /// Where a piece that is laid on `pos` comes to rest. `None` if it falls and its column is full.
    pub fn landing(&self, pos: Pos) -> Option<Pos> {
        if !self.rules.pieces_fall {
            return Some(pos);
        }
        let mut column = (0..self.board.rows()).map(|row| Pos::new(pos.column, row));
        column.rfind(|pos| self.board.get(*pos) == Some(Tile::Empty))
    }

    /// Why the first seat's piece would be refused on `pos`, if it would.
    pub fn refusal(&self, pos: Pos) -> Option<Refusal> {
        self.refusal_for(Seat::First, pos)
    }

    pub fn refusal_for(&self, seat: Seat, pos: Pos) -> Option<Refusal> {
        match self.board.get(pos) {
            _ if self.over => Some(Refusal::RoundOver),
            _ if self.fast => Some(Refusal::FastFlow),
            None => Some(Refusal::OffBoard),
            _ if self.wait_of(seat).is_some() => Some(Refusal::Waiting),
            _ if self.rules.pieces_fall => {
                self.landing(pos).is_none().then_some(Refusal::ColumnFull)
            }
            Some(Tile::Source(_)) => Some(Refusal::Source),
            Some(tile) if tile.is_fixture() => Some(Refusal::Fixture),
            _ if self.is_wet(pos) => Some(Refusal::Wet),
            Some(Tile::Laid(_)) if !self.allows_replacing() => Some(Refusal::Cemented),
            _ if self.terms.full_length.is_some() && self.is_joined(pos) => Some(Refusal::Joined),
            _ if self.replacement_of(seat).is_some() => Some(Refusal::Replacing),
            _ => None,
        }
    }

    pub fn allows_replacing(&self) -> bool {
        self.terms.loadout.amount(Quantity::Cement) == 0
    }

    /// The same for a known piece, which between rivals may be refused for where it leads.
    pub fn refusal_of(&self, seat: Seat, pos: Pos, piece: Piece) -> Option<Refusal> {
        let is_dead_end = || self.terms.full_length.is_some() && self.is_dead_end(pos, piece);
        self.refusal_for(seat, pos)
            .or_else(|| is_dead_end().then_some(Refusal::DeadEnd))
    }

    /// Whether `piece` on `pos` would lead the pipe where it cannot go on, or has no room for its full length.
    pub fn is_dead_end(&self, pos: Pos, piece: Piece) -> bool {
        pieces_to_clear(self, pos, piece).is_none()
    }

    /// Whether `piece` on `pos` would make the pipe longer.
    pub fn is_extended_by(&self, pos: Pos, piece: Piece) -> bool {
        self.with_piece(pos, piece).joined() > self.joined()
    }

    /// Whether a rival would pay and wait for laying `piece` on `pos`.
    pub fn is_misfit(&self, pos: Pos, piece: Piece) -> bool {
        self.must_fit(pos) && !self.is_extended_by(pos, piece)
    }

    /// Whether a rival's piece on `pos` is judged: a misfit costs, and a fit that leaves the pipe
    /// no way on ends the round.
    pub(super) fn must_fit(&self, pos: Pos) -> bool {
        self.rules.misfit_wait_ms.is_some() && self.cell_to_build_on() == Some(pos)
    }

    /// How long a rival has yet to wait.
    pub fn wait_of(&self, seat: Seat) -> Option<Millis> {
        let left = self.ledger.waits_until[seat].saturating_sub(self.clock);
        (left > 0 && !self.fast && !self.over).then_some(left)
    }

    /// A rival pays nothing to clear the way for a piece that extends the pipe.
    pub fn is_free_to_replace(&self, pos: Pos, piece: Piece) -> bool {
        self.terms.full_length.is_some() && self.is_extended_by(pos, piece)
    }
}
