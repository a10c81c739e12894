//! The kinds of game: where each gets its levels, what follows it, and where its result goes.
//!
//! A new kind starts as a variant of [`GameKind`]. No `match` on it has a wildcard arm, so the
//! compiler then names everything else that must know.

use super::ladder::Ladder;
use super::{Bag, Day, Level, Mode, Settings, campaign, daily, marathon};

/// Drawn rounds could otherwise go on for ever.
const MOST_ROUNDS_OF_A_MATCH: u32 = 5;
const TWO_QUEUES_LENGTH: usize = 3;

/// Which boards and pieces a game deals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    Classic {
        seed: u64,
    },
    Arcade {
        seed: u64,
    },
    Campaign {
        level: u32,
        seed: u64,
    },
    Daily(Day),
    Marathon {
        seed: u64,
    },
    Together {
        seed: u64,
    },
    Versus {
        seed: u64,
    },
    /// A player's own level. Its board is in the game, and not to be had from the seed.
    Workshop {
        seed: u64,
        bag: Bag,
    },
}

/// Where the result of a finished game is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ResultSlot {
    HighScores,
    Level(u32),
    Day(Day),
    Nowhere,
}

impl GameKind {
    /// The kind that a record or the command line names. Only the campaign heeds `level`.
    pub fn new(mode: Mode, seed: u64, level: u32) -> Self {
        match mode {
            Mode::Classic => Self::Classic { seed },
            Mode::Arcade => Self::Arcade { seed },
            Mode::Campaign => Self::Campaign {
                level: campaign::level(level).map_or(1, |_| level),
                seed,
            },
            Mode::Daily => Self::Daily(Day(seed)),
            Mode::Marathon => Self::Marathon { seed },
            Mode::Together => Self::Together { seed },
            Mode::Versus => Self::Versus { seed },
            Mode::Workshop => Self::Workshop {
                seed,
                bag: Bag::Plain,
            },
        }
    }

    /// The kind that a mode starts when the player names no seed.
    pub fn fresh(mode: Mode, random_seed: u64, today: Day, level: u32) -> Self {
        match mode {
            Mode::Classic
            | Mode::Arcade
            | Mode::Campaign
            | Mode::Marathon
            | Mode::Together
            | Mode::Versus
            | Mode::Workshop => Self::new(mode, random_seed, level),
            Mode::Daily => Self::Daily(today),
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Classic { .. } => Mode::Classic,
            Self::Arcade { .. } => Mode::Arcade,
            Self::Campaign { .. } => Mode::Campaign,
            Self::Daily(_) => Mode::Daily,
            Self::Marathon { .. } => Mode::Marathon,
            Self::Together { .. } => Mode::Together,
            Self::Versus { .. } => Mode::Versus,
            Self::Workshop { .. } => Mode::Workshop,
        }
    }

    /// The number that the pieces are dealt from.
    pub fn seed(self) -> u64 {
        match self {
            Self::Classic { seed }
            | Self::Arcade { seed }
            | Self::Campaign { seed, .. }
            | Self::Marathon { seed }
            | Self::Together { seed }
            | Self::Versus { seed }
            | Self::Workshop { seed, .. } => seed,
            Self::Daily(Day(number)) => number,
        }
    }

    /// The numbers of the first round of a game, and of the last that it can reach.
    pub fn levels(self) -> (u32, u32) {
        match self {
            Self::Classic { .. }
            | Self::Arcade { .. }
            | Self::Marathon { .. }
            | Self::Together { .. } => (1, Ladder::LAST_LEVEL),
            Self::Versus { .. } => (1, MOST_ROUNDS_OF_A_MATCH),
            Self::Campaign { level, .. } => (level, level),
            Self::Daily(_) | Self::Workshop { .. } => (1, 1),
        }
    }

    /// The level that a round counts as. They differ only after a bonus round.
    pub fn level_of_round(self, round: u32) -> u32 {
        match self {
            Self::Marathon { .. } => marathon::level_of_round(round),
            Self::Classic { .. }
            | Self::Arcade { .. }
            | Self::Campaign { .. }
            | Self::Daily(_)
            | Self::Together { .. }
            | Self::Versus { .. }
            | Self::Workshop { .. } => round,
        }
    }

