//! The best result on one of the player's levels: `levels/ID.json`.

use serde_json::{Value, json};

use crate::game::Level;
use crate::storage::folder::{Document, Parsed};
use crate::storage::lenient;

const RACE_FORMAT: i64 = 1;
/// Release 0.2.0 could not read the level's text.
const PUZZLE_FORMAT: i64 = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BestResult {
    pub score: i64,
    /// Only this can earn the third star.
    pub score_without_hints: Option<i64>,
    /// The level as it was when it was won.
    pub level: Level,
}

impl Document for Option<BestResult> {
    fn parse(text: &str) -> Parsed<Self> {
        lenient::parse(
            text,
            PUZZLE_FORMAT,
            |_| Value::Null,
            |json, damage| {
                let level = json["level"].as_str().and_then(|text| text.parse().ok());
                let best = lenient::integer(&json["score"]).zip(level);
                if best.is_none() {
                    damage.note();
                }
                best.map(|(score, level)| BestResult {
                    score,
                    // With no such key it is the score, so the stars of release 0.2.0 stay.
                    score_without_hints: json
                        .get("score_without_hints")
                        .map_or(Some(score), lenient::integer),
                    level,
                })
            },
        )
    }

    fn to_json(&self) -> Option<String> {
        let BestResult {
            score,
            score_without_hints,
            mut level,
        } = self.clone()?;
        // Release 0.2.0 compares this text, and expects no name or stars in it.
        level.name.clear();
        level.terms.star_scores = None;
        let format = if level.is_puzzle() {
            PUZZLE_FORMAT
        } else {
            RACE_FORMAT
        };
        let mut json = json!({"format": format, "score": score, "level": level.to_string()});
        if score_without_hints != Some(score) {
            json["score_without_hints"] = json!(score_without_hints);
        }
        Some(json.to_string())
    }
}
