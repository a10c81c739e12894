//! What the editor has taken out of one of the player's levels: `levels/ID.leftovers.json`.

use serde_json::{Value, json};

use crate::game::{Leftovers, Level};
use crate::storage::folder::{Document, Parsed};
use crate::storage::lenient;

const FORMAT: i64 = 1;

impl Document for Leftovers {
    fn parse(text: &str) -> Parsed<Self> {
        lenient::parse(
            text,
            FORMAT,
            |_| Value::Null,
            |json, damage| {
                let mut level = |key| damage.optional(&json[key], |it| it.as_str()?.parse().ok());
                Self {
                    race: level("race"),
                    puzzle: level("puzzle"),
                    uncut: level("uncut"),
                }
            },
        )
    }

    fn to_json(&self) -> Option<String> {
        let [race, puzzle, uncut] =
            [&self.race, &self.puzzle, &self.uncut].map(|it| it.as_ref().map(Level::to_string));
        let json = json!({"format": FORMAT, "race": race, "puzzle": puzzle, "uncut": uncut});
        (!self.is_empty()).then(|| json.to_string())
    }
}
