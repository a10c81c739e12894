//! The session and the profile, with no display and a clock that moves only when told.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use tempfile::TempDir;

use super::*;
use crate::clock::test_clock::TestClock;
use crate::game::{Command, Day, Game, Mode, Phase, Pos, Replay};
use crate::preferences::Preferences;

/// A home folder, preferences and a clock, on which the application can be launched.
struct Computer {
    home: TempDir,
    clock: Rc<TestClock>,
    preferences: Preferences,
}

impl Computer {
    fn launch(&self) -> Session {
        Session::new(Launcher {
            preferences: self.preferences.clone(),
            profile: Profile::open(
                crate::storage::StorageWorker::new(self.home.path().to_owned()),
                self.clock.clone(),
            ),
            clock: self.clock.clone(),
        })
    }

    /// Plays the round in view by the hints, to its end.
    fn win(&self, session: &Session) {
        while let Some(command) = session.hint() {
            session.command(command);
            self.clock.pass(1000);
        }
        self.clock.pass(10_000);
        assert!(session.read(|game| game.round().is_passed()).unwrap());
    }
}

/// Runs a test on a main context of its own, as tests run side by side.
fn on_a_computer(test: impl FnOnce(&Computer)) {
    let run = || {
        test(&Computer {
            home: TempDir::new().unwrap(),
            clock: Rc::default(),
            preferences: Preferences::in_memory(),
        });
    };
    glib::MainContext::new().with_thread_default(run).unwrap();
}

/// Waits for the disk to catch up, and for the profile to hear of it.
fn settle(session: &Session) {
    session.profile().sync_and_wait().unwrap();
    while glib::MainContext::ref_thread_default().iteration(false) {}
}

fn start(session: &Session, mode: Mode, seed: u64) {
    session.start(session.launcher().requested(Some(mode), Some(seed)));
}

fn clock_of(session: &Session) -> u64 {
    session.read(|game| game.round().clock()).unwrap()
}

/// Where the source of Arcade's seed 1 points.
const FIRST_CELL: Command = Command::Place(Pos::new(3, 2));

#[test]
fn a_started_game_runs_on_the_clock_and_tells_its_views() {
    on_a_computer(|computer| {
        let session = computer.launch();
        assert_eq!(session.abilities(), Abilities::empty());
        let updates = Rc::new(RefCell::new(Vec::new()));
        let heard = updates.clone();
        session.connect_updated(move |update| heard.borrow_mut().push(update.clone()));

        start(&session, Mode::Arcade, 1);
        computer.clock.pass(1234);
        session.command(FIRST_CELL);
        computer.clock.pass(40_000);

        let updates = updates.borrow();
        assert!(updates[0].new_board && !updates[1].new_board);
        assert_eq!(session.record().unwrap().rounds[0].moves[0].at, 1234);
        let last = &updates.last().unwrap().scene;
        assert_eq!((last.phase, last.round.clock()), (Phase::GameOver, 38_000));
        assert_eq!(computer.preferences.last_mode(), Mode::Arcade);
    });
}

#[test]
fn play_runs_only_when_every_reason_to_pause_has_gone() {
    on_a_computer(|computer| {
        let session = computer.launch();
        start(&session, Mode::Arcade, 1);
        computer.clock.pass(500);
        session.toggle_pause();
        session.set_paused(Pause::Menu, true);
        assert!(computer.clock.is_asleep());
        session.set_paused(Pause::Menu, false);
        computer.clock.pass(60_000);
        assert_eq!(session.abilities(), Abilities::PAUSE | Abilities::END_GAME);

        session.toggle_pause();
        computer.clock.pass(700);
        session.save();
        assert_eq!(clock_of(&session), 1200);
        assert!(session.abilities().contains(Abilities::PLACE));
    });
}

#[test]
fn a_game_is_saved_to_the_millisecond_and_continues_paused() {
    on_a_computer(|computer| {
        let session = computer.launch();
        start(&session, Mode::Arcade, 1);
        session.command(FIRST_CELL);
        computer.clock.pass(4321);
        session.leave();
        settle(&session);

        let next_launch = computer.launch();
        assert_eq!(next_launch.abilities(), Abilities::CONTINUE);
        next_launch.continue_last();
        computer.clock.pass(5000);
        assert_eq!(
            (
                clock_of(&next_launch),
                next_launch.scene().unwrap().queue().placed
            ),
            (4321, 1)
        );
    });
}

