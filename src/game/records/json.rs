//! A record as JSON text.

use serde::{Deserialize, Serialize};

use super::move_json::{MoveJson, ReadCommand};
use super::run_json::RunJson;
use super::{Notes, Record};
use crate::game::json::{is_none, lenient};
use crate::game::log::RoundLog;
use crate::game::{
    Bag, Board, Fault, Feat, Gaps, Goal, Goals, Invalid, Level, Loadout, Location, Millis, Mode,
    Piece, Rules, Scenery, Seating, Supply, Terms, Tray,
};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a game record")]
pub struct RecordJson {
    pub format: u64,
    pub mode: String,
    pub rounds: Vec<RoundJson>,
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
pub struct RoundJson {
    #[serde(default, deserialize_with = "lenient")]
    pub rules: String,
    #[serde(flatten)]
    run: RunJson,
    board: Vec<String>,
    #[serde(default, skip_serializing_if = "is_none")]
    gap_rows: Vec<usize>,
    #[serde(default, skip_serializing_if = "is_none")]
    gap_columns: Vec<usize>,
    needs: u32,
    // Naming the deserializer makes the key required: a missing delay is not an untimed one.
    #[serde(deserialize_with = "Option::deserialize")]
    delay_ms: Option<Millis>,
    pub tile_ms: Millis,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub goals: Vec<String>,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub pumps_pay: bool,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub stars: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    feat: String,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub scenery: Option<String>,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub full_length: Option<u32>,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub tray: Option<String>,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub bag: Option<String>,
    pub pieces: String,
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "lenient")]
    second_pieces: String,
    moves: Vec<MoveJson>,
}

impl Record {
    pub fn to_json(&self) -> String {
        let record = RecordJson {
            format: Self::FORMAT,
            mode: self.mode.id().to_owned(),
            rounds: self.rounds.iter().map(RoundJson::from).collect(),
        };
        let notes = &self.notes;
        // Only maps with odd keys can fail to serialize, and there are none.
        serde_json::to_string(&Annotated { record, notes }).unwrap_or_default()
    }
}

impl RoundLog {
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
    /// `so_far` has the rounds before it.
    pub fn read(&self, so_far: &Record) -> Result<RoundLog, Invalid> {
        let round = so_far.rounds.len();
        let at_round = |fault: Fault| fault.at(Location::Round(round));
        let (mut log, mut command) = self.read_without_moves(so_far.mode).map_err(at_round)?;
        if so_far.setup().stakes.is_some() {
            self.run.read_into(&mut log, so_far).map_err(at_round)?;
            command = MoveJson::stock_command;
        }
        for (index, json) in self.moves.iter().enumerate() {
            let next = json
                .read(&log, command)
                .map_err(|f| f.at(Location::Move { round, index }))?;
            log.moves.push(next);
        }
        Ok(log)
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

    /// The round without its moves, and the function that reads those.
    fn read_without_moves(&self, mode: Mode) -> Result<(RoundLog, ReadCommand), Fault> {
        let rules = (mode.rules_with_id(&self.rules)).ok_or(unknown("rules", &self.rules))?;
        let mut goals = Goals::NONE;
        for id in &self.goals {
            let goal = Goal::from_id(id).ok_or_else(|| Fault::UnknownGoal(id.clone()))?;
            goals.set(goal, true);
        }
        let board = self.read_board(rules)?;
        if *rules == Rules::PUZZLE {
            let tray = Tray::parse(self.tray.as_deref().unwrap_or_default())?;
            let log = RoundLog::new(Level::puzzle(board, tray, goals));
            return Ok((log, MoveJson::tray_command));
        }

        let bag = |id: &str| {
            let known = Bag::ALL.into_iter().find(|bag| bag.id() == id);
            let is_dealt = |bag: &Bag| !rules.plain_bag_only || *bag == Bag::Plain;
            known.filter(is_dealt).ok_or(unknown("bag", id))
        };
        let delay = |ms| Fault::unless_within("delay_ms", ms, 0..=Record::MAX_TIME_MS);
        let is_dealt = |piece: &Piece| !rules.plain_bag_only || Piece::BASIC.contains(piece);
        let piece = |symbol| {
            Piece::from_symbol(symbol)
                .filter(is_dealt)
                .ok_or(Fault::UnknownPiece(symbol))
        };
        let pieces = |symbols: &str| symbols.chars().map(piece).collect::<Result<Vec<_>, _>>();
        let has_full_length = rules.seating == Seating::Rivals && !rules.dead_end_forfeits;
        let log = RoundLog {
            rules,
            choice: None,
            board,
            terms: Terms {
                supply: Supply::Queues(self.bag.as_deref().map_or(Ok(Bag::Plain), bag)?),
                needs: self.needs,
                delay_ms: self.delay_ms.map(delay).transpose()?,
                tile_ms: Fault::unless_within("tile_ms", self.tile_ms, Record::TILE_MS)?,
                goals,
                pumps_pay: self.pumps_pay,
                full_length: self.full_length.filter(|_| has_full_length),
                star_scores: self.stars.map(|scores| scores.map(i64::from)),
                feat: Feat::parse(&self.feat),
                target: None,
                loadout: Loadout::NONE,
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
        };
        Ok((log, MoveJson::queue_command))
    }
}

fn unknown(key: &'static str, value: &str) -> Fault {
    let value = value.to_owned();
    Fault::UnknownValue { key, value }
}

impl From<&RoundLog> for RoundJson {
    fn from(log: &RoundLog) -> Self {
        let RoundLog { board, terms, .. } = log;
        let [pieces, second_pieces] =
            (log.pieces.each_ref()).map(|all| all.iter().map(|piece| piece.symbol()).collect());
        Self {
            rules: log.rules.id.to_owned(),
            run: RunJson::from(log),
            board: board.drawing(),
            gap_rows: board.gaps().rows.clone(),
            gap_columns: board.gaps().columns.clone(),
            needs: terms.needs,
            delay_ms: terms.delay_ms,
            tile_ms: terms.tile_ms,
            goals: terms.goals.iter().map(|it| it.id().to_owned()).collect(),
            pumps_pay: terms.pumps_pay,
            stars: terms.star_scores.map(|scores| scores.map(|it| it as u32)),
            feat: terms.feat.map(|it| it.to_string()).unwrap_or_default(),
            scenery: (board.scenery != Scenery::Plain).then(|| board.scenery.id().to_owned()),
            full_length: terms.full_length,
            tray: Some(terms.supply.tray().to_string()).filter(|it| !it.is_empty()),
            bag: terms.supply.bag().map(|bag| bag.id().to_owned()),
            pieces,
            second_pieces,
            moves: log.moves.iter().map(MoveJson::from).collect(),
        }
    }
}
