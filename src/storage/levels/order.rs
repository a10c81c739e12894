//! The order of My Levels: `level-order.json`, a list of their ids.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use crate::game::LevelId;
use crate::storage::folder::{Document, Parsed};
use crate::storage::lenient;

const FORMAT: i64 = 1;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct LevelOrder(pub Vec<LevelId>);

impl LevelOrder {
    pub const FILE: &str = "level-order.json";

    /// Puts `items` in this order. Those that it does not name go last, and keep their own.
    pub fn sort<T>(&self, items: &mut [T], id_of: fn(&T) -> &LevelId) {
        let places: HashMap<_, _> = self.0.iter().zip(0..).collect();
        items.sort_by_cached_key(|item| *places.get(id_of(item)).unwrap_or(&usize::MAX));
    }

    /// Adds the ids that only `other` has, each after the one that it follows there.
    pub fn fill_from(&mut self, other: &Self) {
        let known: HashSet<_> = self.0.iter().collect();
        let mut followers: HashMap<Option<&LevelId>, Vec<&LevelId>> = HashMap::new();
        let mut leader = None;
        for id in &other.0 {
            if known.contains(id) {
                leader = Some(id);
            } else {
                followers.entry(leader).or_default().push(id);
            }
        }
        let mut filled = followers.remove(&None).unwrap_or_default();
        for id in &self.0 {
            filled.push(id);
            filled.extend(followers.remove(&Some(id)).into_iter().flatten());
        }
        self.0 = filled.into_iter().cloned().collect();
    }

    /// Adds at the end those of `ids` that it lacks.
    pub fn append<'a>(&mut self, ids: impl Iterator<Item = &'a LevelId>) {
        let known: HashSet<_> = self.0.iter().collect();
        let new = Vec::from_iter(ids.filter(|id| !known.contains(id)).cloned());
        self.0.extend(new);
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