    /// What the round of this number starts from.
    pub fn level(self, number: u32, settings: Settings) -> Level {
        match self {
            Self::Classic { seed } => Ladder::CLASSIC.level(seed, number, settings),
            Self::Arcade { seed } => Ladder::ARCADE.level(seed, number, settings),
            Self::Campaign { .. } => campaign::nearest_level(number).clone().under(settings),
            Self::Daily(day) => daily::level(day).under(settings),
            Self::Marathon { seed } => marathon::round(seed, number).under(settings),
            Self::Together { seed } => marathon::for_partners(seed, number).under(settings),
            Self::Versus { seed } => marathon::for_rivals(seed, number).under(settings),
            Self::Workshop { bag, .. } => Level {
                bag,
                ..Level::blank()
            }
            .under(settings),
        }
    }

    /// The part of the player's preferences that this kind plays under.
    pub fn settings(self, preferred: Settings) -> Settings {
        let default = Settings::DEFAULT;
        let paced = Settings {
            delay_ms: preferred.delay_ms.and(default.delay_ms),
            pace: preferred.pace,
            ..default
        };
        match self {
            Self::Classic { .. } | Self::Arcade { .. } => Settings {
                pace: default.pace,
                companion: None,
                ..preferred
            },
            Self::Campaign { .. } => Settings {
                queue_length: preferred.queue_length,
                ..paced
            },
            // The daily queue is fixed, so that scores compare.
            Self::Daily(_) | Self::Workshop { .. } => paced,
            Self::Marathon { .. } => Settings {
                queue_length: TWO_QUEUES_LENGTH,
                ..paced
            },
            Self::Together { .. } | Self::Versus { .. } => Settings {
                queue_length: TWO_QUEUES_LENGTH,
                companion: preferred.companion,
                ..paced
            },
        }
    }

    pub fn result_slot(self) -> ResultSlot {
        match self {
            Self::Classic { .. }
            | Self::Arcade { .. }
            | Self::Marathon { .. }
            | Self::Together { .. } => ResultSlot::HighScores,
            Self::Versus { .. } | Self::Workshop { .. } => ResultSlot::Nowhere,
            Self::Campaign { level, .. } => ResultSlot::Level(level),
            Self::Daily(day) => ResultSlot::Day(day),
        }
    }

    /// Whether it belongs to a day other than `today`.
    pub fn is_past(self, today: Day) -> bool {
        self.day().is_some_and(|day| day != today)
    }

    /// Whether the countdown waits for the first piece, so that there is time to read the board.
    pub fn waits_for_player(self) -> bool {
        self.follows_pace()
    }

    /// Whether its timing comes from the pace, and not from the delay and the flow speed.
    pub fn follows_pace(self) -> bool {
        match self {
            Self::Classic { .. } | Self::Arcade { .. } => false,
            Self::Campaign { .. }
            | Self::Daily(_)
            | Self::Marathon { .. }
            | Self::Together { .. }
            | Self::Versus { .. }
            | Self::Workshop { .. } => true,
        }
    }

    /// The day whose board this is.
    pub fn day(self) -> Option<Day> {
        match self {
            Self::Daily(day) => Some(day),
            Self::Classic { .. }
            | Self::Arcade { .. }
            | Self::Campaign { .. }
            | Self::Marathon { .. }
            | Self::Together { .. }
            | Self::Versus { .. }
            | Self::Workshop { .. } => None,
        }
    }

    /// The game that follows this one, if there is one.
    pub fn next(self, seed: u64) -> Option<Self> {
        match self {
            Self::Campaign { level, .. } if level < campaign::LAST_LEVEL => Some(Self::Campaign {
                level: level + 1,
                seed,
            }),
            Self::Campaign { .. }
            | Self::Classic { .. }
            | Self::Arcade { .. }
            | Self::Daily(_)
            | Self::Marathon { .. }
            | Self::Together { .. }
            | Self::Versus { .. }
            | Self::Workshop { .. } => None,
        }
    }

    /// The chapter whose last level this is.
    pub fn closes_chapter(self) -> Option<u32> {
        let level = self.levels().0;
        self.chapter(level)
            .filter(|chapter| *campaign::levels_of(*chapter).end() == level)
    }

    /// The campaign's chapter that the level of this number is in, counted from 0.
    pub fn chapter(self, level: u32) -> Option<u32> {
        match self {
            Self::Campaign { .. } => Some(campaign::chapter(level)),
            Self::Classic { .. }
            | Self::Arcade { .. }
            | Self::Daily(_)
            | Self::Marathon { .. }
            | Self::Together { .. }
            | Self::Versus { .. }
            | Self::Workshop { .. } => None,
        }
    }
}
