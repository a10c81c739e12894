//! The modes, as files, settings and the command line name them.

use serde::{Deserialize, Serialize};

use super::Rules;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Classic,
    Arcade,
    Campaign,
    Daily,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Arcade, Self::Campaign, Self::Daily];

    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &Rules::CLASSIC,
            Self::Arcade => &Rules::ARCADE,
            Self::Campaign | Self::Daily => &Rules::CAMPAIGN,
        }
    }

    pub const fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Arcade => "arcade",
            Self::Campaign => "campaign",
            Self::Daily => "daily",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        (Self::ALL.into_iter()).find(|mode| mode.id().eq_ignore_ascii_case(id.trim()))
    }
}
