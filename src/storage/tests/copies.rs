//! Several copies of the program on one folder, and copies that are killed.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{self, Child, Stdio};

use super::*;

/// Tells a test that it is one of its own child processes, and which folder to work in.
const CHILD_FOLDER: &str = "SPILLWAY_TEST_FOLDER";

fn run_as_child(test: &str, home: &Path) -> Child {
    let mut command = process::Command::new(std::env::current_exe().unwrap());
    command.args([
        "--exact",
        &format!("storage::tests::copies::{test}"),
        "--nocapture",
    ]);
    command
        .env(CHILD_FOLDER, home)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    wait_for_line(&mut child, "ready");
    child
}

fn wait_for_line(child: &mut Child, wanted: &str) {
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().ends_with(wanted)));
}

/// In a child: its folder, and the byte that it has been told to go ahead with.
fn orders_of_child() -> Option<(PathBuf, u8)> {
    let home = std::env::var_os(CHILD_FOLDER)?.into();
    println!("ready");
    Some((home, std::io::stdin().lock().bytes().next()?.ok()?))
}

#[test]
fn twenty_processes_saving_and_scoring_at_once_lose_nothing() {
    if let Some((home, index)) = orders_of_child() {
        let mut store = open(&home);
        store.apply(played(&begun(Mode::Arcade, 100 + u64::from(index))));
        return save(
            &mut store,
            &home,
            &ended(classic(index.into(), 1, index.into())),
        );
    }
    let home = TempDir::new().unwrap();
    let test = "twenty_processes_saving_and_scoring_at_once_lose_nothing";
    let mut children: Vec<_> = (0..20).map(|_| run_as_child(test, home.path())).collect();
    for (index, child) in (0..).zip(&mut children) {
        child.stdin.as_mut().unwrap().write_all(&[index]).unwrap();
    }
    for child in children {
        assert!(child.wait_with_output().unwrap().status.success());
    }
    assert_eq!(open(home.path()).scores().ids().count(), 20);
    assert_eq!(fs::read_dir(home.path().join("saves")).unwrap().count(), 20);
}

#[test]
fn two_hundred_kills_during_writes_leave_the_old_file_or_the_new() {
    let names = ["A".to_owned(), "B".repeat(Entry::LONGEST_NAME)];
    if let Some((home, _)) = orders_of_child() {
        let mut store = open(&home);
        let mut game = store.saved_game(Mode::Classic).unwrap().clone();
        for turn in 0..100_000 {
            game.advance(1, &mut Vec::new());
            store.apply(Change::Name {
                id: 9,
                name: names[turn % 2].clone(),
            });
            save(&mut store, &home, &game);
            println!("saved");
        }
        return;
    }
    let home = TempDir::new().unwrap();
    let mut store = Store::default();
    let mut clock = 0;
    save(&mut store, home.path(), &ended(classic(9, 1, 0)));
    save(&mut store, home.path(), &begun(Mode::Classic, 1));
    for kill in 0..200 {
        let mut child = run_as_child(
            "two_hundred_kills_during_writes_leave_the_old_file_or_the_new",
            home.path(),
        );
        child.stdin.as_mut().unwrap().write_all(&[0]).unwrap();
        // The wait starts once the child is writing, however slow the disk is.
        wait_for_line(&mut child, "saved");
        std::thread::sleep(Duration::from_micros(kill * 53));
        child.kill().unwrap();
        child.wait().unwrap();

        let store = open(home.path());
        let saved_clock = store.saved_game(Mode::Classic).unwrap().round().clock();
        assert!(saved_clock > std::mem::replace(&mut clock, saved_clock));
        assert!(names.contains(&store.scores().entry(9).unwrap().name));
    }
}

#[test]
fn another_copys_empty_game_never_replaces_one_with_moves() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    let game = begun(Mode::Arcade, 1);
    let mut one = open(home);
    let mut other = open(home);
    save(&mut one, home, &game);
    save(&mut other, home, &Game::new(game.setup(), 2));
    assert_eq!(open(home).saved_games(), [&game]);
}

#[test]
fn a_game_that_another_copy_ended_goes_on_only_if_it_was_played_on() {
    for plays_on in [false, true] {
        let home = TempDir::new().unwrap();
        let home = home.path();
        let game = classic(1, 1, 0);
        let mut one = open(home);
        save(&mut one, home, &game);
        save(&mut open(home), home, &ended(game.clone()));

        let further = with_pieces(game, 3, 1);
        if plays_on {
            one.apply(played(&further));
        }
        sync(&mut one, home);
        let saved = open(home).saved_game(Mode::Classic).map(Game::scene);
        assert_eq!(saved, plays_on.then(|| further.scene()));
        if plays_on {
            save(&mut one, home, &ended(further));
            assert_eq!(
                (
                    open(home).scores().ids().count(),
                    open(home).saved_games().len()
                ),
                (2, 0)
            );
        }
    }
}

#[test]
fn two_copies_that_play_one_save_differently_both_keep_their_moves() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    let game = begun(Mode::Arcade, 1);
    save(&mut open(home), home, &game);
    for (row, mut copy) in [(4, open(home)), (6, open(home))] {
        save(&mut copy, home, &with_pieces(game.clone(), row, 1));
    }
    assert_eq!(fs::read_dir(home.join("saves")).unwrap().count(), 2);
}

#[test]
fn a_held_lock_is_waited_for_until_the_deadline_and_what_is_unwritten_is_known() {
    let home = TempDir::new().unwrap();
    let mut store = Store::default();
    let lock = fs::File::create(home.path().join("lock")).unwrap();
    lock.lock().unwrap();
    store.apply(played(&begun(Mode::Arcade, 1)));
    let mut folder = Folder::new(home.path());
    store.sync(&mut folder, Reach::Everything, Instant::now());
    assert!(matches!(folder.warnings[..], [StorageWarning::Io(_)]));
    assert_eq!(store.unwritten(), [Unwritten::Game(Mode::Arcade)]);
}
