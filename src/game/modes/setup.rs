//! All that a game starts from.

use super::puzzle::{self, PuzzleId};
use super::{Levels, Timing, watershed};
use crate::game::puzzles::Size;
use crate::game::{
    Day, GameSettings, Level, Loadout, Mode, Modifier, Pace, ResultKind, Seating, Stakes, Week,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// What the boards and pieces are dealt from.
    pub seed: u64,
    /// The number of the first round. It is 1, except in a mode with numbered levels.
    pub first_round: u32,
    pub settings: GameSettings,
    /// The player picked the seed, and so may know what is coming.
    pub chosen_seed: bool,
    /// That of a puzzle which is dealt from the seed.
    pub size: Option<Size>,
    /// Those of a run of Watershed.
    pub stakes: Option<Stakes>,
}

impl Setup {
    /// A game from level 1, under those of the player's preferences that the mode heeds.
    pub fn new(mode: Mode, seed: u64, preferred: GameSettings) -> Self {
        Self {
            mode,
            seed,
            first_round: 1,
            settings: settings_in(mode, preferred),
            chosen_seed: false,
            size: None,
            stakes: matches!(mode.spec().levels, Levels::Watershed).then_some(Stakes::FIRST),
        }
    }

    pub fn of_puzzle(id: PuzzleId) -> Self {
        let with_seed = |seed| Self::new(Mode::Puzzle, seed, GameSettings::DEFAULT);
        match id {
            PuzzleId::Named(number) => with_seed(0).at_level(number),
            PuzzleId::Dealt(size, seed) => Self {
                size: Some(size),
                ..with_seed(seed)
            },
        }
    }

    /// A game for a player who names no seed. A daily game takes its seed from the date.
    pub fn fresh(mode: Mode, random_seed: u64, today: Day, preferred: GameSettings) -> Self {
        let is_daily = matches!(mode.spec().levels, Levels::Daily(_));
        Self::new(
            mode,
            if is_daily { today.0 } else { random_seed },
            preferred,
        )
    }

    /// Starts on this level, if the mode has numbered levels and this is one of them.
    pub fn at_level(mut self, level: u32) -> Self {
        let last = match self.mode.spec().levels {
            Levels::Numbered { last, .. } => last,
            Levels::Puzzles if self.size.is_none() => puzzle::LAST,
            _ => 1,
        };
        if (1..=last).contains(&level) {
            self.first_round = level;
        }
        self
    }

    /// Deals a board of this size, if the mode has sizes.
    pub(in crate::game) fn of_size(self, size: Option<Size>) -> Self {
        let size = self.puzzle_id().and(size);
        Self { size, ..self }
    }

    /// Plays for these stakes, if the mode has any.
    pub fn for_stakes(self, stakes: Stakes) -> Self {
        Self {
            stakes: self.stakes.and(Some(stakes)),
            ..self
        }
    }

    /// The run that is the same for everyone in this week.
    pub fn of_week(Week(seed): Week, preferred: GameSettings) -> Self {
        Self::new(Mode::Watershed, seed, preferred).for_stakes(Stakes::WEEKLY)
    }

    /// A seed deals the same run to everyone who chooses it, so every upgrade is open.
    pub fn on_chosen_seed(self) -> Self {
        Self {
            chosen_seed: true,
            stakes: self.stakes.map(|stakes| Stakes {
                pool: watershed::POOLS,
                ..stakes
            }),
            ..self
        }
    }

    pub fn with_settings(self, preferred: GameSettings) -> Self {
        Self {
            settings: settings_in(self.mode, preferred),
            ..self
        }
    }

    /// Another try: with the pieces of `seed`, except that a day, a week or a puzzle always deals the same.
    pub fn retry(self, seed: u64, preferred: GameSettings) -> Self {
        let (seed, chosen_seed) = if !self.mode.has_other_pieces() || self.week().is_some() {
            (self.seed, self.chosen_seed)
        } else {
            (seed, false)
        };
        Self {
            seed,
            chosen_seed,
            ..self.with_settings(preferred)
        }
    }

    /// The number of the last round that a game can reach.
    pub fn last_round(self) -> u32 {
        match self.mode.spec().levels {
            Levels::Endless { last_round, .. } => last_round,
            Levels::Watershed => watershed::LAST_ROUND,
            Levels::Numbered { .. } | Levels::Daily(_) | Levels::Puzzles | Levels::Own => {
                self.first_round
            }
        }
    }

    /// The level that a round counts as. They differ only after a bonus round.
    pub fn level_of_round(self, round: u32) -> u32 {
        match self.mode.spec().levels {
            Levels::Endless { level_of_round, .. } => level_of_round(round),
            Levels::Watershed => watershed::board_of_round(round),
            Levels::Numbered { .. } | Levels::Daily(_) | Levels::Puzzles | Levels::Own => round,
        }
    }

