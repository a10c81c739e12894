//! A copy that meson installed under `SPILLWAY_PREFIX`. `build-aux/check-packaging` runs these.

use std::fs;
use std::path::PathBuf;

use crate::support::atspi::Node;
use crate::support::desktop::signal;
use crate::support::wait_for;
use crate::*;

const ID: &str = "io.github.spillway_game.Spillway";

fn installed(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("SPILLWAY_PREFIX").expect("SPILLWAY_PREFIX is not set"))
        .join(path)
}

#[test]
#[ignore = "needs an installed copy"]
fn the_desktop_file_opens_the_game_and_then_raises_it() {
    let desktop = Desktop::new();
    let service = format!("share/dbus-1/services/{ID}.service");
    desktop.write(
        &format!(".local/{service}"),
        fs::read(installed(&service)).unwrap(),
    );
    let launcher = installed(&format!("share/applications/{ID}.desktop"));
    let launch = || {
        let mut gio = desktop.command("gio");
        assert!(gio.arg("launch").arg(&launcher).status().unwrap().success());
    };

    launch();
    let (window, pid) = wait_for("the window", || desktop.active_window());
    let root = Node::desktop(&desktop.bus_address);
    wait_until("the start page", || {
        root.descendants().any(|node| node.name() == "Classic")
    });

    desktop.xdo(&format!("windowminimize --sync {window}"));
    wait_until("the window to go", || desktop.active_window().is_none());
    launch();
    assert_eq!(
        wait_for("the window", || desktop.active_window()),
        (window, pid)
    );
    signal("TERM", &pid.to_string());

    // Under /usr, the desktop menu starts it through the D-Bus service instead.
    wait_until("the window to go", || desktop.active_window().is_none());
    // The bus is older than the display, and has to be told of it, as at a login.
    desktop.run("dbus-update-activation-environment", &["DISPLAY"]);
    desktop.run("gapplication", &["launch", ID]);
    assert_ne!(wait_for("the window", || desktop.active_window()).1, pid);
}

#[test]
#[ignore = "needs an installed copy"]
fn the_window_carries_the_application_id_on_wayland() {
    let mut desktop = Desktop::new();
    desktop.serve(
        "sh",
        &[
            "-c",
            "echo; exec weston --backend=headless-backend.so --socket=wayland",
        ],
    );
    wait_until("weston", || desktop.home().join("wayland").exists());

    let log = desktop.write("protocol.log", "");
    let mut game = desktop
        .command(installed("bin/spillway"))
        .envs([
            ("GDK_BACKEND", "wayland"),
            ("WAYLAND_DISPLAY", "wayland"),
            ("WAYLAND_DEBUG", "client"),
        ])
        .stderr(fs::File::create(&log).unwrap())
        .spawn()
        .unwrap();
    let read = || fs::read_to_string(&log).unwrap();
    wait_until("a frame", || read().contains(".attach(wl_buffer"));
    game.kill().unwrap();
    game.wait().unwrap();

    let log = read();
    let id = log
        .lines()
        .rfind(|line| line.contains(".set_app_id("))
        .unwrap();
    assert!(id.ends_with(&format!("(\"{ID}\")")), "{id}");
}
