//! Storage under the faults that it must survive.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{self, Child, Stdio};
use std::time::Duration;

use proptest::prelude::*;
use tempfile::TempDir;

use super::folder::Document;
use super::*;
use crate::game::tests::{any_game, new_game, seeded};
use crate::game::{Command, Day, FlowSpeed, Game, Mode, Pos, Settings, Setup};

const DATE: &str = "2026-01-02T03:04:05+01";
/// Tells a test that it is one of its own child processes, and which folder to work in.
const CHILD_FOLDER: &str = "SPILLWAY_TEST_FOLDER";

fn visit(home: &TempDir) -> Folder {
    Folder::new(home.path().to_owned())
}

fn setup(index: usize) -> Setup {
    let settings = Settings {
        speed: FlowSpeed::ALL[index % 4],
        ..Settings::DEFAULT
    };
    Setup {
        settings,
        ..new_game(Mode::Classic, 1).setup()
    }
}

/// A Classic game that has lost 75 points `replacements` times.
fn begun(setup: Setup, id: u64, replacements: usize) -> Game {
    let mut game = Game::new(setup, id);
    (0..=replacements).for_each(|_| game.apply(Command::Place(Pos::new(4, 3)), &mut Vec::new()));
    game
}

fn finished(setup: Setup, id: u64, replacements: usize) -> Game {
    let mut game = begun(setup, id, replacements);
    game.give_up(&mut Vec::new());
    game
}

fn run_as_child(test: &str, home: &TempDir) -> Child {
    let mut command = process::Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", &format!("storage::tests::{test}"), "--nocapture"]);
    command
        .env(CHILD_FOLDER, home.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with("ready")));
    child
}

fn folder_of_child() -> Option<Folder> {
    let folder = Folder::new(std::env::var_os(CHILD_FOLDER)?.into());
    println!("ready");
    Some(folder)
}

#[test]
fn a_table_keeps_its_ten_best_with_their_records() {
    let home = TempDir::new().unwrap();
    for (id, replacements) in (0..).zip([5, 11, 0, 3, 9, 1, 3, 7, 2, 8, 6, 12]) {
        visit(&home)
            .finish_game(&finished(setup(0), id, replacements), DATE)
            .unwrap();
    }
    let scores = visit(&home).scores();
    let entries: Vec<_> = scores.entries(Table::of(setup(0))).collect();
    let ids: Vec<_> = entries.iter().map(|entry| entry.id).collect();
    assert_eq!(ids, [2, 5, 8, 3, 6, 0, 10, 7, 9, 4]);
    for entry in entries {
        assert_eq!(
            visit(&home).replay(entry.id).unwrap().outcome().score,
            entry.score
        );
    }
    assert_eq!(
        fs::read_dir(home.path().join("replays")).unwrap().count(),
        10
    );
}

#[test]
fn games_with_an_advantage_are_kept_apart() {
    let league = |delay_ms, chosen_seed| {
        let settings = Settings {
            delay_ms,
            ..Settings::DEFAULT
        };
        Table::new(Mode::Arcade, settings, chosen_seed).league
    };
    assert_eq!(league(Some(0), false), League::Standard);
    assert_eq!(league(Some(30_000), false), League::Standard);
    assert_eq!(league(Some(31_000), false), League::Custom);
    assert_eq!(league(Some(30_000), true), League::Custom);
    assert_eq!(league(None, true), League::Untimed);
}

#[test]
fn a_finished_game_is_neither_resumed_nor_scored_again() {
    let home = TempDir::new().unwrap();
    visit(&home).save_game(begun(setup(0), 7, 0));
    visit(&home).finish_game(&finished(setup(0), 7, 3), DATE);
    assert!(!home.path().join(Game::FILE).exists());

    // As if a crash had left the file, or another copy still had the game open.
    visit(&home).save_game(begun(setup(0), 7, 0));
    assert_eq!(visit(&home).saved_game(), None);
    let scores = visit(&home)
        .finish_game(&finished(setup(0), 7, 0), DATE)
        .unwrap();
    assert_eq!(scores.best(Table::of(setup(0))), Some(-225));
}

