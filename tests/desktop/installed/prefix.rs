//! A copy that meson or the .deb installed under `SPILLWAY_PREFIX`.

use std::fs;
use std::path::PathBuf;

use crate::support::player::{PlayBy, Player};
use crate::support::{process, wait_until};
use crate::*;

fn installed(path: &str) -> PathBuf {
    path_named_by("SPILLWAY_PREFIX").join(path)
}

/// A desktop whose bus can start the game, as the menu has it do under `/usr`.
fn desktop_with_service() -> Desktop {
    let desktop = Desktop::new();
    desktop.prefer(&["untimed=true", "has-played=true", "last-mode='arcade'"]);
    let service = format!("share/dbus-1/services/{ID}.service");
    desktop.write(
        &format!(".local/{service}"),
        fs::read(installed(&service)).unwrap(),
    );
    // The bus is older than the display, and has to be told of it, as at a login.
    desktop.run("dbus-update-activation-environment", &["DISPLAY"]);
    desktop
}

#[test]
fn the_desktop_file_opens_a_game_that_can_be_won_and_then_raises_it() {
    let desktop = desktop_with_service();
    let launcher = installed(&format!("share/applications/{ID}.desktop"));
    let launch = |files: &[PathBuf]| {
        process::launch(
            desktop
                .command("gio")
                .arg("launch")
                .arg(&launcher)
                .args(files),
        );
    };
    launch(&[]);
    let app = App::attach(&desktop);
    app.see_focus_on("Play");
    app.tab_to("Arcade");
    app.keys("Return");
    Player::new(&app, PlayBy::Keyboard).win();

    desktop.xdo(&format!("windowminimize --sync {}", app.window));
    wait_until("the window to go", || !app.is_in_front());
    launch(&[write_level(&desktop)]);
    wait_until("the same window", || app.is_in_front());
    app.see("Ditch");
}

#[test]
fn d_bus_starts_it() {
    let desktop = desktop_with_service();
    desktop.run("gapplication", &["launch", ID]);
    App::attach(&desktop).see("Classic");
}