    /// What the round of this number starts from. `None` where the player supplies the level.
    pub fn level(self, round: u32) -> Option<Level> {
        self.level_with(round, Loadout::NONE)
    }

    /// The same, for a player who brings `loadout` to it.
    pub fn level_with(self, round: u32, loadout: Loadout) -> Option<Level> {
        let level = match self.mode.spec().levels {
            Levels::Endless { deal, .. } => deal(self.seed, round, self.settings),
            Levels::Watershed => watershed::level(self.seed, round, self.stakes?, loadout),
            Levels::Numbered { level, .. } => level(round),
            Levels::Daily(level) => level(Day(self.seed)),
            Levels::Puzzles => self.puzzle_id()?.level()?,
            Levels::Own => return None,
        };
        Some(self.paced(level))
    }

    /// `level` with the times that this game gives it.
    pub(in crate::game) fn paced(self, mut level: Level) -> Level {
        // A level with no countdown has no times to scale.
        if self.mode.follows_pace() && level.terms.delay_ms.is_some() {
            let GameSettings { pace, delay_ms, .. } = self.settings;
            level.terms.delay_ms = delay_ms.and(level.terms.delay_ms).map(|ms| pace.scale(ms));
            level.terms.tile_ms = pace.scale(level.terms.tile_ms);
        }
        level
    }

    /// The day whose board this is.
    pub fn day(self) -> Option<Day> {
        matches!(self.mode.spec().levels, Levels::Daily(_)).then_some(Day(self.seed))
    }

    /// The week whose run this is.
    pub fn week(self) -> Option<Week> {
        self.stakes?.is_weekly.then_some(Week(self.seed))
    }

    /// How many lost rounds end a game.
    pub fn lives(self) -> u32 {
        self.stakes.map_or(1, Stakes::lives)
    }

    /// What is offered after the round of this number to a player who holds `loadout`.
    pub fn offers(self, round: u32, loadout: Loadout) -> Vec<&'static Modifier> {
        self.stakes.map_or_else(Vec::new, |stakes| {
            watershed::offers(self.seed, round, stakes.pool, loadout)
        })
    }

    /// Which of the named or dealt puzzles this is.
    pub fn puzzle_id(self) -> Option<PuzzleId> {
        let id = match self.size {
            Some(size) => PuzzleId::Dealt(size, self.seed),
            None => PuzzleId::Named(self.first_round),
        };
        matches!(self.mode.spec().levels, Levels::Puzzles).then_some(id)
    }

    pub fn campaign_level(self) -> Option<u32> {
        (self.mode.result_kind() == ResultKind::Stars).then_some(self.first_round)
    }

    pub fn is_campaign_at_brisk(self) -> bool {
        self.campaign_level().is_some() && self.settings.timed_pace() == Some(Pace::Brisk)
    }

    /// Whether a person has each seat, and not the built-in player.
    pub fn has_two_people(self) -> bool {
        self.mode.seating().has_two_players() && self.settings.companion.is_none()
    }

    /// A hint is for the first seat, and so would be unfair between two people who are rivals.
    pub fn has_hints(self) -> bool {
        !self.has_two_people() || self.mode.seating() != Seating::Rivals
    }

    pub fn lesson_level(self) -> Option<u32> {
        (self.mode == Mode::Lesson).then_some(self.first_round)
    }

    /// A mode that has no numbered levels or days needs only to be the same mode.
    pub fn is_same_mode_level_and_day(self, other: Self) -> bool {
        self.mode == other.mode
            && self.first_round == other.first_round
            && self.day() == other.day()
            && self.week() == other.week()
            && self.puzzle_id() == other.puzzle_id()
    }
}

fn settings_in(mode: Mode, preferred: GameSettings) -> GameSettings {
    let default = GameSettings::DEFAULT;
    let timing = match mode.spec().timing {
        Timing::DelayAndSpeed => GameSettings {
            delay_ms: preferred.delay_ms,
            speed: preferred.speed,
            ..default
        },
        Timing::Pace => GameSettings {
            // Only whether there is a delay matters.
            delay_ms: preferred.delay_ms.and(default.delay_ms),
            pace: preferred.pace,
            long_countdowns: preferred.long_countdowns,
            ..default
        },
        Timing::Fixed => default,
    };
    GameSettings {
        queue_length: mode.spec().queue_length.unwrap_or(preferred.queue_length),
        companion: preferred
            .companion
            .filter(|_| mode.seating().has_two_players()),
        ..timing
    }
}
