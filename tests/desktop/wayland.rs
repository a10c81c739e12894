//! What differs under Wayland: the focus, popups, the scale and tiling.

use std::thread::sleep;
use std::time::Duration;

use crate::support::wait_for;
use crate::support::wayland::SCREEN;
use crate::*;

/// Rows of grey pixels.
type Picture = [Vec<u8>];

/// Longer than the game lets the focus be nowhere, so a pause that was coming has come.
const HANDOVER: Duration = Duration::from_millis(1500);
/// The least width that the game supports.
const NARROW: i32 = 360;

fn untimed_wayland() -> Desktop {
    let desktop = Desktop::wayland();
    desktop.prefer(&[
        "untimed=true",
        // All three window buttons, in both places where GTK looks.
        "[org/gnome/desktop/wm/preferences]",
        "button-layout=':minimize,maximize,close'",
    ]);
    desktop.write(
        ".config/gtk-4.0/settings.ini",
        "[Settings]\ngtk-decoration-layout=:minimize,maximize,close\n",
    );
    desktop
}

fn start_arcade(desktop: &Desktop) -> App<'_> {
    let app = App::start(desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app
}

#[test]
#[ignore = "needs sway: build-aux/test --all"]
fn a_level_is_won_by_keyboard_in_a_window_that_carries_the_id() {
    let desktop = untimed_wayland();
    let app = start_arcade(&desktop);
    assert_eq!(desktop.focused_node().unwrap()["app_id"], support::app::ID);
    Player::new(&app, PlayBy::Keyboard).win();
    let score = app.figure("Score");
    assert!(score > 0);
    app.keys("Return");
    app.see_no("Next Level");
    app.see_focus_on("Column ");
    assert_eq!(app.figure("Score"), score);
}

#[test]
#[ignore = "needs sway: build-aux/test --all"]
fn a_pad_works_the_menu() {
    let mut desktop = untimed_wayland();
    desktop.add_gamepad();
    let app = start_arcade(&desktop);
    desktop.pad().press("Select");
    app.see("About Spillway");
    app.go_by_pad("Down", "Preferences");
    desktop.pad().press("A");
    app.see("Flow Speed");
}

#[test]
#[ignore = "needs sway: build-aux/test --all"]
fn a_menu_or_dialog_pauses_only_while_it_is_open() {
    let desktop = untimed_wayland();
    let app = start_arcade(&desktop);
    app.keys("F10");
    app.see("Paused");
    app.see_focus_on("New Game");
    sleep(HANDOVER);
    app.keys("Escape");
    app.see_focus_on(FIRST_CELL);
    sleep(HANDOVER);
    app.keys("space");
    app.see("Column 4, row 3, cross");

    app.open_dialog("ctrl+comma", "Flow Speed");
    app.see("Paused");
    sleep(HANDOVER);
    app.close_dialog("Escape", "Flow Speed");
    app.see_focus_on(FIRST_CELL);
    sleep(HANDOVER);
    app.keys("Down space");
    app.see("Column 4, row 4, straight");
}

#[test]
#[ignore = "needs sway: build-aux/test --all"]
fn losing_the_focus_pauses_until_the_player_resumes() {
    let desktop = untimed_wayland();
    let app = start_arcade(&desktop);
    // The first leaves the window in sight, and the second does not.
    for leave in ["focus parent", "workspace elsewhere"] {
        desktop.tell_sway(leave);
        app.see("Paused");
        app.see_no("Queue: ");
        desktop.tell_sway(&format!("[con_id={}] focus", app.window));
        app.see_focus_on("Resume");
        app.keys("Return");
        app.see_focus_on(FIRST_CELL);
    }
}

/// The greatest step from a pixel to the next. Smooth enlarging by two halves it.
fn steepest_edge(picture: &Picture) -> f64 {
    let pairs = picture.iter().flat_map(|row| row.windows(2));
    let steps = pairs.map(|pair| pair[0].abs_diff(pair[1]));
    steps.max().unwrap().into()
}

/// Whether each pixel is there twice, as after plain enlarging by two.
fn is_doubled(picture: &Picture) -> bool {
    let mut pairs = picture.iter().flat_map(|row| row.chunks_exact(2));
    pairs.all(|pair| pair[0] == pair[1])
}

/// The mean difference between a picture and one twice its size, shrunk to match.
fn difference(small: &Picture, large: &Picture) -> f64 {
    let mut sum = 0.0;
    for (y, row) in small.iter().enumerate() {
        for (x, grey) in row.iter().enumerate() {
            let four = large[2 * y..][..2]
                .iter()
                .flat_map(|row| &row[2 * x..][..2]);
            let mean = four.map(|grey| f64::from(*grey)).sum::<f64>() / 4.0;
            sum += (mean - f64::from(*grey)).abs();
        }
    }
    sum / (small.len() * small[0].len()) as f64
}

