//! Everything that the player can do in the window, as actions.

use adw::prelude::*;
use glib::{Propagation, clone};
use gtk::gio;

use super::{Window, files};
use crate::game::lesson;
use crate::game::{Command, Day, Game, Level, Mode, Pos, Refusal, Seat, campaign};
use crate::i18n::gettext;
use crate::input::{self, shortcuts};
use crate::model::{Abilities, Onward, seed};
use crate::storage::Section;
use crate::ui::{activate, two_players};
use crate::words;

/// Enables an action whatever the session is doing.
const ALWAYS: Abilities = Abilities::empty();

pub fn install(window: &Window) {
    let add = Actions(window);
    add.plain("back", ALWAYS, Window::go_back);
    add.plain("home", ALWAYS, Window::show_start_page);
    add.plain("controls", ALWAYS, Window::show_controls);
    add.plain("close-dialog", ALWAYS, Window::close_dialog);
    window.add_action(&gio::PropertyAction::new(
        "fullscreen",
        window,
        "fullscreened",
    ));
    add_starting(&add);
    add_playing(&add);
    add_watching(&add);
    add_workshop(&add);
    add_letter_keys(window);
}

fn add_starting(add: &Actions) {
    add.taking(
        "start",
        ALWAYS,
        |window, mode: String| match Mode::from_id(&mode) {
            Some(Mode::Campaign) => window.show_level_map(),
            Some(
                mode @ (Mode::Classic
                | Mode::Arcade
                | Mode::Daily
                | Mode::Marathon
                | Mode::Together
                | Mode::Versus),
            ) => window.request_game(Some(mode), None),
            Some(Mode::Workshop | Mode::Lesson) | None => {}
        },
    );
    add.taking(
        "open-mode",
        ALWAYS,
        |window, mode: String| match Mode::from_id(&mode) {
            Some(Mode::Campaign) => window.show_level_map(),
            Some(Mode::Daily) => window.show_daily_page(),
            Some(mode @ (Mode::Together | Mode::Versus)) => {
                window.leave_for(|_| two_players::page(&window.session(), mode))
            }
            Some(mode @ (Mode::Classic | Mode::Arcade | Mode::Marathon)) => {
                window.request_game(Some(mode), None)
            }
            Some(Mode::Workshop | Mode::Lesson) | None => {}
        },
    );
    add.taking("start-level", ALWAYS, Window::enter_level);
    add.taking("open-level", ALWAYS, |window, level| {
        window.go(Onward::Level(level))
    });
    add.taking("play-day", ALWAYS, |window, day| {
        window.request_setup(window.session().launcher().day(Day(day)))
    });
    add.plain("retry-gentler", Abilities::RETRY, |window| {
        window.session().retry_gentler()
    });
    add.plain("skip-level", Abilities::RETRY, |window| {
        window.go(window.session().skip_level())
    });
    add.taking("continue-mode", ALWAYS, |window, mode: String| {
        let session = window.session();
        if let Some(game) = Mode::from_id(&mode).and_then(|mode| session.profile().saved_game(mode))
        {
            session.resume(game);
        }
    });
    add.taking("reset", ALWAYS, |window, section: String| match &*section {
        "campaign" => window.request_reset(Section::Campaign),
        "scores" => window.request_reset(Section::Scores),
        _ => {}
    });
    add.plain("retry", Abilities::RETRY, |window| window.session().retry());
    add.plain("lesson", ALWAYS, |window| {
        window.close_dialog();
        window.session().start_lesson(lesson::GUIDED);
    });
    add.plain("skip-lesson", ALWAYS, |window| {
        window.go(window.session().leave_lesson())
    });
    add.plain("continue", Abilities::CONTINUE, |window| {
        window.session().continue_last()
    });
    add.plain("next-level", Abilities::GO_ON, |window| {
        window.go(window.session().go_on());
    });
    add.plain("play-these-pieces", Abilities::DEAL_AGAIN, |window| {
        let dealt = window
            .session()
            .read_replay(|replay| replay.record().deal_again(seed::game_id()));
        if let Some(game) = dealt.flatten() {
            window.request(game);
        }
    });
}

