//! A game written down: the saved game, the replay and the test case.
//!
//! `docs/files.md` describes the format.

mod ghost_json;
mod json;
mod move_json;
mod outcome;
mod read;
mod replay;
mod rerun;
mod run_json;
mod upgrade;

use serde::{Deserialize, Deserializer, Serialize};

pub use self::outcome::Outcome;
pub use self::replay::Replay;
pub(super) use self::rerun::Rerun;
pub use self::upgrade::star_scores_of_release_0_1;
use crate::game::json::{is_none, lenient};
use crate::game::log::{self, RoundLog};
use crate::game::planner::Skill;
use crate::game::puzzles::Size;
use crate::game::{
    FlowSpeed, Game, GameSettings, Ghost, Level, LevelId, Millis, Mode, Origin, Pace, Round, Setup,
    Stakes,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub mode: Mode,
    pub rounds: Vec<RoundLog>,
    pub notes: Notes,
}

/// What the game adds to a record so that it can go on, or deal again. Scoring needs none of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    #[serde(deserialize_with = "lenient")]
    pub id: Option<u64>,
    #[serde(deserialize_with = "lenient")]
    pub seed: Option<u64>,
    #[serde(deserialize_with = "lenient")]
    pub chosen_seed: bool,
    /// The first round’s level.
    #[serde(deserialize_with = "lenient")]
    pub level: Option<u32>,
    #[serde(deserialize_with = "lenient")]
    pub hinted: bool,
    /// How many were given. Earlier formats say only whether any was.
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub hints: u32,
    #[serde(deserialize_with = "lenient")]
    pub queue_length: Option<usize>,
    #[serde(deserialize_with = "lenient")]
    pub speed: Option<FlowSpeed>,
    #[serde(deserialize_with = "lenient")]
    pub pace: Option<Pace>,
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub long_countdowns: bool,
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub companion: Option<Skill>,
    /// That of a puzzle which was dealt from the seed.
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub size: Option<Size>,
    /// This and the next two are the stakes of a run, which does need them and its seed to be scored.
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub grade: Option<u32>,
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub pool: Option<u32>,
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub weekly: bool,
    /// The last round's clock. A finished game has none.
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub clock_ms: Option<Millis>,
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub date: Option<String>,
    /// Only in a saved game, as it means nothing outside the data folder.
    #[serde(skip_serializing_if = "is_none", deserialize_with = "lenient")]
    pub own_level: Option<LevelId>,
    /// Only in a saved game too: the record that it is a race against.
    #[serde(skip_serializing_if = "is_none")]
    pub ghost: serde_json::Value,
    /// The name of the player's own level that it was played on.
    #[serde(skip_serializing_if = "is_none", deserialize_with = "level_name")]
    pub level_name: String,
}

fn level_name<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    Ok(Level::tidy_name(&lenient::<D, String>(from)?))
}

impl Notes {
    /// Those of a finished game.
    fn of(setup: Setup, id: u64, hints: u32, level_name: &str) -> Self {
        Self {
            id: Some(id),
            seed: Some(setup.seed),
            chosen_seed: setup.chosen_seed,
            level: Some(setup.first_round),
            hinted: hints > 0,
            hints,
            queue_length: Some(setup.settings.queue_length),
            speed: Some(setup.settings.speed),
            pace: Some(setup.settings.pace),
            long_countdowns: setup.settings.long_countdowns,
            companion: setup.settings.companion,
            size: setup.size,
            grade: setup.stakes.map(|stakes| stakes.grade),
            pool: setup.stakes.map(|stakes| stakes.pool),
            weekly: setup.week().is_some(),
            level_name: level_name.to_owned(),
            ..Self::default()
        }
    }
}

impl Game {
    pub fn record(&self) -> Record {
        Record {
            mode: self.mode(),
            rounds: self.logs().cloned().collect(),
            notes: Notes {
                clock_ms: (!self.is_over()).then(|| self.round().clock()),
                ..Notes::of(self.setup(), self.id(), self.hints(), self.level_name())
            },
        }
    }
}

