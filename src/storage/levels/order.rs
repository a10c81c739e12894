//! The order of My Levels: `level-order.json`, a list of their ids.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::game::LevelId;
use crate::storage::document::Document;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelOrder {
    #[serde(rename = "order")]
    pub ids: Vec<LevelId>,
}

impl LevelOrder {
    pub const FILE: &str = "level-order.json";

    /// Puts `items` in this order. Those that it does not name go last, and keep their own.
    pub fn sort<T>(&self, items: &mut [T], id_of: fn(&T) -> &LevelId) {
        let places: HashMap<_, _> = self.ids.iter().zip(0..).collect();
        items.sort_by_cached_key(|item| *places.get(id_of(item)).unwrap_or(&usize::MAX));
    }

    /// Adds the ids that only `other` has, each after the one that it follows there.
    pub fn fill_from(&mut self, other: &Self) {
        let known: HashSet<_> = self.ids.iter().collect();
        let mut followers: HashMap<Option<&LevelId>, Vec<&LevelId>> = HashMap::new();
        let mut leader = None;
        for id in &other.ids {
            if known.contains(id) {
                leader = Some(id);
            } else {
                followers.entry(leader).or_default().push(id);
            }
        }
        let mut filled = followers.remove(&None).unwrap_or_default();
        for id in &self.ids {
            filled.push(id);
            filled.extend(followers.remove(&Some(id)).into_iter().flatten());
        }
        self.ids = filled.into_iter().cloned().collect();
    }

    /// Adds at the end those of `ids` that it lacks.
    pub fn append<'a>(&mut self, ids: impl Iterator<Item = &'a LevelId>) {
        let known: HashSet<_> = self.ids.iter().collect();
        let new = Vec::from_iter(ids.filter(|id| !known.contains(id)).cloned());
        self.ids.extend(new);
    }
}

impl Document for LevelOrder {
    const FORMAT: u64 = 1;
}
