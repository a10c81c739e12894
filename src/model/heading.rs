//! The title and subtitle over a game or a replay.

use super::Profile;
use crate::game::{Game, Scene, Seating};
use crate::i18n::{fill, gettext, number, pgettext};
use crate::words;

#[derive(Debug, Clone, Default)]
pub struct Heading {
    pub title: String,
    pub subtitle: String,
}

impl Heading {
    pub(super) fn of_game(game: &Game, scene: &Scene, profile: &Profile) -> Self {
        let levels = profile.levels();
        let all = levels.all();
        let index = (game.own_level()).and_then(|id| all.iter().position(|own| own.id == *id));
        let name = index.map(|index| words::own_level_name(&all[index].level));
        let among = index.filter(|_| all.len() > 1);
        let subtitle = words::list([
            // A narrow window has no room for a run's grade as well.
            place(scene, game.challenger().is_none()),
            among.map(|index| words::place_among(index + 1, all.len())),
            game.challenger().map(|_| words::challenge()),
            (game.pacemaker().filter(|_| game.mode().can_restart()))
                .and_then(|it| words::timing(it)),
            // Translators: a game that was taken over from a replay, or rewound. It is not recorded.
            scene.counts_for_nothing().then(|| gettext("Practice")),
            game.can_pass_level().then(words::rewound_for_a_star),
            // Translators: a noun: a level that is being tried out from the editor.
            game.is_test().then(|| pgettext("subtitle", "Test")),
        ]);
        Self::new(
            name.as_deref().unwrap_or(game.level_name()),
            scene,
            subtitle,
        )
    }

    pub(super) fn of_replay(level_name: &str, scene: &Scene) -> Self {
        let hinted = scene.is_hinted.then(words::hinted);
        let subtitle = words::list([place(scene, true), Some(gettext("Replay")), hinted]);
        Self::new(level_name, scene, subtitle)
    }

    fn new(level_name: &str, scene: &Scene, subtitle: String) -> Self {
        let title = match level_name {
            "" => words::game_title(scene),
            name => name.to_owned(),
        };
        Self { title, subtitle }
    }
}

/// Where in its mode the board is.
fn place(scene: &Scene, with_stakes: bool) -> Option<String> {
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
        .then(|| words::stage_name(scene.setup.mode, scene.level));
    let stakes = words::stakes_name(scene.setup).filter(|_| with_stakes);
    let level = level.map(|level| words::list([Some(level), stakes]));
    level
        .or_else(|| scene.setup.day().map(words::date))
        .or_else(|| scene.setup.puzzle_id().map(words::puzzle_place))
}
