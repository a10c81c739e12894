//! What each release has offered, which every later release must honour.
//!
//! The program wrote the records itself: never write them anew to make a test pass.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gtk::gio;
use serde_json::Value;
use spillway::internals::game::{Game, Record};
use tempfile::TempDir;

const ID: &str = "io.github.spillway_game.Spillway";
const RECORDS: [&str; 6] = [
    "arcade",
    "campaign",
    "classic",
    "daily-20261225",
    "daily-20270102",
    "daily-20270105",
];

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn pinned(name: &str, extension: &str) -> String {
    let path = format!("tests/formats/1/records/{name}.{extension}");
    fs::read_to_string(source(&path)).unwrap()
}

/// Runs the program in `home` with the words of `arguments`.
fn printed(home: &TempDir, arguments: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_spillway"))
        .env_clear()
        .env("HOME", home.path())
        .env("LANG", "C.UTF-8")
        .current_dir(home)
        .args(arguments.split_whitespace())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// `goal-missed` is a win, edited to have a goal that it misses. In `3/records/versus-hasty` and
/// `4/records/versus`, the players pressed keys without looking.
#[test]
fn each_record_of_each_format_scores_as_it_did() {
    let home = TempDir::new().unwrap();
    let listed = |folder: PathBuf| fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let files = listed(source("tests/formats")).flat_map(|format| listed(format.join("records")));
    let records = Vec::from_iter(files.filter(|path| path.extension().unwrap() == "json"));
    assert!(records.len() >= 27);
    for record in records {
        fs::copy(&record, home.path().join("game.json")).unwrap();
        let score = fs::read_to_string(record.with_extension("score")).unwrap();
        assert_eq!(printed(&home, "--score game.json"), score, "{record:?}");
    }
}

/// They are of format 1 of a challenge, and between them have every mode and every kind of move.
#[test]
fn each_challenge_scores_as_it_did() {
    let home = TempDir::new().unwrap();
    let files = fs::read_dir(source("tests/formats/5/challenges")).unwrap();
    let paths = files.map(|file| file.unwrap().path());
    let messages = Vec::from_iter(paths.filter(|path| path.extension().unwrap() == "txt"));
    assert!(messages.len() >= 10);
    for message in messages {
        fs::copy(&message, home.path().join("message")).unwrap();
        let score = fs::read_to_string(message.with_extension("score")).unwrap();
        assert_eq!(printed(&home, "--score message"), score, "{message:?}");
    }
}

#[test]
fn a_seed_deals_the_boards_and_pieces_that_it_did_with_two_seats() {
    let home = TempDir::new().unwrap();
    for mode in ["marathon", "together", "versus"] {
        let pinned = fs::read_to_string(source(&format!("tests/formats/2/records/{mode}.json")));
        let dealt = printed(
            &home,
            &format!("--autoplay --mode {mode} --seed 4 --player casual"),
        );
        let [pinned, dealt] = [pinned.unwrap(), dealt].map(|text| text.parse::<Value>().unwrap());
        let deal = |round: &Value| {
            let first = |key: &str| String::from_iter(round[key].as_str().unwrap().chars().take(8));
            (
                round["board"].clone(),
                first("pieces"),
                first("second_pieces"),
            )
        };
        let rounds =
            |record: &Value| Vec::from_iter(record["rounds"].as_array().unwrap().iter().map(deal));
        for (pinned, dealt) in rounds(&pinned).into_iter().zip(rounds(&dealt)) {
            assert_eq!(pinned, dealt, "{mode}");
        }
    }
}

#[test]
fn a_level_of_format_1_still_opens() {
    let home = TempDir::new().unwrap();
    fs::copy(
        source("tests/formats/2/format-1.spillway-level"),
        home.path().join("level"),
    )
    .unwrap();
    assert!(printed(&home, "--check level").contains(r#""obstacle":null"#));
}

#[test]
fn the_records_use_every_fixture() {
    let all = RECORDS.map(|name| pinned(name, "json").parse::<Value>().unwrap());
    let rounds = all
        .iter()
        .flat_map(|game| game["rounds"].as_array().unwrap());
    let has = |key: &str, symbol| {
        rounds
            .clone()
            .any(|round| round[key].to_string().contains(symbol))
    };
    for symbol in "#O═║╔╗╚╝╬⇑⇒⇓⇐RBPrbp".chars() {
        assert!(has("board", symbol), "{symbol}");
    }
    for symbol in "↑→↓←".chars() {
        assert!(has("pieces", symbol), "{symbol}");
    }
    for key in ["gap_rows", "gap_columns"] {
        assert!(rounds.clone().any(|round| round[key][0].is_u64()), "{key}");
    }
}

#[test]
fn each_seed_deals_and_plays_as_it_did() {
    let home = TempDir::new().unwrap();
    // Not the campaign, whose levels may be tuned and added to.
    for name in RECORDS.into_iter().filter(|name| *name != "campaign") {
        let then: Value = pinned(name, "json").parse().unwrap();
        let mode = then["mode"].as_str().unwrap();
        let seed = &then["seed"];
        let arguments = format!("--autoplay --mode {mode} --seed {seed}");
        let now: Value = printed(&home, &arguments).parse().unwrap();

        let [then, now] = [&then, &now].map(|game| game["rounds"].as_array().unwrap());
        for (number, (then, now)) in (1..).zip(then.iter().zip(now)) {
            for (key, value) in then.as_object().unwrap() {
                assert_eq!(&now[key], value, "{name}, round {number}, {key}");
            }
        }
        assert_eq!(now.len(), then.len(), "{name}");
    }
}

#[test]
fn every_option_is_still_listed() {
    let help = printed(&TempDir::new().unwrap(), "--help");
    let usage = help.lines().nth(1).unwrap();
    assert!(usage.ends_with(" [FILE]"), "{usage}");
    let listed: Vec<_> = help
        .lines()
        .flat_map(|line| line.trim_start().split("  ").next())
        .collect();
    for option in [
        "-h, --help",
        "--mode=MODE",
        "--seed=N",
        "--autoplay",
        "--score=FILE",
        "--version",
        // From 0.2.0.
        "--player=beginner|casual|best",
        "--pace=gentle|steady|brisk",
        "--level=N",
        "--check=FILE",
    ] {
        assert!(listed.contains(&option), "{option} is not in {help}");
    }
}

#[test]
fn the_options_of_0_2_0_keep_their_meaning_and_output() {
    let home = TempDir::new().unwrap();
    let arguments = "--autoplay --level 4 --seed 1 --pace gentle --player beginner";
    let record: Value = printed(&home, arguments).parse().unwrap();
    assert_eq!(
        [&record["mode"], &record["level"], &record["pace"]].map(Value::to_string),
        [r#""campaign""#, "4", r#""gentle""#]
    );

    let level = source("tests/formats/2/levels/4306324176149477.spillway-level");
    fs::copy(level, home.path().join("level")).unwrap();
    assert_eq!(
        printed(&home, "--check level"),
        "{\"obstacle\":null,\"tries\":20,\"wins\":20}\n"
    );
}

#[test]
fn every_setting_keeps_its_type_range_and_default() {
    let folder = TempDir::new().unwrap();
    let compiled = Command::new("glib-compile-schemas")
        .args(["--strict", "--targetdir"])
        .args([folder.path(), &source("data")])
        .status();
    assert!(compiled.unwrap().success());
    let schemas = gio::SettingsSchemaSource::from_directory(folder.path(), None, false).unwrap();
    let schema = schemas.lookup(ID, false).unwrap();
    assert_eq!(schema.path().unwrap(), "/io/github/spillway_game/Spillway/");

    let any_boolean = "('type', <@ab []>)";
    let any_string = "('type', <@as []>)";
    let speeds = "('enum', <['slow', 'normal', 'fast', 'very-fast']>)";
    let paces = "('enum', <['gentle', 'steady', 'brisk']>)";
    let players = "('enum', <['person', 'beginner', 'casual', 'best']>)";
    let any_map = "('type', <@aa{ss} []>)";
    for (name, kind, range, default) in [
        ("delay", "i", "('range', <(0, 120)>)", "30"),
        ("untimed", "b", any_boolean, "false"),
        ("flow-speed", "s", speeds, "'normal'"),
        ("queue-length", "i", "('range', <(1, 4)>)", "4"),
        ("sound", "b", any_boolean, "true"),
        ("has-played", "b", any_boolean, "false"),
        ("last-mode", "s", any_string, "'classic'"),
        ("window-width", "i", "('range', <(360, 16384)>)", "980"),
        ("window-height", "i", "('range', <(294, 16384)>)", "660"),
        ("window-maximized", "b", any_boolean, "false"),
        // From 0.2.0.
        ("pace", "s", paces, "'steady'"),
        ("second-player", "s", players, "'person'"),
        ("has-won", "b", any_boolean, "false"),
        ("volume", "i", "('range', <(0, 100)>)", "100"),
        ("mono", "b", any_boolean, "false"),
        ("keys", "a{ss}", any_map, "@a{ss} {}"),
        ("pad-buttons", "a{ss}", any_map, "@a{ss} {}"),
        ("repeat-guard", "i", "('range', <(100, 500)>)", "100"),
        ("scanning", "b", any_boolean, "false"),
        ("scan-interval", "i", "('range', <(300, 5000)>)", "1200"),
        // From 0.3.0.
        ("window-fullscreen", "b", any_boolean, "false"),
        ("briskest-pace-offered", "s", paces, "'gentle'"),
        ("left-keys", "a{ss}", any_map, "@a{ss} {}"),
        ("right-keys", "a{ss}", any_map, "@a{ss} {}"),
        ("seats", "a{ss}", any_map, "@a{ss} {}"),
    ] {
        assert!(schema.has_key(name), "{name}");
        let key = schema.key(name);
        assert_eq!(key.value_type().as_str(), kind, "{name}");
        assert_eq!(key.range().print(true), range, "{name}");
        assert_eq!(key.default_value().print(true), default, "{name}");
    }
}

/// The choices are the record's own, as a better built-in player may make others.
#[test]
fn a_seed_deals_the_run_that_it_did() {
    let pinned = fs::read_to_string(source("tests/formats/5/records/watershed.json")).unwrap();
    let record = Record::from_json(&pinned).unwrap();
    assert!(record.rounds.len() >= 12);
    for (number, round) in (1..).zip(&record.rounds) {
        let level = record
            .setup()
            .level_with(number, round.terms.loadout)
            .unwrap();
        assert_eq!(
            (&level.board, level.terms),
            (&round.board, round.terms),
            "{number}"
        );
    }
    let first = &Game::new(record.setup(), 0).record().rounds[0];
    assert_eq!(first.pieces, record.rounds[0].pieces);
}
