//! Deleting the player's levels, copying them, and putting them in order.

use super::{Model, Notice, Profile, Question, Screen, Undoable};
use crate::game::{Game, Level, LevelId};
use crate::storage::Shelf;
use crate::words;

/// It asks nothing, as it can be undone.
pub(super) fn delete(model: &Model, ids: Vec<LevelId>) {
    let ids = those_on(Shelf::Kept, &model.profile, ids);
    if !ids.is_empty() {
        put_aside(model, ids.clone());
        model
            .navigator
            .tell(Notice::Undoable(Undoable::Deletion(ids)));
    }
}

pub(super) fn restore(model: &Model, ids: Vec<LevelId>) {
    let ids = those_on(Shelf::Deleted, &model.profile, ids);
    if !ids.is_empty() {
        let count = ids.len();
        model.profile.restore_levels(ids);
        model.navigator.tell(Notice::LevelsRestored(count));
    }
}

pub(super) fn ask_to_erase(model: &Model, ids: Vec<LevelId>) {
    let ids = those_on(Shelf::Deleted, &model.profile, ids);
    if !ids.is_empty() {
        model.navigator.ask(Question::EraseLevels(ids));
    }
}

pub(super) fn put_aside(model: &Model, ids: Vec<LevelId>) {
    let is_on_one = |game: &Game| game.own_level().is_some_and(|id| ids.contains(id));
    if model.session.read(is_on_one) == Some(true) {
        model.navigator.show(Screen::MyLevels);
    }
    model.profile.delete_levels(ids);
}

fn those_on(shelf: Shelf, profile: &Profile, ids: Vec<LevelId>) -> Vec<LevelId> {
    let levels = profile.levels();
    Vec::from_iter(levels.among(shelf, &ids).map(|own| own.id.clone()))
}

/// Puts a copy of each level after it.
pub fn duplicate(profile: &Profile, ids: &[LevelId]) {
    let originals = Vec::from_iter(ids.iter().filter_map(|id| Some((id, profile.level(id)?))));
    let copy = |(_, level): &(_, Level)| {
        let mut copy = level.clone();
        copy.rename(&words::name_of_copy(level));
        copy
    };
    let ids = Vec::from_iter(originals.iter().map(|(id, _)| *id));
    add_copies(profile, &ids, originals.iter().map(copy).collect());
}

/// Adds each of `copies` after its original, and gives their ids.
pub(super) fn add_copies(
    profile: &Profile,
    originals: &[&LevelId],
    copies: Vec<Level>,
) -> Vec<LevelId> {
    profile.add_levels(copies, |order, copies| {
        for (original, copy) in originals.iter().zip(copies) {
            let place = order.iter().position(|id| id == *original);
            order.insert(place.map_or(0, |place| place + 1), copy.clone());
        }
    })
}

/// Moves each of these levels past the one before it, or after it.
pub fn shift(profile: &Profile, ids: &[LevelId], is_up: bool) {
    let mut order = profile.levels().ids(Shelf::Kept);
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
