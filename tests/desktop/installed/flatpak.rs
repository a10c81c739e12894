//! The Flatpak, in its sandbox, on GNOME.

use std::fs;
use std::path::Path;

use crate::support::gnome::Shell;
use crate::support::{PATIENCE, process, wait_for, wait_until};
use crate::*;

/// Waits for the game's window, and makes sure that it is not the .deb's.
fn attach(desktop: &Desktop) -> App<'_> {
    let app = App::attach(desktop);
    assert!(Path::new(&format!("/proc/{}/root/.flatpak-info", app.pid())).exists());
    app
}

#[test]
fn the_menu_finds_and_starts_it_in_the_desktops_language() {
    let desktop = Desktop::gnome("de_DE");
    let shell = Shell::of(&desktop);
    desktop.keys("super");
    wait_until("the overview", || {
        shell.eval("Main.overview.visible") == true
    });
    shell.type_text("Klempner");
    desktop.keys("Return");
    attach(&desktop).see("Kampagne");
}

#[test]
fn d_bus_starts_it() {
    let desktop = Desktop::gnome("en_US");
    desktop.run("gapplication", &["launch", ID]);
    attach(&desktop).see("Learn to Play");
}

#[test]
fn a_game_and_a_preference_outlast_quitting() {
    let desktop = Desktop::gnome("en_US");
    let app = Package::Flatpak.start_arcade(&desktop);
    app.see("Water in: ");
    app.keys("space ctrl+comma");
    app.see_focus_on("Untimed");
    app.keys("space ctrl+q");
    app.see_exit();

    let app = App::spawn(&desktop, &mut Package::Flatpak.command(&desktop));
    app.see_focus_on("Continue");
    app.keys("Return");
    app.see_focus_on("Resume");
    app.keys("Return");
    app.see("Column 4, row 3, cross");
    app.act("start::classic");
    app.see("Classic");
    app.see("Column 1, row 1,");
    assert!(app.find("Water in: ").is_none(), "a new game is untimed");
}

/// Presses keys that open the portal's file chooser, and gives it `path`.
fn choose_file(app: &App, keys: &str, path: &Path) {
    let desktop = app.desktop;
    app.keys(keys);
    wait_until("a chooser outside the sandbox", || {
        desktop
            .active_window()
            .is_some_and(|(_, pid)| pid != app.pid())
    });
    std::thread::sleep(std::time::Duration::from_secs(2));
    desktop.keys("ctrl+l ctrl+a");
    Shell::of(desktop).type_text(path.to_str().unwrap());
    wait_until("the chooser to close", || {
        std::thread::sleep(std::time::Duration::from_secs(1));
        let has_closed = app.is_in_front();
        if !has_closed {
            desktop.keys("Return");
        }
        has_closed
    });
}

#[test]
fn the_portal_opens_a_level_and_exports_its_replay() {
    let desktop = Desktop::gnome("en_US");
    let app = App::spawn(&desktop, &mut Package::Flatpak.command(&desktop));
    app.see("Learn to Play");
    choose_file(&app, "ctrl+o", &write_level(&desktop));
    app.see("Ditch");
    app.see_focus_on("Column 2, row 1,");
    app.keys("space");
    app.act("fast-flow");
    app.see("Watch Replay");

    let replay = desktop.home().join("ditch.spillway-replay");
    choose_file(&app, "ctrl+s", &replay);
    app.see("Replay exported to ditch.spillway-replay");
    let text = wait_for("the replay", || fs::read_to_string(&replay).ok());
    assert!(text.contains(r#""place":[1,0]"#), "{text}");
}

#[test]
fn a_file_manager_knows_a_level_and_opens_it() {
    let desktop = Desktop::gnome("de_DE");
    let level = write_level(&desktop);
    let icons = desktop.run(
        "gio",
        &[
            "info",
            "--attributes=standard::icon",
            level.to_str().unwrap(),
        ],
    );
    assert!(
        icons.contains(&format!("standard::icon: {ID},")) && !icons.contains("generic"),
        "{icons}"
    );
    let kind = desktop.run(
        "gio",
        &[
            "info",
            "--attributes=standard::description",
            level.to_str().unwrap(),
        ],
    );
    assert!(kind.contains("Spillway-Level"), "{kind}");

    process::launch(desktop.command("gio").arg("open").arg(&level));
    attach(&desktop).see("Ditch");
}

#[test]
fn a_file_outside_the_sandbox_is_checked_by_the_command_that_the_refusal_gives() {
    let desktop = Desktop::gnome("en_US");
    let mut check = Package::Flatpak.command(&desktop);
    let refusal = process::output(check.arg("--check").arg(write_level(&desktop)), PATIENCE);
    let refusal = String::from_utf8(refusal.stderr).unwrap();
    let (_, command) = refusal.split_once("on standard input: ").expect(&refusal);
    assert!(
        desktop
            .run("sh", &["-c", command])
            .contains(r#""tries":20"#)
    );
}
