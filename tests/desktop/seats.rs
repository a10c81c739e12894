//! Marathon, and games for two.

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
    app.keys("p");
    wait_until("both moves on disk", || {
        save_of(&desktop, "marathon").is_some_and(|save| save["rounds"][0]["moves"][1].is_object())
    });
    let save = save_of(&desktop, "marathon").unwrap();
    assert_eq!(
        (&save["format"], &save["rounds"][0]["moves"][0]["seat"]),
        (&3.into(), &1.into())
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
    app.see("Joined");
    app.keys("w Return");
    app.see_focus_on("Column ");
    app.keys("f");
    app.see("Fast flow would lose this round");
    app.keys("f");
    app.see("Player 2 asks for fast flow");
    app.keys("BackSpace BackSpace");
    app.see("Game Over");
}

#[test]
fn the_built_in_rival_takes_its_turn_and_a_round_has_a_winner() {
    let desktop = desktop_with(&["untimed=true", "second-player='best'"]);
    let app = App::start(&desktop, "--mode versus --seed 4");
    app.see_focus_on("Column 3, row 2,");
    app.keys("space f");
    wait_until("the rival's piece", || {
        app.names()
            .iter()
            .any(|name| name.starts_with("Column ") && name.ends_with("Player 2"))
    });
    app.see_focus_on("Next Round");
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
        app.see("Column 2, row 1,").name().ends_with("Player 2")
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
        ["[4,2]", "[2,2]"]
    );
}
