//! Modes and settings.

use crate::game::{FlowSpeed, Game, Level, Mode, Pace, ResultKind, Seating};
use crate::i18n::{fill, gettext, number, pgettext};

pub fn mode_name(mode: Mode) -> String {
    match mode {
        Mode::Classic => pgettext("game mode", "Classic"),
        Mode::Arcade => pgettext("game mode", "Arcade"),
        Mode::Campaign => pgettext("game mode", "Campaign"),
        Mode::Daily => pgettext("game mode", "Daily"),
        Mode::Puzzle => pgettext("game mode", "Puzzles"),
        Mode::Marathon => pgettext("game mode", "Marathon"),
        Mode::Together => pgettext("game mode", "Together"),
        Mode::Versus => pgettext("game mode", "Versus"),
        Mode::Workshop => gettext("Workshop"),
        Mode::Lesson => gettext("Lesson"),
    }
}

pub fn mode_summary(mode: Mode) -> String {
    match mode {
        Mode::Classic => gettext("A steady goal, and spare pieces cost nothing"),
        Mode::Arcade => gettext("A rising goal, and every dry piece costs you"),
        Mode::Campaign => gettext("Designed levels, with something new in each chapter"),
        Mode::Daily => gettext("One board a day, the same for everyone"),
        Mode::Puzzle => gettext("Every piece in view, no clock, and one solution"),
        Mode::Marathon => gettext("Endless new boards, with two queues"),
        Mode::Together => gettext("One pipe and one score"),
        Mode::Versus => gettext("One pipe, and each piece counts for whoever laid it"),
        Mode::Workshop => gettext("Make levels of your own, and share them as text"),
        Mode::Lesson => gettext("Learn to Play"),
    }
}

/// Tells a game in progress from any other. `own_level` is the player's level that it is on.
fn game_summary(game: &Game, own_level: Option<&Level>) -> String {
    if let Some(level) = own_level {
        let name = super::own_level_name(level);
        return super::list([Some(mode_name(game.mode())), Some(name), score_so_far(game)]);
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
    let level = || super::level_name(game.level_number());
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

pub fn pace_name(pace: Pace) -> String {
    match pace {
        // Translators: how much time a level gives. Keep these short.
        Pace::Gentle => pgettext("pace", "Gentle"),
        Pace::Steady => pgettext("pace", "Steady"),
        Pace::Brisk => pgettext("pace", "Brisk"),
    }
}

/// Untimed is the fourth pace.
pub fn timed_pace_name(pace: Option<Pace>) -> String {
    pace.map_or_else(|| gettext("Untimed"), pace_name)
}

pub fn pace_summary(pace: Option<Pace>) -> String {
    match pace {
        Some(Pace::Gentle) => gettext("The water is much slower"),
        Some(Pace::Steady) => gettext("The water runs at its usual pace"),
        Some(Pace::Brisk) => {
            gettext("The water is much faster. A level won at this pace is marked on the map")
        }
        None => gettext("The water waits until you start fast flow"),
    }
}

pub fn speed_name(speed: FlowSpeed) -> String {
    match speed {
        FlowSpeed::Slow => pgettext("flow speed", "Slow"),
        FlowSpeed::Normal => pgettext("flow speed", "Normal"),
        FlowSpeed::Fast => pgettext("flow speed", "Fast"),
        FlowSpeed::VeryFast => pgettext("flow speed", "Very Fast"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::GameSettings;
    use crate::game::tests::new_game;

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
            [Mode::Classic, Mode::Arcade, Mode::Marathon, Mode::Together]
        );
    }
}
