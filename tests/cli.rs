//! The commands that need no display.

use std::ffi::OsStr;
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::ffi::OsStrExt;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

fn spillway(arguments: &[&str]) -> Output {
    let home = TempDir::new().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_spillway"));
    command
        .env_clear()
        .env("HOME", home.path())
        .env("LANG", "C.UTF-8");
    command.args(arguments).output().unwrap()
}

fn printed(arguments: &[&str]) -> String {
    let output = spillway(arguments);
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// The one line that a refused command prints.
fn refusal(arguments: &[&str]) -> String {
    let output = spillway(arguments);
    assert_eq!((output.status.code(), &*output.stdout), (Some(1), &b""[..]));
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(message.lines().count(), 1, "{message}");
    message.trim_end().to_owned()
}

#[test]
fn help_and_version_need_no_display() {
    assert!(printed(&["--help"]).contains("--score=FILE"));
    assert_eq!(
        printed(&["--version"]),
        concat!("spillway ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn bad_options_are_named() {
    assert!(refusal(&["--mode", "zen"]).contains("no mode “zen”"));
    assert!(refusal(&["--mode", "arcade", "--seed", "-1"]).contains("seed “-1”"));
    assert!(refusal(&["one.json", "two.json"]).contains("one file"));
    assert!(refusal(&["--score", "/dev/zero"]).contains("larger than the limit of 4.0"));
    assert!(refusal(&["--fly"]).contains("--fly"));
}

#[test]
fn with_no_display_it_says_so_and_leaves_no_file_behind() {
    let home = TempDir::new().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_spillway"))
        .env_clear()
        .envs(["HOME", "TMPDIR", "XDG_RUNTIME_DIR"].map(|name| (name, home.path())))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("open display"));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn each_worked_game_gives_its_result() {
    let files: Vec<_> = fs::read_dir("tests/records").unwrap().collect();
    assert!(files.len() >= 3);
    for file in files {
        let path = file.unwrap().path();
        let record: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        let result: Value = printed(&["--score", path.to_str().unwrap()])
            .parse()
            .unwrap();
        assert_eq!(result, record["expect"], "{path:?}");
    }
}

#[test]
fn autoplay_prints_the_same_record_each_time_and_it_can_be_scored() {
    let arguments = ["--autoplay", "--mode", "daily", "--seed", "20270101"];
    let record = printed(&arguments);
    assert_eq!(printed(&arguments), record);

    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, record).unwrap();
    let result: Value = printed(&["--score", file.path().to_str().unwrap()])
        .parse()
        .unwrap();
    assert_eq!(result["rounds"][0]["passed"], true);
}

#[test]
fn a_bad_record_is_refused_with_its_file_place_and_cause() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.json");
    let path = path.to_str().unwrap();
    assert_eq!(
        refusal(&["--score", path]),
        format!("spillway: {path}: No such file or directory")
    );

    let good = fs::read_to_string("tests/records/arcade-loop.json").unwrap();
    for (text, message) in [
        (
            good.replace("900", "1"),
            "Round 1, move 4: Time runs backwards",
        ),
        (
            good.replace("arcade", "a\\nb"),
            "Key “mode”: Unknown mode “a\\nb”",
        ),
        (
            good[..16].to_owned(),
            "Line 2, column 14: The file is cut short",
        ),
    ] {
        fs::write(path, text).unwrap();
        assert_eq!(
            refusal(&["--score", path]),
            format!("spillway: {path}: {message}")
        );
    }
}

#[test]
fn a_record_can_be_named_in_any_encoding_by_its_address_or_as_standard_input() {
    let folder = TempDir::new().unwrap();
    let record = "tests/records/arcade-loop.json";
    let expected = printed(&["--score", record]);
    let latin_1 = OsStr::from_bytes(b"caf\xe9.json");
    fs::copy(record, folder.path().join(latin_1)).unwrap();
    let address = format!("file://{}/caf%E9.json", folder.path().display());
    let run = |arguments: &[&OsStr]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spillway"));
        command
            .env_clear()
            .env("HOME", folder.path())
            .current_dir(&folder);
        command
            .stdin(fs::File::open(record).unwrap())
            .args(arguments)
            .output()
            .unwrap()
    };
    for name in [latin_1, address.as_ref(), "-".as_ref()] {
        assert_eq!(
            run(&["--score".as_ref(), name]).stdout,
            expected.as_bytes(),
            "{name:?}"
        );
    }
    for option in ["--mode", "--seed"] {
        let output = run(&[option.as_ref(), latin_1]);
        assert_eq!(
            (
                output.status.code(),
                output.stderr.split(|byte| *byte == b'\n').count()
            ),
            (Some(1), 2)
        );
    }
}

#[test]
fn autoplay_takes_a_player_a_pace_and_one_level() {
    let play = |player, pace| -> Value {
        printed(&[
            "--autoplay",
            "--seed",
            "1",
            "--level",
            "7",
            "--player",
            player,
            "--pace",
            pace,
        ])
        .parse()
        .unwrap()
    };
    let casual = play("casual", "steady");
    let best = play("best", "brisk");
    let round = |record: &Value| {
        let [round] = &record["rounds"].as_array().unwrap()[..] else {
            panic!("not one level");
        };
        [&round["moves"][0]["at"], &round["tile_ms"]].map(|number| number.as_u64().unwrap())
    };
    assert_eq!(
        (round(&casual)[0], round(&best)[0], casual["level"].as_u64()),
        (3000, 0, Some(7))
    );
    assert_eq!(round(&casual)[1], 2 * round(&best)[1]);
    assert!(refusal(&["--autoplay", "--level", "37"]).contains("1–36"));
    assert!(refusal(&["--autoplay", "--player", "ace"]).contains("beginner, casual, best"));
    assert!(refusal(&["--pace", "gentle"]).contains("goes with --autoplay"));
    for clash in [
        "--score a --check b",
        "--score a --autoplay",
        "--check a --pace gentle",
        "--check a --mode classic",
        "--autoplay --size large --level 3",
    ] {
        let message = refusal(&Vec::from_iter(clash.split(' ')));
        assert!(message.contains("does not go with"), "{clash}: {message}");
    }
}