#[test]
fn twenty_processes_adding_scores_at_once_lose_none() {
    if let Some(mut folder) = folder_of_child() {
        let mut index = [0];
        std::io::stdin().read_exact(&mut index).unwrap();
        let game = finished(setup(index[0].into()), index[0].into(), 0);
        assert!(
            folder.finish_game(&game, DATE).is_some(),
            "{:?}",
            folder.warnings
        );
        return;
    }
    let home = TempDir::new().unwrap();
    let test = "twenty_processes_adding_scores_at_once_lose_none";
    let mut children: Vec<_> = (0..20).map(|_| run_as_child(test, &home)).collect();
    for (index, child) in (0..).zip(&mut children) {
        std::io::Write::write_all(child.stdin.as_mut().unwrap(), &[index]).unwrap();
    }
    for child in children {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    let scores = visit(&home).scores();
    assert_eq!((0..20).filter(|id| scores.entry(*id).is_some()).count(), 20);
}

#[test]
fn two_hundred_kills_during_writes_leave_the_old_file_or_the_new() {
    let games = [begun(setup(0), 1, 1), begun(setup(0), 2, 100)];
    let names = ["A".to_owned(), "B".repeat(50_000)];
    if let Some(mut folder) = folder_of_child() {
        let turn = std::io::stdin().lock().bytes().next().unwrap().unwrap();
        for turn in (usize::from(turn)..100_000).map(|turn| turn % 2) {
            folder.save_game(games[turn].clone());
            println!("saved");
            folder.name_score(9, &names[turn]);
        }
        return;
    }
    let home = TempDir::new().unwrap();
    visit(&home).finish_game(&finished(setup(0), 9, 0), DATE);
    visit(&home).name_score(9, &names[0]);
    visit(&home).save_game(games[0].clone());

    for kill in 0..200 {
        let test = "two_hundred_kills_during_writes_leave_the_old_file_or_the_new";
        let mut child = run_as_child(test, &home);
        std::io::Write::write_all(child.stdin.as_mut().unwrap(), &[kill as u8 % 2]).unwrap();
        // The wait starts once the child is writing, however slow the disk is.
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "saved"));
        std::thread::sleep(Duration::from_micros(kill * 113));
        child.kill().unwrap();
        child.wait().unwrap();

        let mut folder = visit(&home);
        let (game, scores) = (folder.saved_game().unwrap(), folder.scores());
        assert!(games.contains(&game) && names.contains(&scores.entry(9).unwrap().name));
        assert!(folder.warnings.is_empty(), "{:?}", folder.warnings);
    }
}

/// The files that format 1 stored. Every later release must read them.
const RELEASED: [(&str, &str); 3] = [
    (
        "saved-game.json",
        include_str!("../../tests/formats/1/saved-game.json"),
    ),
    (
        "scores.json",
        include_str!("../../tests/formats/1/scores.json"),
    ),
    (
        "progress.json",
        include_str!("../../tests/formats/1/progress.json"),
    ),
];

fn load_all(folder: &mut Folder) {
    folder.saved_game();
    folder.scores();
    folder.progress();
}

#[test]
fn files_of_format_1_open_whole() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("replays")).unwrap();
    for file in [
        "saved-game.json",
        "scores.json",
        "progress.json",
        "replays/41.json",
    ] {
        fs::copy(
            Path::new("tests/formats/1").join(file),
            home.path().join(file),
        )
        .unwrap();
    }
    let mut folder = visit(&home);
    let game = folder.saved_game().unwrap();
    assert_eq!(
        (game.round().clock(), game.score(), game.scene().placed),
        (34_567, 100, 3)
    );
    assert_eq!(
        game.scene()
            .queue
            .iter()
            .map(|piece| piece.symbol())
            .collect::<String>(),
        "─┐┘┌"
    );

    let scores = folder.scores();
    let entry = scores.entry(41).unwrap();
    assert_eq!(
        (&*entry.name, entry.score, entry.table().league),
        ("花子 <b>&%s", 300, League::Untimed)
    );
    assert_eq!(folder.replay(41).unwrap().outcome().score, 300);

    let progress = folder.progress();
    assert_eq!(
        (progress.frontier(), progress.streak(Day(20261225))),
        (3, 2)
    );
    assert_eq!(
        [1, 2, 3].map(|level| progress.results(false).stars(level)),
        [3, 1, 0]
    );
    assert!(folder.warnings.is_empty());
}

