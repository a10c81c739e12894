//! Who sits where, through lost pads and restarts.

use super::*;
use crate::input::Party;

fn pad(index: usize) -> Pad {
    Pad {
        index,
        ..Pad::default()
    }
}

fn devices(app: &App) -> [Option<Device>; 2] {
    Seat::BOTH.map(|seat| app.seats.party().device(seat))
}

/// Joins with these devices, starts the mode, and lays a piece.
fn begin(app: &App, mode: Mode, devices: [Device; 2]) {
    app.act(&format!("open-mode::{}", mode.id()));
    assert_eq!(app.seats.party(), Party::default());
    for seat in Seat::BOTH {
        app.seats.join(seat, devices[seat]);
    }
    app.act(&format!("start::{}", mode.id()));
    app.players
        .command(Seat::First, Command::Place(Pos::new(0, 0)));
}

#[test]
fn two_people_who_are_rivals_get_no_hints() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let has_hints = |mode| {
            app.start(mode, 1);
            app.try_action("hint")
        };
        assert!(has_hints(Mode::Together));
        assert!(!has_hints(Mode::Versus));
        app.preferences.remember("second-player", "casual");
        assert!(has_hints(Mode::Versus));
    });
}

#[test]
fn each_saved_game_has_its_own_seats_after_a_restart() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let games = [
            (Mode::Together, [Device::RightKeys, Device::LeftKeys]),
            (Mode::Versus, [Device::Pointer, Device::RightKeys]),
        ];
        for (mode, party) in games {
            begin(&app, mode, party);
        }
        app.quit();

        let app = computer.launch();
        for (mode, party) in games.into_iter().chain(games) {
            app.act(&format!("continue-mode::{}", mode.id()));
            assert_eq!(
                (app.screen(), devices(&app)),
                (Screen::Game(mode), party.map(Some))
            );
        }
    });
}

#[test]
fn after_a_restart_one_pad_finds_its_seat_free_and_two_are_asked() {
    on_a_computer(|computer| {
        let app = computer.launch();
        begin(
            &app,
            Mode::Together,
            [Device::Pad(pad(0)), Device::LeftKeys],
        );
        begin(
            &app,
            Mode::Versus,
            [0, 1].map(|index| Device::Pad(pad(index))),
        );
        let begun = app.game();
        app.quit();

        let app = computer.launch();
        app.act("continue-mode::together");
        assert_eq!(devices(&app), [None, Some(Device::LeftKeys)]);
        app.act("continue-mode::versus");
        assert_eq!(
            (app.screen(), devices(&app)),
            (Screen::Rejoin(Mode::Versus), [None; 2])
        );
        app.seats.join(Seat::First, Device::Pad(pad(1)));
        app.act("continue-mode::versus");
        assert_eq!(
            (app.game(), devices(&app)),
            (begun, [Some(Device::Pad(pad(1))), None])
        );
    });
}

#[test]
fn one_lost_pad_pauses_and_frees_its_seat_and_two_lead_to_the_join_page() {
    on_a_computer(|computer| {
        let app = computer.launch();
        begin(
            &app,
            Mode::Versus,
            [0, 1].map(|index| Device::Pad(pad(index))),
        );
        app.lose_pad(pad(0), true);
        assert!(app.session.is_paused_by(Pause::UntilResumed));
        assert_eq!(devices(&app), [None, Some(Device::Pad(pad(1)))]);
        app.lose_pad(pad(1), true);
        assert_eq!(app.screen(), Screen::Rejoin(Mode::Versus));
        assert!(app.profile.saved_game(Mode::Versus).is_some());
    });
}

#[test]
fn a_look_at_the_join_page_leaves_a_saved_games_seats_and_a_lost_pad_does_not() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let party = [0, 1].map(|index| Device::Pad(pad(index)));
        begin(&app, Mode::Versus, party);
        app.act("open-mode::versus");
        app.seats.join(Seat::First, Device::LeftKeys);
        app.act("continue");
        assert_eq!(devices(&app), party.map(Some));

        app.act("home");
        app.lose_pad(pad(1), false);
        app.act("continue");
        assert_eq!(devices(&app), [Some(party[0]), None]);
    });
}