impl Record {
    /// The format that is written. Every earlier one is read too.
    pub const FORMAT: u64 = 5;
    pub const MAX_BYTES: usize = 4 << 20;
    pub const MAX_ROUNDS: usize = 1000;
    /// Each move of Versus or a puzzle searches the board. This is for boards larger than the game makes.
    pub const MAX_MOVES_ON_OUTSIZE_BOARDS: usize = 2000;
    pub const MAX_TIME_MS: Millis = log::MAX_TIME_MS;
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
            speed: notes.speed.unwrap_or(GameSettings::DEFAULT.speed),
            queue_length: self
                .queue_length()
                .unwrap_or(GameSettings::DEFAULT.queue_length),
            pace: self.pace(),
            companion: notes.companion,
            long_countdowns: notes.long_countdowns,
        };
        let setup = Setup {
            chosen_seed: notes.chosen_seed,
            ..Setup::new(self.mode, notes.seed.unwrap_or(0), settings)
        };
        let setup = setup.for_stakes(notes.stakes().unwrap_or(Stakes::FIRST));
        setup.of_size(notes.size).at_level(notes.level.unwrap_or(1))
    }

    /// Whether the record says enough for its [`Self::setup`] to deal the same game again.
    pub fn can_deal_again(&self) -> bool {
        let Notes {
            seed, speed, pace, ..
        } = self.notes;
        seed.is_some() && speed.is_some() && pace.is_some() && self.queue_length().is_some()
    }

    pub fn hints(&self) -> u32 {
        self.notes.hints.max(self.notes.hinted.into())
    }

    fn pace(&self) -> Pace {
        self.notes.pace.unwrap_or(GameSettings::DEFAULT.pace)
    }

    fn queue_length(&self) -> Option<usize> {
        self.notes
            .queue_length
            .filter(|length| GameSettings::QUEUE_LENGTHS.contains(length))
    }

    /// The game as it was when it was written down, if the record says enough to go on from.
    pub fn restore(&self) -> Option<Game> {
        if self.notes.id.is_none() || !self.can_deal_again() {
            return None;
        }
        let origin = Origin {
            own_level: self.notes.own_level.clone(),
            is_test: false,
        };
        let mut rerun = Rerun::new(self, origin)?;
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
            rerun.game.start_dealing()
        }
        Some(match Ghost::from_json(&self.notes.ghost) {
            Some(ghost) => rerun.game.against(ghost.into()),
            None => rerun.game,
        })
    }

    /// A new game on the record's own first board, with the same pieces to come.
    pub fn deal_again(&self, id: u64) -> Option<Game> {
        let first = self.rounds.first().filter(|_| self.can_deal_again())?;
        // Another pool would make other offers.
        let setup = Setup {
            chosen_seed: true,
            ..self.setup()
        };
        let game = Game::on_board_of(first, setup, id);
        Some(game.with_level_name(&self.notes.level_name))
    }

    /// Whether the same moves, at the same moments, win every round at another pace.
    pub fn would_win_at(&self, pace: Pace) -> bool {
        let rescale = |ms: Millis| pace.scale(ms * 1000) / self.pace().scale(1000);
        let mut repaced = self.clone();
        for RoundLog { terms, .. } in &mut repaced.rounds {
            terms.delay_ms = terms.delay_ms.map(rescale);
            terms.tile_ms = rescale(terms.tile_ms);
        }
        repaced.outcome().rounds.iter().all(|round| round.passed)
    }

    /// For each round, the place among the game's choices of the one that led to it. The first has 0.
    pub(super) fn choices_made(&self) -> Option<Vec<usize>> {
        let places = Rerun::map_rounds(self, |rerun| {
            let next = self
                .rounds
                .get(rerun.round + 1)
                .and_then(|next| next.choice);
            let choices = rerun.game.choices();
            next.map_or(Some(0), |next| choices.iter().position(|it| *it == next))
        });
        [Some(0)].into_iter().chain(places).collect()
    }

    pub fn move_count(&self) -> usize {
        self.rounds.iter().map(|round| round.moves.len()).sum()
    }

    /// How many pieces were laid while the water ran, and how many in all. The fairness reports go by it.
    pub fn pieces_laid_in_flow(&self) -> [usize; 2] {
        let mut counts = [0; 2];
        for round in &self.rounds {
            for made in round
                .moves
                .iter()
                .filter(|made| made.command.cell().is_some())
            {
                counts[0] += usize::from(round.terms.delay_ms.is_some_and(|ms| made.at >= ms));
                counts[1] += 1;
            }
        }
        counts
    }

    /// Each round as it ended.
    pub fn finished_rounds(&self) -> Vec<Round> {
        Rerun::map_rounds(self, |rerun| rerun.game.round().clone())
    }

    pub fn is_finished(&self) -> bool {
        self.notes.clock_ms.is_none()
    }
}
