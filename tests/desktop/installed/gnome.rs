//! What both packages must do on today's GNOME.

use std::fs;
use std::process::Stdio;

use super::seams;
use crate::support::process::Server;
use crate::support::sound::{Sink, SoundServer, see_game_in_mixer};
use crate::support::wait_until;
use crate::*;

/// Makes a test of each function for each package.
macro_rules! for_both_packages {
    ($($test:ident),*) => {$(
        mod $test {
            #[test]
            fn flatpak() {
                super::$test(crate::Package::Flatpak);
            }

            #[test]
            fn deb() {
                super::$test(crate::Package::Deb);
            }
        }
    )*};
}

for_both_packages!(
    the_board_has_no_seam,
    minimising_pauses,
    orca_says_the_next_piece_and_a_hint,
    it_is_heard_under_its_own_name
);

/// The Shell refuses a grab to a program that has had no key or click. The Flatpak cannot be given a simulated pad.
#[test]
fn a_pad_alone_works_a_menu_a_list_and_a_number() {
    let mut desktop = Desktop::gnome("en_US");
    desktop.add_gamepad();
    let other = App::spawn(&desktop, &mut Package::Deb.command(&desktop));
    other.see_focus_on("Learn to Play");
    other.keys("Tab ctrl+q");
    other.see_exit();

    let app = Package::Deb.start_arcade(&desktop);
    let pad = desktop.pad();
    let see_setting =
        |key, value| wait_until(key, || desktop.run("gsettings", &["get", ID, key]) == value);
    pad.press("Select");
    app.see("About Spillway");
    pad.press("B");
    app.see_focus_on(FIRST_CELL);
    pad.press("Select");
    app.see("About Spillway");
    app.go_by_pad("Down", "Preferences");
    pad.press("A");
    app.see_dialog("Flow Speed");
    app.go_by_pad("Down", "Delay");
    pad.press("A");
    app.see_focus_on("More");
    pad.press("A B");
    see_setting("delay", "31");
    app.go_by_pad("Down", "Flow Speed");
    pad.press("A");
    app.see("Very Fast");
    pad.press("Down A");
    see_setting("flow-speed", "'fast'");
}

fn untimed_gnome(package: Package) -> Desktop {
    let desktop = Desktop::gnome("en_US");
    package.prefer(&desktop, "untimed", "true");
    desktop
}

fn the_board_has_no_seam(package: Package) {
    let mut desktop = untimed_gnome(package);
    for renderer in ["cairo", "gl"] {
        desktop.set_env("GSK_RENDERER", renderer);
        // Each size puts the board's edges at another place within a pixel.
        for (width, height) in [("980", "660"), ("903", "617")] {
            package.prefer(&desktop, "window-width", width);
            package.prefer(&desktop, "window-height", height);
            let seams = seams::count(&desktop, package);
            assert_eq!(seams, 0, "seams, by {renderer} at {width} × {height}");
        }
    }
}

fn minimising_pauses(package: Package) {
    let desktop = Desktop::gnome("en_US");
    let app = package.start_arcade(&desktop);
    assert!(app.find("Paused").is_none());
    app.keys("super+h");
    wait_until("the window to go", || !app.is_in_front());
    app.see("Paused");
    app.see_no("Queue: ");
}

fn orca_says_the_next_piece_and_a_hint(package: Package) {
    let desktop = untimed_gnome(package);
    let log = desktop.home().join("orca.log");
    // Orca writes its log at once only to a terminal, which `script` gives it.
    let _orca = Server::start(
        desktop
            .command("script")
            .args([
                "--quiet",
                "--flush",
                "--command",
                "orca --debug-file /dev/tty",
            ])
            .arg(&log)
            .stdout(Stdio::null())
            .stderr(Stdio::null()),
    );
    let hear = |words: &str, times: usize| {
        wait_until(&format!("Orca to say “{words}” {times} times"), || {
            let log = String::from_utf8_lossy(&fs::read(&log).unwrap_or_default()).into_owned();
            let is_said = |line: &&str| line.contains("SPEECH OUTPUT") && line.contains(words);
            log.lines().filter(is_said).count() >= times
        });
    };
    hear("Screen reader on", 1);

    let app = package.start_arcade(&desktop);
    hear("Column 4, row 3", 1);
    hear("Join 10 pieces. Open end at column 4, row 3", 1);
    app.keys("space");
    hear("Next: straight, up and down", 1);
    for times in [1, 2] {
        app.keys("n");
        hear("Queue: straight, up and down; bend", times);
    }
    app.keys("h");
    hear("Hint: column", 1);
}

/// The Flatpak reaches PipeWire by PulseAudio's protocol, and the .deb by PipeWire's own.
fn it_is_heard_under_its_own_name(package: Package) {
    let desktop = untimed_gnome(package);
    let _server = SoundServer::start(&desktop);
    let speakers = Sink::add(&desktop, "speakers");
    let app = package.start_arcade(&desktop);
    speakers.hear(|| app.keys("space"));
    see_game_in_mixer(&desktop, || app.keys("space"));
}
