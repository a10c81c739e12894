//! A damaged file, with a last good copy and without.

use super::*;
use crate::game::{Fault, campaign};

const FILES: [&str; 3] = ["saves/arcade.json", "scores.json", "progress.json"];

fn contents(store: &Store) -> (Scores, Progress, Option<Game>) {
    let game = store.saved_game(Mode::Arcade).cloned();
    (store.scores(), store.progress().clone(), game)
}

#[test]
fn a_file_that_is_cut_anywhere_is_set_aside_and_its_last_good_copy_opens() {
    let home = released_home();
    let home = home.path();
    // Reading the files is all that makes their copies.
    let mut first = open(home);
    assert!(first.needs_tidying && sync(&mut first, home).is_empty());
    for file in FILES {
        let text = fs::read(home.join(file)).unwrap();
        for length in (0..text.trim_ascii_end().len()).step_by(7) {
            fs::write(home.join(file), &text[..length]).unwrap();
            let mut store = open(home);
            assert_eq!(contents(&store), contents(&first), "{file} cut at {length}");
            let warnings = Vec::from_iter((0..2).flat_map(|_| sync(&mut store, home)));
            let [StorageWarning::SetAside { copy, .. }] = &warnings[..] else {
                panic!("{file} cut at {length}: {warnings:?}");
            };
            assert_eq!(fs::read(copy).unwrap(), text[..length]);
            assert_eq!(fs::read(home.join(file)).unwrap(), text);
        }
        // A later one never takes an earlier one's name.
        let first_damaged = home.join(format!("{file}.damaged-1"));
        assert_eq!(fs::read(first_damaged).unwrap(), b"");
    }
}

#[test]
fn the_last_good_copy_has_what_was_written_last() {
    let home = released_home();
    let mut store = open(home.path());
    save(&mut store, home.path(), &won_level(3, 8));
    save(&mut store, home.path(), &ended(classic(7, 1, 0)));
    for file in FILES {
        fs::write(home.path().join(file), [0; 100]).unwrap();
    }
    assert_eq!(contents(&open(home.path())), contents(&store));
}

#[test]
fn a_damaged_file_with_no_copy_is_left_alone_and_named_and_read_once_it_is_mended() {
    let good = fs::read_to_string("tests/formats/1/scores.json").unwrap();
    let without_mark = Vec::from_iter(good.encode_utf16().flat_map(u16::to_le_bytes));
    let changed = |from, to: &str| good.replace(from, to).into_bytes();
    let is_fault = |error: &ReadError, name: &str| format!("{error:?}").contains(name);
    for (damaged, cause) in [
        (Vec::new(), "Empty"),
        (good.as_bytes()[..50].to_vec(), "CutShort"),
        (b"[]".to_vec(), "Garbled"),
        (changed("300", "\"lots\""), "Garbled"),
        (changed("arcade", "pinball"), "Garbled"),
        (changed("花子", &"花".repeat(4000)), "OutOfRange"),
        (changed("entries", "entires"), "UnknownKey(\"entires\")"),
        (changed("\"name", "\"nmae"), "UnknownKey(\"nmae\")"),
        (without_mark, "NotText"),
    ] {
        let home = TempDir::new().unwrap();
        let file = home.path().join("scores.json");
        fs::write(&file, &damaged).unwrap();
        let mut store = open(home.path());
        store.apply(played(&ended(classic(7, 1, 0))));
        let warnings = sync(&mut store, home.path());
        let [StorageWarning::Damaged { path, error }] = &warnings[..] else {
            panic!("{cause}: {warnings:?}");
        };
        assert!(*path == file && is_fault(error, cause), "{error:?}");
        assert_eq!(fs::read(&file).unwrap(), damaged);

        fs::write(&file, &good).unwrap();
        assert!(sync(&mut store, home.path()).is_empty());
        assert!(open(home.path()).scores().ids().eq([7, 41]));
    }
}

#[test]
fn a_record_that_cannot_be_continued_stays_among_the_saves() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("saved-game.json");
    fs::write(&file, r#"{"format": 1, "mode": "arcade", "rounds": []}"#).unwrap();
    let warnings = sync(&mut open(home.path()), home.path());
    let [StorageWarning::Damaged { error, .. }] = &warnings[..] else {
        panic!("{warnings:?}");
    };
    assert!(matches!(error, ReadError::Invalid(it) if it.fault == Fault::NotASave));
    assert!(file.exists());
}

#[test]
fn a_finished_game_takes_its_copy_with_it() {
    let home = TempDir::new().unwrap();
    let mut store = Store::default();
    save(&mut store, home.path(), &classic(7, 1, 0));
    let copy = home.path().join("last-good/saves/classic.json");
    assert!(copy.exists());
    save(&mut store, home.path(), &ended(classic(7, 1, 0)));
    assert!(!copy.exists());
}

#[test]
fn a_file_that_was_read_before_is_read_anew_once_it_differs_by_a_letter() {
    let home = released_home();
    let home = home.path();
    let level = home.join("levels/1.spillway-level");
    let text = campaign::levels()[0].to_string();
    fs::create_dir_all(home.join("levels")).unwrap();
    fs::write(&level, &text).unwrap();
    let worker = StorageWorker::new(home.to_owned());
    let sync = |store| worker.sync_here(store, std::time::Instant::now());
    let (store, _) = sync(sync(worker.open().0).0);

    let scores = fs::read_to_string(home.join("scores.json")).unwrap();
    fs::write(home.join("scores.json"), scores.replacen('{', "[", 1)).unwrap();
    fs::write(&level, text.replace("Head", "Heat")).unwrap();
    let (store, warnings) = sync(store);
    assert_eq!(store.levels().get("1").unwrap().level.name, "Heat Start");
    assert!(matches!(warnings[..], [StorageWarning::SetAside { .. }]));
    assert_eq!(
        fs::read_to_string(home.join("scores.json")).unwrap(),
        scores
    );
}

#[test]
fn a_file_that_was_read_before_gets_its_copy_again_once_that_differs() {
    let home = released_home();
    let home = home.path();
    let worker = StorageWorker::new(home.to_owned());
    let sync = |store| worker.sync_here(store, std::time::Instant::now()).0;
    let store = sync(sync(worker.open().0));

    let copy = home.join("last-good/scores.json");
    fs::write(&copy, "{").unwrap();
    sync(store);
    let scores = fs::read_to_string(home.join("scores.json")).unwrap();
    assert_eq!(fs::read_to_string(copy).unwrap(), scores);
}
