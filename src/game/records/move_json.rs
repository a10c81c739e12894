//! One move of a record, as JSON.

use serde::{Deserialize, Serialize};

use crate::game::json::{is_none, lenient};
use crate::game::log::{MAX_TIME_MS, Move, RoundLog};
use crate::game::{Board, Command, Fault, Millis, Piece, Pos, Seat, Seating, TrayMove};

#[derive(Default, Serialize, Deserialize)]
#[serde(expecting = "a move")]
pub struct MoveJson {
    at: Millis,
    /// Any value, because a mode with one seat ignores it.
    #[serde(default, skip_serializing_if = "is_none")]
    seat: Option<serde_json::Value>,
    #[serde(default, skip_serializing_if = "is_none")]
    place: Option<Pos>,
    #[serde(default, skip_serializing_if = "is_none")]
    fast: Option<bool>,
    /// This and the next mean nothing outside Watershed.
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pocket: bool,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    turn: bool,
    /// This and the next three mean nothing outside a puzzle.
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    piece: Option<char>,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    take_back: Option<Pos>,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    edit: Option<Edit>,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    stroke: Option<bool>,
}

/// The moves of a puzzle that name no cell.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Edit {
    Clear,
    Undo,
    Redo,
}

pub type ReadCommand = fn(&MoveJson, &Board) -> Result<Command, Fault>;

impl MoveJson {
    pub fn read(&self, so_far: &RoundLog, command: ReadCommand) -> Result<Move, Fault> {
        let at = Fault::unless_within("at", self.at, 0..=MAX_TIME_MS)?;
        if so_far.moves.last().is_some_and(|last| at < last.at) {
            return Err(Fault::TimeRunsBackwards);
        }
        let command = command(self, &so_far.board)?;
        let seat = match &self.seat {
            Some(seat) if so_far.rules.seating != Seating::Alone => {
                Seat::BOTH[Fault::unless_within("seat", seat.as_u64().unwrap_or(u64::MAX), 0..=1)?
                    as usize]
            }
            _ => Seat::First,
        };
        Ok(Move { at, seat, command })
    }

    pub fn queue_command(&self, board: &Board) -> Result<Command, Fault> {
        match (self.place, self.fast == Some(true)) {
            (Some(pos), false) => Ok(Command::Place(on(board, pos)?)),
            (None, true) => Ok(Command::FastFlow),
            _ => Err(Fault::UnclearMove),
        }
    }

    pub fn stock_command(&self, board: &Board) -> Result<Command, Fault> {
        let is_bare = self.place.is_none() && self.fast != Some(true);
        match (self.pocket, self.turn) {
            (false, false) => self.queue_command(board),
            (true, false) if is_bare => Ok(Command::Pocket),
            (false, true) if is_bare => Ok(Command::Turn),
            _ => Err(Fault::UnclearMove),
        }
    }

    pub fn tray_command(&self, board: &Board) -> Result<Command, Fault> {
        let made = match (self.place.zip(self.piece), self.take_back, self.edit) {
            (Some((pos, symbol)), None, None) => {
                let piece = Piece::from_symbol(symbol).ok_or(Fault::UnknownPiece(symbol))?;
                TrayMove::Lay(on(board, pos)?, piece)
            }
            (None, Some(pos), None) => TrayMove::TakeBack(on(board, pos)?),
            (None, None, Some(Edit::Clear)) => TrayMove::Clear,
            (None, None, Some(Edit::Undo)) => TrayMove::Undo,
            (None, None, Some(Edit::Redo)) => TrayMove::Redo,
            _ => return Err(Fault::UnclearTrayMove),
        };
        Ok(Command::Tray(match (made, self.stroke) {
            (TrayMove::Lay(pos, piece), Some(true)) => TrayMove::Draw(pos, Some(piece)),
            (TrayMove::TakeBack(pos), Some(true)) => TrayMove::Draw(pos, None),
            _ => made,
        }))
    }
}

fn on(board: &Board, pos: Pos) -> Result<Pos, Fault> {
    board.get(pos).and(Some(pos)).ok_or(Fault::OffBoard(pos))
}

impl From<&Move> for MoveJson {
    fn from(made: &Move) -> Self {
        let mut json = Self {
            at: made.at,
            seat: (made.seat == Seat::Second).then(|| 1.into()),
            stroke: matches!(made.command, Command::Tray(TrayMove::Draw(..))).then_some(true),
            ..Self::default()
        };
        match made.command {
            Command::Place(pos) => json.place = Some(pos),
            Command::FastFlow => json.fast = Some(true),
            Command::Pocket => json.pocket = true,
            Command::Turn => json.turn = true,
            Command::Tray(TrayMove::Lay(pos, piece) | TrayMove::Draw(pos, Some(piece))) => {
                json.place = Some(pos);
                json.piece = Some(piece.symbol());
            }
            Command::Tray(TrayMove::TakeBack(pos) | TrayMove::Draw(pos, None)) => {
                json.take_back = Some(pos)
            }
            Command::Tray(TrayMove::Clear) => json.edit = Some(Edit::Clear),
            Command::Tray(TrayMove::Undo) => json.edit = Some(Edit::Undo),
            Command::Tray(TrayMove::Redo) => json.edit = Some(Edit::Redo),
        }
        json
    }
}
