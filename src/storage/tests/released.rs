//! Whole data folders, as the releases wrote them.

use super::*;
use crate::game::{Day, FeatKind, PuzzleId, Week};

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

#[test]
fn the_folder_of_0_4_0_opens_whole_with_the_record_of_each_best_result() {
    let released = Path::new("tests/formats/5/data");
    let store = open(released);
    let modes = Vec::from_iter(store.saved_games().iter().map(|game| game.mode()));
    assert!(modes.len() == 2 && modes.contains(&Mode::Marathon) && modes.contains(&Mode::Puzzle));
    let progress = store.progress();
    assert_eq!((progress.stars(1), progress.frontier()), (2, 2));
    assert_eq!(progress.best_on_day(Day(20270102)).unwrap().score, 9650);
    assert_eq!(store.levels().all()[0].best(), Some(100));

    let home = TempDir::new().unwrap();
    copy_folder("tests/formats/5/data", home.path());
    assert!(sync(&mut open(home.path()), home.path()).is_empty());
    for (id, score) in [
        (5878810344393367, 1150),
        (5110700712910906, 9650),
        (3872264086260387, 100),
    ] {
        let record = Folder::new(home.path()).replay(id).unwrap();
        assert_eq!(record.outcome().score, score);
    }
}

#[test]
fn the_runs_of_0_4_0_open_whole() {
    let store = open(Path::new("tests/formats/5/runs"));
    let (runs, week) = (store.progress().runs(), Week(202701));
    assert_eq!((runs.open_grade(), runs.pool()), (2, 2));
    let best = runs.best_in(week).unwrap();
    let scores = store.scores();
    let entry = scores.entries(scores.tables()[0]).next().unwrap();
    assert_eq!(
        (entry.score, entry.week, entry.won),
        (best.score, Some(week), true)
    );
    let saved = store.saved_game(Mode::Watershed).unwrap();
    assert_eq!(saved.setup().stakes.map(|it| it.grade), Some(2));
    assert!(saved.is_in_progress());
}

#[test]
fn the_challenges_totals_and_feats_of_0_4_0_open_whole() {
    let store = open(Path::new("tests/formats/5/races"));
    let feat = store.levels().all()[0].level.terms.feat;
    assert_eq!(feat.map(|it| it.kind()), Some(FeatKind::NoLoosePieces));
    let career = store.career();
    assert_eq!((career.games, career.pieces_laid), (9, 142));
    assert_eq!(career.results_in(Mode::Campaign).len(), 2);
    let begun = store.saved_challenges().next().unwrap();
    assert_eq!(begun.challenger().unwrap().finish.score, 940);
    let played = store.progress().exchanges().played();
    let scores = played.map(|(ours, theirs)| (ours.finish.score, theirs.finish.score));
    assert_eq!(Vec::from_iter(scores), [(-200, 5450), (350, 350)]);
}
