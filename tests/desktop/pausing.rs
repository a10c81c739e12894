//! When play stands still, and what starts it again.

use std::time::Instant;

use crate::support::process::{Server, Signal};
use crate::*;

fn see_paused(app: &App) {
    app.see("Paused");
    let names = app.names();
    let telling = |name: &&String| name.starts_with("Column") || name.starts_with("Queue: ");
    assert_eq!(names.iter().find(telling), None);
}

#[test]
fn a_pause_hides_the_board_and_stops_the_clock() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("Right p");
    see_paused(&app);
    app.see_focus_on("Resume");

    let left = app.figure("Water in");
    desktop.xdo("key f sleep 2.5");
    assert_eq!(app.figure("Water in"), left);
    let resumed = Instant::now();
    app.keys("p");
    app.see_focus_on("Column 5, row 3,");
    wait_until("the countdown to go on", || app.figure("Water in") < left);
    // However slow the machine, the pause itself must not have been counted.
    let counted = left - app.figure("Water in");
    assert!(
        counted <= resumed.elapsed().as_secs() as i64 + 1,
        "{counted} s"
    );
}

#[test]
fn a_menu_or_dialog_pauses_only_while_it_is_open() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space F10");
    see_paused(&app);
    app.keys("Escape");
    app.see_focus_on(FIRST_CELL);

    for (keys, showing) in [
        ("ctrl+comma", "Flow Speed"),
        ("ctrl+question", "Move left"),
        ("ctrl+n", "Start a New Game?"),
    ] {
        app.open_dialog(keys, showing);
        see_paused(&app);
        app.close_dialog("q Escape", showing);
        app.see_focus_on("Column 4, row 3, cross");
    }

    app.keys("p");
    app.open_dialog("ctrl+comma", "Flow Speed");
    app.close_dialog("Escape", "Flow Speed");
    app.see_focus_on("Resume");
}

#[test]
fn leaving_the_window_pauses_until_the_player_resumes() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, ARCADE);
    let come_back = || {
        see_paused(&app);
        desktop.xdo(&format!("windowactivate --sync {}", app.window));
        app.see_focus_on("Resume");
        app.keys("Return");
        app.see_focus_on(FIRST_CELL);
    };
    app.see_focus_on(FIRST_CELL);
    desktop.xdo(&format!("windowminimize --sync {}", app.window));
    come_back();

    let _other = Server::start(desktop.command("xev").stdout(std::process::Stdio::null()));
    come_back();
}

#[test]
fn a_stall_does_not_count_as_play() {
    let desktop = desktop_with(&["delay=120"]);
    let launched = Instant::now();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.signal(Signal::STOP);
    desktop.xdo("sleep 9");
    app.signal(Signal::CONT);
    app.keys("space");
    app.see("Column 4, row 3, cross");
    let passed = launched.elapsed().as_millis() as u64;
    app.keys("ctrl+q");
    app.see_exit();

    // A stall may cost the sleep that it fell in, which is about a second.
    let played = saved_game(&desktop).unwrap()["rounds"][0]["moves"][0]["at"].as_u64();
    assert!(played.unwrap() + 7000 < passed, "{played:?} of {passed} ms");
}
