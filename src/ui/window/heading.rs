//! The window's title and subtitle over a game or a replay.

use crate::game::Game;
use crate::i18n::gettext;
use crate::model::Session;
use crate::words;

/// `None` when the session is idle.
pub fn of_play(session: &Session) -> Option<(String, String)> {
    let scene = session.scene()?;
    let title = words::game_title(&scene, session.launcher().clock.today());
    let Some(setup) = session.read(Game::setup) else {
        return Some((title, gettext("Replay")));
    };
    Some(match scene.is_practice {
        true => (title, gettext("Practice, not recorded")),
        false => {
            let targets = words::star_targets(scene.round.terms())
                .into_iter()
                .flatten()
                .map(Some);
            let others = [
                scene.setup.day().map(words::par),
                session.profile().best(setup).map(words::best_score),
                setup.settings.is_untimed().then(|| gettext("Untimed")),
            ];
            (title, words::list(targets.chain(others)))
        }
    })
}
