//! Going back from a loss, and returning to its result.

use super::*;
use crate::storage::tests::levels::{short_level, write_by_hand};

#[test]
fn a_rewound_round_waits_for_the_player_passes_with_one_star_and_leads_back_to_the_loss() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Campaign, 1);
        assert!(!app.try_action("rewind"));
        app.lay_a_piece();
        app.clock.pass(600_000);
        let lost = app.game();
        app.act("rewind");
        app.finish_background_work();
        assert_eq!(app.screen(), Screen::Practice);

        let waiting = app.game();
        let better = waiting.scene().rewind_advice.unwrap().better_cell();
        assert_eq!(Some(app.players.cursor(Seat::First)), better);
        app.clock.pass(600_000);
        assert_eq!(app.game(), waiting);

        while let Some((_, command)) = app.game().hint() {
            app.players.command(Seat::First, command);
            app.clock.pass(2000);
        }
        app.clock.pass(60_000);
        assert!(app.game().round().is_passed());
        assert_eq!(app.update().scene.stars(), Some(1));
        assert!(app.summary().opens_puzzles);
        let progress = app.profile.progress().clone();
        assert_eq!(
            (
                progress.frontier(),
                progress.stars(1),
                app.profile.best(lost.setup())
            ),
            (2, 1, None)
        );
        app.settle();
        assert_eq!(*computer.launch().profile.progress(), progress);
        app.act("back");
        assert_eq!(app.game(), lost);
        assert_eq!(app.profile.results_recorded(), [lost.id()]);
        app.act("restart");
        app.win();
        assert!(!app.summary().opens_puzzles, "they are open already");
    });
}

#[test]
fn practice_leads_on_to_a_real_try_and_try_again_keeps_to_its_latest_level() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Classic, 1);
        app.act("fast-flow");
        app.clock.pass(5000);
        app.act("rewind");
        app.finish_background_work();
        app.win();
        app.act("next-level");
        app.act("fast-flow");
        app.clock.pass(5000);
        app.act("restart");
        assert_eq!(
            (app.game().level_number(), app.game().is_over()),
            (2, false)
        );

        app.act("end-game");
        app.act("play-for-real");
        assert_eq!(
            (app.screen(), app.game().is_untouched()),
            (Screen::Game(Mode::Classic), true)
        );
    });
}

#[test]
fn where_no_moment_is_found_the_player_is_told_and_the_result_stays() {
    on_a_computer(|computer| {
        let text = "needs 9\ndelay 9 s\ntile 1 s\n+---+\n|>..|\n|...|\n|...|\n+---+";
        write_by_hand(computer.home(), "7", text);
        let app = computer.launch();
        app.act("play-own-level('7')");
        app.act("fast-flow");
        app.clock.pass(5000);
        app.act("rewind");
        app.finish_background_work();
        assert!(matches!(app.notice.take(), Some(Notice::NothingToRewindTo)));
        assert_eq!(app.screen(), Screen::Game(Mode::Workshop));
    });
}

#[test]
fn play_it_for_real_plays_the_level_that_was_practised_whatever_result_lies_under_it() {
    on_a_computer(|computer| {
        unlock_level(computer, 20);
        let app = computer.launch();
        app.act("start-level(uint32 20)");
        app.lay_a_piece();
        app.act("end-game");
        let replay = app.game().record();
        app.act("start-level(uint32 1)");
        app.act("end-game");

        app.launcher.watch_replay(replay.clone());
        app.act("play-from-here");
        app.act("end-game");
        app.act("play-for-real");
        let game = app.game();
        assert_eq!((game.level_number(), game.is_scored()), (20, true));
        assert_eq!(game.record().notes.seed, replay.notes.seed);
    });
}

#[test]
fn play_it_for_real_counts_on_the_players_own_level_after_its_replay() {
    on_a_computer(|computer| {
        write_by_hand(computer.home(), "7", &short_level().to_string());
        let app = computer.launch();
        for action in [
            "play-own-level('7')",
            "end-game",
            "watch-round",
            "play-from-here",
            "end-game",
            "play-for-real",
        ] {
            app.act(action);
        }
        assert_eq!(app.game().slot(), Some(Slot::OwnLevel("7".into())));
    });
}

#[test]
fn a_win_after_rewind_leads_on_and_any_real_win_beats_it() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Campaign, 1);
        for _ in 0..2 {
            app.act("fast-flow");
            app.clock.pass(5000);
            assert!(
                app.update()
                    .ending
                    .as_ref()
                    .unwrap()
                    .offers
                    .concat()
                    .contains(&Offer::Rewind)
            );
            app.act("rewind");
            app.finish_background_work();
        }
        app.act("restart");
        app.win();
        app.act("next-level");
        assert_eq!(
            (app.game().level_number(), app.game().is_practice()),
            (2, false)
        );
        assert!(app.profile.progress().best_on_level(1).unwrap().rewound);

        app.act("start-level(uint32 1)");
        app.win();
        assert_eq!(
            app.profile.best(app.game().setup()),
            Some(app.game().score())
        );
    });
}

#[test]
fn anywhere_else_the_button_says_that_it_leads_to_practice() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let offers_practice = || {
            app.act("fast-flow");
            app.clock.pass(5000);
            app.update()
                .ending
                .as_ref()
                .unwrap()
                .offers
                .concat()
                .contains(&Offer::RewindToPractise)
        };
        for mode in [Mode::Daily, Mode::Classic, Mode::Marathon] {
            app.start(mode, 1);
            assert!(offers_practice(), "{mode:?}");
        }
        // A level that is taken over from a replay may be one that is still locked.
        app.start(Mode::Campaign, 1);
        app.lay_a_piece();
        assert!(!offers_practice());
        for action in ["watch-round", "play-from-here"] {
            app.act(action);
        }
        assert!(offers_practice());
        app.act("rewind");
        app.finish_background_work();
        app.win();
        assert_eq!(
            (
                app.update().scene.stars(),
                app.profile.progress().frontier()
            ),
            (None, 1)
        );
    });
}
