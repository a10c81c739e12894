//! A game written down: the saved game, the replay and the test case.
//!
//! `docs/files.md` describes the format.

mod fault;
mod json;
mod move_json;
mod outcome;
mod replay;
mod rerun;
mod tidy;

use serde::{Deserialize, Serialize};

pub use self::fault::{Fault, Invalid, Location};
pub use self::outcome::Outcome;
pub use self::replay::Replay;
pub(super) use self::rerun::Rerun;
use crate::game::modes::{Timing, marathon};
use crate::game::planner::Skill;
use crate::game::puzzles::Size;
use crate::game::{
    Board, Command, FlowSpeed, Game, GameSettings, Level, LevelId, Millis, Mode, Pace, Piece,
    Round, Seat, Seating, Setup, Terms,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub at: Millis,
    pub seat: Seat,
    pub command: Command,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoundRecord {
    pub board: Board,
    pub terms: Terms,
    /// Each seat's.
    pub pieces: [Vec<Piece>; 2],
    pub moves: Vec<Move>,
}

impl RoundRecord {
    pub fn new(level: &Level) -> Self {
        Self {
            board: level.board.clone(),
            terms: level.terms,
            pieces: Default::default(),
            moves: Vec::new(),
        }
    }

    pub fn start(&self, mode: Mode) -> Round {
        let rules = if self.terms.pieces_fall {
            &marathon::BONUS_ROUND_RULES
        } else if self.terms.tray.is_some() {
            Mode::Puzzle.rules()
        } else {
            mode.rules()
        };
        Round::new(rules, self.board.clone(), self.terms)
    }

    pub fn without_moves(&self) -> Self {
        Self {
            moves: Vec::new(),
            ..self.clone()
        }
    }

    fn last_move_at(&self) -> Millis {
        self.moves.last().map_or(0, |last| last.at)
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
    /// Left out for Brisk, which is how the first release was timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "json::lenient")]
    pub pace: Option<Pace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "json::lenient")]
    pub companion: Option<Skill>,
    /// That of a puzzle which was dealt from the seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "json::lenient")]
    pub size: Option<Size>,
    /// The last round's clock. A finished game has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "json::lenient")]
    pub clock_ms: Option<Millis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "json::lenient")]
    pub date: Option<String>,
    /// Only in a saved game, as it means nothing outside the data folder. It needs format 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "json::lenient")]
    pub own_level: Option<LevelId>,
    /// The name of the player's own level that it was played on.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[serde(deserialize_with = "json::level_name")]
    pub level_name: String,
}

impl Record {
    pub const MAX_BYTES: usize = 4 << 20;
    pub const MAX_ROUNDS: usize = 1000;
    /// Each move of Versus or a puzzle searches the board. This is for boards larger than the game makes.
    pub const MAX_MOVES_ON_OUTSIZE_BOARDS: usize = 2000;
    pub const MAX_TIME_MS: Millis = 30 * 24 * 60 * 60 * 1000;
    pub const TILE_MS: std::ops::RangeInclusive<Millis> = 100..=60_000;

    pub fn dated(mut self, date: &str) -> Self {
        self.notes.date = Some(date.to_owned());
        self
    }

    /// What the game started from, with defaults for whatever the record does not say.
    pub fn setup(&self) -> Setup {
        let notes = &self.notes;
        let settings = GameSettings {
            delay_ms: self.rounds.first().and_then(|first| first.terms.delay_ms),
            speed: self.speed().unwrap_or(GameSettings::DEFAULT.speed),
            queue_length: self
                .queue_length()
                .unwrap_or(GameSettings::DEFAULT.queue_length),
            pace: self.pace(),
            companion: notes.companion,
            long_countdowns: self.has_long_countdowns() == Some(true),
        };
        let setup = Setup {
            chosen_seed: notes.chosen_seed,
            size: notes.size.filter(|_| self.mode == Mode::Puzzle),
            ..Setup::new(self.mode, notes.seed.unwrap_or(0), settings)
        };
        setup.at_level(notes.level.unwrap_or(1))
    }

    /// Whether the record says enough for its [`Self::setup`] to deal the same game again.
    pub fn can_deal_again(&self) -> bool {
        self.notes.seed.is_some() && self.queue_length().is_some() && self.speed().is_some()
    }

