//! The title and subtitle over a game or a replay.

use crate::game::{Scene, Seating};
use crate::i18n::{fill, gettext, number};
use crate::model::Model;
use crate::words;

pub fn title(model: &Model) -> Option<String> {
    match model
        .session
        .read(|game| model.profile.level_of(game))
        .flatten()
    {
        Some(own_level) => Some(words::own_level_name(&own_level)),
        None => Some(words::game_title(&model.session.scene()?)),
    }
}

pub fn subtitle(model: &Model) -> Option<String> {
    let scene = model.session.scene()?;
    let manner = if model.session.read_replay(|_| ()).is_some() {
        Some(gettext("Replay"))
    } else if scene.is_practice {
        // Translators: a game that was taken over from a replay. It is not recorded.
        Some(gettext("Practice"))
    } else {
        None
    };
    Some(words::list([place(&scene), manner]))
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
    level.or_else(|| scene.setup.day().map(words::date))
}
