//! What the player can ask of the model, as the window's `win` actions. They need no display.
//!
//! Their names and parameters are a promise to whatever was written against a release.

use std::rc::Rc;

use gtk::gio::prelude::*;
use gtk::gio::{self};

use super::{
    ALWAYS, Abilities, Actions, Model, Navigator, Question, Screen, after_round, my_levels, undo,
};
use crate::game::puzzles::Size;
use crate::game::{
    Command, Day, Game, Level, Mode, Piece, Pos, Replay, Seat, Slot, campaign, lesson,
};
use crate::input::Control;
use crate::signal::Changes;
use crate::storage::{Section, Shelf};
use crate::words;

pub fn install(model: &Rc<Model>, map: &impl IsA<gio::ActionMap>) {
    let add = Actions::new(map, &model.session, model);
    add_navigation(&add);
    add_starting(&add);
    add_playing(&add);
    add_puzzles(&add);
    add_runs(&add);
    add_ghosts(&add);
    add_after_round(&add);
    add_replays(&add);
    add_workshop(&add);
}

type ModelActions<'a> = Actions<'a, Rc<Model>>;

fn add_navigation(add: &ModelActions) {
    for action in [
        add.plain("back", ALWAYS, |model| model.navigator.back()),
        add.plain("home", ALWAYS, |model| model.navigator.show(Screen::Start)),
    ] {
        let navigator = &add.target.navigator;
        enable_by(
            &action,
            navigator,
            &navigator.changes,
            Navigator::can_go_back,
        );
    }
    add.taking("reset", ALWAYS, |model, id: String| {
        if let Some(section) = Section::from_id(&id) {
            model.navigator.ask(Question::Reset(section));
        }
    });
    add.taking("undo-reset", ALWAYS, |model, id: String| {
        if let Some(section) = Section::from_id(&id) {
            undo::undo_reset(model, section);
        }
    });
    let bring_back = add.plain("bring-back", ALWAYS, |model| model.undo.bring_back(model));
    let undo = &add.target.undo;
    enable_by(&bring_back, undo, &undo.changes, |it| it.latest().is_some());
}

fn add_starting(add: &ModelActions) {
    add.taking("open-mode", ALWAYS, |model, id: String| {
        if let Some(mode) = Mode::listed_with_id(&id) {
            model.launcher.open_mode(mode);
        }
    });
    add.taking(
        "start",
        ALWAYS,
        |model, id: String| match Mode::listed_with_id(&id) {
            Some(Mode::Campaign) => model.navigator.show(Screen::LevelMap),
            Some(mode) => model.launcher.request_mode(Some(mode), None),
            None => {}
        },
    );
    add.taking("open-level", ALWAYS, |model, level| {
        model.launcher.open_level(level)
    });
    add.taking("start-level", ALWAYS, |model, level| {
        model.launcher.play_level(level)
    });
    add.taking("play-day", ALWAYS, |model, day| {
        model.launcher.play_day(Day(day))
    });
    add.plain("lesson", ALWAYS, |model| {
        model.launcher.start_lesson(lesson::GUIDED)
    });
    add.plain("skip-lesson", ALWAYS, |model| {
        after_round::leave_lesson(model)
    });
    add.taking("continue-mode", ALWAYS, |model, id: String| {
        // The week's run has a button of its own, so the player's own comes first.
        let saved = |mode| {
            model
                .profile
                .saved_game_in(&Slot::Mode(mode))
                .or_else(|| model.profile.saved_game(mode))
        };
        if let Some(game) = Mode::from_id(&id).and_then(saved) {
            model.launcher.resume(game);
        }
    });
    let resume = add.plain("continue", ALWAYS, |model| {
        if let Some(game) = model.launcher.last_played() {
            model.launcher.resume(game);
        }
    });
    let changes = &add.target.profile.changes;
    enable_by(&resume, add.target, changes, |it| {
        it.profile.has_saved_game()
    });
}

