//! Scores, the saved game and replays.

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use serde_json::json;

use crate::support::process::Signal;
use crate::*;

const NAME: &str = "<b>&%s {name}";
const REPLAY: &str = "replays/41.json";

fn data(desktop: &Desktop, file: &str) -> PathBuf {
    desktop.home().join(".local/share/spillway").join(file)
}

fn saved_moves(desktop: &Desktop) -> usize {
    let saved = saved_game(desktop);
    saved
        .and_then(|game| game["rounds"][0]["moves"].as_array().map(Vec::len))
        .unwrap_or(0)
}

#[test]
fn every_way_of_quitting_keeps_the_game_to_the_millisecond() {
    let desktop = desktop_with(&["delay=120"]);
    let mut clocks = vec![0];
    let mut resumed = Instant::now();
    let mut app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    for (moves, way) in (1..).zip(["q", "ctrl+w", "TERM", "KILL"]) {
        let player = Player::new(&app, PlayBy::Click);
        player.place((moves, 7));
        let queue = player.queue();
        // Too short for the game to take any of it for a stall.
        desktop.xdo("sleep 0.2");
        match way {
            "KILL" => {
                wait_until("a save", || saved_moves(&desktop) == 4);
                drop(app);
            }
            "TERM" => {
                app.signal(Signal::TERM);
                app.see_exit();
            }
            keys => {
                app.keys(keys);
                app.see_exit();
            }
        }
        assert_eq!(saved_moves(&desktop), moves as usize);

        // The clock ran on from the last save, and only while the game was in play.
        let game = saved_game(&desktop).unwrap();
        let before = clocks[clocks.len() - 1];
        let clock = game["clock_ms"].as_u64().unwrap();
        let moved = game["rounds"][0]["moves"][moves as usize - 1]["at"]
            .as_u64()
            .unwrap();
        let earliest = if way == "KILL" { moved } else { moved + 200 };
        let latest = before + resumed.elapsed().as_millis() as u64;
        assert!(moved > before, "{way}: a move at {moved}, after {before}");
        assert!(
            (earliest..=latest).contains(&clock),
            "{way}: {clock} is not in {earliest}..={latest}"
        );
        clocks.push(clock);

        let saved = fs::read(data(&desktop, "saves/arcade.json")).unwrap();
        app = App::start(&desktop, "");
        continue_game(&app);
        assert_eq!(
            app.figure("Water in") as u64,
            (120_000 - clock).div_ceil(1000)
        );
        assert_eq!(
            fs::read(data(&desktop, "saves/arcade.json")).unwrap(),
            saved
        );
        resumed = Instant::now();
        app.keys("Return");
        assert_eq!(Player::new(&app, PlayBy::Click).queue(), queue);
    }
    drop(app);
    assert!(
        clocks.iter().any(|clock| clock % 50 != 0),
        "rounded: {clocks:?}"
    );

    let app = App::start(&desktop, "--mode arcade");
    // The four pieces count against it, as they would if it were ended.
    app.see_dialog("You have a game in progress: Arcade, level 1, score −400.");
    app.close_dialog("Escape", "Start a New Game?");
    app.see_focus_on("Continue");
    assert_eq!(saved_moves(&desktop), 4);
}

#[test]
fn a_score_is_kept_before_it_is_named_and_the_name_however_the_game_is_left() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space f");
    app.see_focus_on("Your Name");
    let entries = || read_json(&data(&desktop, "scores.json")).unwrap()["entries"].clone();
    wait_until("the save to go", || {
        !data(&desktop, "saves/arcade.json").exists() && data(&desktop, "scores.json").exists()
    });
    assert_eq!(entries()[0]["score"], 200);

    desktop.run("xdotool", &["type", &format!("qpf{NAME}")]);

    app.keys("ctrl+q");
    app.see_exit();

    let app = App::start(&desktop, "");
    assert!(app.find("Continue").is_none());
    app.see("Best: 200");
    app.keys("ctrl+n");
    app.see_focus_on("Column ");
    app.keys("space F10");
    app.see("End Game");
    app.open_dialog("e", "End the Game?");
    app.close_dialog("alt+e", "End the Game?");
    app.see_focus_on("Play Again");

    open_high_scores(&app);
    app.see(&format!("Place 1, qpf{NAME}, score 200"));
    app.tab_to("Place 1,");
    app.keys("Return");
    app.see("Play These Pieces");
    app.see("Score: 200");
}

