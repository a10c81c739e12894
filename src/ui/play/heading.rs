//! The title and subtitle over a game or a replay.

use crate::game::Game;
use crate::i18n::gettext;
use crate::model::Model;
use crate::words;

pub fn title(model: &Model) -> Option<String> {
    match model
        .session
        .read(|game| model.profile.level_of(game))
        .flatten()
    {
        Some(own_level) => Some(words::own_level_name(&own_level)),
        None => Some(words::game_title(
            &model.session.scene()?,
            model.today.get(),
        )),
    }
}

pub fn subtitle(model: &Model) -> String {
    let of_game = |game: &Game| {
        if game.is_practice() {
            return gettext("Practice, not recorded");
        }
        let setup = game.setup();
        let targets = words::star_targets(game.round().terms())
            .into_iter()
            .flatten();
        let others = [
            setup.day().map(words::par),
            model.profile.best(setup).map(words::best_score),
            setup.settings.is_untimed().then(|| gettext("Untimed")),
        ];
        words::list(targets.map(Some).chain(others))
    };
    model
        .session
        .read(of_game)
        .unwrap_or_else(|| gettext("Replay"))
}
