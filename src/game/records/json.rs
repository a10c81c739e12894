//! A record as JSON text.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::move_json::MoveJson;
use super::tidy::tidy;
use super::{Fault, Invalid, Location, Notes, Outcome, Record, RoundRecord};
use crate::game::{
    Board, Gaps, Goal, Goals, Level, Millis, Mode, Piece, Rules, Scenery, Seating, Terms, Tray,
    campaign,
};

/// Read first, because a newer format may have any other shape.
#[derive(Deserialize)]
#[serde(expecting = "a game record")]
struct Header {
    format: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a game record")]
struct RecordJson {
    format: u64,
    mode: String,
    rounds: Vec<RoundJson>,
}

#[derive(Serialize)]
struct Annotated<'a> {
    #[serde(flatten)]
    record: RecordJson,
    #[serde(flatten)]
    notes: &'a Notes,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a round")]
struct RoundJson {
    board: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gap_rows: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    gap_columns: Vec<usize>,
    needs: u32,
    // Naming the deserializer makes the key required: a missing delay is not an untimed one.
    #[serde(deserialize_with = "Option::deserialize")]
    delay_ms: Option<Millis>,
    tile_ms: Millis,
    /// This and the next are from format 2 on, and mean nothing in format 1.
    #[serde(
        default,
        skip_serializing_if = "Vec::is_empty",
        deserialize_with = "lenient"
    )]
    goals: Vec<String>,
    #[serde(
        default,
        skip_serializing_if = "std::ops::Not::not",
        deserialize_with = "lenient"
    )]
    pumps_pay: bool,
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "lenient"
    )]
    stars: Option<[u32; 2]>,
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "lenient"
    )]
    scenery: Option<String>,
    /// This and `second_pieces` mean nothing in a mode with one seat.
    #[serde(
        default,
        skip_serializing_if = "std::ops::Not::not",
        deserialize_with = "lenient"
    )]
    pieces_fall: bool,
    /// From format 3 on, and only between rivals.
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "lenient"
    )]
    full_length: Option<u32>,
    /// From format 4 on, and only beside `full_length`.
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "lenient"
    )]
    misfit_wait_ms: Option<Millis>,
    /// From format 3 on, and only in the modes that have puzzles.
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        deserialize_with = "lenient"
    )]
    tray: Option<String>,
    pieces: String,
    #[serde(
        default,
        skip_serializing_if = "String::is_empty",
        deserialize_with = "lenient"
    )]
    second_pieces: String,
    moves: Vec<MoveJson>,
}

/// The newest format that can be read. Keys go up to format 4, and a mode may need a later one.
fn newest_format() -> u64 {
    Mode::ALL.iter().map(|mode| mode.format()).fold(4, u64::max)
}

impl Record {
    /// Reads a record, and checks it by playing it.
    pub fn from_json(text: &str) -> Result<Self, Invalid> {
        Ok(Self::with_outcome_from_json(text)?.0)
    }

    /// The same, with the result that the check has found, so that it need not be played twice.
    pub fn with_outcome_from_json(text: &str) -> Result<(Self, Outcome), Invalid> {
        let text = &tidy(text)?;
        match parse::<Header>(text)?.format {
            0 => return Err(Fault::UnknownFormat.at(Location::Key("format"))),
            format if format <= newest_format() => {}
            newer => return Err(Fault::NewerFormat(newer).at(Location::Key("format"))),
        }

        let mut json: RecordJson = parse(text)?;
        for round in json.rounds.iter_mut().filter(|_| json.format == 1) {
            round.goals = Vec::new();
            round.pumps_pay = false;
        }
        for round in json.rounds.iter_mut().filter(|_| json.format < 3) {
            round.full_length = None;
        }
        for round in json.rounds.iter_mut().filter(|_| json.format < 4) {
            round.misfit_wait_ms = None;
        }
        let Some(mode) = Mode::from_id(&json.mode) else {
            return Err(Fault::UnknownMode(json.mode).at(Location::Key("mode")));
        };
        for round in &mut json.rounds {
            round.tray = match mode {
                // One that is missing is then refused as empty.
                Mode::Puzzle => Some(round.tray.take().unwrap_or_default()),
                Mode::Workshop if json.format >= 3 => round.tray.take(),
                _ => None,
            };
        }
        if json.rounds.len() > Self::MAX_ROUNDS {
            return Err(Fault::TooManyRounds.at(Location::Key("rounds")));
        }
        let rounds = json.rounds.iter().enumerate();
        let mut record = Self {
            mode,
            rounds: rounds
                .map(|(index, round)| round.read(index, mode.rules()))
                .collect::<Result<_, _>>()?,
            notes: parse(text).unwrap_or_default(),
        };
        record.add_what_the_first_release_left_out();
        record.check_effort()?;
        let (outcome, fault) = record.play();
        fault.map_or(Ok((record, outcome)), Err)
    }

