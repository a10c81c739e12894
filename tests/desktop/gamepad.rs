//! Playing by gamepad alone.

use std::process::Stdio;
use std::time::Duration;

use crate::support::pad_models::{self, Model};
use crate::support::process::Server;
use crate::support::services::InhibitPortal;
use crate::*;

fn desktop_with_pad() -> Desktop {
    let mut desktop = untimed_desktop();
    desktop.add_gamepad();
    desktop
}

/// How the line along the bottom of the window begins.
pub fn legend(button: &str, does: &str) -> String {
    format!(" {button}  {does}").replace(' ', "\u{a0}")
}

#[test]
fn a_pad_goes_from_launch_to_a_won_level_and_a_named_score() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, "");
    let pad = desktop.pad();
    app.see_focus_on("Learn to Play");
    app.go_by_pad("Right", "Arcade");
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
    app.go_by_pad("Right", "Delete");
    pad.press(&"A ".repeat(20));
    app.go_by_pad("Right", "B");
    pad.press("A Down A A B");
    app.see_focus_on("Play Again");

    pad.press("Select");
    app.see("About Spillway");
    app.go_by_pad("Down", "Records");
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
    app.go_by_pad("Down", "Preferences");
    pad.press("A");
    app.see_dialog("Flow Speed");
    app.go_by_pad("Right", "Sound");
    pad.press("A");
    app.go_by_pad("Down", "Volume");
    pad.press("Left");
    desktop.wait_for_setting("volume=90");
    pad.press("Up");
    pad.press("Up");
    app.go_by_pad("Right", "Controls");
    pad.press("A");
    app.go_by_pad("Down", "Keys and Buttons");
    app.change_dialog(|| pad.press("A"));
    app.see("Move left");
    app.go_by_pad("Down", "Place the next piece");
    pad.press("A");
    app.see("Press a button");
    app.change_dialog(|| pad.press("RB B"));
    app.see_no("Move left");
    app.see_focus_on("Keys and Buttons");
    pad.press("B");
    app.see_focus_on(FIRST_CELL);
    app.see(&legend("RB", "Place"));
    app.go_by_pad("Down", "Column 4, row 4,");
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
    app.go_by_pad("Right", "Arcade");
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
    see_no_wake_up(&app);
}

pub fn see_no_wake_up(app: &App) {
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

/// Each with what it prints where an Xbox pad has A, X, Y and Select.
const REAL_PADS: [(Model, [&str; 4]); 9] = [
    (pad_models::XBOX_360, ["A", "X", "Y", "Select"]),
    (
        pad_models::XBOX_WITH_UNLISTED_FIRMWARE,
        ["A", "X", "Y", "View"],
    ),
    (pad_models::DUALSHOCK_4, ["✕", "□", "△", "Share"]),
    (
        pad_models::DUALSENSE_WITH_UNLISTED_FIRMWARE,
        ["✕", "□", "△", "Share"],
    ),
    (pad_models::SWITCH_PRO, ["B", "Y", "X", "−"]),
    (pad_models::STEAM_DECK, ["A", "X", "Y", "View"]),
    (pad_models::STEAM_INPUT_COPY, ["A", "X", "Y", "Select"]),
    (pad_models::RETRO_USB, ["A", "X", "Y", "Select"]),
    (pad_models::IBUFFALO, ["A", "X", "Y", "Select"]),
];

#[test]
fn each_real_pad_has_all_four_ways_and_its_buttons_under_their_own_names() {
    for (model, names) in REAL_PADS {
        eprintln!("{}", model.name);
        let mut desktop = untimed_desktop();
        desktop.add_gamepads(&[model]);
        let app = App::start(&desktop, ARCADE);
        let pad = desktop.pad();
        app.see_focus_on(FIRST_CELL);
        for (button, cell) in [
            ("Down", "Column 4, row 4,"),
            ("Right", "Column 5, row 4,"),
            ("Up", "Column 5, row 3,"),
            ("LB", FIRST_CELL),
            ("Left", "Column 3, row 3,"),
            // The hint leads back to the open end.
            ("Y", FIRST_CELL),
            ("A", "Column 4, row 3, cross"),
        ] {
            pad.press(button);
            app.see_focus_on(cell);
        }
        let line = app.see(&legend(names[0], "Place")).name();
        for (name, does) in names[1..].iter().zip(["Fast Flow", "Hint", "Main Menu"]) {
            assert!(line.contains(&legend(name, does)), "{line}");
        }
        pad.press("Select");
        app.see("About Spillway");
        pad.press("B");
        app.see_focus_on(FIRST_CELL);
        pad.press("Start");
        app.see_focus_on("Resume");
        pad.press("Start X");
        app.see("Game Over");
        if model.trigger.is_some() {
            app.act("watch-round");
            app.see("Column 4, row 3, cross");
            pad.press("LT LT");
            app.see("Column 4, row 3, empty");
        }
    }
}

#[test]
fn a_press_counts_once_beside_steam_inputs_copy_and_an_ignored_pad_not_at_all() {
    let mut desktop = untimed_desktop();
    desktop.add_gamepads(&[pad_models::DUALSHOCK_4, pad_models::STEAM_INPUT_COPY]);
    let app = App::start(&desktop, ARCADE);
    let [real, copy] = [0, 1].map(|index| &desktop.gamepads[index]);
    app.see_focus_on(FIRST_CELL);
    for (button, cell) in [("Down", "Column 4, row 4,"), ("Right", "Column 5, row 4,")] {
        real.press(button);
        app.see_focus_on(cell);
        copy.press(button);
    }
    copy.press("A");
    app.see("Column 5, row 4, cross");
    drop(app);

    desktop.set_env("SDL_GAMECONTROLLER_IGNORE_DEVICES", "0x054c/0x09cc");
    let app = App::start(&desktop, "--mode classic --seed 1");
    app.see_focus_on("Column 9, row 6,");
    desktop.gamepads[0].press("Up Up");
    desktop.gamepads[1].press("Left A");
    app.see("Column 8, row 6, cross");
    drop(app);

    desktop.set_env("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000");
    desktop.set_env("SDL_GAMECONTROLLER_ALLOW_STEAM_VIRTUAL_GAMEPAD", "1");
    let app = App::start(&desktop, "--mode campaign --seed 1");
    app.see_focus_on("Column 4, row 4,");
    desktop.gamepads[1].press("A");
    app.see("Column 4, row 4, cross");
}

#[test]
fn b_ends_the_wait_for_a_button_and_then_leaves_the_dialog() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, "");
    app.see_focus_on("Learn to Play");
    app.go_by_pad("Right", "Arcade");
    app.act("controls");
    app.see_dialog("Move left");
    app.go_by_pad("Down", "Hint");
    desktop.pad().press("A");
    app.see("Press a button, or B to leave it");
    desktop.pad().press("B");
    app.see_no("Press a button");
    desktop.pad().press("B");
    app.see_no("Move left");
}