#[test]
#[ignore = "needs sway: build-aux/test --all"]
fn play_goes_on_and_the_board_is_redrawn_when_the_scale_changes() {
    change_scale(|_, _| true);
}

/// This needs a sway as new as the GTK: under sway 1.7, today's GTK keeps every window at scale 1.
#[test]
#[ignore = "needs sway: build-aux/test --all"]
fn the_board_is_as_sharp_at_twice_the_scale() {
    change_scale(|small, large| {
        !is_doubled(large) && steepest_edge(large) > 0.8 * steepest_edge(small)
    });
}

/// Doubles the scale in play, and waits for a picture of the source that `is_good` beside the first.
fn change_scale(is_good: fn(&Picture, &Picture) -> bool) {
    let desktop = untimed_wayland();
    let app = start_arcade(&desktop);
    let player = Player::new(&app, PlayBy::Keyboard);
    player.place((4, 3));
    player.place((4, 4));
    wait_until("the window to fill the screen", || width(&app) == SCREEN.0);

    let source = || desktop.photograph(player.node((4, 2)).extents());
    let small = wait_for("the source to be drawn", || {
        let first = source();
        sleep(Duration::from_millis(500));
        (steepest_edge(&first) > 30.0 && first == source()).then_some(first)
    });
    desktop.set_scale(2);
    wait_until("the same source, twice as large", || {
        let large = source();
        is_good(&small, &large)
            && (large.len(), large[0].len()) == (2 * small.len(), 2 * small[0].len())
            && difference(&small, &large) < 5.0
    });
    player.place((4, 5));

    desktop.set_scale(1);
    wait_until("the source as it was", || source() == small);
    player.place((5, 5));
    assert!(player.contents((4, 3)).starts_with("cross"));
}

/// The window's width as the game has laid it out.
fn width(app: &App) -> i32 {
    app.root.children()[0].children()[0].extents().2
}

/// The screen stays wide, so that only the tile tells the game how little room it has.
fn tile(app: &App, wanted: i32) {
    let gap = SCREEN.0 - wanted;
    app.desktop.tell_sway(&format!("gaps right all set {gap}"));
    wait_until("the window to fit the tile", || width(app) == wanted);
}

#[test]
#[ignore = "needs sway: build-aux/test --all"]
fn everything_fits_a_narrow_tile() {
    let desktop = untimed_wayland();
    let app = start_arcade(&desktop);
    tile(&app, NARROW);
    for name in [
        "Column 1, row 1,",
        "Column 7, row 10,",
        "Queue: ",
        "Score: ",
        "Pause",
        "Main Menu",
        "Close",
    ] {
        wait_until(&format!("“{name}” to fit"), || {
            let (left, top, width, height) = app.see(name).extents();
            width > 0 && left >= 0 && left + width <= NARROW && top >= 0 && top + height <= SCREEN.1
        });
    }
    Player::new(&app, PlayBy::Keyboard).place((7, 10));
}

#[test]
#[ignore = "needs sway: build-aux/test --all"]
fn a_narrow_tile_gives_the_title_the_room_of_two_buttons() {
    let desktop = untimed_wayland();
    let app = start_arcade(&desktop);
    app.see("Minimize");
    tile(&app, NARROW);
    app.see_no("Minimize");
    app.see_no("Maximize");
    tile(&app, SCREEN.0);
    app.see("Minimize");
}

#[test]
#[ignore = "needs sway: build-aux/test --all"]
fn the_list_of_speeds_does_not_pause_a_replay() {
    let mut replay: Value = serde_json::from_str(&released("1/replays/41.json")).unwrap();
    // Ten minutes before the first move, so that the replay outlasts the test.
    for step in replay["rounds"][0]["moves"].as_array_mut().unwrap() {
        step["at"] = (step["at"].as_u64().unwrap() + 600_000).into();
    }
    let desktop = Desktop::wayland();
    desktop.write("replay.json", replay.to_string());
    let app = App::start(&desktop, "replay.json");
    app.see_focus_on("Pause");
    app.keys("Tab Tab Tab space");
    app.see("16×");
    sleep(HANDOVER);
    assert!(app.find("Resume").is_none(), "opening the list paused");
    app.keys("Escape");
    app.see_no("16×");
    sleep(HANDOVER);
    assert!(app.find("Resume").is_none(), "closing the list paused");

    // Leaving still pauses. The window stays in sight, or GTK may not take up its new state.
    // The list stays closed, as sway 1.7 drops a client that draws a popup just as sway dismisses it.
    desktop.tell_sway("focus parent");
    app.see("Resume");
}
