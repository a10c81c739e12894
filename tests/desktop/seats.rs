//! Marathon, and games for two.

use crate::support::gamepad::Gamepad;
use crate::support::pad_models::XBOX_360;
use crate::*;

fn save_of(desktop: &Desktop, mode: &str) -> Option<Value> {
    read_json(
        &desktop
            .home()
            .join(format!(".local/share/spillway/saves/{mode}.json")),
    )
}

#[test]
fn marathon_lays_from_either_queue_and_is_saved() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, "--mode marathon --seed 4");
    app.see_focus_on("Column 3, row 2,");
    app.keys("c space");
    wait_until("a piece from the second queue", || {
        app.focus().is_some_and(|cell| cell.ends_with("Queue 2"))
    });
    app.click("Queue 1. Queue:");
    app.keys("Down space");
    wait_until("a piece from the first queue", || {
        app.focus().is_some_and(|cell| cell.ends_with("Queue 1"))
    });
    // However many steps a flick has, down is the second queue.
    app.point(
        app.centre_of("Column 5, row 5,"),
        "click --repeat 4 --delay 20 5",
    );
    app.keys("Down space");
    wait_until("another piece from the second queue", || {
        app.focus().is_some_and(|cell| cell.ends_with("Queue 2"))
    });
    app.keys("p");
    wait_until("both moves on disk", || {
        save_of(&desktop, "marathon").is_some_and(|save| save["rounds"][0]["moves"][1].is_object())
    });
    let save = save_of(&desktop, "marathon").unwrap();
    assert_eq!(
        (&save["format"], &save["rounds"][0]["moves"][0]["seat"]),
        (&5.into(), &1.into())
    );
}

#[test]
fn two_people_join_on_one_keyboard_and_fast_flow_needs_both() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, "");
    app.tab_to("Together");
    app.keys("Return");
    app.see_focus_on("Play");
    app.keys("Up");
    app.see("● Player 1: Right keys");
    app.keys("w Return");
    app.see_focus_on("Column ");
    app.keys("f");
    app.see("◆ Player 2: Fast flow would lose this round");
    app.keys("f");
    app.see("Player 2 asks for fast flow");
    app.keys("BackSpace BackSpace");
    app.see("Game Over");
}

#[test]
fn the_join_page_shows_a_key_that_both_halves_have() {
    let desktop = desktop_with(&["left-keys={'place': 'Return'}"]);
    let app = App::start(&desktop, "");
    app.tab_to("Versus");
    app.keys("Return");
    app.see_focus_on("Play");
    app.keys("w");
    app.see("Return: Clashes with the other player’s “Place the next piece”");
}

#[test]
fn the_built_in_rival_takes_its_turn_and_a_round_has_a_winner() {
    let desktop = desktop_with(&["untimed=true", "second-player='best'"]);
    let app = App::start(&desktop, "--mode versus --seed 4");
    app.see_focus_on("Column 3, row 2,");
    app.keys("Down Down space");
    wait_until("the rival's piece", || {
        app.names()
            .iter()
            .any(|name| name.starts_with("Column ") && name.ends_with("Player 2"))
    });
    // It agrees to fast flow, as it leads.
    app.keys("f");
    app.see("● Player 1: Fast flow would lose this round");
    app.keys("f");
    app.see_focus_on("Next Round");
    app.see("Player 2 Wins the Round");
}

#[test]
fn one_player_holds_a_key_while_the_other_taps_and_q_does_not_quit() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, "--mode together --seed 4");
    app.see_focus_on("Column 3, row 2,");
    desktop.xdo("keydown d key Up");
    app.see_focus_on("Column 10, row 2,");
    desktop.xdo("keyup d key q Return");
    wait_until("the second player's piece", || {
        app.see("Column 3, row 1,").name().ends_with("Player 2")
    });
    app.keys("p q");
    app.see_focus_on("Resume");
    app.keys("ctrl+q");
    app.see_exit();
}

