//! Storage under the faults that it must survive.

mod career;
mod copies;
mod damage;
mod faults;
pub mod faulty_disk;
pub mod levels;
mod moves;
mod progress;
mod reading;
mod records;
mod released;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::*;
use crate::game::tests::{new_game, racing_modes};
use crate::game::{Command, FlowSpeed, Game, GameSettings, Mode, Pos, Setup, planner};

const DATE: &str = "2026-01-02T03:04:05+01";

/// The progress of a player who has won this level.
pub fn progress_after(level: u32) -> Progress {
    let home = TempDir::new().unwrap();
    let json = serde_json::json!({"timed": {"levels": {level.to_string(): {"score": 1}}}});
    fs::write(home.path().join("progress.json"), json.to_string()).unwrap();
    open(home.path()).progress().clone()
}

/// Puts in `home` all that one player of release 0.3.0 had stored.
pub fn copy_folder_of_0_3_0(home: &Path) {
    copy_folder("tests/formats/3/data", home);
}

fn copy_folder(from: &str, home: &Path) {
    let copy = std::process::Command::new("cp")
        .args(["-r", &format!("{from}/.")])
        .arg(home)
        .status();
    assert!(copy.unwrap().success());
}

fn open(home: &Path) -> Store {
    Store::open(&mut Folder::new(home))
}

fn sync(store: &mut Store, home: &Path) -> Vec<StorageWarning> {
    let mut folder = Folder::new(home);
    store.sync(
        &mut folder,
        Reach::Everything,
        Instant::now() + Duration::from_secs(600),
    );
    folder.warnings
}

fn played(game: &Game) -> Change {
    let game = game.clone().into();
    let date = DATE.to_owned();
    Change::Game { game, date }
}

/// Gives the store a game, and writes it without trouble.
fn save(store: &mut Store, home: &Path, game: &Game) {
    store.apply(played(game));
    assert!(sync(store, home).is_empty());
}

fn with_pieces(mut game: Game, row: usize, count: usize) -> Game {
    for column in 2..2 + count {
        game.apply(Command::Place(Pos::new(column, row)), &mut Vec::new());
    }
    game
}

/// A game in progress.
fn begun(mode: Mode, id: u64) -> Game {
    with_pieces(Game::new(new_game(mode, 1).setup(), id), 5, 2)
}

fn ended(mut game: Game) -> Game {
    game.give_up(&mut Vec::new());
    game
}

/// An untimed game of Classic that has won so many levels, at one of the four speeds.
fn classic(id: u64, levels: usize, speed: usize) -> Game {
    let settings = GameSettings {
        delay_ms: None,
        speed: FlowSpeed::ALL[speed % 4],
        ..GameSettings::DEFAULT
    };
    let mut game = Game::new(Setup::new(Mode::Classic, 1, settings), id);
    for _ in 0..levels {
        planner::play_round(&mut game, planner::Skill::Best);
        game.next_round();
    }
    assert!(game.score() > 0 && !game.is_over());
    game
}

fn won(setup: Setup, id: u64) -> Game {
    let mut game = Game::new(setup, id);
    planner::play(&mut game, planner::Skill::Best);
    assert!(game.round().is_passed());
    game
}

fn won_level(level: u32, id: u64) -> Game {
    won(
        Setup::new(Mode::Campaign, 1, GameSettings::DEFAULT).at_level(level),
        id,
    )
}

/// A folder as the first release left it.
fn released_home() -> TempDir {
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
    home
}

#[test]
fn a_table_keeps_its_ten_best_with_their_records() {
    let home = TempDir::new().unwrap();
    let mut store = Store::default();
    let first_level = classic(0, 1, 0);
    for (id, replacements) in (0..).zip([5, 9, 0, 3, 8, 1, 3, 6, 2, 7, 4, 10]) {
        let mut game = first_level.clone();
        game.set_id(id);
        (0..=replacements)
            .for_each(|_| game.apply(Command::Place(Pos::new(4, 3)), &mut Vec::new()));
        save(&mut store, home.path(), &ended(game));
    }
    let scores = open(home.path()).scores();
    let entries: Vec<_> = scores.entries(Table::of(first_level.setup())).collect();
    assert_eq!(
        Vec::from_iter(entries.iter().map(|entry| entry.id)),
        [2, 5, 8, 3, 6, 10, 0, 7, 9, 4]
    );
    for entry in entries {
        let replay = Folder::new(home.path()).replay(entry.id).unwrap();
        assert_eq!(replay.outcome().score, entry.score);
    }
    assert_eq!(
        fs::read_dir(home.path().join("replays")).unwrap().count(),
        10
    );
}

