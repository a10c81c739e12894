//! A game written down: the saved game, the replay and the test case.
//!
//! `docs/files.md` describes the format.

mod fault;
mod json;

use serde::{Deserialize, Serialize};

pub use self::fault::{Fault, Invalid, Place};
use super::deal::Layout;
use super::rules::Terms;
use super::{
    Board, Course, Event, FlowSpeed, Item, Millis, Mode, Piece, Pos, Round, Settings, Setup,
    campaign,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Place(Pos),
    FastFlow,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub at: Millis,
    pub action: Action,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoundRecord {
    pub board: Board,
    pub terms: Terms,
    pub pieces: Vec<Piece>,
    pub moves: Vec<Move>,
}

impl RoundRecord {
    pub fn new(Layout { board, terms, .. }: Layout) -> Self {
        Self {
            board,
            terms,
            pieces: Vec::new(),
            moves: Vec::new(),
        }
    }

    pub fn start(&self, mode: Mode) -> Round {
        Round::new(mode.rules(), self.board.clone(), self.terms)
    }

    /// Makes every move, and lets the water run out.
    pub fn play(&self, mode: Mode) -> Playback {
        let mut playback = Playback::new(self, mode);
        playback.finish(self, &mut Vec::new());
        playback
    }
}

/// A place in a recorded round.
#[derive(Debug, Clone)]
pub struct Playback {
    pub round: Round,
    /// How many pieces have been used.
    pub placed: usize,
    next_move: usize,
    /// The first move that the rules accepted when no piece was left.
    starved: Option<usize>,
}

impl Playback {
    pub fn new(record: &RoundRecord, mode: Mode) -> Self {
        Self {
            round: record.start(mode),
            placed: 0,
            next_move: 0,
            starved: None,
        }
    }

    /// Plays on until the round's clock reads `time`.
    pub fn play_until(&mut self, record: &RoundRecord, time: Millis, events: &mut Vec<Event>) {
        while let Some(next) = (record.moves.get(self.next_move)).filter(|next| next.at <= time) {
            self.advance_to(next.at, events);
            match next.action {
                Action::FastFlow => _ = self.round.start_fast_flow(events),
                Action::Place(pos) if self.round.refusal(pos).is_some() => {}
                Action::Place(pos) => match record.pieces.get(self.placed) {
                    Some(&piece) => {
                        self.placed += usize::from(self.round.place(pos, piece, events))
                    }
                    None => _ = self.starved.get_or_insert(self.next_move),
                },
            }
            self.next_move += 1;
        }
        self.advance_to(time, events);
    }

    fn finish(&mut self, record: &RoundRecord, events: &mut Vec<Event>) {
        let last_move = record.moves.last().map_or(0, |last| last.at);
        self.play_until(record, last_move, events);
        self.round.play_out(events);
    }

    fn advance_to(&mut self, time: Millis, events: &mut Vec<Event>) {
        let elapsed = time.saturating_sub(self.round.clock());
        self.round.advance(elapsed, events);
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub mode: Mode,
    pub rounds: Vec<RoundRecord>,
    pub notes: Notes,
}

/// What the game adds to a record so that it can go on, or deal again. Scoring needs none of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    #[serde(deserialize_with = "json::lenient")]
    pub id: Option<u64>,
    #[serde(deserialize_with = "json::lenient")]
    pub seed: Option<u64>,
    #[serde(deserialize_with = "json::lenient")]
    pub chosen_seed: bool,
    /// The first round’s level.
    #[serde(deserialize_with = "json::lenient")]
    pub level: Option<u32>,
    #[serde(deserialize_with = "json::lenient")]
    pub hinted: bool,
    #[serde(deserialize_with = "json::lenient")]
    pub queue_length: Option<usize>,
    /// The last round's clock. A finished game has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "json::lenient")]
    pub clock_ms: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "json::lenient")]
    pub date: Option<String>,
}

impl Record {
    pub const FORMAT: u64 = 1;
    pub const MAX_BYTES: usize = 4 << 20;
    pub const MAX_ROUNDS: usize = 1000;
    pub const MAX_TIME_MS: Millis = 30 * 24 * 60 * 60 * 1000;
    pub const TILE_MS: std::ops::RangeInclusive<Millis> = 100..=60_000;

    pub fn dated(mut self, date: &str) -> Self {
        self.notes.date = Some(date.to_owned());
        self
    }

    pub fn queue_length(&self) -> Option<usize> {
        (self.notes.queue_length).filter(|length| Settings::QUEUE_LENGTHS.contains(length))
    }

    pub fn first_level(&self) -> u32 {
        let in_campaign = |level: &u32| {
            self.mode.rules().course == Course::Campaign && campaign::level(*level).is_some()
        };
        self.notes.level.filter(in_campaign).unwrap_or(1)
    }

    /// What would deal this game again, if the record says.
    pub fn setup(&self) -> Option<Setup> {
        let first = self.rounds.first()?.terms;
        // An endless game's first level is timed as the settings were. The others ignore the speed.
        let speed = match self.mode.rules().ladder() {
            Some(_) => {
                (FlowSpeed::ALL.into_iter()).find(|speed| speed.tile_ms() == first.tile_ms)?
            }
            None => Settings::DEFAULT.speed,
        };
        Some(Setup {
            mode: self.mode,
            seed: self.notes.seed?,
            level: self.first_level(),
            chosen_seed: self.notes.chosen_seed,
            settings: Settings {
                delay_ms: first.delay_ms,
                speed,
                queue_length: self.queue_length()?,
            },
        })
    }

    /// Plays each round to its end.
    pub fn outcome(&self) -> Outcome {
        let rounds: Vec<_> = (self.rounds.iter())
            .map(|record| RoundOutcome::of(&record.play(self.mode).round))
            .collect();
        Outcome {
            score: rounds.iter().map(|round| round.score).sum(),
            rounds,
        }
    }

    /// Finds the faults that show only when the game is played.
    fn check_play(&self) -> Result<(), Invalid> {
        let mut lost = false;
        for (round, record) in self.rounds.iter().enumerate() {
            if lost {
                return Err(Fault::RoundAfterLoss.at(Place::Round(round)));
            }
            let playback = record.play(self.mode);
            if let Some(index) = playback.starved {
                return Err(Fault::NoPieceLeft.at(Place::Move { round, index }));
            }
            lost = !playback.round.is_passed();
        }
        Ok(())
    }
}

/// What `--score` prints.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub score: i64,
    pub rounds: Vec<RoundOutcome>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct RoundOutcome {
    pub score: i64,
    pub filled: usize,
    pub crossings: u32,
    pub replaced: u32,
    pub unused: u32,
    pub passed: bool,
    pub ended_ms: Option<Millis>,
}

impl RoundOutcome {
    fn of(round: &Round) -> Self {
        let tally = round.tally();
        let pipes = (round.board().cells()).filter(|(_, tile)| tile.piece().is_some());
        Self {
            score: tally.total(),
            filled: pipes.filter(|(pos, _)| round.is_wet(*pos)).count(),
            crossings: tally.count(Item::Crossing),
            replaced: tally.count(Item::Replaced),
            unused: tally.count(Item::Dry),
            passed: round.is_passed(),
            ended_ms: round.is_over().then(|| round.clock()),
        }
    }
}
