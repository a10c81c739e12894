//! What the player can ask of the model, as the window's `win` actions. They need no display.
//!
//! Their names and parameters are a promise to whatever was written against a release.

use std::rc::Rc;

use gtk::gio::{self, prelude::*};

use super::{Abilities, Model, Question, Screen, after_round, my_levels, undo};
use crate::game::puzzles::Size;
use crate::game::{
    Command, Day, Game, Level, Mode, Piece, Pos, Replay, Seat, TrayMove, campaign, lesson,
};
use crate::input::Control;
use crate::storage::{Section, Shelf};
use crate::{signal, words};

pub fn install(model: &Rc<Model>, map: &impl IsA<gio::ActionMap>) {
    let add = Actions::new(map, model, model);
    add_navigation(&add);
    add_starting(&add);
    add_playing(&add);
    add_puzzles(&add);
    add_after_round(&add);
    add_workshop(&add);
}

type ModelActions<'a> = Actions<'a, Rc<Model>>;

fn add_navigation(add: &ModelActions) {
    for action in [
        add.plain("back", ALWAYS, |model| model.navigator.back()),
        add.plain("home", ALWAYS, |model| model.navigator.show(Screen::Start)),
    ] {
        add.model
            .navigator
            .bind_property("can-go-back", &action, "enabled")
            .sync_create()
            .build();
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
    add.model
        .undo
        .bind_property("is-possible", &bring_back, "enabled")
        .sync_create()
        .build();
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
        if let Some(game) = Mode::from_id(&id).and_then(|mode| model.profile.saved_game(mode)) {
            model.launcher.resume(game);
        }
    });
    let resume = add.plain("continue", ALWAYS, |model| {
        if let Some(game) = model.launcher.last_played() {
            model.launcher.resume(game);
        }
    });
    let profile = add.model.profile.downgrade();
    let enable = move |action: &gio::SimpleAction| {
        action.set_enabled(
            profile
                .upgrade()
                .is_some_and(|profile| profile.has_saved_game()),
        )
    };
    enable(&resume);
    signal::watch(&resume, &add.model.profile, "changed", enable);
}

fn add_playing(add: &ModelActions) {
    add.taking(
        "place",
        Abilities::PLACE,
        |model, (column, row): (u32, u32)| {
            let pos = Pos::new(column as usize, row as usize);
            model.players.press(Seat::First, pos);
        },
    );
    add.plain("fast-flow", Abilities::FAST_FLOW, |model| {
        model.players.command(Seat::First, Command::FastFlow)
    });
    add.plain("request-fast-flow", Abilities::FAST_FLOW, |model| {
        model.players.apply(Seat::First, Control::FastFlow)
    });
    add.plain("go-to-open-end", Abilities::PLACE, |model| {
        model.players.apply(Seat::First, Control::OpenEnd)
    });
    add.plain("hint", Abilities::HINT, |model| model.hints.give());
    add.plain("change-queue", Abilities::CHANGE_QUEUE, |model| {
        model
            .players
            .choose_queue(model.players.chosen_queue().other())
    });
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
            if let Some(piece) = symbol.parse().ok().and_then(Piece::from_symbol) {
                model.players.pick(piece);
            }
        },
    );
    add.plain("next-piece", Abilities::USE_TRAY, |model| {
        model.players.pick_neighbour(true)
    });
    add.plain("previous-piece", Abilities::USE_TRAY, |model| {
        model.players.pick_neighbour(false)
    });
    add.plain("take-back", Abilities::USE_TRAY, |model| {
        let pos = model.players.cursor(Seat::First);
        model.players.make_tray_move(TrayMove::TakeBack(pos))
    });
    add.plain("undo", Abilities::UNDO, |model| {
        model.players.make_tray_move(TrayMove::Undo)
    });
    add.plain("redo", Abilities::REDO, |model| {
        model.players.make_tray_move(TrayMove::Redo)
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
    add.plain("watch-round", Abilities::WATCH_ROUND, |model| {
        after_round::watch_round(model)
    });
    add.plain("rewind", Abilities::REWIND, after_round::rewind);
    add.plain("play-for-real", Abilities::WATCH_ROUND, |model| {
        after_round::play_for_real(model)
    });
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
    add.taking("delete-level", ALWAYS, |model, id| {
        my_levels::delete(model, vec![id])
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

/// Enables an action whatever the session is doing.
pub const ALWAYS: Abilities = Abilities::empty();

/// Adds actions that work on `target`, each enabled while the session has the abilities it needs.
pub struct Actions<'a, T> {
    map: &'a gio::ActionMap,
    model: &'a Model,
    target: &'a T,
}

impl<'a, T> Actions<'a, T>
where
    T: glib::clone::Downgrade<Weak: glib::clone::Upgrade<Strong = T>> + 'static,
{
    pub fn new(map: &'a impl IsA<gio::ActionMap>, model: &'a Model, target: &'a T) -> Self {
        Self {
            map: map.as_ref(),
            model,
            target,
        }
    }

    pub fn plain(&self, name: &str, requires: Abilities, act: fn(&T)) -> gio::SimpleAction {
        let action = gio::SimpleAction::new(name, None);
        self.add(&action, requires, move |target, _| act(target));
        action
    }

    pub fn taking<P: FromVariant + 'static>(
        &self,
        name: &str,
        requires: Abilities,
        act: fn(&T, P),
    ) {
        let action = gio::SimpleAction::new(name, Some(&P::static_variant_type()));
        self.add(&action, requires, move |target, parameter| {
            if let Some(parameter) = parameter.and_then(glib::Variant::get) {
                act(target, parameter);
            }
        });
    }

    fn add(
        &self,
        action: &gio::SimpleAction,
        requires: Abilities,
        act: impl Fn(&T, Option<&glib::Variant>) + 'static,
    ) {
        let target = glib::clone::Downgrade::downgrade(self.target);
        action.connect_activate(move |_, parameter| {
            if let Some(target) = glib::clone::Upgrade::upgrade(&target) {
                act(&target, parameter);
            }
        });
        if requires != ALWAYS {
            self.model.session.bind_ability(requires, action, "enabled");
        }
        self.map.add_action(action);
    }
}
