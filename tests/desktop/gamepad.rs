//! Playing by gamepad alone.

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::support::process::Server;
use crate::*;

fn desktop_with_pad() -> Desktop {
    let mut desktop = untimed_desktop();
    desktop.add_gamepad();
    desktop
}

/// How the line along the bottom of the window begins.
fn legend(button: &str, does: &str) -> String {
    format!(" {button}  {does}").replace(' ', "\u{a0}")
}

/// Presses `button` until the focus is on something whose name begins with `start`.
#[track_caller]
pub fn go_to(app: &App, button: &str, start: &str) {
    for _ in 0..40 {
        let before = app.focused_path();
        if app.focus().is_some_and(|name| name.starts_with(start)) {
            return;
        }
        app.desktop.pad().press(button);
        // A press is lost while the window manager hands the focus from one window to another.
        let pressed = Instant::now();
        wait_until("the focus to move", || {
            app.focused_path() != before || pressed.elapsed().as_secs() >= 5
        });
    }
    panic!("{button} does not reach “{start}”");
}

#[test]
fn a_pad_goes_from_launch_to_a_won_level_and_a_named_score() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, "");
    let pad = desktop.pad();
    app.see_focus_on("Learn to Play");
    go_to(&app, "Right", "Arcade");
    app.see(&legend("A", "Choose"));
    pad.press("A");
    app.see_focus_on("Column ");
    app.see(&legend("A", "Place"));

    // That board is dealt at random, and this one is known to leave room for a win.
    app.launch_again(ARCADE);
    app.see("Column 4, row 2, source");
    app.see("Queue: cross; straight, up and down; bend, right and up;");
    Player::new(&app, PlayBy::Pad).win();
    pad.press("A");
    app.see("Level 2");
    app.see_focus_on("Column ");
    pad.press("X");

    app.see_focus_on("Your Name");
    pad.press("A");
    app.see_focus_on("Done");
    go_to(&app, "Right", "Delete");
    pad.press(&"A ".repeat(20));
    go_to(&app, "Right", "B");
    pad.press("A Down A A B");
    app.see_focus_on("Play Again");

    pad.press("Select");
    app.see("About Spillway");
    go_to(&app, "Down", "Scores");
    pad.press("A");
    wait_until("the name among the scores", || {
        app.names().iter().any(|name| name.contains("BII"))
    });
}

#[test]
fn a_pad_changes_a_preference_and_one_of_its_own_buttons() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, ARCADE);
    let pad = desktop.pad();
    app.see_focus_on(FIRST_CELL);
    pad.press("Select");
    app.see("About Spillway");
    go_to(&app, "Down", "Preferences");
    pad.press("A");
    app.see_dialog("Flow Speed");
    go_to(&app, "Right", "Sound");
    pad.press("A");
    go_to(&app, "Down", "Volume");
    pad.press("Left");
    desktop.wait_for_setting("volume=90");
    pad.press("Up");
    go_to(&app, "Right", "Controls");
    pad.press("A");
    go_to(&app, "Down", "Keys and Buttons");
    pad.press("A");
    app.see_no("One-Switch Scanning");
    app.see_dialog("Move left");
    go_to(&app, "Down", "Place the next piece");
    pad.press("A");
    app.see("Press a button");
    pad.press("RB B");
    app.see_no("Move left");
    app.see_focus_on(FIRST_CELL);
    app.see(&legend("RB", "Place"));
    go_to(&app, "Down", "Column 4, row 4,");
    pad.press("A Down RB");
    app.see("Column 4, row 5, cross");
}

#[test]
fn b_closes_a_file_chooser() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, "");
    let is_in_front = || {
        desktop
            .active_window()
            .map(|(window, _)| window == app.window)
    };
    app.see_focus_on("Learn to Play");
    app.keys("ctrl+o");
    wait_until("the file chooser", || is_in_front() == Some(false));
    desktop.pad().press("B");
    wait_until("the window", || is_in_front() == Some(true));
    go_to(&app, "Right", "Arcade");
}

#[test]
fn a_held_stick_repeats_and_start_pauses() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, ARCADE);
    let pad = desktop.pad();
    app.see_focus_on(FIRST_CELL);
    pad.lean(-0.4);
    pad.press("A");
    app.see("Column 4, row 3, cross");
    pad.lean(1.0);
    app.see_focus_on("Column 10, row 3,");
    pad.lean(0.0);
    pad.press("Start");
    app.see_focus_on("Resume");
    pad.press("A");
    app.see_focus_on("Column 10, row 3,");
}

#[test]
fn the_legend_says_whether_start_pauses_or_resumes() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    desktop.pad().press("A");
    app.see("Column 4, row 3, cross");
    let see_start = |does| {
        wait_until(does, || {
            let line = app.find(&legend("A", ""));
            line.is_some_and(|line| line.name().contains(&legend("Start", does)))
        })
    };
    see_start("Pause");
    app.act("end-game");
    app.act("watch-round");
    app.act("step-back");
    see_start("Resume");
}

#[test]
fn losing_the_pad_pauses_and_it_works_again_when_it_is_back() {
    let mut desktop = desktop_with_pad();
    desktop.set_env("GILRS_DISABLE_UDEV", "1");
    let app = App::start(&desktop, ARCADE);
    let pad = desktop.pad();
    app.see_focus_on(FIRST_CELL);
    pad.press("A");
    app.see("Column 4, row 3, cross");
    pad.unplug();
    app.see_focus_on("Resume");
    app.see_no(&legend("A", ""));
    pad.plug_in();
    pad.press("Start");
    app.see_focus_on(FIRST_CELL);
}

#[test]
fn the_pad_is_ignored_while_another_program_has_the_focus() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    desktop.pad().press("A");
    app.see("Column 4, row 3, cross");
    let _other = Server::start(desktop.command("xev").stdout(Stdio::null()));
    app.see("Paused");
    desktop.pad().press("B");
    std::thread::sleep(Duration::from_secs(1));
    assert!(app.find("Paused").is_some());
}

#[test]
fn nothing_wakes_in_a_pause_with_a_pad_plugged_in() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    desktop.pad().press("Down Start");
    app.see_focus_on("Resume");
    let switches = || -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{}/task", app.pid())).unwrap();
        let status = |thread: fs::DirEntry| fs::read_to_string(thread.path().join("status")).ok();
        threads
            .filter_map(|thread| status(thread.ok()?))
            .filter_map(|status| Some(status.split_once("\nvoluntary_ctxt_switches")?.1.into()))
            .collect()
    };
    // Animations end and GLib's idle workers retire first, at times of their own.
    wait_until("three seconds with no wake-up", || {
        let before = switches();
        std::thread::sleep(Duration::from_secs(3));
        !before.is_empty() && switches() == before
    });
}
