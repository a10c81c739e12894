//! Taking in levels from outside.

use super::my_levels::{add_copies, put_aside};
use super::notice::Receipt;
use super::{Model, Notice, Profile, Question};
use crate::game::{Level, LevelId};

/// What to do with a level that has the name of one of the player's, and differs from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clash {
    /// The player's own is deleted, and so can be restored.
    Replace,
    KeepBoth,
}

/// Which of the player's levels one that has come in stands for.
#[derive(Clone)]
enum Counterpart {
    Same(LevelId),
    Namesake(LevelId),
}

impl Counterpart {
    fn id(&self) -> &LevelId {
        match self {
            Self::Same(id) | Self::Namesake(id) => id,
        }
    }
}

/// Takes in levels from outside, after a question if any has the name of one of the player's.
pub fn receive(model: &Model, levels: Vec<Level>) {
    let older = namesakes(&counterparts(&model.profile, &levels));
    if older.is_empty() {
        take_in(model, levels, Clash::KeepBoth);
    } else {
        model
            .navigator
            .ask(Question::ReplaceLevels { levels, older });
    }
}

/// Adds those that the player lacks, and plays the first of all.
///
/// No level of the player's moves. A new one goes next to its neighbour in the set, or else at the end.
pub(super) fn take_in(model: &Model, levels: Vec<Level>, clash: Clash) {
    let mut counterparts = counterparts(&model.profile, &levels);
    let restyled = match clash {
        Clash::Replace => restyle(&model.profile, &levels, &mut counterparts),
        Clash::KeepBoth => 0,
    };
    let is_known = |it: &Option<Counterpart>| matches!(it, Some(Counterpart::Same(_)));
    let new = levels
        .into_iter()
        .zip(&counterparts)
        .filter(|(_, it)| !is_known(it));
    let new = Vec::from_iter(new.map(|(level, _)| level));
    let added = model.profile.add_levels(new, |order, ids| {
        let place_of =
            |order: &[LevelId], it: &Counterpart| order.iter().position(|id| id == it.id());
        let first = counterparts
            .iter()
            .flatten()
            .find_map(|it| place_of(order, it));
        let mut place = first.unwrap_or(order.len());
        let mut ids = ids.iter().cloned();
        for counterpart in &counterparts {
            let own_place = counterpart.as_ref().and_then(|it| place_of(order, it));
            place = own_place.map_or(place, |own_place| own_place + 1);
            if !is_known(counterpart) {
                order.splice(place..place, ids.next());
                place += 1;
            }
        }
    });

    let mut replaced = namesakes(&counterparts);
    replaced.retain(|_| clash == Clash::Replace);
    let receipt = Receipt {
        added: added.len() - replaced.len(),
        replaced: replaced.len() + restyled,
        known: counterparts.len() - added.len() - restyled,
    };
    put_aside(model, replaced);
    let first = match counterparts.first() {
        Some(Some(Counterpart::Same(id))) => Some(id),
        _ => added.first(),
    };
    if let Some(first) = first {
        model.launcher.play_own_level(first);
    }
    model.navigator.tell(Notice::LevelsReceived(receipt));
}

/// Edits each namesake that plays alike, so that its result and saved game stay, and counts them.
///
/// Each is then the same as the level that came in, and a copy of what it was is among the deleted.
fn restyle(profile: &Profile, levels: &[Level], counterparts: &mut [Option<Counterpart>]) -> usize {
    let mut edits = Vec::new();
    for (level, counterpart) in levels.iter().zip(counterparts) {
        if let Some(Counterpart::Namesake(id)) = counterpart.clone()
            && let Some(older) = profile.level(&id).filter(|older| older.plays_like(level))
        {
            edits.push((id.clone(), older, level.clone()));
            *counterpart = Some(Counterpart::Same(id));
        }
    }
    if edits.is_empty() {
        return 0;
    }
    let older = Vec::from_iter(edits.iter().map(|(_, older, _)| older.clone()));
    let count = older.len();
    let ids = Vec::from_iter(edits.iter().map(|(id, ..)| id));
    profile.delete_levels(add_copies(profile, &ids, older));
    for (id, older, level) in edits {
        profile.edit_level(&id, older, level);
    }
    count
}

/// Matches each level to one of the player's: to a copy of it, or else to a namesake. None is matched twice.
fn counterparts(profile: &Profile, levels: &[Level]) -> Vec<Option<Counterpart>> {
    let library = profile.levels();
    let mut unclaimed = Vec::from_iter(library.all());
    let mut claim = |fits: &dyn Fn(&Level) -> bool| {
        let place = unclaimed.iter().position(|own| fits(&own.level))?;
        Some(unclaimed.remove(place).id.clone())
    };
    let copies = Vec::from_iter(
        levels
            .iter()
            .map(|level| claim(&|own| own.is_copy_of(level))),
    );
    let counterpart = |(level, copy): (&Level, Option<LevelId>)| {
        let has_its_name = |own: &Level| !own.name.is_empty() && own.name == level.name;
        let same = copy.map(Counterpart::Same);
        same.or_else(|| claim(&has_its_name).map(Counterpart::Namesake))
    };
    levels.iter().zip(copies).map(counterpart).collect()
}

fn namesakes(counterparts: &[Option<Counterpart>]) -> Vec<LevelId> {
    let all = counterparts.iter().flatten();
    let namesakes = all.filter(|it| matches!(it, Counterpart::Namesake(_)));
    namesakes.map(|it| it.id().clone()).collect()
}