#[test]
fn games_with_an_advantage_are_kept_apart() {
    let league = |delay_ms, chosen_seed| {
        let setup = Setup::new(
            Mode::Arcade,
            1,
            GameSettings {
                delay_ms,
                ..GameSettings::DEFAULT
            },
        );
        Table::of(Setup {
            chosen_seed,
            ..setup
        })
        .league
    };
    assert_eq!(league(Some(0), false), League::Standard);
    assert_eq!(league(Some(30_000), false), League::Standard);
    assert_eq!(league(Some(31_000), false), League::Custom);
    assert_eq!(league(Some(30_000), true), League::Custom);
    assert_eq!(league(None, true), League::Untimed);
}

#[test]
fn no_score_at_or_below_zero_is_listed_but_a_stored_one_stays() {
    let home = released_home();
    let path = home.path().join("scores.json");
    fs::write(
        &path,
        fs::read_to_string(&path).unwrap().replace("300", "-25"),
    )
    .unwrap();
    let mut store = open(home.path());
    save(&mut store, home.path(), &ended(begun(Mode::Arcade, 1)));
    let scores = open(home.path()).scores();
    assert_eq!((scores.tables(), scores.entry(1)), (vec![], None));
    assert_eq!(scores.entry(41).unwrap().score, -25);
}

#[test]
fn each_mode_has_a_save_of_its_own() {
    let home = TempDir::new().unwrap();
    let mut store = Store::default();
    let games: Vec<_> = (1..)
        .zip(racing_modes())
        .map(|(id, mode)| with_pieces(begun(mode, id), 3, 4))
        .collect();
    games
        .iter()
        .for_each(|game| save(&mut store, home.path(), game));
    for (mode, game) in racing_modes().zip(&games) {
        let file = fs::File::open(home.path().join(format!("saves/{}.json", mode.id())));
        assert_eq!(read_record(file).unwrap(), game.record().dated(DATE));
    }
}

