//! What the releases left on disk and offered on the bus, which must go on working.

use std::collections::HashMap;

use glib::Variant;
use glib::variant::Signature;
use gtk::gio;

use crate::support::app::{ID, WINDOW};
use crate::support::atspi::connect;
use crate::*;

const APP: &str = "/io/github/spillway_game/Spillway";
const KEYFILE: &str = ".config/glib-2.0/settings/keyfile";

/// By name: whether it is enabled, the type of its parameter, and its state if it has one.
type Actions = HashMap<String, (bool, Signature, Vec<Variant>)>;

fn actions(desktop: &Desktop, path: &str) -> Actions {
    let reply = connect(&desktop.bus_address).call_sync(
        Some(ID),
        path,
        "org.gtk.Actions",
        "DescribeAll",
        None,
        None,
        gio::DBusCallFlags::NONE,
        -1,
        gio::Cancellable::NONE,
    );
    reply.unwrap().get::<(Actions,)>().unwrap().0
}

#[test]
fn every_action_keeps_its_parameter_and_state() {
    let desktop = Desktop::new();
    let _app = App::start(&desktop, "");
    let app = actions(&desktop, APP);
    let window = actions(&desktop, WINDOW);
    for (group, names, parameter, state) in [
        (
            &app,
            "about help new-game open preferences quit scores shortcuts",
            "",
            "",
        ),
        (&app, "sound", "", "b"),
        (&window, "back continue copy-result end-game export", "", ""),
        (
            &window,
            "fast-flow go-to-open-end hint home next-level pause",
            "",
            "",
        ),
        (
            &window,
            "play-these-pieces say-open-end say-queue say-status",
            "",
            "",
        ),
        (&window, "fullscreen", "", "b"),
        (&window, "place", "(uu)", ""),
        (&window, "start", "s", ""),
        (&window, "replay-speed start-level", "u", ""),
        (&window, "export-score seek watch-score", "t", ""),
        // From 0.2.0.
        (
            &window,
            "change-queue controls lesson my-levels new-level",
            "",
            "",
        ),
        (
            &window,
            "paste-level play-from-here retry retry-gentler",
            "",
            "",
        ),
        (&window, "skip-lesson skip-level start-countdown", "", ""),
        (&window, "step-back step-forward watch-round", "", ""),
        (
            &window,
            "continue-mode open-mode reset play-own-level",
            "s",
            "",
        ),
        (&window, "copy-level edit-level export-level", "s", ""),
        (
            &window,
            "choose-queue copy-campaign-level open-level",
            "u",
            "",
        ),
        (&window, "play-day", "t", ""),
        (&window, "name-score", "(ts)", ""),
    ] {
        for name in names.split(' ') {
            let (_, takes, holds) = group.get(name).unwrap_or_else(|| panic!("{name} is gone"));
            let holds = holds.first().map_or("", |value| value.type_().as_str());
            assert_eq!((takes.as_str(), holds), (parameter, state), "{name}");
        }
    }
}

#[test]
fn the_preferences_are_obeyed() {
    let desktop = Desktop::new();
    let preferences = released("1/preferences.ini");
    desktop.write(KEYFILE, &preferences);
    let app = App::start(&desktop, "");
    let state = || desktop.run("xprop", &["-id", &app.window, "_NET_WM_STATE"]);
    wait_until("a maximized window", || state().contains("MAXIMIZED"));
    assert_eq!(actions(&desktop, APP)["sound"].2, [Variant::from(false)]);
    app.see_focus_on("Play");
    assert!(app.find("Learn to Play").is_none());
    app.keys("ctrl+n");
    app.see("Water needs: 10");
    drop(app);

    let app = App::start(&desktop, ARCADE);
    app.see("Water needs: ");
    assert!(app.find("Water in: ").is_none());
    assert_eq!(
        Player::new(&app, PlayBy::Click).queue(),
        ["cross", "straight, up and down"]
    );

    drop(app);

    // These two hide the delay and the size.
    let preferences = preferences
        .replace("untimed=true", "untimed=false")
        .replace("window-maximized=true", "window-maximized=false");
    desktop.write(KEYFILE, preferences);
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    let geometry = desktop.xdo(&format!("getwindowgeometry {}", app.window));
    assert!(geometry.ends_with(" 700x500"), "{geometry}");
    app.keys("space q");
    app.see_exit();
    let round = &saved_game(&desktop).unwrap()["rounds"][0];
    assert_eq!(round["delay_ms"], 90_000);
    assert_eq!(round["tile_ms"], 2000);
}

#[test]
fn a_level_of_0_2_0_is_listed_with_its_best_result() {
    let desktop = Desktop::new();
    copy_from_0_2_0(&desktop, "levels/4306324176149477.spillway-level");
    copy_from_0_2_0(&desktop, "levels/4306324176149477.json");
    let app = App::start(&desktop, "");
    app.click("Workshop");
    app.see("Über den Berg. Best: 1000 · ★★☆");
}

#[test]
fn the_preferences_of_0_2_0_are_obeyed() {
    let desktop = Desktop::new();
    desktop.write(KEYFILE, released("2/preferences.ini"));
    let app = App::start(&desktop, "");
    app.see_focus_on("Play");
    app.keys("ctrl+n");
    app.see_focus_on("Column ");
    app.see("Marathon");
    app.keys("alt+Home");
    app.tab_to("Versus");
    app.keys("Return");
    app.see("The built-in player");
    drop(app);

    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    assert!(
        app.find("The framed piece").is_none(),
        "a winner gets no tips"
    );
    app.keys("j Down");
    app.see_focus_on("Column 5, row 4,");
    app.open_dialog("ctrl+question", "Place the next piece");
    app.see("RB");
}

#[test]
fn the_preferences_of_0_3_0_seat_two_people_at_their_own_keys() {
    let desktop = Desktop::new();
    desktop.write(KEYFILE, released("3/preferences.ini"));
    desktop.write(
        ".local/share/spillway/saves/versus.json",
        released("3/records/versus-hasty.json"),
    );
    let app = App::start(&desktop, "");
    let state = || desktop.run("xprop", &["-id", &app.window, "_NET_WM_STATE"]);
    wait_until("fullscreen", || state().contains("FULLSCREEN"));
    // With no seats remembered, the join page would come first.
    continue_game(&app);
    app.act("change-seats");
    app.keys("Tab");
    app.see("Move: W A S D. Place: Tab.");
}

fn copy_from_0_2_0(desktop: &Desktop, file: &str) {
    let text = released(&format!("2/{file}"));
    desktop.write(&format!(".local/share/spillway/{file}"), text);
}