#[test]
fn a_replay_can_be_sought_and_leaves_the_saved_game_alone() {
    let desktop = Desktop::new();
    let saved = released("1/saved-game.json");
    let path = desktop.write(SAVED_GAME, &saved);
    desktop.write(REPLAY, released("1/replays/41.json"));
    let app = App::start(&desktop, REPLAY);
    app.see("Game Over");
    app.see_focus_on("Watch Again");
    // Paused, or the start would be gone before it could be read.
    app.keys("Tab Tab Home p Home");
    app.see("Score: 0");
    app.see("Column 1, row 1, empty");
    app.keys("End");
    app.see("Score: 300");

    app.click("Play These Pieces");
    app.see_dialog("Start a New Game?");
    assert_eq!(fs::read_to_string(&path).unwrap(), saved);
    app.close_dialog("alt+n", "Start a New Game?");
    app.see("Queue: cross; straight, up and down; bend, right and up;");

    app.see_focus_on(FIRST_CELL);
}

#[test]
fn a_finished_game_is_exported_and_opened_again() {
    let desktop = untimed_desktop();
    let path = desktop.home().join("exported.json");
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space f");
    app.see_focus_on("Your Name");
    app.keys("Return");
    app.see_focus_on("Play Again");
    app.choose_file("ctrl+s", &path);
    let record = support::wait_for("the export", || read_json(&path));
    assert_eq!(record["seed"], 1);
    assert_eq!(record["rounds"][0]["moves"][0]["place"], json!([3, 2]));
    assert!(record["date"].is_string());
    app.see("Replay exported to exported.json");
    drop(app);

    let app = App::start(&desktop, "");
    app.see_focus_on("Play");
    app.choose_file("ctrl+o", &path);
    app.see("Play These Pieces");
    app.see("Column 4, row 3, cross");
    app.see("Score: 200");
}

#[test]
fn a_bad_file_is_refused_with_its_name_and_cause() {
    let mut desktop = Desktop::new();
    // As in the Flatpak, where a file that is not found is most likely outside the sandbox.
    desktop.set_env("FLATPAK_ID", support::app::ID);
    let no_source = released("1/replays/41.json").replace(".v.", "...");
    desktop.write("<b>.json", no_source);
    desktop.write("portal/a.spillway-level", "name Ditch\nneeds three\n");
    let app = App::start(&desktop, "");
    for (file, heading, message) in [
        (
            "<b>.json",
            "the Replay",
            "<b>.json: Round 1: The board has no source",
        ),
        (
            "portal/a.spillway-level",
            "the Level",
            "a.spillway-level: Line 2: A whole number",
        ),
        (
            "/dev/zero",
            "This",
            "zero: The file is larger than the limit",
        ),
        (
            "b.spillway-level",
            "the Level",
            "b.spillway-level: The Flatpak sandbox hides",
        ),
    ] {
        app.launch_again(file);
        app.see_dialog(message);
        app.see(&format!("Cannot Open {heading}"));
        app.close_dialog("Escape", message);
    }
}

