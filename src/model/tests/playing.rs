//! Time, pauses, cursors and saving, while a game lasts.

use super::*;
use crate::game::{Phase, Replay, Side};
use crate::input::Scope;

fn clock_of(app: &App) -> u64 {
    app.session.tick();
    app.game().round().clock()
}

#[test]
fn a_started_game_runs_on_the_clock_and_tells_its_views() {
    on_a_computer(|computer| {
        let app = computer.launch();
        assert_eq!(app.session.abilities(), Abilities::empty());
        let updates = Rc::new(RefCell::new(Vec::new()));
        let heard = updates.clone();
        app.session.follow(&app.model, move |_, update| {
            heard.borrow_mut().push(update.clone())
        });

        app.start(Mode::Arcade, 1);
        computer.clock.pass(1234);
        app.lay_a_piece();
        computer.clock.pass(40_000);

        let updates = updates.borrow();
        assert_eq!(
            [0, 1, 2, 3].map(|index| updates[index].cause),
            [
                Cause::Opened,
                Cause::Time,
                Cause::Response(Response::CursorMoved(Seat::First)),
                Cause::Move
            ]
        );
        assert_eq!(app.session.record().unwrap().rounds[0].moves[0].at, 1234);
        let last = &updates.last().unwrap().scene;
        assert_eq!((last.phase, last.round.clock()), (Phase::GameOver, 38_000));
        assert_eq!(computer.preferences.last_mode(), Mode::Arcade);
    });
}

#[test]
fn play_runs_only_when_every_reason_to_pause_has_gone() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        computer.clock.pass(500);
        app.act("pause");
        app.session.set_pause_reason(Pause::Menu, true);
        assert!(computer.clock.is_asleep());
        app.session.set_pause_reason(Pause::Menu, false);
        computer.clock.pass(60_000);
        app.lay_a_piece();
        assert!(app.game().is_untouched());
        assert_eq!(
            app.session.abilities(),
            Abilities::SHOW_HINT_BUTTON | Abilities::PAUSE | Abilities::END_GAME
        );

        app.act("pause");
        computer.clock.pass(700);
        assert_eq!(clock_of(&app), 1200);
        assert!(app.session.abilities().contains(Abilities::PLACE));
    });
}

#[test]
fn a_game_is_saved_to_the_millisecond_and_continues_paused() {
    on_a_computer(|computer| {
        let app = computer.launch();
        assert!(!app.try_action("continue"));
        app.start(Mode::Arcade, 1);
        app.lay_a_piece();
        computer.clock.pass(4321);
        app.act("continue");
        assert_eq!(
            clock_of(&app),
            4321,
            "Continue must not wind back the game in view"
        );
        app.quit();

        let app = computer.launch();
        app.act("continue");
        computer.clock.pass(5000);
        assert_eq!(
            (clock_of(&app), app.game().scene().queue().placed),
            (4321, 1)
        );
    });
}

#[test]
fn each_mode_keeps_its_game_and_continue_takes_the_last_played() {
    on_a_computer(|computer| {
        let app = computer.launch();
        for mode in [Mode::Daily, Mode::Classic, Mode::Arcade] {
            app.launcher.request_mode(Some(mode), Some(1));
            assert!(!app.was_asked());
            app.lay_a_piece();
            computer.clock.pass(2000);
        }
        app.act("continue-mode::daily");
        computer.clock.pass(2000);
        app.act("end-game");
        app.quit();

        let app = computer.launch();
        assert!(app.profile.saved_game(Mode::Classic).is_some());
        app.act("continue");
        assert_eq!(app.game().mode(), Mode::Arcade);
    });
}

#[test]
fn an_untouched_game_is_no_save_and_a_begun_day_continues_from_the_calendar() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Marathon, 1);
        app.lay_a_piece();
        computer.clock.pass(2000);
        app.act("play-day(uint64 20261201)");
        app.act("start-countdown");
        computer.clock.pass(2000);
        app.act("home");
        assert_eq!(app.launcher.last_played().unwrap().mode(), Mode::Marathon);

        app.act("play-day(uint64 20261201)");
        app.lay_a_piece();
        let begun = app.game().id();
        app.act("back");
        app.act("play-day(uint64 20261202)");
        assert!(app.was_asked());
        app.act("play-day(uint64 20261201)");
        assert_eq!((app.was_asked(), app.game().id()), (false, begun));
    });
}