/// Keeps an action enabled while `is_possible` says so of `source`.
fn enable_by<T: 'static>(
    action: &gio::SimpleAction,
    source: &Rc<T>,
    changes: &Changes,
    is_possible: fn(&T) -> bool,
) {
    action.set_enabled(is_possible(source));
    let source = Rc::downgrade(source);
    changes.watch(action, move |action| {
        action.set_enabled(source.upgrade().is_some_and(|it| is_possible(&it)))
    });
}

fn add_playing(add: &ModelActions) {
    add.taking(
        "place",
        Abilities::PLACE,
        |model, (column, row): (u32, u32)| {
            let pos = Pos::new(column as usize, row as usize);
            model.players.apply(Seat::First, Control::PressCell(pos));
        },
    );
    add.plain("fast-flow", Abilities::FAST_FLOW, |model| {
        model.players.command(Seat::First, Command::FastFlow)
    });
    for (control, requires) in Abilities::FOR_CONTROLS {
        let name = control
            .action()
            .unwrap_or_default()
            .trim_start_matches("win.");
        add.plain(name, requires, move |model| {
            model.players.apply(Seat::First, control)
        });
    }
    add.plain("hint", Abilities::HINT, |model| model.hints.give());
    add.taking(
        "choose-queue",
        Abilities::CHANGE_QUEUE,
        |model, index: u32| {
            if let Some(seat) = Seat::BOTH.get(index as usize) {
                model.players.choose_queue(*seat);
            }
        },
    );
    add.plain("change-seats", Abilities::CHANGE_SEATS, |model| {
        model.launcher.change_seats()
    });
    add.plain("start-countdown", Abilities::START_COUNTDOWN, |model| {
        model.session.start_countdown()
    });
    add.plain("pause", Abilities::PAUSE, |model| {
        model.session.toggle_pause()
    });
    add.plain("end-game", Abilities::END_GAME, |model| {
        model.session.end_game()
    });
    add.plain("request-end-game", Abilities::END_GAME, |model| {
        model.session.finish_if_decided();
        match model.session.read(Game::clone).filter(Game::is_in_progress) {
            Some(game) => model.navigator.ask(Question::EndGame(game.into())),
            None => model.session.end_game(),
        }
    });
}

fn add_puzzles(add: &ModelActions) {
    add.taking("play-puzzle", ALWAYS, |model, number| {
        model.launcher.play_named_puzzle(number)
    });
    add.taking("play-dealt-puzzle", ALWAYS, |model, size: String| {
        if let Some(size) = Size::from_id(&size) {
            model.launcher.play_dealt_puzzle(size);
        }
    });
    add.taking("deal-puzzle", ALWAYS, |model, size: String| {
        if let Some(size) = Size::from_id(&size) {
            model.launcher.request_dealt_puzzle(size, None);
        }
    });
    add.taking(
        "pick-piece",
        Abilities::USE_TRAY,
        |model, symbol: String| {
            (model.players).pick(symbol.parse().ok().and_then(Piece::from_symbol))
        },
    );
}

fn add_runs(add: &ModelActions) {
    add.plain("play-week", ALWAYS, |model| model.launcher.play_week());
    add.taking(
        "choose-upgrade",
        ALWAYS,
        |model, (taken, dropped): (String, String)| {
            after_round::choose_upgrade(model, &taken, &dropped)
        },
    );
    add.plain("review-run", Abilities::REVIEW, |model| {
        model.navigator.cover_result(Screen::RunReview)
    });
}

fn add_ghosts(add: &ModelActions) {
    add.plain("compare", Abilities::COMPARE, |model| {
        model.navigator.cover_result(Screen::Comparison)
    });
    add.plain("watch-ghost", ALWAYS, |model| {
        let is_comparing = model.navigator.screen() == Screen::Comparison;
        let game = model
            .navigator
            .covered_games()
            .pop()
            .filter(|_| is_comparing);
        if let Some(ghost) = game.as_ref().and_then(Game::ghost) {
            model.launcher.watch_replay(ghost.record());
        }
    });
    add.taking("open-challenge", ALWAYS, |model, id| {
        model.launcher.open_challenge(id)
    });
}

