//! The best results on one of the player's levels: `levels/ID.json`.

use serde::{Deserialize, Deserializer, Serialize};

use crate::game::json::is_none;
use crate::game::{Feat, Game, Level};
use crate::storage::document::{Document, LevelText, loose, score};

/// So many of the versions that were won last keep their records.
const VERSIONS_WITH_RECORDS: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestResult {
    #[serde(deserialize_with = "score")]
    pub score: i64,
    /// A file leaves it out if it is the same as the score.
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "given")]
    score_without_hints: Option<Option<i64>>,
    /// The level as it was when it was won.
    level: LevelText,
    /// That of the game, whose record is among the replays.
    #[serde(default, skip_serializing_if = "is_none", deserialize_with = "loose")]
    pub id: Option<u64>,
    /// The last feat that any win has done, as a level's text spells it.
    #[serde(default, skip_serializing_if = "is_none")]
    feat: String,
}

fn given<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Option<i64>>, D::Error> {
    loose(from).map(Some)
}

impl BestResult {
    pub fn of(game: &Game, level: Level) -> Self {
        Self {
            score: game.score(),
            score_without_hints: game.is_hinted().then_some(None),
            level: LevelText(level),
            id: Some(game.id()),
            feat: game
                .feat_done()
                .map(|it| it.to_string())
                .unwrap_or_default(),
        }
    }

    /// Only this can earn the third star.
    pub fn score_without_hints(&self) -> Option<i64> {
        self.score_without_hints.unwrap_or(Some(self.score))
    }

    pub fn feat(&self) -> Option<Feat> {
        Feat::parse(&self.feat)
    }

    fn rank(&self) -> impl Ord + use<> {
        let is_unaided = self.score_without_hints() == Some(self.score);
        (self.score, is_unaided, self.id.is_some())
    }
}

/// One for each version of a level that has been won, so that undoing an edit brings its result back.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestResults {
    #[serde(default, skip_serializing_if = "is_none")]
    earlier: Vec<BestResult>,
    #[serde(flatten, deserialize_with = "required")]
    latest: Option<BestResult>,
}

fn required<'de, D: Deserializer<'de>>(from: D) -> Result<Option<BestResult>, D::Error> {
    BestResult::deserialize(from).map(Some)
}

impl Document for BestResults {
    const FORMAT: u64 = 4;
}

impl BestResults {
    fn all(&self) -> impl DoubleEndedIterator<Item = &BestResult> {
        self.earlier.iter().chain(&self.latest)
    }

    pub fn on(&self, level: &Level) -> Option<&BestResult> {
        self.all().find(|best| best.level.0.plays_like(level))
    }

    /// The better of each score stays.
    pub fn add(&mut self, result: BestResult) {
        let mut all = self.earlier.iter_mut().chain(&mut self.latest);
        let Some(best) = all.find(|best| best.level.0.plays_like(&result.level.0)) else {
            return self.earlier.extend(self.latest.replace(result));
        };
        let without_hints = best.score_without_hints().max(result.score_without_hints());
        let feat = Some(result.feat.clone()).filter(|feat| !feat.is_empty());
        let feat = feat.unwrap_or_else(|| best.feat.clone());
        if result.rank() > best.rank() {
            *best = result;
        }
        best.feat = feat;
        best.score_without_hints = (without_hints != Some(best.score)).then_some(without_hints);
    }

    /// These, with all that `other` adds to them.
    pub fn merged_with(mut self, other: &Self) -> Self {
        other.all().for_each(|result| self.add(result.clone()));
        self
    }

    /// The ids of the results whose records are kept.
    pub fn records(&self) -> impl Iterator<Item = u64> {
        let latest = self.all().rev().take(VERSIONS_WITH_RECORDS);
        latest.filter_map(|best| best.id)
    }
}