#[test]
fn the_screen_stays_awake_while_a_pad_plays_and_only_then() {
    let mut desktop = desktop_with_pad();
    let portal = InhibitPortal::start(&mut desktop);
    let app = App::start(&desktop, ARCADE);
    let pad = desktop.pad();
    let see_awake = |what, is_wanted| wait_until(what, || portal.inhibits_idle() == is_wanted);
    app.see_focus_on(FIRST_CELL);
    app.keys("space");
    app.see("Column 4, row 3, cross");
    assert!(!portal.inhibits_idle());
    pad.press("Down");
    see_awake("play by pad", true);
    pad.press("Start");
    see_awake("a pause", false);
    pad.press("Start");
    see_awake("play after the pause", true);
    app.keys("Down");
    see_awake("play by keys", false);
    pad.press("Up");
    see_awake("play by pad again", true);
    app.act("home");
    see_awake("the start page", false);
}

#[test]
fn b_pauses_a_live_round_and_no_button_acts_in_the_first_moment_of_a_result() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, "--mode campaign --seed 1");
    let pad = desktop.pad();
    app.see_focus_on("Column ");
    pad.press("A B");
    app.see_focus_on("Resume");
    pad.press("A");
    app.see_focus_on("Column ");
    app.act("end-game");
    pad.press("Right A B");
    app.see_focus_on("Try Again");
}

#[test]
fn a_dialog_has_the_legend_and_the_shoulder_buttons_turn_its_pages() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, "");
    app.go_by_pad("Right", "Puzzles");
    app.open_dialog("ctrl+comma", "Flow Speed");
    for (button, first) in [
        ("RB", "Play Sound"),
        ("RB", "Keys and Buttons"),
        ("LB", "Play Sound"),
    ] {
        desktop.pad().press(button);
        app.see_focus_on(first);
    }
    wait_until("the legend", || {
        app.names()
            .iter()
            .any(|name| name.contains("RB") && name.contains("Page"))
    });
}

#[test]
fn a_touchpad_is_no_gamepad_and_a_joy_con_is_the_right_way_up() {
    let mut desktop = untimed_desktop();
    desktop.add_gamepads(&[pad_models::TOUCHPAD, pad_models::LEFT_JOY_CON]);
    desktop.set_env("GILRS_DISABLE_UDEV", "1");
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    let [touchpad, joy_con] = [0, 1].map(|index| &desktop.gamepads[index]);
    touchpad.lean(1.0);
    joy_con.press("Down");
    app.see_focus_on("Column 4, row 4,");
    joy_con.press("Down");
    app.see_focus_on("Column 4, row 5,");
}

#[test]
fn the_left_trigger_goes_to_the_top_of_my_levels() {
    let desktop = desktop_with_pad();
    let app = App::start(&desktop, "");
    app.act("my-levels");
    app.see_focus_on("New Level");
    app.go_by_pad("Down", "Paste Levels");
    desktop.pad().press("LT");
    app.see_focus_on("New Level");
}
