//! Adding to the player's levels, and putting them in order.

use super::Profile;
use crate::game::{Level, LevelId};
use crate::words;

/// Adds those of `levels` that the player does not have yet, and gives the ids of all.
///
/// Several go to the end together, so that they are played in their order.
pub fn receive(profile: &Profile, levels: Vec<Level>) -> Vec<LevelId> {
    let mut unclaimed = profile.levels().all().to_vec();
    let mut claim = |level: &Level| {
        let place = unclaimed
            .iter()
            .position(|own| own.level.is_copy_of(level))?;
        Some(unclaimed.remove(place).id)
    };
    let known = Vec::from_iter(levels.iter().map(&mut claim));
    let new = levels
        .into_iter()
        .zip(&known)
        .filter(|(_, id)| id.is_none());
    let mut new_ids = profile
        .add_levels(new.map(|(level, _)| level).collect())
        .into_iter();
    let ids = Vec::from_iter(
        known
            .into_iter()
            .filter_map(|id| id.or_else(|| new_ids.next())),
    );
    if ids.len() > 1 {
        let others = unclaimed.into_iter().map(|own| own.id);
        profile.order_levels(others.chain(ids.clone()).collect());
    }
    ids
}

/// Puts a copy of each level after it.
pub fn duplicate(profile: &Profile, ids: &[LevelId]) {
    let mut order = profile.levels().ids();
    let originals = Vec::from_iter(ids.iter().filter_map(|id| Some((id, profile.level(id)?))));
    let copy = |(_, level): &(_, Level)| {
        let mut copy = level.clone();
        copy.rename(&words::name_of_copy(level));
        copy
    };
    let copies = profile.add_levels(originals.iter().map(copy).collect());
    for ((original, _), copy) in originals.into_iter().zip(copies) {
        let place = order.iter().position(|id| id == original);
        order.insert(place.map_or(0, |place| place + 1), copy);
    }
    profile.order_levels(order);
}

/// Moves each of these levels past the one before it, or after it.
pub fn shift(profile: &Profile, ids: &[LevelId], is_up: bool) {
    let mut order = profile.levels().ids();
    if !is_up {
        order.reverse();
    }
    for place in 1..order.len() {
        if ids.contains(&order[place]) && !ids.contains(&order[place - 1]) {
            order.swap(place, place - 1);
        }
    }
    if !is_up {
        order.reverse();
    }
    profile.order_levels(order);
}

/// The level that follows this one.
pub fn after(profile: &Profile, id: &str) -> Option<LevelId> {
    let ids = profile.levels().ids();
    ids.into_iter().skip_while(|other| other != id).nth(1)
}
