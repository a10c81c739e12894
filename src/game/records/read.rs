//! Reads a record of any format, and checks it by playing it.

use serde::Deserialize;

use super::json::RecordJson;
use super::upgrade::upgrade;
use super::{Outcome, Record};
use crate::game::json::{parse, tidy};
use crate::game::log::{Move, RoundLog};
use crate::game::{Board, Command, Fault, Invalid, Level, Location, Mode, Seating};

/// Read first, because a newer format may have any other shape.
#[derive(Deserialize)]
#[serde(expecting = "a game record")]
struct FormatJson {
    format: u64,
}

impl Record {
    pub fn from_json(text: &str) -> Result<Self, Invalid> {
        Ok(Self::with_outcome_from_json(text)?.0)
    }

    /// The same, with the result that the check has found, so that it need not be played twice.
    pub fn with_outcome_from_json(text: &str) -> Result<(Self, Outcome), Invalid> {
        let text = &tidy(text)?;
        match parse::<FormatJson>(text)?.format {
            0 => return Err(Fault::UnknownFormat.at(Location::Key("format"))),
            1..=Self::FORMAT => {}
            newer => return Err(Fault::NewerFormat(newer).at(Location::Key("format"))),
        }
        let mut json: RecordJson = parse(text)?;
        let Some(mode) = Mode::from_id(&json.mode) else {
            return Err(Fault::UnknownMode(json.mode).at(Location::Key("mode")));
        };
        if json.rounds.len() > Self::MAX_ROUNDS {
            return Err(Fault::TooManyRounds.at(Location::Key("rounds")));
        }
        let mut record = Self {
            mode,
            rounds: Vec::new(),
            notes: parse(text).unwrap_or_default(),
        };
        upgrade(&mut json, &mut record, text);
        if record.setup().stakes.is_some() {
            record.notes.stakes()?;
        }
        for round in &json.rounds {
            record.rounds.push(round.read(&record)?);
        }
        let slow_moves: usize = record.rounds.iter().map(slow_moves).sum();
        if slow_moves > Self::MAX_MOVES_ON_OUTSIZE_BOARDS {
            return Err(Fault::TooManyMoves.at(Location::Key("moves")));
        }
        let (outcome, fault) = record.play();
        fault.map_or(Ok((record, outcome)), Err)
    }
}

/// How many of its moves would each search a board that is larger than the game makes.
fn slow_moves(round: &RoundLog) -> usize {
    let cells = |board: &Board| board.columns() * board.rows();
    let is_large_match = round.rules.seating == Seating::Rivals
        && cells(&round.board) > cells(&Level::blank().board);
    let is_outsize = cells(&round.board) > Level::COLUMNS.end() * Level::ROWS.end();
    let is_slow =
        |made: &&Move| is_large_match || is_outsize && matches!(made.command, Command::Tray(_));
    round.moves.iter().filter(is_slow).count()
}