    /// Its campaign records say nothing of stars or scenery, which followed from the level.
    fn add_what_the_first_release_left_out(&mut self) {
        let Some(first_level) = self.setup().campaign_level() else {
            return;
        };
        for (level, round) in (first_level..).zip(&mut self.rounds) {
            if round.terms.star_scores.is_none() {
                round.terms.star_scores = campaign::star_scores_of_release_0_1(level);
                round.board.scenery = Scenery::of_chapter(campaign::chapter(level));
            }
        }
    }

    /// The oldest format that can hold the record.
    fn format(&self) -> u64 {
        let needs_format_2 =
            |round: &RoundRecord| round.terms.goals != Goals::NONE || round.terms.pumps_pay;
        // Release 0.2.0 would go on from it with its own long countdowns.
        let has_early_water_to_come =
            !self.is_finished() && self.has_long_countdowns() == Some(false);
        let needs_format_3 =
            |round: &RoundRecord| round.terms.full_length.is_some() || round.terms.tray.is_some();
        let needs_format_4 = |round: &RoundRecord| round.terms.misfit_wait_ms.is_some();
        let for_its_keys = if self.rounds.iter().any(needs_format_4) {
            4
        } else if self.notes.own_level.is_some()
            || has_early_water_to_come
            || self.rounds.iter().any(needs_format_3)
        {
            3
        } else if self.rounds.iter().any(needs_format_2) {
            2
        } else {
            1
        };
        self.mode.format().max(for_its_keys)
    }

    pub fn to_json(&self) -> String {
        let record = RecordJson {
            format: self.format(),
            mode: self.mode.id().to_owned(),
            rounds: self.rounds.iter().map(RoundJson::from).collect(),
        };
        let notes = &self.notes;
        // Only maps with odd keys can fail to serialize, and there are none.
        serde_json::to_string(&Annotated { record, notes }).unwrap_or_default()
    }
}

impl RoundRecord {
    /// The size of the round's JSON, in bytes.
    pub(in crate::game) fn size(&self) -> usize {
        serde_json::to_string(&RoundJson::from(self)).map_or(0, |json| json.len() + 1)
    }

    /// Whether it leaves no room for another move, after rounds of so many bytes.
    pub(in crate::game) fn fills_record(&self, earlier_bytes: usize) -> bool {
        /// What a record keeps free for one more move or round, and for its notes.
        const SPARE_BYTES: usize = 8192;
        /// No move or piece takes more than this.
        const MOST_BYTES_PER_ITEM: usize = 56;

        let room = (Record::MAX_BYTES - SPARE_BYTES).saturating_sub(earlier_bytes);
        let items = self.moves.len() + self.pieces.iter().map(Vec::len).sum::<usize>();
        items * MOST_BYTES_PER_ITEM > room && self.size() > room
    }
}

impl RoundJson {
    fn read(&self, round: usize, rules: &Rules) -> Result<RoundRecord, Invalid> {
        let mut record = self
            .read_without_moves(rules)
            .map_err(|fault| fault.at(Location::Round(round)))?;
        for (index, json) in self.moves.iter().enumerate() {
            let next = json
                .read(&record, rules.seating)
                .map_err(|f| f.at(Location::Move { round, index }))?;
            record.moves.push(next);
        }
        Ok(record)
    }

    fn read_board(&self, rules: &Rules) -> Result<Board, Fault> {
        let mut board = Board::parse(&self.board)?;
        board.scenery = self
            .scenery
            .as_deref()
            .and_then(Scenery::from_id)
            .unwrap_or_default();
        if rules.has_fixtures {
            let rows = self.gap_rows.clone();
            let columns = self.gap_columns.clone();
            return board.with_gaps(Gaps { rows, columns });
        }
        let fixture = board.cells().find(|(_, tile)| tile.is_fixture());
        fixture.map_or(Ok(board), |(_, tile)| {
            Err(Fault::UnknownTile(tile.symbol()))
        })
    }