#[test]
fn a_retry_has_new_pieces_on_the_same_level_but_a_day_stays_as_it_is() {
    on_a_computer(|computer| {
        let app = computer.launch();
        // No fresh seed is this large.
        app.start(Mode::Campaign, u64::MAX);
        app.launcher.request_new_game();
        let retry = app.game().setup();
        assert!(retry.campaign_level() == Some(1) && retry.seed != u64::MAX && !retry.chosen_seed);

        app.act("start::daily");
        app.launcher.request_new_game();
        assert_eq!(app.game().setup().day(), Some(Day(20261225)));

        app.start(Mode::Daily, 20200101);
        app.lay_a_piece();
        app.act("restart");
        assert_eq!(app.game().setup().day(), Some(Day(20200101)));
    });
}

#[test]
fn a_preference_deals_again_only_a_game_that_has_not_begun() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        computer.preferences.remember("queue-length", 2);
        assert_eq!(app.game().scene().queue().pieces.len(), 2);
        app.lay_a_piece();
        computer.preferences.remember("queue-length", 3);
        assert_eq!(app.game().scene().queue().pieces.len(), 2);
    });
}

#[test]
fn a_replay_runs_at_its_speed_stops_at_its_end_and_leaves_the_saved_game_alone() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        app.lay_a_piece();
        let game = app.game();

        assert!(app.launcher.watch_replay(game.record()));
        app.act("replay-speed(uint32 4)");
        computer.clock.pass(1000);
        app.act("pause");
        assert_eq!(app.session.read_replay(Replay::time), Some(4000));
        app.act("pause");
        computer.clock.pass(20_000);
        assert_eq!(app.update().scene.score, 100);
        assert!(computer.clock.is_asleep());
        app.act("pause");
        assert_eq!(app.session.read_replay(Replay::time), Some(0));

        app.act("back");
        assert_eq!(app.launcher.last_played(), Some(game));
    });
}

#[test]
fn a_campaign_countdown_waits_for_the_first_piece_or_for_start() {
    on_a_computer(|computer| {
        let app = computer.launch();
        for lays_a_piece in [true, false] {
            app.start(Mode::Campaign, 1);
            computer.clock.pass(90_000);
            if lays_a_piece {
                app.lay_a_piece();
            } else {
                app.act("start-countdown");
            }
            computer.clock.pass(2000);
            assert_eq!(clock_of(&app), 2000 + u64::from(!lays_a_piece));
        }
    });
}

#[test]
fn each_of_two_players_has_a_cursor_which_only_a_new_board_moves() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Together, 4);
        assert_eq!(app.input_scope(), Scope::TwoPeoplePlaying);
        app.players.apply(Seat::First, Control::Jump(Side::Right));
        app.players.apply(Seat::Second, Control::Step(Side::Down));
        let cursors = || Seat::BOTH.map(|seat| app.players.cursor(seat));
        let moved = [Pos::new(9, 1), Pos::new(2, 2)];

        // The play page asks for this when the window is turned.
        app.session.redraw();
        app.act("pause");
        assert_eq!(
            (cursors(), app.input_scope()),
            (moved, Scope::TwoPeopleWaiting)
        );
        app.act("pause");
        for seat in Seat::BOTH {
            app.players.apply(seat, Control::Place);
        }
        assert_eq!(
            moved.map(|pos| app.game().round().laid_by(pos)),
            Seat::BOTH.map(Some)
        );

        app.start(Mode::Together, 4);
        assert_eq!(cursors()[0], Pos::new(2, 1));
    });
}

#[test]
fn marathon_lays_from_the_chosen_queue_and_the_next_game_starts_from_the_first() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Marathon, 4);
        app.act("change-queue");
        app.lay_a_piece();
        assert_eq!(
            app.game().round().laid_by(Pos::new(2, 1)),
            Some(Seat::Second)
        );
        app.start(Mode::Arcade, 1);
        assert!(!app.try_action("change-queue"));
        app.lay_a_piece();
        assert!(app.game().is_in_progress());
    });
}