fn add_playing(add: &Actions) {
    add.taking(
        "place",
        Abilities::PLACE,
        |window, (column, row): (u32, u32)| {
            let pos = Pos::new(column as usize, row as usize);
            window.session().command(Command::Place(pos));
        },
    );
    add.plain("fast-flow", Abilities::STEER, |window| {
        window.focus_page();
        window.session().command(Command::FastFlow);
    });
    add.plain("start-countdown", Abilities::START_COUNTDOWN, |window| {
        window.focus_page();
        window.session().start_countdown();
    });
    add.plain("change-queue", Abilities::CHANGE_QUEUE, |window| {
        let seats = window.session().seats();
        seats.choose_queue(seats.chosen_queue().other());
        window.announcer().answer(words::chosen_queue);
    });
    add.taking(
        "choose-queue",
        Abilities::CHANGE_QUEUE,
        |window, index: u32| {
            if let Some(seat) = Seat::BOTH.get(index as usize) {
                window.session().seats().choose_queue(*seat);
            }
        },
    );
    add.plain("hint", Abilities::STEER, give_hint);
    add.plain("pause", Abilities::PAUSE, |window| {
        window.session().toggle_pause()
    });
    add.plain("end-game", Abilities::END_GAME, |window| {
        window.session().end_game()
    });
    add.plain("copy-result", Abilities::SHARE_RESULT, copy_result);
    add.plain("go-to-open-end", Abilities::PLACE, |window| {
        window.play_page().presenter().go_to_open_end()
    });
    add.plain("say-queue", Abilities::INSPECT, |window| {
        (window.announcer()).answer(words::queue);
    });
    add.plain("say-open-end", Abilities::INSPECT, |window| {
        (window.announcer()).answer(|scene, o| words::open_end(&scene.round, o));
    });
    add.plain("say-status", Abilities::ASK_STATUS, |window| {
        window.announcer().answer(|scene, _| words::status(scene))
    });
}

fn add_workshop(add: &Actions) {
    add.plain("my-levels", ALWAYS, |window| {
        window.workshop().show_my_levels()
    });
    add.plain("new-level", ALWAYS, |window| {
        window.workshop().edit_new(Level::blank())
    });
    add.plain("paste-level", ALWAYS, files::paste);
    add.taking("copy-campaign-level", ALWAYS, |window, number| {
        if let Some(level) = campaign::level(number) {
            window.workshop().edit_new(Level {
                name: words::level_title(level),
                ..level.clone()
            });
        }
    });
    add.taking("play-own-level", ALWAYS, |window, id: String| {
        window.workshop().play(&id)
    });
    add.taking("edit-level", ALWAYS, |window, id: String| {
        window.workshop().edit(&id)
    });
    add.taking("copy-level", ALWAYS, |window, id: String| {
        window.workshop().copy(&id)
    });
    add.taking("export-level", ALWAYS, |window, id: String| {
        window.workshop().export(&id)
    });
    add.taking("delete-level", ALWAYS, |window, id| {
        window.workshop().request_removal(id)
    });
}

fn add_watching(add: &Actions) {
    add.plain("export", Abilities::EXPORT, |window| {
        if let Some(record) = window.session().record() {
            files::export(window, record);
        }
    });
    add.taking("watch-score", ALWAYS, |window, id| {
        files::with_record_of(window, id, files::watch)
    });
    add.taking("export-score", ALWAYS, |window, id| {
        files::with_record_of(window, id, files::export)
    });
    add.plain("watch-round", Abilities::WATCH_ROUND, |window| {
        window.session().watch_round()
    });
    add.plain("play-from-here", Abilities::TAKE_OVER, |window| {
        window.session().play_from_here()
    });
    add.plain("step-back", Abilities::SEEK, |window| {
        window.session().step(false)
    });
    add.plain("step-forward", Abilities::SEEK, |window| {
        window.session().step(true)
    });
    add.taking("name-score", ALWAYS, |window, (id, name)| {
        window.session().profile().name_score(id, name)
    });
    add.taking("seek", Abilities::SEEK, |window, time| {
        window.session().seek(time)
    });
    add.taking("replay-speed", ALWAYS, |window, speed: u32| {
        window.session().set_replay_speed(speed)
    });
}