fn add_after_round(add: &ModelActions) {
    add.plain("next-level", Abilities::NEXT_LEVEL, |model| {
        after_round::go_on(model)
    });
    add.plain("restart", Abilities::RESTART, |model| {
        after_round::restart(model)
    });
    add.plain("retry", Abilities::RETRY, |model| after_round::retry(model));
    add.plain("retry-gentler", Abilities::RETRY, |model| {
        after_round::retry_gentler(model)
    });
    add.plain("retry-brisker", Abilities::RETRY, |model| {
        after_round::retry_brisker(model)
    });
    add.plain("skip-level", Abilities::RETRY, |model| {
        after_round::skip_level(model)
    });
    add.taking("name-score", ALWAYS, |model, (id, name)| {
        model.profile.name_score(id, name)
    });
    add.plain("watch-round", Abilities::HAS_RESULT, |model| {
        after_round::watch_round(model)
    });
    add.plain("rewind", Abilities::REWIND, after_round::rewind);
    add.plain("play-for-real", Abilities::HAS_RESULT, |model| {
        after_round::play_for_real(model)
    });
}

fn add_replays(add: &ModelActions) {
    add.plain("play-from-here", Abilities::PLAY_FROM_HERE, |model| {
        after_round::play_from_here(model)
    });
    add.plain("play-these-pieces", Abilities::PLAY_THESE_PIECES, |model| {
        after_round::play_these_pieces(model)
    });
    add.plain("step-back", Abilities::SEEK, |model| {
        model.session.step(Replay::step_back)
    });
    add.plain("step-forward", Abilities::SEEK, |model| {
        model.session.step(Replay::step_forward)
    });
    add.taking("seek", Abilities::SEEK, |model, time| {
        model.session.seek(time)
    });
    add.taking("replay-speed", ALWAYS, |model, speed: u32| {
        model.session.set_replay_speed(speed)
    });
}

fn add_workshop(add: &ModelActions) {
    add.plain("my-levels", ALWAYS, |model| {
        model.navigator.show(Screen::MyLevels)
    });
    add.plain("new-level", ALWAYS, |model| {
        model.launcher.edit_new_level(Level::blank())
    });
    add.plain("new-puzzle", ALWAYS, |model| {
        model.launcher.edit_new_level(Level::blank_puzzle())
    });
    add.taking("copy-campaign-level", ALWAYS, |model, number| {
        if let Some(level) = campaign::level(number) {
            let copy = Level {
                name: words::level_title(level),
                ..level.clone()
            };
            model.launcher.edit_new_level(copy);
        }
    });
    add.taking("edit-level", ALWAYS, |model, id| {
        model.launcher.edit_level(id)
    });
    add.taking("play-own-level", ALWAYS, |model, id: String| {
        model.launcher.play_own_level(&id)
    });
    add.taking("delete-levels", ALWAYS, |model, ids| {
        my_levels::delete(model, ids)
    });
    add.plain("deleted-levels", ALWAYS, |model| {
        let is_empty = model.profile.levels().on(Shelf::Deleted).is_empty();
        model.navigator.show(if is_empty {
            Screen::MyLevels
        } else {
            Screen::DeletedLevels
        })
    });
    add.taking("restore-levels", ALWAYS, |model, ids| {
        my_levels::restore(model, ids)
    });
    add.taking("erase-levels", ALWAYS, |model, ids| {
        my_levels::ask_to_erase(model, ids)
    });
    add.taking("duplicate-levels", ALWAYS, |model, ids: Vec<String>| {
        my_levels::duplicate(&model.profile, &ids)
    });
    add.taking("move-levels-up", ALWAYS, |model, ids: Vec<String>| {
        my_levels::shift(&model.profile, &ids, true)
    });
    add.taking("move-levels-down", ALWAYS, |model, ids: Vec<String>| {
        my_levels::shift(&model.profile, &ids, false)
    });
}