#[test]
fn a_finished_game_is_scored_once_and_cannot_be_continued() {
    on_a_computer(|computer| {
        let session = computer.launch();
        start(&session, Mode::Arcade, 1);
        session.command(FIRST_CELL);
        let (id, setup) = session.read(|game| (game.id(), game.setup())).unwrap();
        assert!(session.game_in_the_way(setup).is_some());
        session.end_game();
        session.end_game();
        session.leave();
        settle(&session);

        let profile = computer.launch().profile().clone();
        assert_eq!(profile.scores().entry(id).unwrap().score, 100);
        assert_eq!(
            profile
                .scores()
                .entries(crate::storage::Table::of(setup))
                .count(),
            1
        );
        assert!(profile.saved_games().is_empty() && session.game_in_the_way(setup).is_none());
    });
}

#[test]
fn going_on_keeps_an_endless_game_and_starts_the_next_campaign_level() {
    on_a_computer(|computer| {
        let session = computer.launch();
        start(&session, Mode::Arcade, 1);
        let id = session.read(Game::id);
        session.go_on();
        assert_eq!(session.read(Game::level), Some(1));
        computer.win(&session);
        assert_eq!(session.go_on(), Onward::Playing);
        assert_eq!(
            (session.read(Game::id), session.read(Game::level)),
            (id, Some(2))
        );

        start(&session, Mode::Campaign, 1);
        assert_eq!(session.launcher().level(2), None);
        session.end_game();
        assert_eq!(session.go_on(), Onward::LevelMap, "a loss unlocks nothing");
        start(&session, Mode::Campaign, 1);
        computer.win(&session);
        assert_eq!(session.go_on(), Onward::Playing);
        assert_eq!(session.read(Game::level), Some(2));
        settle(&session);
        assert_eq!(computer.launch().profile().progress().frontier(), 2);
    });
}

#[test]
fn a_retry_has_new_pieces_on_the_same_level_but_a_day_stays_as_it_is() {
    on_a_computer(|computer| {
        let session = computer.launch();
        // No fresh seed is this large.
        start(&session, Mode::Campaign, u64::MAX);
        let retry = session.new_game_setup();
        assert!(retry.campaign_level() == Some(1) && retry.seed != u64::MAX);
        assert!(!retry.chosen_seed);

        session.start(session.launcher().fresh(Mode::Daily));
        assert_eq!(session.new_game_setup().day(), Some(Day(20261225)));
    });
}

#[test]
fn a_preference_deals_again_only_a_game_that_has_not_begun() {
    on_a_computer(|computer| {
        let session = computer.launch();
        start(&session, Mode::Arcade, 1);
        computer.preferences.remember("queue-length", 2);
        assert_eq!(session.scene().unwrap().queue().pieces.len(), 2);
        session.command(FIRST_CELL);
        computer.preferences.remember("queue-length", 3);
        assert_eq!(session.scene().unwrap().queue().pieces.len(), 2);
    });
}

#[test]
fn a_replay_runs_at_its_speed_stops_at_its_end_and_leaves_the_saved_game_alone() {
    on_a_computer(|computer| {
        let session = computer.launch();
        start(&session, Mode::Arcade, 1);
        session.command(FIRST_CELL);
        let (game, record) = session.read(|game| (game.clone(), game.record())).unwrap();

        session.watch(Replay::new(record).unwrap());
        session.set_replay_speed(4);
        computer.clock.pass(1000);
        session.toggle_pause();
        assert_eq!(session.read_replay(Replay::time), Some(4000));
        session.toggle_pause();
        computer.clock.pass(20_000);
        assert_eq!(session.scene().unwrap().score, 100);
        assert!(computer.clock.is_asleep());
        session.toggle_pause();
        assert_eq!(session.read_replay(Replay::time), Some(0));

        session.leave();
        assert_eq!(session.launcher().last_played(), Some(game));
    });
}

#[test]
fn each_mode_keeps_its_game_and_continue_takes_the_last_played() {
    on_a_computer(|computer| {
        let session = computer.launch();
        for mode in [Mode::Daily, Mode::Classic, Mode::Arcade] {
            assert_eq!(
                session.game_in_the_way(session.launcher().fresh(mode)),
                None
            );
            start(&session, mode, 1);
            session.command(Command::Place(Pos::new(0, 6)));
            computer.clock.pass(2000);
        }
        session.resume(session.launcher().game_in_progress(Mode::Daily).unwrap());
        computer.clock.pass(2000);
        session.end_game();
        settle(&session);

        let next_launch = computer.launch();
        assert!(
            next_launch
                .launcher()
                .game_in_progress(Mode::Classic)
                .is_some()
        );
        next_launch.continue_last();
        assert_eq!(next_launch.read(Game::mode), Some(Mode::Arcade));
    });
}

#[test]
fn starting_afresh_records_the_game_that_it_ends() {
    on_a_computer(|computer| {
        let session = computer.launch();
        start(&session, Mode::Arcade, 1);
        session.command(FIRST_CELL);
        let id = session.read(Game::id).unwrap();
        start(&session, Mode::Arcade, 2);
        settle(&session);
        assert_eq!(
            computer
                .launch()
                .profile()
                .scores()
                .entry(id)
                .unwrap()
                .clone()
                .score,
            100
        );
    });
}