#[test]
fn every_truncation_is_set_aside_whole_and_told_once() {
    for (file, text) in RELEASED {
        let home = TempDir::new().unwrap();
        for length in 0..text.trim_end().len() {
            let cut = &text.as_bytes()[..length];
            fs::write(home.path().join(file), cut).unwrap();
            let mut folder = visit(&home);
            load_all(&mut folder);
            load_all(&mut folder);
            let [StorageWarning::SetAside { moved_to, .. }] = &folder.warnings[..] else {
                panic!("{file} cut at {length}: {:?}", folder.warnings);
            };
            assert_eq!(fs::read(moved_to).unwrap(), cut);
            // Two stay, to show that a later one never takes an earlier one's name.
            if length > 1 {
                fs::remove_file(moved_to).unwrap();
            }
        }
        assert_eq!(
            fs::read(home.path().join(format!("{file}.damaged-1"))).unwrap(),
            b""
        );
    }
}

#[test]
fn every_truncation_of_a_replay_is_refused() {
    let text = include_str!("../../tests/formats/1/replays/41.json")
        .trim_end()
        .as_bytes();
    for length in 0..text.len() {
        let read = text::read(&text[..length]);
        assert!(
            read.ok()
                .and_then(|text| Record::from_json(&text).ok())
                .is_none()
        );
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let (home, newer) = (
        TempDir::new().unwrap(),
        r#"{"format": 2, "entries": "elsewhere"}"#,
    );
    for (file, _) in RELEASED {
        fs::write(home.path().join(file), newer).unwrap();
    }
    let mut folder = visit(&home);
    load_all(&mut folder);
    folder.save_game(begun(setup(0), 1, 0));
    assert_eq!(folder.finish_game(&finished(setup(0), 1, 0), DATE), None);

    assert!(
        folder
            .warnings
            .iter()
            .all(|warning| matches!(warning, StorageWarning::Newer { .. }))
    );
    for (file, _) in RELEASED {
        assert_eq!(fs::read_to_string(home.path().join(file)).unwrap(), newer);
    }
}

#[test]
fn a_full_disk_is_reported_and_keeps_the_old_file() {
    let (home, old) = (TempDir::new().unwrap(), begun(setup(0), 1, 0));
    visit(&home).save_game(old.clone());
    std::os::unix::fs::symlink("/dev/full", home.path().join("draft")).unwrap();
    let mut folder = visit(&home);
    folder.save_game(begun(setup(0), 2, 0));
    assert!(
        matches!(&folder.warnings[..], [StorageWarning::Io(error)] if error.kind() == io::ErrorKind::StorageFull)
    );
    assert_eq!(folder.saved_game(), Some(old));
}

#[test]
fn an_endless_file_is_refused() {
    assert!(matches!(
        text::read(io::repeat(b' ')),
        Err(ReadError::TooLarge)
    ));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_record_reads_the_same_however_it_was_saved(
        (game, _) in any_game(), mark: bool, encoding in 0..3, shout: bool,
    ) {
        // A `Value` sorts the keys, which reorders them.
        let mut json: serde_json::Value = game.record().to_json().parse().unwrap();
        json["comment"] = serde_json::json!({"by": ["Zoë"]});
        if shout {
            json["mode"] = game.kind().mode().id().to_uppercase().into();
        }
        let text = format!("{}{json:#}\n", if mark { "\u{feff}" } else { "" }).replace('\n', "\r\n");
        let bytes: Vec<_> = match encoding {
            0 => text.into_bytes(),
            1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        prop_assert_eq!(Record::from_json(&text::read(&bytes[..]).unwrap()), Ok(game.record()));
    }

    #[test]
    fn a_mangled_file_is_used_or_set_aside_but_never_lost(
        (file, text) in prop::sample::select(&RELEASED),
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..3),
    ) {
        let (home, mut bytes) = (TempDir::new().unwrap(), text.as_bytes().to_vec());
        for (index, byte) in edits {
            *index.get_mut(&mut bytes) = byte % 128;
        }
        fs::write(home.path().join(file), &bytes).unwrap();
        let mut folder = visit(&home);
        load_all(&mut folder);
        let kept = match &folder.warnings[..] {
            [StorageWarning::SetAside { moved_to, .. }] => moved_to.clone(),
            _ => home.path().join(file),
        };
        prop_assert_eq!(fs::read(kept).unwrap(), bytes);
    }

    #[test]
    fn any_name_comes_back_as_typed(name: String) {
        let mut scores: Scores = Document::parse(RELEASED[1].1).ok().unwrap();
        scores.rename(41, &name);
        let read = Scores::parse(&scores.to_json().unwrap()).ok().unwrap();
        prop_assert_eq!(&read.entry(41).unwrap().name, &name);
    }
}
