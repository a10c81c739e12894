//! The preferences that a game starts with and keeps.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::planner::Skill;
use crate::game::{Millis, id};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FlowSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
    VeryFast,
}

impl FlowSpeed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::VeryFast];

    /// The speed's name in files and settings.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::VeryFast => "very-fast",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        id::find(&Self::ALL, Self::id, id)
    }

    /// How long the water takes over one cell on level 1.
    pub const fn tile_ms(self) -> Millis {
        match self {
            Self::Slow => 8000,
            Self::Normal => 4000,
            Self::Fast => 2000,
            Self::VeryFast => 1333,
        }
    }
}

/// How much time every mode but Classic and Arcade gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Gentle,
    Steady,
    Brisk,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Steady, Self::Brisk];

    /// The pace's name in files, in settings and on the command line.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Steady => "steady",
            Self::Brisk => "brisk",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        id::find(&Self::ALL, Self::id, id)
    }

    /// A time at this pace, given what it is at Steady.
    pub const fn scale(self, steady_ms: Millis) -> Millis {
        match self {
            Self::Gentle => steady_ms * 5 / 2,
            Self::Steady => steady_ms,
            Self::Brisk => steady_ms / 2,
        }
    }

    pub const fn gentler(self) -> Option<Self> {
        match self {
            Self::Gentle => None,
            Self::Steady => Some(Self::Gentle),
            Self::Brisk => Some(Self::Steady),
        }
    }

    pub const fn brisker(self) -> Option<Self> {
        match self {
            Self::Gentle => Some(Self::Steady),
            Self::Steady => Some(Self::Brisk),
            Self::Brisk => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GameSettings {
    /// The wait before the water starts on level 1, or `None` for untimed play.
    pub delay_ms: Option<Millis>,
    pub speed: FlowSpeed,
    pub queue_length: usize,
    pub pace: Pace,
    /// The built-in player in the second seat of a game for two.
    pub companion: Option<Skill>,
    /// Marathon and Together keep all of each countdown. Only a record can ask for that.
    pub long_countdowns: bool,
}

impl GameSettings {
    pub const QUEUE_LENGTHS: RangeInclusive<usize> = 1..=4;

    pub const DEFAULT: Self = Self {
        delay_ms: Some(30_000),
        speed: FlowSpeed::Normal,
        queue_length: 4,
        pace: Pace::Steady,
        companion: None,
        long_countdowns: false,
    };

    /// `None` when untimed.
    pub fn timed_pace(self) -> Option<Pace> {
        self.delay_ms.and(Some(self.pace))
    }

    pub const fn is_untimed(self) -> bool {
        self.delay_ms.is_none()
    }
}
