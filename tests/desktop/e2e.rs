//! The real program in a real window, on a private desktop.

mod support;

mod accessibility;
mod campaign;
mod challenges;
mod controls;
mod feel;
mod gamepad;
mod input;
mod languages;
mod learning;
mod pages;
mod pausing;
mod play_screen;
mod playing;
mod puzzles;
mod released;
mod renderers;
mod saving;
mod seats;
mod slips;
mod sound;
mod style;
mod touch;
mod watershed;
mod wayland;
mod window;
mod workshop;

use std::fs;
use std::path::Path;

use serde_json::Value;
use support::app::App;
use support::desktop::Desktop;
use support::player::{PlayBy, Player};
use support::wait_until;

/// The source is at column 4, row 2, facing down. The deal begins ┼ │ └ ─ ┐ ┘ ┌.
const ARCADE: &str = "--mode arcade --seed 1";
const FIRST_CELL: &str = "Column 4, row 3,";
const SAVED_GAME: &str = ".local/share/spillway/saves/arcade.json";

fn desktop_with(settings: &[&str]) -> Desktop {
    let desktop = Desktop::new();
    desktop.prefer(settings);
    desktop
}

fn untimed_desktop() -> Desktop {
    desktop_with(&["untimed=true"])
}

/// The text of a file in `tests/formats`, which a release wrote. The program only ever gets a copy.
fn released(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// A record of a campaign level, on a board that fast flow alone wins.
fn level_won_by_fast_flow(level: u32) -> String {
    let record = serde_json::json!({
        "format": 1, "mode": "campaign", "level": level, "seed": 1, "queue_length": 4,
        "rounds": [{"board": [">═.", "..."], "needs": 1, "delay_ms": null, "tile_ms": 1000, "pieces": "─", "moves": []}],
    });
    record.to_string()
}

fn read_json(path: &Path) -> Option<Value> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

fn saved_game(desktop: &Desktop) -> Option<Value> {
    read_json(&desktop.home().join(SAVED_GAME))
}

/// Opens the Records page, and goes to its high scores.
fn open_high_scores(app: &App) {
    app.keys("ctrl+h");
    app.see("Overview");
    app.tab_to("High Scores");
    app.keys("space");
}

/// Opens Preferences, chooses a pace, and leaves the dialog open.
fn choose_pace(app: &App, pace: &str) {
    app.open_dialog("ctrl+comma", "Flow Speed");
    app.tab_to(pace);
    app.keys("space");
}

/// Goes from the start page to the saved game, which waits paused.
fn continue_game(app: &App) {
    app.see_focus_on("Continue");
    app.keys("Return");
    app.see_focus_on("Resume");
}
