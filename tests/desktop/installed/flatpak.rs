//! The Flatpak, in its sandbox, on GNOME.

use std::fs;
use std::path::Path;

use crate::support::gnome::{Shell, flatpak_folder};
use crate::support::{PATIENCE, process, wait_until};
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
    app.see("Flow Speed");
    app.tab_to("Untimed");
    app.keys("space ctrl+q");
    app.see_exit();

    let app = Package::Flatpak.continue_arcade(&desktop);
    app.act("start::classic");
    app.see("Classic");
    app.see("Column 1, row 1,");
    assert!(app.find("Water in: ").is_none(), "a new game is untimed");
}

/// Waits for the portal's file chooser, presses `keys` to reach a field, and types `text` there.
fn answer_chooser(app: &App, keys: &str, text: &str) {
    let desktop = app.desktop;
    app.see("Replays and Levels");
    wait_until("a chooser outside the sandbox", || {
        desktop
            .active_window()
            .is_some_and(|(_, pid)| pid != app.pid())
    });
    desktop.keys(keys);
    Shell::of(desktop).type_text(text);
    // Return does nothing until the chooser has looked at the name.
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
    let level = write_level(&desktop);
    app.keys("ctrl+o");
    answer_chooser(&app, "ctrl+l ctrl+a", level.to_str().unwrap());
    app.see("Ditch");
    app.see_focus_on("Column 2, row 1,");
    app.lay_piece();
    app.act("fast-flow");
    app.see("Watch Replay");

    app.keys("ctrl+s");
    answer_chooser(&app, "ctrl+a", "ditch.spillway-replay");
    app.see("Replay exported to ditch.spillway-replay");
    let text = fs::read_to_string(desktop.home().join("ditch.spillway-replay")).unwrap();
    assert!(text.contains(r#""place":[1,0]"#), "{text}");
}

#[test]
fn a_file_manager_knows_a_level_and_opens_it() {
    let desktop = Desktop::gnome("en_US");
    let level = write_level(&desktop);
    let about = desktop.run("gio", &["info", level.to_str().unwrap()]);
    assert!(about.contains(&format!("standard::icon: {ID},")), "{about}");
    assert!(!about.contains("x-generic"), "{about}");

    let type_file = flatpak_folder().join("exports/share/mime/application/x-spillway-level.xml");
    assert!(
        fs::read_to_string(type_file)
            .unwrap()
            .contains(r#""de">Spillway-Level<"#)
    );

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
