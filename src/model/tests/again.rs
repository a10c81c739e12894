//! Trying a board again, and what hints cost.

use super::*;
use crate::game::{Level, Prize};

/// Two pieces are joined already, so any fast flow wins three stars.
const EASY_LEVEL: &str =
    "level 1\nneeds 1\ndelay 30 s\ntile 4 s\nstars 10 20\n+---+\n|>══|\n|...|\n|...|\n+---+";

fn play_easy_level(app: &App) {
    app.receive_levels(vec![EASY_LEVEL.parse::<Level>().unwrap()]);
}

#[test]
fn a_restart_asks_nothing_and_deals_the_same_pieces_in_play_in_a_pause_and_after_a_loss() {
    let starts: [fn(&App); 3] = [
        |app| app.act("start-level(uint32 1)"),
        |app| app.act("start::daily"),
        play_easy_level,
    ];
    for start in starts {
        on_a_computer(|computer| {
            let app = computer.launch();
            start(&app);
            let fresh = app.game().scene();
            for then in ["hint", "pause", "end-game"] {
                app.lay_a_piece();
                app.act(then);
                app.act("restart");
                assert!(!app.was_asked() && !app.session.is_paused_by(Pause::UntilResumed));
                assert_eq!(app.game().scene(), fresh);
            }
            assert_eq!(app.profile.saved_game(fresh.setup.mode), None);
        });
    }
}

#[test]
fn a_run_of_levels_cannot_be_thrown_away_by_one_key() {
    on_a_computer(|computer| {
        let app = computer.launch();
        for mode in [
            Mode::Classic,
            Mode::Arcade,
            Mode::Marathon,
            Mode::Together,
            Mode::Versus,
        ] {
            app.start(mode, 1);
            assert!(!app.try_action("restart"), "{mode:?}");
        }
    });
}

#[test]
fn hints_cost_the_third_star_of_a_try_but_none_that_was_earned() {
    on_a_computer(|computer| {
        for (is_hinted, stars) in [(true, 2), (false, 3), (true, 3)] {
            let app = computer.launch();
            play_easy_level(&app);
            if is_hinted {
                app.act("hint");
            }
            app.act("fast-flow");
            computer.clock.pass(1000);
            app.quit();
            let app = computer.launch();
            assert_eq!(app.profile.levels().all()[0].stars(), Some(stars));
        }
    });
}

#[test]
fn the_best_score_to_aim_for_is_the_one_from_before_this_try() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let best = || {
            let targets = app.update().targets.clone();
            Some(
                targets
                    .into_iter()
                    .find(|target| target.prize == Prize::Best)?
                    .score,
            )
        };
        play_easy_level(&app);
        assert_eq!(best(), None);
        // The pipe wins as it lies, so this try is recorded, with two dry pieces against it.
        app.act("place((uint32 0, uint32 2))");
        app.act("place((uint32 1, uint32 2))");
        app.act("restart");
        computer.clock.pass(1000);
        app.act("place((uint32 0, uint32 2))");
        assert_eq!(best(), None, "nothing at or below 0 is worth beating");
        app.act("restart");
        computer.clock.pass(1000);
        app.act("place((uint32 0, uint32 2))");
        assert_eq!(best(), Some(50));
        for (is_new_best, best_before) in [(true, 50), (true, 200), (false, 300)] {
            app.act("fast-flow");
            computer.clock.pass(1000);
            // The result is the same after its replay.
            app.act("watch-round");
            app.act("back");
            assert_eq!(
                (app.summary().is_new_best, best()),
                (is_new_best, Some(best_before))
            );
            app.act("restart");
        }
    });
}

#[test]
fn a_hint_that_cannot_be_given_costs_nothing() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let level = "needs 1\ndelay 0 s\ntile 4 s\nstars 10 20\n+---+\n|>═O|\n|...|\n|...|\n+---+";
        app.receive_levels(vec![level.parse().unwrap()]);
        app.act("start-countdown");
        computer.clock.pass(9000);
        assert!(app.game().round().is_draining());
        app.act("hint");
        computer.clock.pass(9000);
        assert_eq!(app.game().scene().stars(), Some(3));
    });
}
