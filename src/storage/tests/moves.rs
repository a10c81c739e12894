//! The short sync that follows a move.

use super::faulty_disk::{Failure, FaultyDisk};
use super::levels::{game_on, named, write_by_hand};
use super::*;

/// Saves a move, and gives the number of files that were opened for it.
fn save_move(store: &mut Store, home: &Path, game: &Game) -> usize {
    store.apply(played(game));
    let disk = FaultyDisk::new(Failure::Once, usize::MAX);
    let mut folder = Folder::on(&disk, home);
    let deadline = Instant::now() + Duration::from_secs(60);
    store.sync(&mut folder, Reach::Changes, deadline);
    assert!(folder.warnings.is_empty() && store.unwritten().is_empty());
    disk.files_opened()
}

#[test]
fn a_move_opens_the_same_few_files_however_many_levels_and_saves_there_are() {
    let opened = |count: u64| {
        let home = released_home();
        let home = home.path();
        let ids = Vec::from_iter((100..100 + count).map(|id| (id, id.to_string())));
        (ids.iter()).for_each(|(_, id)| write_by_hand(home, id, &named(id).to_string()));
        let mut store = open(home);
        for (number, id) in &ids {
            store.apply(played(&with_pieces(game_on(id, &named(id), *number), 1, 1)));
        }
        assert!(sync(&mut store, home).is_empty());
        let first = begun(Mode::Classic, 1);
        let later = with_pieces(first.clone(), 3, 1);
        let counts = [&first, &later].map(|game| save_move(&mut store, home, game));
        assert_eq!(open(home).saved_game(Mode::Classic), Some(&later));
        counts
    };
    let few = opened(0);
    assert!(few.iter().all(|count| (1..=10).contains(count)), "{few:?}");
    assert_eq!(opened(50), few);
}

#[test]
fn a_move_notices_that_a_second_copy_has_played_on_from_the_same_save() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    let game = begun(Mode::Classic, 1);
    let mut ours = Store::default();
    save_move(&mut ours, home, &game);
    save_move(&mut open(home), home, &with_pieces(game.clone(), 3, 1));
    save_move(&mut ours, home, &with_pieces(game, 1, 2));
    assert_eq!(fs::read_dir(home.join("saves")).unwrap().count(), 2);
    assert_ne!(ours.id_of(1), 1);
}

#[test]
fn a_move_notices_that_a_second_copy_has_finished_the_game() {
    let home = TempDir::new().unwrap();
    let home = home.path();
    let game = classic(7, 1, 0);
    let mut ours = Store::default();
    save_move(&mut ours, home, &game);
    save(&mut open(home), home, &ended(game.clone()));
    save_move(&mut ours, home, &with_pieces(game, 3, 1));
    let later = open(home);
    assert!(later.scores().ids().eq([7]));
    assert_eq!(
        later.saved_game(Mode::Classic).map(Game::id),
        Some(ours.id_of(7))
    );
}
