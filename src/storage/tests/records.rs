//! The records that best results keep.

use std::collections::BTreeSet;

use super::levels::{edit, short_level, win_on};
use super::*;
use crate::calendar;
use crate::game::Day;

fn kept(home: &Path) -> Vec<u64> {
    let files = fs::read_dir(home.join("replays")).unwrap();
    let id = |path: &Path| path.file_stem().unwrap().to_str().unwrap().parse().unwrap();
    let ids = BTreeSet::from_iter(files.map(|file| id(&file.unwrap().path())));
    ids.into_iter().collect()
}

/// A win on level 1 that has lost the price of so many replacements.
fn win_after_replacing(times: usize, id: u64) -> Game {
    let settings = GameSettings {
        delay_ms: None,
        ..GameSettings::DEFAULT
    };
    let mut game = Game::new(Setup::new(Mode::Campaign, 1, settings), id);
    let corner = game.round().board().cells().map(|(pos, _)| pos);
    let corner = corner
        .filter(|pos| game.round().refusal(*pos).is_none())
        .last();
    for _ in 0..times {
        game.apply(Command::Place(corner.unwrap()), &mut Vec::new());
        game.advance(1000, &mut Vec::new());
    }
    planner::play(&mut game, planner::Skill::Best);
    assert!(game.round().is_passed());
    game
}

#[test]
fn a_levels_best_keeps_its_record_until_it_is_beaten_and_through_a_reset() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    let mut store = Store::default();
    let date = DATE.to_owned();
    for (times, id, expected) in [(280, 1, 1), (0, 2, 2), (280, 3, 2), (0, 4, 2)] {
        save(&mut store, home, &win_after_replacing(times, id));
        assert_eq!(kept(home), [expected]);
    }
    let best = open(home).progress().best_on_level(1).unwrap().clone();
    let record = Folder::new(home).replay(best.id.unwrap()).unwrap();
    assert_eq!(record.outcome().score, best.score);

    let section = Section::Campaign;
    store.apply(Change::Reset { section, date });
    save(&mut store, home, &win_after_replacing(280, 5));
    assert_eq!(kept(home), [2, 5]);
    store.apply(Change::UndoReset(section));
    assert!(sync(&mut store, home).is_empty());
    assert_eq!(kept(home), [2]);
}

#[test]
fn of_two_copies_equal_results_the_first_to_be_stored_keeps_its_record() {
    let home = TempDir::new().unwrap();
    let mut copies = [Store::default(), Store::default()];
    for (id, copy) in (1..).zip(&mut copies) {
        save(copy, home.path(), &win_after_replacing(0, id));
    }
    for copy in &mut copies {
        assert!(sync(copy, home.path()).is_empty());
        assert_eq!(copy.progress().best_on_level(1).unwrap().id, Some(1));
    }
    assert_eq!(kept(home.path()), [1]);
}

#[test]
fn a_record_past_the_limit_is_not_kept_and_its_result_is() {
    let home = TempDir::new().unwrap();
    save(
        &mut Store::default(),
        home.path(),
        &win_after_replacing(3000, 1),
    );
    assert!(open(home.path()).progress().best_on_level(1).is_some());
    assert!(!home.path().join(replay_file(1)).exists());
}

#[test]
fn only_the_latest_400_days_keep_their_records() {
    let home = TempDir::new().unwrap();
    let mut store = Store::default();
    let days = std::iter::successors(Some(Day(20240101)), |day| calendar::day_after(*day));
    for (id, day) in (1..=403).zip(days) {
        let mut game = Game::new(Setup::new(Mode::Daily, day.0, GameSettings::DEFAULT), id);
        game.apply(
            Command::Place(game.round().cell_at_open_end()),
            &mut Vec::new(),
        );
        store.apply(played(&ended(game)));
        if id % 100 == 3 {
            assert!(sync(&mut store, home.path()).is_empty());
        }
    }
    assert_eq!(kept(home.path()), Vec::from_iter(4..=403));
}

#[test]
fn an_own_level_keeps_the_records_of_three_versions_until_it_is_erased() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    let mut store = Store::default();
    let mut before = None;
    for id in 1..=4 {
        let mut level = short_level();
        level.terms.tile_ms += id;
        store.apply(edit("7", before.as_ref(), &level));
        save(&mut store, home, &win_on("7", &level, id));
        before = Some(level);
    }
    assert_eq!(kept(home), [2, 3, 4]);

    let mut store = open(home);
    store.apply(Change::DeleteLevels(vec!["7".into()]));
    assert!(sync(&mut store, home).is_empty());
    assert_eq!(kept(home), [2, 3, 4]);
    store.apply(Change::EraseLevels(vec!["7".into()]));
    assert!(sync(&mut store, home).is_empty());
    assert!(kept(home).is_empty());
}
