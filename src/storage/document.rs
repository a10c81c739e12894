//! The JSON files of the data folder, which a person may have edited.

use std::ops::RangeInclusive;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::game::{Fault, Invalid, Level, Location, json};

/// The largest whole number that any JSON reader keeps exact.
const EXACT: u64 = 1 << 53;

/// The contents of one file. A missing file stands for the default.
pub trait Document: Default + Clone + Send + Serialize + DeserializeOwned + 'static {
    /// The format that is written. Every earlier one is read too.
    const FORMAT: u64;

    /// Refuses what makes no sense, and fills in what may be left out.
    fn checked(self) -> Result<Self, Invalid> {
        Ok(self)
    }

    fn parse(text: &str) -> Result<Self, Invalid> {
        let read = || {
            let text = &json::tidy(text)?;
            // A newer format may have any other shape.
            let mut written = json::parse::<Map<_, _>>(text)?;
            let format = written
                .remove("format")
                .and_then(|it| unquoted(it).as_u64());
            if let Some(newer) = format.filter(|format| *format > Self::FORMAT) {
                return Err(Fault::NewerFormat(newer).at(Location::Key("format")));
            }
            let document = json::parse::<Self>(text)?;
            let understood = serde_json::to_value(&document).unwrap_or_default();
            match lost_key(&written.into(), &understood) {
                Some(key) => Err(Fault::UnknownKey(key.to_owned()).at(Location::Whole)),
                None => document.checked(),
            }
        };
        read().map_err(|invalid| match invalid.fault {
            Fault::Malformed(detail) => Fault::Garbled(detail).at(invalid.place),
            _ => invalid,
        })
    }

    fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Numbered<'a, D> {
            format: u64,
            #[serde(flatten)]
            document: &'a D,
        }
        let (format, document) = (Self::FORMAT, self);
        // Only maps with odd keys can fail to serialize, and there are none.
        serde_json::to_string_pretty(&Numbered { format, document }).unwrap_or_default()
    }
}

/// A key that holds something in `written`, and that `understood` lacks. It is probably mistyped.
///
/// Keys with digits are numbers of levels, days and puzzles, which can be spelt in several ways.
fn lost_key<'a>(written: &'a Value, understood: &Value) -> Option<&'a str> {
    let is_default = |value: &Value| {
        let text = unquoted(value.clone()).to_string();
        matches!(&*text, "null" | "false" | "0" | "\"\"" | "[]" | "{}")
    };
    match written {
        Value::Array(items) => (0..)
            .zip(items)
            .find_map(|(at, it)| lost_key(it, understood.get(at)?)),
        Value::Object(keys) => keys
            .iter()
            .find_map(|(key, value)| match understood.get(key) {
                Some(known) => lost_key(value, known),
                None if is_default(value) || key.contains(char::is_numeric) => None,
                None => Some(key),
            }),
        _ => None,
    }
}

/// Reads a number or a flag that may be in quotes, or a word in any case.
pub fn loose<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    T::deserialize(unquoted(Value::deserialize(from)?)).map_err(Error::custom)
}

fn unquoted(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(unquoted).collect(),
        Value::String(text) => {
            let word = text.trim().to_lowercase();
            word.parse().unwrap_or(Value::String(word))
        }
        other => other,
    }
}

pub fn score<'de, D: Deserializer<'de>>(from: D) -> Result<i64, D::Error> {
    let score: i64 = loose(from)?;
    if score.unsigned_abs() > EXACT {
        return Err(Error::custom("the score is too large"));
    }
    Ok(score)
}

pub fn within(key: &'static str, value: usize, range: RangeInclusive<u64>) -> Result<(), Invalid> {
    let checked = Fault::unless_within(key, value as u64, range);
    checked.map(drop).map_err(|it| it.at(Location::Whole))
}

/// A level, which is stored as its text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LevelText(pub Level);

impl TryFrom<String> for LevelText {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map(Self).or(Err("this is not a level"))
    }
}

impl From<LevelText> for String {
    fn from(text: LevelText) -> Self {
        text.0.to_string()
    }
}
