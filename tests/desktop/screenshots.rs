//! Takes the pictures for the metainfo and the README. `build-aux/screenshots` runs it.
//!
//! The built-in player plays the games, and the window takes them up as saved games.

mod support;

use serde_json::{Value, json};
use support::app::{App, binary};
use support::desktop::Desktop;
use support::records::autoplay;

const DATA: &str = ".local/share/spillway";

fn main() {
    let desktop = styled_desktop("prefer-light", 17);
    save_game(&desktop, "campaign", 18, 19.0);
    capture(&resume(&desktop), "campaign");

    let desktop = styled_desktop("prefer-dark", 8);
    save_game(&desktop, "arcade", 6, 14.2);
    capture(&resume(&desktop), "arcade");

    let desktop = styled_desktop("prefer-light", 8);
    save_game(&desktop, "watershed", 7, 1.0);
    capture(&resume(&desktop), "watershed");

    // A desktop of its own, or Continue would take up the Arcade game.
    let desktop = styled_desktop("prefer-light", 8);
    save_game(&desktop, "campaign", 9, 0.9);
    let app = resume(&desktop);
    app.keys("f");
    app.see_focus_on("Next Level");
    desktop.xdo("sleep 3");
    capture(&app, "tally");
    app.keys("alt+Home");
    app.see("Classic");
    capture(&app, "start");

    let desktop = styled_desktop("prefer-light", 14);
    let app = App::start(&desktop, "");
    app.act("play-puzzle(uint32 17)");
    for joined in 1..=3 {
        app.see_focus_on("Column ");
        app.keys("h");
        app.see(&format!("Join every piece: {joined} of"));
    }
    app.keys("ctrl+z e");
    capture(&app, "puzzle");
    app.keys("alt+Home");
    app.see("Classic");
    app.act("open-mode::campaign");
    app.see_focus_on("Level 15.");
    app.point((300, 20), "");
    capture(&app, "map");
}

/// A desktop on which the first `levels_won` levels of the campaign are won.
fn styled_desktop(scheme: &str, levels_won: u64) -> Desktop {
    let mut desktop = Desktop::new();
    desktop.use_locale("en_US", "en");
    desktop.set_env("ADW_DEBUG_COLOR_SCHEME", scheme);
    desktop.prefer(&["has-played=true"]);
    desktop.write(
        ".config/gtk-4.0/settings.ini",
        "[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n",
    );

    let record = autoplay(&desktop, "--mode campaign --seed 3");
    desktop.write("campaign.json", record.to_string());
    let outcome = desktop.run(binary().to_str().unwrap(), &["--score", "campaign.json"]);
    let outcome: Value = outcome.parse().unwrap();
    let levels: serde_json::Map<_, _> = (1..=levels_won)
        .zip(outcome["rounds"].as_array().unwrap())
        .map(|(level, round)| {
            (
                level.to_string(),
                json!({"won": true, "score": round["score"], "hinted": false}),
            )
        })
        .collect();
    let progress = json!({
        "format": 1,
        "timed": {"levels": levels, "days": {}},
        "relaxed": {"levels": {}, "days": {}},
    });
    desktop.write(&format!("{DATA}/progress.json"), progress.to_string());
    desktop
}

/// Saves the built-in player's game, without its fast flow, `tiles` tile times into `level`.
fn save_game(desktop: &Desktop, mode: &str, level: usize, tiles: f64) {
    let mut record = autoplay(desktop, &format!("--mode {mode} --seed 3"));
    let rounds = record["rounds"].as_array_mut().unwrap();
    rounds.truncate(level);
    let round = rounds.last_mut().unwrap();

    let [delay, tile] = ["delay_ms", "tile_ms"].map(|key| round[key].as_f64().unwrap());
    let clock = (delay + tiles * tile) as u64;
    let is_laid = |made: &Value| made["place"].is_array() && made["at"].as_u64().unwrap() <= clock;
    round["moves"].as_array_mut().unwrap().retain(is_laid);
    if mode == "campaign" {
        rounds.drain(..level - 1);
        record["level"] = level.into();
    }
    record["clock_ms"] = clock.into();
    record["id"] = level.into();
    desktop.write(&format!("{DATA}/saved-game.json"), record.to_string());
}

fn resume(desktop: &Desktop) -> App<'_> {
    let app = App::start(desktop, "");
    app.see_focus_on("Continue");
    app.keys("Return");
    app.see_focus_on("Resume");
    app.keys("Return");
    app.see("Column 1, row 1");
    // Pointing at the frame puts the cursor away.
    app.point((300, 60), "sleep 0.1 mousemove_relative 2 0");
    app
}

/// Saves the window with the round corners and shadow that a compositor would give it.
fn capture(app: &App, name: &str) {
    let path = format!("{}/data/screenshots/{name}.png", env!("CARGO_MANIFEST_DIR"));
    app.desktop.xdo("sleep 0.5");
    app.desktop.run("import", &["-window", &app.window, &path]);
    #[rustfmt::skip]
    app.desktop.run("convert", &[
        &path, "-shave", "5x5", "+repage",
        "(", "+clone", "-fill", "black", "-colorize", "100", "-fill", "white",
        "-draw", "roundrectangle 0,0 969,649 12,12", ")",
        "-alpha", "off", "-compose", "CopyOpacity", "-composite", "-compose", "Over",
        "(", "+clone", "-background", "black", "-shadow", "40x6+0+2", ")",
        "+swap", "-background", "none", "-layers", "merge", "+repage",
        "-depth", "8", "-strip", &path,
    ]);
}
