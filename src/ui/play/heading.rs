//! The title and subtitle over a game or a replay.

use crate::game::{Game, Scene, Seating};
use crate::i18n::{fill, gettext, number, pgettext};
use crate::model::Model;
use crate::storage::Shelf;
use crate::words;

pub fn title(model: &Model) -> Option<String> {
    let own_level = model.session.read(|game| model.profile.level_of(game));
    let own_name = own_level
        .flatten()
        .map(|level| words::own_level_name(&level));
    let recorded_name =
        || Some(model.session.record()?.notes.level_name).filter(|it| !it.is_empty());
    own_name
        .or_else(recorded_name)
        .or_else(|| Some(words::game_title(&model.session.scene()?)))
}

pub fn subtitle(model: &Model) -> Option<String> {
    let scene = model.session.scene()?;
    let is_replay = model.session.read_replay(|_| ()).is_some();
    let is_hinted_replay = is_replay && scene.is_hinted;
    let manner = if is_replay {
        Some(gettext("Replay"))
    } else if scene.is_practice {
        // Translators: a game that was taken over from a replay, or rewound. It is not recorded.
        Some(gettext("Practice"))
    } else if model.session.read(Game::is_test) == Some(true) {
        // Translators: a noun: a level that is being tried out from the editor.
        Some(pgettext("subtitle", "Test"))
    } else {
        None
    };
    Some(words::list([
        place(&scene),
        place_in_my_levels(model),
        manner,
        is_hinted_replay.then(words::hinted),
    ]))
}

fn place_in_my_levels(model: &Model) -> Option<String> {
    let id = model.session.read(|game| game.own_level().cloned())??;
    let ids = model.profile.levels().ids(Shelf::Kept);
    let place = ids.iter().position(|other| *other == id)?;
    (ids.len() > 1).then(|| words::place_among(place + 1, ids.len()))
}

/// Where in its mode the board is.
fn place(scene: &Scene) -> Option<String> {
    if scene.seating() == Seating::Rivals {
        let round = fill(
            gettext("Round {number}"),
            &[("number", &number(scene.round_number))],
        );
        return Some(words::list([round, words::rounds_won(scene)].map(Some)));
    }
    let level = scene
        .setup
        .mode
        .shows_level_number()
        .then(|| words::level_name(scene.level));
    level
        .or_else(|| scene.setup.day().map(words::date))
        .or_else(|| scene.setup.puzzle_id().map(words::puzzle_place))
}