    fn pace(&self) -> Pace {
        self.notes.pace.unwrap_or(Pace::Brisk)
    }

    /// Level 1's tile time tells. `None` in the modes whose later rounds never differed.
    fn has_long_countdowns(&self) -> Option<bool> {
        let first = self.rounds.first()?;
        matches!(self.mode, Mode::Marathon | Mode::Together)
            .then(|| first.terms.tile_ms == self.pace().scale(marathon::FIRST_TILE_MS))
    }

    fn queue_length(&self) -> Option<usize> {
        self.notes
            .queue_length
            .filter(|length| GameSettings::QUEUE_LENGTHS.contains(length))
    }

    fn speed(&self) -> Option<FlowSpeed> {
        let tile_ms = self.rounds.first()?.terms.tile_ms;
        match self.mode.spec().timing {
            // Level 1's tile time tells which speed was chosen.
            Timing::DelayAndSpeed => FlowSpeed::ALL
                .into_iter()
                .find(|speed| speed.tile_ms() == tile_ms),
            Timing::Pace | Timing::Fixed => Some(GameSettings::DEFAULT.speed),
        }
    }

    /// The game as it was when it was written down, if the record says enough to go on from.
    pub fn restore(&self) -> Option<Game> {
        if self.notes.id.is_none() || !self.can_deal_again() {
            return None;
        }
        let mut rerun = Rerun::new(self)?;
        let last = self.rounds.last()?;
        let clock = self.notes.clock_ms.unwrap_or(0);
        let events = &mut Vec::new();
        rerun.skip_to_round(self, self.rounds.len() - 1);
        rerun.play_until(
            last,
            clock.min(2 * Self::MAX_TIME_MS).max(last.last_move_at()),
            events,
        );
        if self.is_finished() {
            rerun.game.give_up(events)
        } else {
            rerun.game.resume_dealing()
        }
        Some(rerun.game.with_own_level(self.notes.own_level.clone()))
    }

    /// A new game on the record's own first board, with the same pieces to come.
    pub fn deal_again(&self, id: u64) -> Option<Game> {
        let first = self.rounds.first().filter(|_| self.can_deal_again())?;
        let game = Game::on_board_of(first, self.setup().on_chosen_seed(), id);
        Some(game.with_level_name(&self.notes.level_name))
    }

    /// Whether the same moves, at the same moments, win every round at another pace.
    pub fn would_win_at(&self, pace: Pace) -> bool {
        let rescale = |ms: Millis| pace.scale(ms * 1000) / self.pace().scale(1000);
        let mut repaced = self.clone();
        for RoundRecord { terms, .. } in &mut repaced.rounds {
            terms.delay_ms = terms.delay_ms.map(rescale);
            terms.tile_ms = rescale(terms.tile_ms);
        }
        repaced.outcome().rounds.iter().all(|round| round.passed)
    }

    /// How many pieces were laid while the water ran, and how many in all.
    pub fn pieces_laid_in_flow(&self) -> [usize; 2] {
        let mut counts = [0; 2];
        for round in &self.rounds {
            for made in round
                .moves
                .iter()
                .filter(|made| made.command != Command::FastFlow)
            {
                counts[0] += usize::from(round.terms.delay_ms.is_some_and(|ms| made.at >= ms));
                counts[1] += 1;
            }
        }
        counts
    }

    pub fn is_finished(&self) -> bool {
        self.notes.clock_ms.is_none()
    }

    /// Refuses a record that would take long to play.
    fn check_effort(&self) -> Result<(), Invalid> {
        let cells = |board: &Board| board.columns() * board.rows();
        let is_outsize = |round: &&RoundRecord| match self.mode.seating() {
            Seating::Rivals => cells(&round.board) > cells(&Level::blank().board),
            _ => {
                round.terms.tray.is_some()
                    && cells(&round.board) > Level::COLUMNS.end() * Level::ROWS.end()
            }
        };
        let outsize = self.rounds.iter().filter(is_outsize);
        if outsize.map(|round| round.moves.len()).sum::<usize>() > Self::MAX_MOVES_ON_OUTSIZE_BOARDS
        {
            return Err(Fault::TooManyMoves.at(Location::Key("moves")));
        }
        Ok(())
    }
}
