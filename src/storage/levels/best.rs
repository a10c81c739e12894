//! The best results on one of the player's levels: `levels/ID.json`.

use serde_json::{Value, json};

use crate::game::Level;
use crate::storage::folder::{Document, Parsed};
use crate::storage::lenient;

const RACE_FORMAT: i64 = 1;
/// Release 0.2.0 could not read the level's text.
const PUZZLE_FORMAT: i64 = 2;
/// Release 0.3.0 would drop the results on earlier versions.
const VERSIONS_FORMAT: i64 = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BestResult {
    pub score: i64,
    /// Only this can earn the third star.
    pub score_without_hints: Option<i64>,
    /// The level as it was when it was won.
    pub level: Level,
}

impl BestResult {
    fn from_json(json: &Value) -> Option<Self> {
        let score = lenient::integer(&json["score"])?;
        Some(Self {
            score,
            // With no such key it is the score, so the stars of release 0.2.0 stay.
            score_without_hints: json
                .get("score_without_hints")
                .map_or(Some(score), lenient::integer),
            level: json["level"].as_str()?.parse().ok()?,
        })
    }

    fn to_json(&self) -> Value {
        // Release 0.2.0 compares this text, and expects no name or stars in it.
        let mut level = self.level.clone();
        level.name.clear();
        level.terms.star_scores = None;
        let mut json = json!({"score": self.score, "level": level.to_string()});
        if self.score_without_hints != Some(self.score) {
            json["score_without_hints"] = json!(self.score_without_hints);
        }
        json
    }
}

/// One for each version of a level that has been won, so that undoing an edit brings its result back.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct BestResults(Vec<BestResult>);

impl BestResults {
    pub fn on(&self, level: &Level) -> Option<&BestResult> {
        self.0.iter().find(|best| best.level.plays_like(level))
    }

    /// The better of each score stays.
    pub fn add(&mut self, result: BestResult) {
        let mut all = self.0.iter_mut();
        match all.find(|best| best.level.plays_like(&result.level)) {
            Some(best) => {
                best.score = best.score.max(result.score);
                best.score_without_hints = best.score_without_hints.max(result.score_without_hints);
            }
            None => self.0.push(result),
        }
    }

    /// These, with all that `other` adds to them.
    pub fn merged_with(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|result| self.add(result));
        self
    }
}

impl Document for BestResults {
    fn parse(text: &str) -> Parsed<Self> {
        lenient::parse(
            text,
            VERSIONS_FORMAT,
            |_| Value::Null,
            |json, damage| {
                let earlier = damage.optional(&json["earlier"], Value::as_array);
                let mut results = Self::default();
                for entry in earlier.into_iter().flatten().chain([json]) {
                    match BestResult::from_json(entry) {
                        Some(result) => results.add(result),
                        None => damage.note(),
                    }
                }
                results
            },
        )
    }

    fn to_json(&self) -> Option<String> {
        let (latest, earlier) = self.0.split_last()?;
        let mut json = latest.to_json();
        json["format"] = json!(match earlier {
            [] if latest.level.is_puzzle() => PUZZLE_FORMAT,
            [] => RACE_FORMAT,
            _ => VERSIONS_FORMAT,
        });
        if !earlier.is_empty() {
            json["earlier"] = earlier.iter().map(BestResult::to_json).collect();
        }
        Some(json.to_string())
    }
}