/// Handles the shortcuts that are bare letters, once nothing with the focus has wanted them.
fn add_letter_keys(window: &Window) {
    let keys = gtk::EventControllerKey::new();
    keys.connect_key_pressed(clone!(
        #[weak]
        window,
        #[upgrade_or]
        Propagation::Proceed,
        move |keys, _, _, _| {
            let typing = crate::ui::is_typing(window.upcast_ref());
            let event = keys.current_event();
            let action = match input::pressed_control(keys) {
                Some(control) => control.action(),
                None => event.and_then(|event| shortcuts::action_for(event.downcast_ref()?)),
            };
            match action {
                Some(action) if !typing && !window.session().is_covered() => {
                    activate(&window, action, None);
                    Propagation::Stop
                }
                _ => Propagation::Proceed,
            }
        }
    ));
    window.add_controller(keys);
}

fn give_hint(window: &Window) {
    let hint = window.session().hint();
    window.focus_page();
    let board = window.play_page().presenter();
    let is_replacing = |game: &Game| game.round().replacement().is_some();
    let remark = match hint {
        Some(Command::Place(pos)) => {
            let template = gettext("Hint: column {column}, row {row}");
            window.announcer().say(&words::located(
                template,
                window.orientation().pos_on_screen(pos),
                &[],
            ));
            return board.show_hint(pos);
        }
        // Fast water could reach the cell before its piece is in.
        Some(Command::FastFlow) if window.session().read(is_replacing).unwrap_or(false) => {
            words::refusal(Refusal::Replacing)
        }
        Some(Command::FastFlow) => Some(gettext("Hint: start fast flow")),
        None => None,
    };
    if let Some(remark) = remark {
        board.remark(&remark);
        window.announcer().say(&remark);
    }
}

fn copy_result(window: &Window) {
    let session = window.session();
    let describe = |game: &Game| {
        let day = game.setup().day()?;
        let streak = if game.setup().chosen_seed {
            0
        } else {
            session.profile().progress().streak(day)
        };
        Some(words::daily_result(game, day, streak))
    };
    let result = session.read(describe).flatten();
    window.clipboard().set_text(&result.unwrap_or_default());
    window.report(&gettext("Result copied"));
}

/// Adds actions to a window, each enabled while the session has the abilities that it needs.
struct Actions<'a>(&'a Window);

impl Actions<'_> {
    fn plain(&self, name: &str, requires: Abilities, act: fn(&Window)) {
        self.add(
            &gio::SimpleAction::new(name, None),
            requires,
            move |window, _| act(window),
        );
    }

    fn taking<T: FromVariant + 'static>(
        &self,
        name: &str,
        requires: Abilities,
        act: fn(&Window, T),
    ) {
        let action = gio::SimpleAction::new(name, Some(&T::static_variant_type()));
        self.add(&action, requires, move |window, parameter| {
            if let Some(parameter) = parameter.and_then(glib::Variant::get) {
                act(window, parameter);
            }
        });
    }

    fn add(
        &self,
        action: &gio::SimpleAction,
        requires: Abilities,
        act: impl Fn(&Window, Option<&glib::Variant>) + 'static,
    ) {
        let window = self.0;
        action.connect_activate(clone!(
            #[weak]
            window,
            move |_, parameter| act(&window, parameter)
        ));
        if requires != ALWAYS {
            (window
                .session()
                .bind_property("abilities", action, "enabled"))
            .transform_to(move |_, abilities: Abilities| Some(abilities.contains(requires)))
            .sync_create()
            .build();
        }
        window.add_action(action);
    }
}
