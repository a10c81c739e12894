//! A game in progress: how far it has got, and what becomes of it if it is ended.

use super::mode_name;
use crate::game::{Game, Level, ResultKind, Seating};
use crate::i18n::{fill, gettext, number};

/// Tells a game in progress from any other. `own_level` is the player's level that it is on.
fn game_summary(game: &Game, own_level: Option<&Level>) -> String {
    if let Some(level) = own_level {
        let name = super::own_level_name(level);
        return super::list([Some(mode_name(game.mode())), Some(name), score_so_far(game)]);
    }
    if let Some(stakes) = super::stakes_name(game.setup()) {
        return super::list([mode_name(game.mode()), stakes, game_progress(game)].map(Some));
    }
    if let Some(id) = game.setup().puzzle_id() {
        return super::puzzle_name(id);
    }
    if let Some(rounds) = rounds_won_in(game) {
        return super::list([mode_name(game.mode()), rounds].map(Some));
    }
    let (template, place) = match game.setup().day() {
        None => (
            gettext("{mode}, level {level}, score {score}"),
            ("level", number(game.level_number())),
        ),
        Some(day) => (
            gettext("{mode}, {date}, score {score}"),
            ("date", super::date(day)),
        ),
    };
    fill(
        template,
        &[
            ("mode", &mode_name(game.mode())),
            (place.0, &place.1),
            ("score", &number(game.score())),
        ],
    )
}

/// What becomes of a game that is ended. Its water runs out first, and so its score is given as it is then.
pub fn game_will_end(game: &Game, own_level: Option<&Level>) -> String {
    let mut ended = game.clone();
    ended.give_up(&mut Vec::new());
    // A round that is cut short would count for one of two rivals.
    let is_match = game.mode().seating() == Seating::Rivals;
    let summary = game_summary(if is_match { game } else { &ended }, own_level);
    let mode = game.mode();
    let template = if own_level.is_some_and(|level| !game.is_on(level)) {
        gettext(
            "This level has changed since you began your game on it: {game}. That game will end, and cannot be continued.",
        )
    } else if mode.result_kind() == ResultKind::HighScores && game.is_scored() {
        // Translators: the game is described as in “Arcade, level 3, score 5,200”.
        gettext("You have a game in progress: {game}. It will end, and its score will be recorded.")
    } else if mode.result_kind() == ResultKind::Stars {
        gettext("You have a game in progress: {game}. That try will end. Your stars stay.")
    } else {
        gettext("You have a game in progress: {game}. It will end, and cannot be continued.")
    };
    fill(template, &[("game", &summary)])
}

/// How far a game has got, for beside the name of its mode.
pub fn game_progress(game: &Game) -> String {
    if let Some(rounds) = rounds_won_in(game) {
        return rounds;
    }
    let level = || super::stage_name(game.mode(), game.level_number());
    let day = game.setup().day().map(super::date);
    let place = day.or(game.setup().puzzle_id().map(super::puzzle_name));
    super::list([
        place.or_else(|| game.mode().shows_level_number().then(level)),
        score_so_far(game),
    ])
}

fn score_so_far(game: &Game) -> Option<String> {
    (game.round().rules().keeps_score())
        .then(|| super::named_value(&gettext("Score"), &number(game.score())))
}

/// How a match of Versus stands, which has no level or score to speak of.
fn rounds_won_in(game: &Game) -> Option<String> {
    (game.mode().seating() == Seating::Rivals)
        .then(|| super::named_value(&gettext("Rounds won"), &super::rounds_won(&game.scene())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::new_game;
    use crate::game::{GameSettings, Mode};

    #[test]
    fn ending_a_game_on_a_level_that_has_changed_says_why() {
        let mut level = Level::blank();
        let game = Game::on_level(&level, 1, GameSettings::DEFAULT, 1);
        assert!(!game_will_end(&game, Some(&level)).contains("changed"));
        level.terms.needs += 1;
        assert!(game_will_end(&game, Some(&level)).contains("changed"));
    }

    #[test]
    fn only_a_mode_with_high_scores_promises_to_record_one() {
        let promises = |mode: &Mode| game_will_end(&new_game(*mode, 1), None).contains("recorded");
        assert_eq!(
            Vec::from_iter(Mode::ALL.iter().copied().filter(promises)),
            [
                Mode::Classic,
                Mode::Arcade,
                Mode::Watershed,
                Mode::Marathon,
                Mode::Together
            ]
        );
    }
}