#[test]
fn a_result_that_cannot_be_recorded_is_kept_and_a_later_launch_records_it_once() {
    for (blocker, text) in [("replays", ""), ("scores.json", r#"{"format": 99}"#)] {
        let home = TempDir::new().unwrap();
        let game = classic(7, 1, 0);
        let home = home.path();
        let mut store = Store::default();
        save(&mut store, home, &game);
        fs::write(home.join(blocker), text).unwrap();
        store.apply(played(&ended(game)));
        assert!(!sync(&mut store, home).is_empty());
        assert!(home.join("saves/classic.json").exists());
        // A new game of that mode must not take the place of the result.
        store.apply(played(&begun(Mode::Classic, 8)));
        sync(&mut store, home);
        assert_eq!(store.unwritten(), []);

        fs::remove_file(home.join(blocker)).unwrap();
        for _ in 0..2 {
            let mut store = open(home);
            assert!(sync(&mut store, home).is_empty());
            assert_eq!(Vec::from_iter(store.scores().ids()), [7]);
            assert_eq!(store.saved_game(Mode::Classic).map(Game::id), Some(8));
        }
        assert_eq!(fs::read_dir(home.join("saves")).unwrap().count(), 1);
    }
}

#[test]
fn a_deleted_folder_is_written_again_from_memory() {
    let home = released_home();
    let mut store = open(home.path());
    fs::remove_dir_all(home.path()).unwrap();
    assert!(sync(&mut store, home.path()).is_empty());
    let later = open(home.path());
    assert_eq!(later.saved_games(), store.saved_games());
    assert_eq!(
        (
            later.progress().frontier(),
            later.scores().entry(41).unwrap().score
        ),
        (3, 300)
    );
}

#[test]
fn a_symbolic_link_stays_and_its_target_is_written() {
    let home = TempDir::new().unwrap();
    let elsewhere = TempDir::new().unwrap();
    let link = home.path().join("scores.json");
    let target = elsewhere.path().join("mine.json");
    std::os::unix::fs::symlink(&target, &link).unwrap();
    save(&mut Store::default(), home.path(), &ended(classic(7, 1, 0)));
    assert!(link.is_symlink() && fs::read_to_string(target).unwrap().contains("\"id\": 7"));
}

#[test]
fn a_reset_keeps_a_dated_copy_and_another_running_copy_does_not_undo_it() {
    let home = released_home();
    let home = home.path();
    let date = DATE.to_owned();
    let mut store = open(home);
    let mut other = open(home);
    for section in [Section::Campaign, Section::Scores] {
        store.apply(Change::Reset {
            section,
            date: date.clone(),
        });
    }
    assert!(sync(&mut store, home).is_empty() && sync(&mut other, home).is_empty());
    let cleared = open(home);
    assert_eq!(
        (cleared.progress().frontier(), cleared.scores().tables()),
        (1, vec![])
    );
    assert_eq!(cleared.progress().streak(crate::game::Day(20261225)), 2);

    for stem in ["progress", "scores"] {
        fs::rename(
            home.join(format!("{stem}-2026-01-02.json")),
            home.join(format!("{stem}.json")),
        )
        .unwrap();
    }
    assert_eq!(
        (
            open(home).progress().frontier(),
            open(home).scores().tables().len()
        ),
        (3, 1)
    );
    assert!(Folder::new(home).replay(41).is_ok());
}

#[test]
fn a_reset_that_is_undone_and_made_again_between_two_syncs_stands() {
    let home = released_home();
    let mut store = open(home.path());
    let (section, date) = (Section::Campaign, DATE.to_owned());
    let reset = Change::Reset { section, date };
    for change in [reset.clone(), Change::UndoReset(section), reset] {
        store.apply(change);
    }
    assert!(sync(&mut store, home.path()).is_empty());
    assert_eq!(open(home.path()).progress().frontier(), 1);
}

#[test]
fn undoing_a_reset_pushes_no_newer_score_off_its_table() {
    let home = TempDir::new().unwrap();
    let mut store = Store::default();
    let [better, worse] = [2, 1].map(|levels| ended(classic(0, levels, 0)));
    for id in 1..=11 {
        if id == 11 {
            store.apply(Change::Reset {
                section: Section::Scores,
                date: DATE.to_owned(),
            });
        }
        let mut game = if id < 11 {
            better.clone()
        } else {
            worse.clone()
        };
        game.set_id(id);
        save(&mut store, home.path(), &game);
    }
    store.apply(Change::UndoReset(Section::Scores));
    for _ in 0..2 {
        assert!(sync(&mut store, home.path()).is_empty());
        assert!(open(home.path()).scores().ids().eq(1..=11));
    }
    assert!((1..=11).all(|id| Folder::new(home.path()).replay(id).is_ok()));
}

#[test]
fn a_players_own_copy_of_a_file_is_not_taken_for_a_reset() {
    let home = released_home();
    for name in [
        "progress-old.json",
        "progress-2026-01-02 copy.json",
        "progress-20260102.json",
    ] {
        fs::copy(home.path().join("progress.json"), home.path().join(name)).unwrap();
    }
    assert_eq!(open(home.path()).latest_reset(Section::Campaign), None);
}

#[test]
fn a_game_that_was_saved_with_the_clock_ahead_gives_way_to_the_next_that_is_played() {
    let home = TempDir::new().unwrap();
    let mut store = Store::default();
    store.apply(Change::Game {
        game: begun(Mode::Classic, 1).into(),
        date: "2099-01-01T00:00:00Z".into(),
    });
    assert!(sync(&mut store, home.path()).is_empty());
    let mut other = open(home.path());
    save(&mut store, home.path(), &begun(Mode::Arcade, 2));
    assert!(sync(&mut other, home.path()).is_empty());
    for store in [store, other, open(home.path())] {
        assert_eq!(store.last_played(Mode::Classic).map(Game::id), Some(2));
    }
}

#[test]
fn of_two_copies_games_on_one_board_the_further_is_continued() {
    let home = TempDir::new().unwrap();
    let further = with_pieces(begun(Mode::Daily, 1), 3, 4);
    save(&mut Store::default(), home.path(), &further);
    let mut other = Store::default();
    other.apply(Change::Game {
        game: begun(Mode::Daily, 2).into(),
        date: "2026-02-01T00:00:00Z".into(),
    });
    assert!(sync(&mut other, home.path()).is_empty());
    let later = open(home.path());
    assert_eq!(
        later.saved_game_in(&further.slot().unwrap()),
        Some(&further)
    );
    assert_eq!(later.last_played(Mode::Daily), Some(&further));
}

#[test]
fn a_name_takes_one_line_whether_it_is_pasted_or_in_the_file() {
    let home = TempDir::new().unwrap();
    let file = r#"{"entries": [{"id": 1, "mode": "classic", "score": 5, "name": "a\nb\u2028c"}]}"#;
    fs::write(home.path().join("scores.json"), file).unwrap();
    let mut store = open(home.path());
    assert_eq!(store.scores().entry(1).unwrap().name, "a b c");
    store.apply(Change::Name {
        id: 1,
        name: "d\r\ne".into(),
    });
    assert_eq!(store.scores().entry(1).unwrap().name, "d  e");
}
