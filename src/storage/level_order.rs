//! The order of My Levels: `level-order.json`, a list of their ids.

use serde_json::{Value, json};

use super::folder::{Document, Parsed};
use super::lenient;
use crate::game::LevelId;

const FORMAT: i64 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LevelOrder(pub Vec<LevelId>);

impl LevelOrder {
    pub const FILE: &str = "level-order.json";

    /// Puts `items` in this order. Those that it does not name go last, and keep their own.
    pub fn sort<T>(&self, items: &mut [T], id_of: fn(&T) -> &LevelId) {
        let place = |item: &T| self.0.iter().position(|id| id == id_of(item));
        items.sort_by_cached_key(|item| place(item).unwrap_or(usize::MAX));
    }
}

impl Document for LevelOrder {
    fn parse(text: &str) -> Parsed<Self> {
        lenient::parse(
            text,
            FORMAT,
            |_| Value::Null,
            |json, damage| {
                let ids = damage.optional(&json["order"], Value::as_array);
                let ids = ids
                    .into_iter()
                    .flatten()
                    .map(|id| damage.text(id, usize::MAX));
                Self(ids.collect())
            },
        )
    }

    fn to_json(&self) -> Option<String> {
        Some(json!({"format": FORMAT, "order": self.0}).to_string())
    }
}