#[test]
fn the_built_in_player_walks_to_its_cell_and_takes_turns_when_there_is_no_clock() {
    on_a_computer(|computer| {
        computer.preferences.remember("second-player", "best");
        computer.preferences.remember("untimed", true);
        let app = computer.launch();
        app.start(Mode::Together, 4);
        assert_eq!(app.input_scope(), Scope::WithBuiltInPlayer);
        app.lay_a_piece();
        computer.clock.pass(10_000);
        let game = app.game();
        assert_eq!(game.scene().queues.map(|queue| queue.placed), [1, 1]);
        assert_eq!(
            game.round().laid_by(app.players.cursor(Seat::Second)),
            Some(Seat::Second)
        );
    });
}

#[test]
fn an_untimed_rival_agrees_to_fast_flow_only_if_it_would_not_lose() {
    on_a_computer(|computer| {
        computer.preferences.remember("second-player", "best");
        computer.preferences.remember("untimed", true);
        let app = computer.launch();
        let mut answers = Vec::new();
        for seed in 1..=12 {
            app.start(Mode::Versus, seed);
            app.lay_a_piece();
            computer.clock.pass(10_000);
            let would_lose = app.game().round().fast_flow_loses(Seat::Second);
            app.players.command(Seat::First, Command::FastFlow);
            computer.clock.pass(10_000);
            let game = app.game();
            assert_eq!(game.round().is_fast(), !would_lose, "{seed}");
            assert_eq!(game.scene().queues.map(|queue| queue.placed), [1, 1]);
            answers.push(would_lose);
        }
        assert!(answers.contains(&true) && answers.contains(&false));
    });
}

#[test]
fn quitting_says_what_could_not_be_saved() {
    on_a_computer(|computer| {
        let app = computer.launch();
        std::fs::create_dir(computer.home().join("lock")).unwrap();
        app.start(Mode::Arcade, 1);
        app.lay_a_piece();
        let message = app.save_and_wait().unwrap_err();
        assert!(
            message.starts_with("Not saved: Arcade game in progress. Games and scores cannot"),
            "{message}"
        );
    });
}

#[test]
fn what_could_not_be_written_is_tried_again_on_quitting() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let blocker = computer.home().join("lock");
        std::fs::create_dir(&blocker).unwrap();
        app.start(Mode::Arcade, 1);
        app.lay_a_piece();
        app.act("end-game");
        app.start(Mode::Classic, 1);
        app.lay_a_piece();
        app.act("pause");
        app.settle();
        assert!(!computer.home().join("scores.json").exists());

        std::fs::remove_dir(blocker).unwrap();
        app.quit();
        assert!(computer.home().join("scores.json").exists());
        assert!(
            computer
                .launch()
                .profile
                .saved_game(Mode::Classic)
                .is_some()
        );
    });
}

#[test]
fn a_panic_in_one_sync_is_told_and_later_syncs_run() {
    on_a_computer(|computer| {
        use crate::storage::tests::faulty_disk::{Failure, FaultyDisk};
        let app = computer.launch_with(FaultyDisk::new(Failure::Panic, 3).worker(computer.home()));
        app.start(Mode::Arcade, 1);
        app.lay_a_piece();
        app.act("pause");
        app.settle();
        let warnings = app.profile.take_warnings();
        assert!(
            matches!(&warnings[..], [told] if told.contains("a bug")),
            "{warnings:?}"
        );
        assert!(!computer.launch().profile.has_saved_game());

        app.act("pause");
        app.act("pause");
        app.settle();
        assert!(computer.launch().profile.has_saved_game());
    });
}

#[test]
fn a_new_day_is_noticed_at_midnight_and_not_before() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let changes = count(&app.today.changes, "changed");
        app.refresh();
        computer.clock.pass(A_DAY / 2 - 1);
        assert_eq!(changes.get(), 0);
        computer.clock.pass(1);
        assert_eq!((changes.get(), app.today.get()), (1, Day(20261226)));
    });
}
