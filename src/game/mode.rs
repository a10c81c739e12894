//! The modes, as files, settings and the command line name them.

use serde::{Deserialize, Serialize};

use super::{Rules, Seating};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Arcade,
    Campaign,
    Daily,
    Marathon,
    Together,
    Versus,
    /// A player's own level.
    Workshop,
}

impl Mode {
    /// Those that start from a seed, which a player's level does not.
    pub const ALL: [Self; 7] = [
        Self::Classic,
        Self::Arcade,
        Self::Campaign,
        Self::Daily,
        Self::Marathon,
        Self::Together,
        Self::Versus,
    ];

    pub const fn seating(self) -> Seating {
        self.rules().seating
    }

    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &Rules::CLASSIC,
            Self::Arcade => &Rules::ARCADE,
            Self::Campaign | Self::Daily | Self::Workshop => &Rules::CAMPAIGN,
            Self::Marathon => &Rules::MARATHON,
            Self::Together => &Rules::TOGETHER,
            Self::Versus => &Rules::VERSUS,
        }
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Arcade => "arcade",
            Self::Campaign => "campaign",
            Self::Daily => "daily",
            Self::Marathon => "marathon",
            Self::Together => "together",
            Self::Versus => "versus",
            Self::Workshop => "workshop",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        (Self::ALL.into_iter()).find(|mode| mode.id().eq_ignore_ascii_case(id.trim()))
    }
}
