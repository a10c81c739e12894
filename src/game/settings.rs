//! The preferences that a game starts with and keeps.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Millis;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FlowSpeed {
    Slow,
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
        (Self::ALL.into_iter()).find(|speed| speed.id().eq_ignore_ascii_case(id.trim()))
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Settings {
    /// The wait before the water starts on level 1, or `None` for untimed play.
    pub delay_ms: Option<Millis>,
    pub speed: FlowSpeed,
    pub queue_length: usize,
}

impl Settings {
    pub const QUEUE_LENGTHS: RangeInclusive<usize> = 1..=4;

    pub const DEFAULT: Self = Self {
        delay_ms: Some(30_000),
        speed: FlowSpeed::Normal,
        queue_length: 4,
    };

    pub const fn is_untimed(self) -> bool {
        self.delay_ms.is_none()
    }
}