    fn read_without_moves(&self, rules: &Rules) -> Result<RoundRecord, Fault> {
        let delay = |ms| Fault::unless_within("delay_ms", ms, 0..=Record::MAX_TIME_MS);
        let is_dealt = |piece: &Piece| rules.has_fixtures || Piece::BAG.contains(piece);
        let piece = |symbol| {
            Piece::from_symbol(symbol)
                .filter(is_dealt)
                .ok_or(Fault::UnknownPiece(symbol))
        };
        let pieces = |symbols: &str| symbols.chars().map(piece).collect::<Result<Vec<_>, _>>();
        let mut goals = Goals::NONE;
        for id in &self.goals {
            goals.set(
                Goal::from_id(id).ok_or_else(|| Fault::UnknownGoal(id.clone()))?,
                true,
            );
        }
        let board = self.read_board(rules)?;
        if let Some(symbols) = &self.tray {
            return Ok(RoundRecord::new(&Level::puzzle(
                board,
                Tray::parse(symbols)?,
                goals,
            )));
        }
        let full_length = self
            .full_length
            .filter(|_| rules.seating == Seating::Rivals);
        let wait = |ms| Fault::unless_within("misfit_wait_ms", ms, Record::TILE_MS);
        Ok(RoundRecord {
            board,
            terms: Terms {
                tray: None,
                needs: self.needs,
                delay_ms: self.delay_ms.map(delay).transpose()?,
                tile_ms: Fault::unless_within("tile_ms", self.tile_ms, Record::TILE_MS)?,
                goals,
                pumps_pay: self.pumps_pay,
                pieces_fall: self.pieces_fall && rules.seating == Seating::TwoQueues,
                full_length,
                misfit_wait_ms: full_length.and(self.misfit_wait_ms).map(wait).transpose()?,
                star_scores: self.stars.map(|scores| scores.map(i64::from)),
            },
            pieces: [
                pieces(&self.pieces)?,
                if rules.seating == Seating::Alone {
                    Vec::new()
                } else {
                    pieces(&self.second_pieces)?
                },
            ],
            moves: Vec::with_capacity(self.moves.len()),
        })
    }
}

impl From<&RoundRecord> for RoundJson {
    fn from(record: &RoundRecord) -> Self {
        let [pieces, second_pieces] = record
            .pieces
            .each_ref()
            .map(|pieces| pieces.iter().map(|piece| piece.symbol()).collect());
        Self {
            board: record.board.drawing(),
            gap_rows: record.board.gaps().rows.clone(),
            gap_columns: record.board.gaps().columns.clone(),
            needs: record.terms.needs,
            delay_ms: record.terms.delay_ms,
            tile_ms: record.terms.tile_ms,
            goals: record
                .terms
                .goals
                .iter()
                .map(|goal| goal.id().to_owned())
                .collect(),
            pumps_pay: record.terms.pumps_pay,
            stars: record
                .terms
                .star_scores
                .map(|scores| scores.map(|score| score as u32)),
            scenery: (record.board.scenery != Scenery::Plain)
                .then(|| record.board.scenery.id().to_owned()),
            pieces_fall: record.terms.pieces_fall,
            full_length: record.terms.full_length,
            misfit_wait_ms: record.terms.misfit_wait_ms,
            tray: record.terms.tray.map(|tray| tray.to_string()),
            pieces,
            second_pieces,
            moves: record.moves.iter().map(MoveJson::from).collect(),
        }
    }
}

/// Reads a note, or does without it: another program may use the key in its own way.
pub fn lenient<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    from: D,
) -> Result<T, D::Error> {
    Ok(T::deserialize(serde_json::Value::deserialize(from)?).unwrap_or_default())
}

pub fn level_name<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(Level::tidy_name(&lenient::<D, String>(from)?))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Invalid> {
    if text.trim().is_empty() {
        return Err(Fault::Empty.at(Location::Whole));
    }
    serde_json::from_str(text).map_err(|error| {
        let line = error.line();
        let column = error.column();
        let fault = if error.is_eof() {
            Fault::CutShort
        } else {
            let words = error.to_string();
            let position = format!(" at line {line} column {column}");
            Fault::Malformed(words.trim_end_matches(&position).to_owned())
        };
        fault.at(Location::Text { line, column })
    })
}
