//! What the result and a replay lead on to.

use std::rc::Rc;
use std::sync::Arc;

use super::{Model, Notice, Screen, controls, seed};
use crate::game::{Game, Ghost, Pace, Phase, Replay, Rival, Seat, campaign, lesson, planner};

/// Goes on from a finished round.
pub fn go_on(model: &Model) {
    let Some(game) = model.session.read(Game::clone) else {
        return;
    };
    if model.profile.progress().is_locked(game.setup()) {
        return model.navigator.show(Screen::home_of(game.mode()));
    }
    match (
        game.phase(),
        game.setup().lesson_level(),
        game.setup().campaign_level(),
    ) {
        (Phase::BetweenRounds, ..) if game.offers().is_empty() => model.session.next_round(),
        (Phase::BetweenRounds, ..) => model.navigator.cover_result(Screen::UpgradeChoice),
        (Phase::GameOver, Some(lesson::GUIDED), _) => model.launcher.start_lesson(lesson::RACE),
        (Phase::GameOver, Some(_), _) => leave_lesson(model),
        (Phase::GameOver, _, Some(level)) => match campaign::chapter_closed_by(level) {
            Some(chapter) if game.round().is_passed() => {
                model.navigator.show(Screen::ChapterEnding(chapter))
            }
            _ => model.launcher.play_level(level + 1),
        },
        (Phase::GameOver, None, None) => go_on_from_board(model, &game),
        (Phase::Playing, ..) => {}
    }
}

/// Answers the offer on the page in view, and goes to the next board. An empty `dropped` is none.
pub fn choose_upgrade(model: &Model, taken: &str, dropped: &str) {
    let ids = (taken, Some(dropped).filter(|id| !id.is_empty()));
    if model.navigator.screen() == Screen::UpgradeChoice
        && let Some(mut game) = model.navigator.covered_games().pop()
        && let Some(choice) = game.choices().into_iter().find(|it| it.ids() == ids)
    {
        game.choose(choice);
        model.profile.save_game(game.clone());
        model.profile.write_pending_now();
        model.navigator.play(game, false);
    }
}

/// To the next of its kind, or else back to where it was chosen.
fn go_on_from_board(model: &Model, game: &Game) {
    let setup = game.setup();
    let next_puzzle = model.profile.progress().puzzle_after(setup);
    if let Some(id) = model.profile.own_level_after(game) {
        model.launcher.play_own_level(&id);
    } else if let Some(size) = setup.size {
        model.launcher.play_dealt_puzzle(size);
    } else if let Some(number) = next_puzzle {
        model.launcher.play_named_puzzle(number);
    } else {
        model.navigator.show(Screen::home_of(setup.mode));
    }
}

/// Stops offering the lesson, and leads into the campaign.
pub fn leave_lesson(model: &Model) {
    model.preferences.remember("has-played", true);
    let level = model.profile.progress().frontier();
    model.launcher.open_level(level);
}

/// Starts the board again with the same pieces. It asks nothing, as that can be undone.
pub fn restart(model: &Model) {
    let Some(game) = model.session.read(Game::clone) else {
        return;
    };
    let as_a_move = controls::of(game.round().supply()).move_to_start_again();
    if let Some(command) = as_a_move.filter(|_| !game.is_over()) {
        return model.players.command(Seat::First, command);
    }
    let fresh = game.restart_practice();
    model
        .navigator
        .restart(fresh.unwrap_or_else(|| model.launcher.same_again(&game)));
}

/// Plays again, with new pieces wherever the mode has others to deal.
pub fn retry(model: &Model) {
    let Some(game) = model.session.read(Game::clone) else {
        return;
    };
    if game.is_practice() {
        restart(model);
    } else if let Some(level) = game.setup().lesson_level() {
        model.launcher.start_lesson(level);
    } else {
        model
            .launcher
            .request_game(model.launcher.another_try(&game));
    }
}

/// Tries the board again one pace gentler, or untimed after the gentlest.
pub fn retry_gentler(model: &Model) {
    retry_at(model, Pace::gentler);
}

/// Tries the board again one pace brisker, if there is one.
pub fn retry_brisker(model: &Model) {
    retry_at(model, |pace| pace.brisker().or(Some(pace)));
}

fn retry_at(model: &Model, other_pace: fn(Pace) -> Option<Pace>) {
    if let Some(setup) = model.session.read(Game::setup) {
        model
            .preferences
            .choose_pace(other_pace(setup.settings.pace));
        if setup.mode.can_restart() {
            restart(model);
        } else {
            retry(model);
        }
    }
}

/// Unlocks the level after the one that was just lost, and goes to it.
pub fn skip_level(model: &Model) {
    let lost_level = |game: &Game| {
        game.setup()
            .campaign_level()
            .filter(|level| !game.is_practice() && *level <= model.profile.progress().frontier())
    };
    if let Some(level) = model.session.read(lost_level).flatten() {
        model.profile.skip_level(level);
        model.launcher.open_level(level + 1);
    }
}

/// Watches the round that has just ended.
pub fn watch_round(model: &Model) {
    if let Some(mut replay) = model.session.read(Replay::of).flatten() {
        replay.go_to(replay.record().rounds.len() - 1, 0);
        model.navigator.watch_replay(replay);
    }
}

/// Goes back to where the lost round could still be won, as practice, or says that it could not.
pub fn rewind(model: &Rc<Model>) {
    let Some(lost) = model.session.read(Game::clone) else {
        return;
    };
    model.navigator.prepare(
        move |is_wanted| planner::rewind(&lost, is_wanted),
        glib::clone!(
            #[weak]
            model,
            move |rewound| match rewound {
                Some(game) => model.navigator.practise(game),
                None => model.navigator.tell(Notice::NothingToRewindTo),
            }
        ),
    );
}

/// Leaves the practice, and plays its board so that it counts.
pub fn play_for_real(model: &Model) {
    let Some(game) = model.session.read(Game::clone).filter(Game::is_practice) else {
        return;
    };
    let launcher = &model.launcher;
    if let Some(level) = game.setup().lesson_level() {
        launcher.start_lesson(level);
    } else if game.mode().can_restart() {
        launcher.request_game(launcher.same_again(&game));
    } else {
        launcher.request_game(launcher.another_try(&game));
    }
}

/// Takes the replay over at this moment, as practice.
pub fn play_from_here(model: &Model) {
    if let Some(game) = model.session.read_replay(Replay::take_over) {
        model.navigator.practise(game);
    }
}

/// Starts a game with the boards and pieces of the replay, and against its ghost if it can have one.
pub fn play_these_pieces(model: &Model) {
    let deal = |replay: &Replay| match Ghost::of(replay.record(), Rival::Record) {
        Some(ghost) => Arc::new(ghost).race(seed::game_id()),
        None => replay.record().deal_again(seed::game_id()),
    };
    if let Some(game) = model.session.read_replay(deal).flatten() {
        model.launcher.request_game(game);
    }
}
