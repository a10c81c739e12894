//! A whole data folder, as release 0.3.0 wrote it.

use super::*;
use crate::game::{Day, PuzzleId};

#[test]
fn the_folder_of_0_3_0_opens_whole_and_a_sync_changes_none_of_it() {
    let home = TempDir::new().unwrap();
    copy_folder_of_0_3_0(home.path());
    let mut store = open(home.path());
    assert!(sync(&mut store, home.path()).is_empty());
    let same = std::process::Command::new("diff")
        .args([
            "-r",
            "--exclude=lock",
            "--exclude=last-good",
            "tests/formats/3/data",
        ])
        .arg(home.path())
        .status();
    assert!(same.unwrap().success());

    let levels = store.levels().all().iter();
    assert_eq!(
        Vec::from_iter(levels.map(|own| (&*own.level.name, own.best(), own.stars()))),
        [
            ("First Ditch", Some(1000), Some(2)),
            ("Über Land", None, None),
            ("Short Cut", Some(0), None)
        ]
    );

    let scores = store.scores();
    let entries = scores.ids().filter_map(|id| scores.entry(id));
    for (entry, expected) in std::iter::zip(entries, [3400, 1200]) {
        let replay = Folder::new(home.path()).replay(entry.id).unwrap();
        assert_eq!((&*entry.name, entry.score), ("Zoë", expected));
        assert_eq!(replay.outcome().score, expected);
    }
    assert_eq!(scores.ids().count(), 2);

    let progress = store.progress();
    assert_eq!((progress.stars(1), progress.frontier()), (2, 2));
    assert_eq!(progress.best_on_day(Day(20270102)).unwrap().score, 6200);
    let solved = progress.puzzles().get(PuzzleId::Named(1));
    assert_eq!(solved, Some(Solved::WithHints));
}

#[test]
fn each_save_of_0_3_0_is_restored_to_the_record_that_it_was() {
    let files = fs::read_dir("tests/formats/3/data/saves").unwrap();
    let paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
    assert_eq!(paths.len(), 11);
    for path in paths {
        let released = read_record(fs::File::open(&path)).unwrap();
        let game = released.restore().unwrap();
        assert!(game.is_in_progress(), "{path:?}");
        assert_eq!(game.record().rounds, released.rounds, "{path:?}");
        assert_eq!(Some(game.round().clock()), released.notes.clock_ms);
    }
}
