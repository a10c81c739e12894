//! The warning before a fast flow that would throw a round away.

use super::*;
use crate::game::{Command, Phase};

fn is_fast(app: &App) -> bool {
    app.game().round().is_fast()
}

#[test]
fn outside_classic_and_arcade_only_a_second_request_starts_a_fast_flow_that_loses() {
    for mode in [
        Mode::Classic,
        Mode::Arcade,
        Mode::Campaign,
        Mode::Daily,
        Mode::Marathon,
    ] {
        on_a_computer(|computer| {
            let app = computer.launch();
            app.start(mode, 1);
            app.act("request-fast-flow");
            let warns = !matches!(mode, Mode::Classic | Mode::Arcade);
            assert_eq!(
                (app.is_warned(), is_fast(&app)),
                (warns, !warns),
                "{mode:?}"
            );
            app.try_action("request-fast-flow");
            assert!(is_fast(&app) && !app.is_warned());
        });
    }
}

#[test]
fn the_released_action_is_immediate_and_the_right_button_warns_in_every_mode() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Marathon, 1);
        app.act("fast-flow");
        assert!(is_fast(&app));
        app.start(Mode::Arcade, 1);
        app.players
            .apply(Seat::First, Control::SecondaryPress(None));
        assert!(app.is_warned() && !is_fast(&app));
    });
}

#[test]
fn a_move_or_a_pause_ends_the_warning_and_a_pipe_that_wins_gets_none() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Campaign, 1);
        app.act("request-fast-flow");
        app.lay_a_piece();
        app.act("request-fast-flow");
        app.act("pause");
        app.act("pause");
        app.act("request-fast-flow");
        assert!(!is_fast(&app));

        let is_piece = |(_, command): &(Seat, Command)| matches!(command, Command::Place(_));
        for (_, command) in app.hints().take_while(is_piece) {
            app.players.command(Seat::First, command);
            computer.clock.pass(500);
        }
        app.act("request-fast-flow");
        assert!(is_fast(&app));
    });
}

#[test]
fn each_of_two_players_is_warned_and_so_is_one_in_a_bonus_round() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Together, 1);
        for seat in [Seat::First, Seat::First, Seat::Second, Seat::Second] {
            assert!(!is_fast(&app));
            app.players.apply(seat, Control::FastFlow);
        }
        assert!(is_fast(&app));

        app.start(Mode::Marathon, 1);
        let is_bonus_round = || app.game().round().rules().pieces_fall;
        for _ in (0..MOST_STEPS).take_while(|_| !is_bonus_round()) {
            app.win();
            app.act("next-level");
        }
        assert!(is_bonus_round());
        app.act("request-fast-flow");
        computer.clock.pass(1000);
        assert!(app.is_warned() && app.game().phase() == Phase::Playing);
    });
}
