//! Slips, and the way back from each.

use super::*;
use crate::game::PuzzleId;
use crate::storage::Section;
use crate::storage::tests::copy_folder_of_0_3_0;
use crate::words;

#[test]
fn try_again_is_taken_back_however_often_it_was_pressed_until_the_next_piece_is_laid() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.act("start::daily");
        app.lay_a_piece();
        computer.clock.pass(5000);
        let long_try = app.game();
        for action in ["pause", "restart", "restart", "fast-flow"] {
            app.act(action);
        }
        computer.clock.pass(5000);
        app.act("bring-back");
        assert_eq!(app.game(), long_try);
        assert!(app.session.is_paused_by(Pause::UntilResumed));
        assert!(!app.try_action("bring-back"));

        app.act("pause");
        app.lay_a_piece();
        assert_eq!(app.profile.progress().tries_on_day(app.today.get()), 0);
        app.act("restart");
        computer.clock.pass(500);
        app.lay_a_piece();
        assert!(app.game().is_untouched(), "it was meant for the try before");
        computer.clock.pass(100);
        app.lay_a_piece();
        assert!(!app.try_action("bring-back"));
        assert_eq!(app.profile.saved_version_of(&long_try), None);
        assert_eq!(app.profile.progress().tries_on_day(app.today.get()), 1);
    });
}

#[test]
fn a_try_that_was_started_again_outlasts_quitting() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.act("start-level(uint32 1)");
        app.lay_a_piece();
        let long_try = app.game();
        app.act("restart");
        app.quit();
        let app = computer.launch();
        app.act("continue");
        assert_eq!(app.game(), long_try);
    });
}

#[test]
fn a_practice_that_is_left_or_started_again_comes_back_over_its_result() {
    for slip in ["back", "home", "restart", "lesson"] {
        on_a_computer(|computer| {
            let app = computer.launch();
            app.start(Mode::Classic, 1);
            for action in ["end-game", "watch-round", "play-from-here"] {
                app.act(action);
            }
            assert!(!app.ask_before_quitting());
            app.lay_a_piece();
            assert!(app.ask_before_quitting());
            let practice = app.game();
            app.act(slip);
            app.act("bring-back");
            assert_eq!(app.game(), practice, "{slip}");
            app.act("back");
            assert!(app.game().is_over(), "{slip}");
        });
    }
}

#[test]
fn a_player_with_one_switch_is_always_asked_before_quitting() {
    on_a_computer(|computer| {
        let app = computer.launch();
        assert!(!app.ask_before_quitting());
        app.preferences.remember("scanning", true);
        assert!(app.ask_before_quitting());
    });
}

#[test]
fn ending_a_game_asks_first_and_names_the_score_that_is_then_recorded() {
    for by_new_game in [false, true] {
        on_a_computer(|computer| {
            let app = computer.launch();
            app.start(Mode::Classic, 1);
            for (_, command) in app.hints().take(8) {
                app.players.command(Seat::First, command);
            }
            computer.clock.pass(31_000);
            let game = app.game();
            if by_new_game {
                app.launcher.request_new_game();
            } else {
                app.act("request-end-game");
            }
            let (Question::StartOver { in_progress, .. } | Question::EndGame(in_progress)) =
                app.question.borrow().clone().unwrap()
            else {
                panic!("another question");
            };
            assert_eq!(app.game(), game);
            app.confirm();
            let score = app.profile.scores().entry(game.id()).unwrap().score;
            let named = words::game_will_end(&in_progress, None);
            assert!(
                score > game.score() && named.contains(&format!("score {score}.")),
                "{named}"
            );
        });
    }
}

#[test]
fn a_reset_of_0_3_0_is_undone_and_all_that_was_won_since_stays() {
    on_a_computer(|computer| {
        copy_folder_of_0_3_0(computer.home());
        let app = computer.launch();
        for section in Section::ALL {
            assert_eq!(app.profile.latest_reset(section), Some(Day(20270102)));
            app.act(&format!("undo-reset::{}", section.id()));
        }
        app.quit();

        let app = computer.launch();
        let progress = app.profile.progress();
        assert_eq!(progress.best_on_level(1).unwrap().score, 3150);
        assert!(progress.puzzles().get(PuzzleId::Named(1)).is_some());
        assert!(progress.best_on_day(Day(20270102)).is_some());
        assert_eq!(app.profile.scores().tables().len(), 3);
        assert!(app.profile.replay(3_806_547_883_863_885).is_ok());
        assert_eq!(
            Section::ALL.map(|it| app.profile.latest_reset(it)),
            [None; 2]
        );
    });
}

#[test]
fn resets_are_undone_from_the_latest_back_and_one_that_cleared_nothing_is_passed_over() {
    on_a_computer(|computer| {
        unlock_level(computer, 7);
        let app = computer.launch();
        let reset = || {
            app.act("reset::campaign");
            app.confirm();
        };
        reset();
        app.act("start-level(uint32 1)");
        app.win();
        reset();
        app.act("bring-back");
        assert_eq!(app.profile.progress().frontier(), 2);
        reset();
        reset();
        assert!(matches!(app.notice.take(), Some(Notice::NothingToReset)));
        app.quit();

        let app = computer.launch();
        for frontier in [2, 7, 7] {
            app.act("undo-reset::campaign");
            assert_eq!(app.profile.progress().frontier(), frontier);
        }
    });
}

#[test]
fn a_puzzle_is_solved_once_its_last_piece_is_laid_however_it_is_then_left() {
    for way_out in ["back", "quit", "kill"] {
        on_a_computer(|computer| {
            unlock_level(computer, 2);
            let app = computer.launch();
            app.act("play-puzzle(uint32 1)");
            while !app.game().round().is_fast() {
                computer.clock.pass(5000);
                app.settle();
                app.act("hint");
                app.finish_background_work();
            }
            match way_out {
                "back" => app.act("back"),
                "quit" => app.save_and_wait().unwrap(),
                _ => app.profile.write_pending_now(),
            }
            app.settle();
            let later = computer.launch();
            let solved = later.profile.progress().puzzles().get(PuzzleId::Named(1));
            assert!(
                solved.is_some() && !later.profile.has_saved_game(),
                "{way_out}"
            );
            later.settle();
        });
    }
}

#[test]
fn a_move_is_written_at_once_unless_a_sync_began_lately() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Classic, 1);
        let pieces_on_disk = || {
            app.settle();
            let saved = computer.launch().profile.saved_game(Mode::Classic);
            saved.map(|game| game.scene().queue().placed)
        };
        app.lay_a_piece();
        assert_eq!(pieces_on_disk(), Some(1));
        computer.clock.pass(1000);
        app.lay_a_piece();
        assert_eq!(pieces_on_disk(), Some(1));
        computer.clock.pass(2000);
        assert_eq!(pieces_on_disk(), Some(2));
    });
}
