//! What a finished game counts for.

use super::*;
use crate::game::{Pace, Record, lesson};
use crate::storage::Table;

fn lose(app: &App) {
    app.act("end-game");
    assert!(!app.game().round().is_passed());
}

#[test]
fn a_finished_game_is_scored_once_and_cannot_be_continued() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let finishes = count(&app.session, "finished");
        app.start(Mode::Arcade, 1);
        app.lay_a_piece();
        app.session.end_game();
        app.session.end_game();
        let game = app.game();
        assert_eq!(app.summary().high_score.unwrap().score, 100);
        app.act("watch-round");
        app.act("back");
        app.act("back");
        assert_eq!(finishes.get(), 1);
        app.quit();

        let app = computer.launch();
        assert_eq!(
            app.profile
                .scores()
                .entries(Table::of(game.setup()))
                .count(),
            1
        );
        assert!(!app.try_action("continue"));
    });
}

#[test]
fn scores_that_are_reset_under_a_result_stay_cleared() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Classic, 5);
        app.win();
        app.act("end-game");
        app.settle();
        app.act("reset::scores");
        app.confirm();
        app.act("watch-round");
        app.act("back");
        app.act("back");
        app.quit();
        assert_eq!(computer.launch().profile.scores().tables(), []);
    });
}

#[test]
fn a_game_that_ends_in_the_moment_that_it_is_left_is_recorded() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        app.lay_a_piece();
        computer.clock.pass(37_999);
        computer.clock.pass_without_ringing(1);
        app.act("home");
        assert_eq!(app.profile.scores().tables().len(), 1);
        assert!(!app.profile.has_saved_game());
    });
}

#[test]
fn starting_afresh_asks_first_and_records_the_game_that_it_ends() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        app.lay_a_piece();
        let id = app.game().id();
        app.launcher.request_new_game();
        assert_eq!(app.game().id(), id);
        app.confirm();
        assert!(app.game().is_untouched());
        app.quit();
        assert_eq!(
            computer.launch().profile.scores().entry(id).unwrap().score,
            100
        );
    });
}

#[test]
fn going_on_keeps_an_endless_game_and_starts_the_next_campaign_level() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        let id = app.game().id();
        assert!(!app.try_action("next-level"));
        app.win();
        app.act("next-level");
        assert_eq!((app.game().id(), app.game().level_number()), (id, 2));

        app.start(Mode::Campaign, 1);
        lose(&app);
        app.act("next-level");
        assert_eq!(app.screen(), Screen::LevelMap, "a loss unlocks nothing");
        app.start(Mode::Campaign, 1);
        app.win();
        app.act("next-level");
        assert_eq!(app.game().level_number(), 2);
        app.quit();
        assert_eq!(computer.launch().profile.progress().frontier(), 2);
    });
}

#[test]
fn a_daily_game_counts_for_the_day_that_it_was_begun_on_and_a_try_two_days_later_does_not() {
    on_a_computer(|computer| {
        let app = computer.launch();
        computer.preferences.remember("untimed", true);
        app.act("start::daily");
        app.act("hint");
        app.players.apply(Seat::First, Control::Place);
        computer.clock.pass(A_DAY);
        app.win();
        assert_eq!(app.summary().streak, 1);

        app.act("start::daily");
        lose(&app);
        computer.clock.pass(2 * A_DAY);
        app.act("retry");
        assert_eq!(app.game().setup().day(), Some(Day(20261226)));
        app.win();
        assert_eq!(app.profile.progress().streak(Day(20261227)), 0);
    });
}

#[test]
fn a_name_is_written_once_typing_stops() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        app.lay_a_piece();
        app.act("end-game");
        app.settle();
        let id = app.game().id();
        let stored_name = || {
            app.settle();
            computer
                .launch()
                .profile
                .scores()
                .entry(id)
                .unwrap()
                .name
                .clone()
        };
        for name in ["Z", "Zo", "Zoë"] {
            app.act(&format!("name-score((uint64 {id}, '{name}'))"));
            computer.clock.pass(600);
            assert_eq!(stored_name(), "");
        }
        computer.clock.pass(600);
        assert_eq!(stored_name(), "Zoë");
    });
}

#[test]
fn neither_the_lesson_nor_practice_is_recorded_or_touches_a_saved_game() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Campaign, 1);
        app.act("hint");
        app.players.apply(Seat::First, Control::Place);
        let game = app.game();
        app.act("lesson");
        app.win();
        app.launcher.watch_replay(game.record());
        app.act("play-from-here");
        app.win();
        app.settle();
        assert_eq!(app.profile.saved_game(Mode::Campaign), Some(game));
        assert!(app.session.coach().tips.is_new_player());
    });
}

#[test]
fn the_lesson_counts_for_nothing_even_by_way_of_its_replay() {
    on_a_computer(|computer| {
        let app = computer.launch();
        for level in [lesson::GUIDED, lesson::RACE] {
            app.launcher.start_lesson(level);
            lose(&app);
            app.act("watch-round");
            let exported = app.session.record().unwrap().to_json();
            assert!(exported.contains(r#","mode":"lesson","#), "{exported}");
            app.launcher
                .watch_replay(Record::from_json(&exported).unwrap());
            app.act("play-these-pieces");
            app.win();
            assert_eq!(app.game().setup().lesson_level(), Some(level));
        }
        assert_eq!(app.profile.progress().frontier(), 1);
    });
}

#[test]
fn two_losses_bring_the_offer_of_a_gentler_pace_or_a_skip() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Campaign, 1);
        lose(&app);
        app.act("watch-round");
        app.act("back");
        assert!(!app.summary().is_stuck, "one loss and Back is one loss");
        app.act("retry");
        lose(&app);
        assert!(app.summary().is_stuck);

        for pace in [Some(Pace::Gentle), None] {
            app.act("retry-gentler");
            assert_eq!(app.game().setup().settings.timed_pace(), pace);
            lose(&app);
        }
        app.act("skip-level");
        assert_eq!(app.game().level_number(), 2);
    });
}

#[test]
fn a_locked_level_from_a_replay_cannot_be_skipped() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let locked = Game::new(app.launcher.fresh_setup(Mode::Campaign).at_level(20), 1);
        assert!(app.launcher.watch_replay(locked.record()));
        app.act("play-these-pieces");
        lose(&app);
        app.act("retry");
        lose(&app);
        assert!(!app.summary().is_stuck);
        app.act("skip-level");
        assert_eq!(app.profile.progress().frontier(), 1);
    });
}

#[test]
fn an_easier_way_is_offered_only_for_the_board_that_was_lost() {
    on_a_computer(|computer| {
        let app = computer.launch();
        for (mode, is_stuck) in [
            (Mode::Together, false),
            (Mode::Together, true),
            (Mode::Versus, false),
            (Mode::Together, false),
            (Mode::Marathon, false),
        ] {
            app.start(mode, 1);
            app.act("end-game");
            assert_eq!(app.summary().is_stuck, is_stuck, "{mode:?}");
        }
    });
}

#[test]
fn a_reset_campaign_has_no_level_to_continue_and_none_left_in_view() {
    on_a_computer(|computer| {
        unlock_level(computer, 20);
        let app = computer.launch();
        app.act("open-level(uint32 20)");
        app.act("back");
        assert!(!app.try_action("continue"));

        app.act("open-level(uint32 20)");
        app.lay_a_piece();
        app.act("reset::campaign");
        app.confirm();
        assert_eq!(
            (app.screen(), app.try_action("continue")),
            (Screen::LevelMap, false)
        );
        app.quit();
        assert!(!computer.launch().try_action("continue"));
    });
}
