//! The best attempts at the levels of the campaign and the daily boards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::json::is_none;
use crate::game::{Day, Game, Pace, Piece};
use crate::storage::document::{loose, score};

/// The best attempt at a board. Any win beats any loss.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    #[serde(default, deserialize_with = "loose")]
    pub won: bool,
    #[serde(deserialize_with = "score")]
    pub score: i64,
    #[serde(default, deserialize_with = "loose")]
    pub hinted: bool,
    /// It was won after Rewind. Any other win beats it, and it has no record.
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "loose")]
    pub rewound: bool,
    /// The most that any attempt has earned. A daily board gives none.
    #[serde(default, deserialize_with = "loose")]
    pub stars: u32,
    /// `None` for an untimed attempt.
    #[serde(default, deserialize_with = "loose")]
    pub pace: Option<Pace>,
    /// Whether any attempt has won a level of the campaign at Brisk.
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "loose")]
    pub won_at_brisk: bool,
    /// Whether any attempt has done the feat of a level of the campaign.
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "loose")]
    pub feat: bool,
    /// The pieces that won a daily board, in the order that the water came to them.
    #[serde(default, skip_serializing_if = "is_none")]
    pipe: String,
    /// That of the game, whose record is among the replays.
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "loose")]
    pub id: Option<u64>,
}

impl Best {
    /// A finished game as an attempt.
    pub fn of(game: &Game) -> Self {
        let setup = game.setup();
        let won = game.round().is_passed();
        let pace = setup.settings.timed_pace();
        let rewound = game.can_pass_level();
        let keeps_pipe = won && setup.day().is_some();
        let pipe = game.round().filled_pieces().filter(|_| keeps_pipe);
        Self {
            won,
            score: game.score(),
            hinted: game.is_hinted(),
            rewound,
            stars: game.scene().stars().unwrap_or(0),
            pace,
            won_at_brisk: won && !rewound && setup.is_campaign_at_brisk(),
            feat: false,
            pipe: pipe.map(Piece::symbol).collect(),
            id: (!rewound).then(|| game.id()),
        }
    }

    pub fn score_to_beat(&self) -> Option<i64> {
        (!self.rewound).then_some(self.score)
    }

    pub fn pipe(&self) -> impl Iterator<Item = Piece> {
        self.pipe.chars().filter_map(Piece::from_symbol)
    }

    pub(super) fn rank(&self) -> impl Ord + use<> {
        (
            self.won,
            !self.rewound,
            self.score,
            !self.hinted,
            self.id.is_some(),
        )
    }
}

/// Puts `attempt` in the map, unless the one there is as good. No star or mark is lost either way.
pub fn keep_best<K: Ord>(bests: &mut BTreeMap<K, Best>, key: K, attempt: &Best) {
    let best = bests.entry(key).or_insert_with(|| attempt.clone());
    let stars = best.stars.max(attempt.stars);
    let won_at_brisk = best.won_at_brisk || attempt.won_at_brisk;
    let feat = best.feat || attempt.feat;
    if attempt.rank() > best.rank() {
        best.clone_from(attempt);
    }
    best.stars = stars;
    best.won_at_brisk = won_at_brisk;
    best.feat = feat;
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    /// The levels that are won, by number.
    pub levels: BTreeMap<u32, Best>,
    pub days: BTreeMap<Day, Best>,
    /// Days that were played more than a day late, or from a chosen seed. They are outside the streak.
    #[serde(skip_serializing_if = "is_none")]
    pub late_days: BTreeMap<Day, Best>,
}

impl Bests {
    pub fn stars(&self, level: u32) -> u32 {
        self.levels.get(&level).map_or(0, |best| best.stars)
    }

    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut Best> {
        let days = self.days.values_mut().chain(self.late_days.values_mut());
        self.levels.values_mut().chain(days)
    }
}