#[test]
fn a_daily_game_counts_for_the_day_that_it_was_begun_on_and_a_later_try_does_not() {
    on_a_computer(|computer| {
        let session = computer.launch();
        computer.preferences.remember("untimed", true);
        let pass_a_day = || computer.clock.pass(24 * 60 * 60 * 1000);
        let streak_on = |date| session.profile().progress().streak(Day(date));
        session.start(session.launcher().fresh(Mode::Daily));
        session.command(session.hint().unwrap());
        pass_a_day();
        computer.win(&session);
        assert_eq!(streak_on(20261225), 1);

        session.start(session.launcher().fresh(Mode::Daily));
        session.end_game();
        pass_a_day();
        session.start(session.new_game_setup());
        assert_eq!(session.read(|game| game.setup().seed), Some(20261226));
        computer.win(&session);
        assert_eq!(streak_on(20261227), 0);

        session.start(session.launcher().fresh(Mode::Daily));
        session.leave();
        pass_a_day();
        assert_eq!(
            session.launcher().last_played(),
            None,
            "it was only looked at"
        );
    });
}

#[test]
fn a_name_is_written_once_typing_stops() {
    on_a_computer(|computer| {
        let session = computer.launch();
        start(&session, Mode::Arcade, 1);
        session.command(FIRST_CELL);
        session.end_game();
        settle(&session);
        let id = session.read(Game::id).unwrap();
        let stored_name = || {
            computer
                .launch()
                .profile()
                .scores()
                .entry(id)
                .unwrap()
                .clone()
                .name
        };
        for name in ["Z", "Zo", "Zoë"] {
            session.profile().name_score(id, name.into());
            computer.clock.pass(600);
            assert!(!computer.clock.is_asleep() && stored_name().is_empty());
        }
        computer.clock.pass(600);
        while stored_name().is_empty() {
            glib::MainContext::ref_thread_default().iteration(true);
        }
        assert_eq!(stored_name(), "Zoë");
    });
}

#[test]
fn neither_the_lesson_nor_practice_is_recorded_or_touches_a_saved_game() {
    on_a_computer(|computer| {
        let session = computer.launch();
        start(&session, Mode::Campaign, 1);
        session.command(session.hint().unwrap());
        let (game, record) = session.read(|game| (game.clone(), game.record())).unwrap();
        session.start_lesson(crate::game::lesson::GUIDED);
        computer.win(&session);
        session.watch(Replay::new(record).unwrap());
        session.play_from_here();
        computer.win(&session);
        settle(&session);
        assert_eq!(session.profile().saved_games(), [game]);
        assert!(session.launcher().needs_tips() && session.profile().progress().frontier() == 1);
    });
}

#[test]
fn quitting_says_what_could_not_be_saved() {
    on_a_computer(|computer| {
        let session = computer.launch();
        std::fs::create_dir(computer.home.path().join("lock")).unwrap();
        start(&session, Mode::Arcade, 1);
        session.command(FIRST_CELL);
        let message = session.profile().sync_and_wait().unwrap_err();
        assert!(
            message.starts_with("Not saved: Arcade game in progress. Games and scores cannot"),
            "{message}"
        );
    });
}

#[test]
fn a_campaign_countdown_waits_for_the_first_piece_or_for_start() {
    on_a_computer(|computer| {
        let session = computer.launch();
        for lays_a_piece in [true, false] {
            start(&session, Mode::Campaign, 1);
            computer.clock.pass(90_000);
            match lays_a_piece {
                true => session.command(Command::Place(Pos::new(5, 3))),
                false => session.start_countdown(),
            }
            computer.clock.pass(2000);
            session.save();
            assert_eq!(clock_of(&session), 2000 + u64::from(!lays_a_piece));
        }
    });
}

#[test]
fn two_losses_bring_the_offer_of_a_gentler_pace_or_a_skip() {
    on_a_computer(|computer| {
        let (session, stuck) = (computer.launch(), Rc::new(Cell::new(false)));
        let heard = stuck.clone();
        session.connect_updated(move |update| heard.set(update.is_stuck));
        start(&session, Mode::Campaign, 1);
        session.end_game();
        assert!(!stuck.get());
        session.retry();
        session.end_game();
        assert!(stuck.get());

        for pace in [Some(crate::game::Pace::Gentle), None] {
            session.retry_gentler();
            assert_eq!(session.scene().unwrap().setup.settings.timed_pace(), pace);
            session.end_game();
        }
        assert_eq!(session.skip_level(), Onward::Level(2));
        assert!(session.launcher().level(2).is_some());
    });
}