#[test]
fn a_damaged_file_is_named_until_it_is_mended_and_then_has_a_copy_to_take_its_place() {
    let desktop = Desktop::new();
    let file = desktop.write(".local/share/spillway/scores.json", "{");
    App::start(&desktop, "").see(&format!("{} is damaged, and nothing", file.display()));
    fs::write(&file, released("1/scores.json")).unwrap();
    let app = App::start(&desktop, "");
    open_high_scores(&app);
    app.see("Place 1, 花子");
    drop(app);

    fs::write(&file, "").unwrap();
    App::start(&desktop, "").see("“scores.json” was damaged");
    let app = App::start(&desktop, "");
    open_high_scores(&app);
    app.see("Place 1, 花子");
    assert!(app.find("“scores.json”").is_none());
    assert_eq!(
        fs::read(data(&desktop, "scores.json.damaged-1")).unwrap(),
        b""
    );
}

#[test]
fn play_goes_on_when_nothing_can_be_written() {
    let mut desktop = untimed_desktop();
    // Unlike a read-only folder, this stops root too.
    desktop.set_env("XDG_DATA_HOME", "/proc/self/data");
    desktop.set_env("XDG_CACHE_HOME", "/proc/self/cache");
    desktop.set_env("MESA_SHADER_CACHE_DISABLE", "true");
    let temporary = desktop.home().join(".config");
    desktop.set_env("TMPDIR", temporary);
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space p");
    app.see("Games and scores cannot be saved");
    app.see_no("Games and scores");
    app.keys("p f");
    app.see_focus_on("Your Name");
    assert!(app.find("Games and scores").is_none(), "it is told twice");
    assert_eq!(app.figure("Score"), 200);
}

#[test]
fn opening_the_daily_board_leaves_an_arcade_game_to_continue_from_its_card() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space alt+Home");
    app.see("Continue: Level 1 · Score: 0");
    app.tab_to("Daily");
    app.keys("Return");
    app.see_focus_on("Play");
    app.keys("Return");
    app.see_focus_on("Column ");
    app.keys("space alt+Home");
    app.see_focus_on("Daily");
    assert!(app.see("Continue").description().contains("Daily"));
    app.tab_to("Arcade");
    app.keys("Return");
    app.see_focus_on("Resume");
    app.keys("Return");
    app.see("Column 4, row 3, cross");
}

#[test]
fn with_the_lock_held_play_goes_on_and_quitting_says_what_was_not_saved() {
    let desktop = untimed_desktop();
    let lock = fs::File::open(desktop.write(".local/share/spillway/lock", "")).unwrap();
    lock.lock().unwrap();
    let app = App::start(&desktop, ARCADE);
    let player = Player::new(&app, PlayBy::Click);
    for column in 1..=5 {
        player.place((column, 7));
        app.keys("p");
        if column == 1 {
            app.see("Games and scores cannot be saved");
        }
        app.see_focus_on("Resume");
        app.keys("p");
        app.see_focus_on("Column ");
    }
    app.keys("q");
    let complaint = app.see_exit_with_complaint();
    assert!(
        complaint.starts_with("spillway: Not saved: Arcade game in progress."),
        "{complaint}"
    );
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
}

#[test]
fn preferences_reset_the_campaign_after_a_question() {
    let desktop = Desktop::new();
    desktop.write(
        ".local/share/spillway/progress.json",
        released("1/progress.json"),
    );
    let app = App::start(&desktop, "");
    app.see("4 of 108 stars");
    app.open_dialog("ctrl+comma", "Flow Speed");
    app.tab_to("Reset the Campaign");
    app.change_dialog(|| app.keys("Return"));
    app.see("Reset the Campaign?");
    app.change_dialog(|| app.keys("Escape"));
    app.see_no("Reset the Campaign?");
    app.see_focus_on("Reset the Campaign");
    app.change_dialog(|| app.keys("Return"));
    app.see("Reset the Campaign?");
    app.close_dialog("alt+r", "Flow Speed");
    app.see("The campaign has been reset");
    app.see_no("4 of 108 stars");
    let is_copy = |entry: fs::DirEntry| {
        entry
            .file_name()
            .to_string_lossy()
            .starts_with("progress-2")
    };
    wait_until("the dated copy", || {
        fs::read_dir(data(&desktop, ""))
            .unwrap()
            .flatten()
            .any(is_copy)
    });
}