#[test]
fn both_cursors_stay_on_their_cells_when_the_window_is_turned() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, "--mode together --seed 4");
    app.see_focus_on("Column 3, row 2,");
    app.keys("d d s Down");
    app.see_focus_on("Column 5, row 3,");
    app.resize(420, 800);
    app.see("Column 7, row 10,");
    app.see_focus_on("Column 5, row 5,");

    // Down on the screen is now to the right in the record.
    app.keys("space Down Return ctrl+q");
    app.see_exit();
    let moves = &save_of(&desktop, "together").unwrap()["rounds"][0]["moves"];
    assert_eq!(
        [&moves[0]["place"], &moves[1]["place"]].map(Value::to_string),
        ["[4,2]", "[3,2]"]
    );
}

/// The seats of the moves in the saved game of Together.
fn seats_that_moved(desktop: &Desktop) -> Vec<u64> {
    let save = save_of(desktop, "together").unwrap();
    let moves = save["rounds"][0]["moves"].as_array().unwrap();
    moves
        .iter()
        .map(|made| made["seat"].as_u64().unwrap_or(0))
        .collect()
}

#[test]
fn two_pads_keep_their_seats_through_a_spare_and_are_asked_after_both_are_lost() {
    let mut desktop = untimed_desktop();
    desktop.add_gamepads(&[XBOX_360; 3]);
    desktop.set_env("GILRS_DISABLE_UDEV", "1");
    let app = App::start(&desktop, "");
    let [one, two, spare] = [0, 1, 2].map(|index| &desktop.gamepads[index]);
    let pieces = || {
        let is_piece = |name: &&String| name.starts_with("Column ") && name.contains("Player ");
        app.names().iter().filter(is_piece).count()
    };
    let lay = |pad: &Gamepad, way: &str| {
        let before = pieces();
        pad.press(&format!("{way} A"));
        wait_until("the piece", || pieces() == before + 1);
    };
    app.act("open-mode::together");
    app.see_focus_on("Play");
    two.press("A");
    app.see("● Player 1: Gamepad");
    one.press("A");
    app.see("◆ Player 2: Gamepad");
    one.press("A");
    app.see_focus_on("Column ");
    spare.press("A");
    lay(one, "Up Up Up Up Up Up");

    two.unplug();
    app.see("Player 1 has no controls");
    spare.press("A");
    app.see_no("Player 1 has no controls");
    spare.press("A");
    app.see_focus_on("Column ");
    lay(spare, "Down Down Down Down Down Down");

    one.unplug();
    spare.unplug();
    app.see("Take your seats again");
    gamepad::see_no_wake_up(&app);
    one.plug_in();
    two.plug_in();
    one.press("A");
    app.see("● Player 1: Gamepad");
    two.press("A A");
    app.see_focus_on("Resume");
    two.press("A");
    app.see_focus_on("Column ");
    lay(two, "Left Left Left Left Left Left Left Left Left");
    app.keys("ctrl+q");
    app.see_exit();
    assert_eq!(seats_that_moved(&desktop), [1, 0, 1]);
}

#[test]
fn a_rebound_half_of_the_keyboard_has_its_seat_and_its_key_after_a_restart() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, "");
    app.act("open-mode::together");
    app.tab_to("Change the Keys");
    app.open_dialog("Return", "Two Players: Left Keys");
    app.tab_to("Place the next piece");
    app.keys("Return");
    app.see("Press a key");
    app.close_dialog("g Escape", "Two Players: Left Keys");
    app.see_focus_on("Play");
    app.keys("Return g");
    app.see("Move: W A S D. Place: G.");
    app.keys("Return");
    app.see_focus_on("Column ");
    app.keys("Return ctrl+q");
    app.see_exit();

    let app = App::start(&desktop, "");
    continue_game(&app);
    app.keys("Return");
    app.see_focus_on("Column ");
    app.keys("g ctrl+q");
    app.see_exit();
    assert_eq!(seats_that_moved(&desktop), [0, 1]);
}