#[test]
fn check_counts_the_wins_and_names_the_line_of_a_fault() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("level");
    let arguments = ["--check", path.to_str().unwrap()];
    let level = "needs 2\ndelay 20 s\ntile 2 s\n+---+\n|>..|\n|...|\n|...|\n+---+\n";
    for (text, wins) in [(level.to_owned(), 20), (level.replace(">.", ">#"), 0)] {
        let utf_16 = Vec::from_iter(
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes),
        );
        fs::write(&path, utf_16).unwrap();
        let report: Value = serde_json::from_str(&printed(&arguments)).unwrap();
        assert_eq!(
            (&report["wins"], &report["tries"]),
            (&wins.into(), &20.into())
        );
    }
    fs::write(&path, format!("{level}\n{}", level.replace(">.", ">#"))).unwrap();
    let wins = |line: &str| line.parse::<Value>().unwrap()["wins"].as_u64().unwrap();
    assert_eq!(
        Vec::from_iter(printed(&arguments).lines().map(wins)),
        [20, 0]
    );
    fs::write(&path, level.repeat(201)).unwrap();
    assert!(refusal(&arguments).contains("over the limit of 200"));
    fs::write(&path, level.replace("2 s", "soon")).unwrap();
    assert!(refusal(&arguments).contains("Line 3: A time is needed"));
}

#[test]
fn check_counts_a_puzzles_solutions_up_to_two_or_says_that_it_does_not_know() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("puzzles");
    let puzzle = |pieces: &str, rows: &[&str]| {
        let edge = format!("+{}+\n", "-".repeat(rows[0].len()));
        let rows = String::from_iter(rows.iter().map(|row| format!("|{row}|\n")));
        format!("format 2\npieces {pieces}\n{edge}{rows}{edge}\n")
    };
    let small = [">..O", "....", "...."];
    let set = [
        puzzle("─│", &small),
        puzzle("──", &small),
        puzzle("─┼", &small),
        include_str!("puzzles/too-large.spillway-level").to_owned(),
    ];
    fs::write(&path, set.concat()).unwrap();
    let check = ["--check", path.to_str().unwrap()];
    let lines = ["0", "1", "2", "null"]
        .map(|count| format!("{{\"obstacle\":null,\"solutions\":{count}}}\n"));
    assert_eq!(printed(&check), lines.concat());

    fs::write(&path, puzzle(&"─".repeat(41), &small)).unwrap();
    assert!(
        refusal(&check).ends_with("Line 2: The number of pieces in a puzzle must be from 1 to 40")
    );
}

#[test]
fn the_built_in_player_solves_a_named_or_a_dealt_puzzle() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("record");
    for options in ["--mode puzzle --level 36", "--size small --seed 7"] {
        let arguments = Vec::from_iter(["--autoplay"].into_iter().chain(options.split(' ')));
        fs::write(&path, printed(&arguments)).unwrap();
        assert!(printed(&["--score", path.to_str().unwrap()]).contains(r#""passed":true"#));
    }
    assert!(refusal(&["--size", "huge"]).contains("small, medium, large"));
    assert!(refusal(&["--size", "small", "--mode", "arcade"]).contains("goes with puzzles"));
}

#[test]
fn check_prints_each_line_before_it_takes_up_the_next_level() {
    let folder = TempDir::new().unwrap();
    let easy = "needs 1\ndelay 9 s\ntile 1 s\n+---+\n|>═.|\n|...|\n|...|\n+---+\n\n";
    let open_row = format!("|{}|\n", ".".repeat(16));
    let edge = format!("+{}+\n", "-".repeat(16));
    let board = open_row.replacen('.', ">", 1) + &open_row.repeat(11);
    let slow = format!("needs 150\ndelay 600 s\ntile 24 s\n{edge}{board}{edge}\n");
    let file = folder.path().join("set");
    fs::write(&file, easy.to_owned() + &slow.repeat(199)).unwrap();

    let mut command = Command::new(env!("CARGO_BIN_EXE_spillway"));
    command.arg("--check").arg(file).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let first = lines.next().unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.contains(r#""wins":20"#), "{first}");
    assert!(lines.count() < 199);
}

#[test]
fn a_run_is_played_at_a_grade_and_scored_and_a_false_choice_is_refused() {
    let text = printed(&[
        "--autoplay",
        "--mode",
        "watershed",
        "--seed",
        "3",
        "--grade",
        "2",
    ]);
    let mut record: Value = text.parse().unwrap();
    assert_eq!([&record["grade"], &record["pool"]], [2, 4]);
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("run.json");
    let arguments = ["--score", file.to_str().unwrap()];
    fs::write(&file, &text).unwrap();
    let outcome: Value = printed(&arguments).parse().unwrap();
    assert_eq!(outcome["rounds"][11]["passed"], true);

    record["rounds"][1]["choice"] = "laser".into();
    fs::write(&file, record.to_string()).unwrap();
    assert!(refusal(&arguments).ends_with("Unknown upgrade “laser”"));
    assert!(refusal(&["--autoplay", "--grade", "7"]).ends_with("1–6"));
    assert!(refusal(&["--autoplay", "--mode", "arcade", "--grade", "1"]).contains("Watershed"));
}
