//! The player's own levels, when a person or another copy changes their files too.

use super::*;
use crate::game::{Brush, Draft, Level, Piece, Pos, Scenery, Tile};

/// Fast flow alone wins it, for 100.
pub fn short_level() -> Level {
    "needs 1\ndelay 16 s\ntile 2 s\n+----+\n|>═..|\n|....|\n|....|\n+----+"
        .parse()
        .unwrap()
}

pub fn named(name: &str) -> Level {
    Level {
        name: name.to_owned(),
        ..short_level()
    }
}

pub fn write_by_hand(home: &Path, id: &str, text: &str) {
    fs::create_dir_all(home.join("levels")).unwrap();
    fs::write(home.join(format!("levels/{id}.spillway-level")), text).unwrap();
}

pub(super) fn edit(id: &str, before: Option<&Level>, after: &Level) -> Change {
    Change::Level {
        id: id.to_owned(),
        before: before.cloned().map(Box::new),
        after: Box::new(after.clone()),
    }
}

pub(super) fn game_on(id: &str, level: &Level, game_id: u64) -> Game {
    Game::on_level(level, 1, GameSettings::DEFAULT, game_id)
        .with_origin(crate::game::Origin::own_level(id))
}

pub(super) fn win_on(id: &str, level: &Level, game_id: u64) -> Game {
    let mut game = game_on(id, level, game_id);
    game.apply(Command::FastFlow, &mut Vec::new());
    ended(game)
}

/// The names of the levels, in alphabetical order.
pub(super) fn names(store: &Store) -> Vec<String> {
    let mut names: Vec<_> = store
        .levels()
        .all()
        .iter()
        .map(|own| own.level.name.clone())
        .collect();
    names.sort();
    names
}

fn best(home: &Path) -> Option<i64> {
    open(home).levels().get("7").unwrap().best()
}

/// A folder with one level, of id 7, and a store that has read it.
fn home_with_a_level() -> (TempDir, Store) {
    let home = TempDir::new().unwrap();
    write_by_hand(home.path(), "7", &named("first").to_string());
    let store = open(home.path());
    (home, store)
}

fn change(store: &mut Store, home: &Path, change: Change) {
    store.apply(change);
    assert!(sync(store, home).is_empty());
    assert_eq!(store.unwritten(), []);
}

#[test]
fn a_level_and_best_result_of_0_2_0_open_whole_and_are_written_back_whole() {
    let released = Path::new("tests/formats/2/levels/4306324176149477");
    let mut store = open(Path::new("tests/formats/2"));
    let [own] = store.levels().all() else {
        panic!("there is one level")
    };
    assert_eq!(
        (&*own.level.name, own.best()),
        ("Über den Berg", Some(1000))
    );

    let home = TempDir::new().unwrap();
    assert!(sync(&mut store, home.path()).is_empty());
    let written = home.path().join("levels/4306324176149477");
    let text = |stem: &Path, extension| fs::read_to_string(stem.with_extension(extension)).unwrap();
    assert_eq!(
        text(&written, "spillway-level"),
        text(released, "spillway-level")
    );
    assert_eq!(open(home.path()).levels().all(), store.levels().all());
}

#[test]
fn the_results_and_leftovers_of_a_level_of_0_4_0_open_whole() {
    let mut store = open(Path::new("tests/formats/4"));
    let own = store.levels().get("7").unwrap().clone();
    let mut draft = Draft::new(own.level).with_leftovers(*own.leftovers);
    draft.switch_supply();
    draft.resize(4, 4);
    assert_eq!(draft.level().terms.star_scores, Some([50, 250]));
    for (brush, best) in [
        (Brush::Tile(Tile::Fixed(Piece::Horizontal)), 300),
        (Brush::ERASER, 100),
    ] {
        draft.edit("stroke", |level| level.paint(Pos::new(2, 0), brush));
        store.apply(edit("7", None, draft.level()));
        assert_eq!(store.levels().get("7").unwrap().best(), Some(best));
    }
}

#[test]
fn a_name_is_never_a_path_and_comes_back_as_typed() {
    let (home, mut store) = home_with_a_level();
    change(&mut store, home.path(), edit("8", None, &named("../<b>%s")));
    assert_eq!(names(&open(home.path())), ["../<b>%s", "first"]);
    assert_eq!(fs::read_dir(home.path().join("levels")).unwrap().count(), 2);
}

#[test]
fn an_edit_by_hand_stays_as_typed_and_is_taken_in_when_the_level_is_won() {
    let (home, mut store) = home_with_a_level();
    let typed = format!("NAME by hand\r\n{}", short_level());
    write_by_hand(home.path(), "7", &typed);
    save(&mut store, home.path(), &win_on("7", &named("first"), 1));
    let file = home.path().join("levels/7.spillway-level");
    assert_eq!(fs::read_to_string(file).unwrap(), typed);
    assert_eq!(names(&store), ["by hand"]);
    assert_eq!(
        best(home.path()),
        Some(100),
        "a new name is the same level to win"
    );
}

#[test]
fn when_two_edit_one_level_both_versions_stay() {
    for hears_of_it_first in [false, true] {
        let (home, mut store) = home_with_a_level();
        write_by_hand(home.path(), "7", &named("theirs").to_string());
        if hears_of_it_first {
            sync(&mut store, home.path());
        }
        change(
            &mut store,
            home.path(),
            edit("7", Some(&named("first")), &named("ours")),
        );
        assert_eq!(names(&open(home.path())), ["ours", "theirs"]);
        assert_eq!(names(&store), ["ours", "theirs"]);
    }
}

#[test]
fn a_file_that_is_no_level_is_told_of_and_never_written_over() {
    for text in ["oops", "format 99\nfrom the future"] {
        let (home, mut store) = home_with_a_level();
        write_by_hand(home.path(), "7", text);
        let warnings = sync(&mut store, home.path());
        assert!(matches!(warnings[..], [StorageWarning::BadLevel { .. }]));

        store.apply(edit("7", Some(&named("first")), &named("ours")));
        sync(&mut store, home.path());
        let files = fs::read_dir(home.path().join("levels")).unwrap();
        let texts: Vec<_> = files
            .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
            .collect();
        assert!(
            texts.len() == 2 && texts.contains(&text.to_owned()),
            "{texts:?}"
        );
        assert_eq!(names(&open(home.path())), ["ours"]);
    }
}

#[test]
fn a_deleted_folder_gets_its_levels_and_best_results_again() {
    let (home, mut store) = home_with_a_level();
    save(&mut store, home.path(), &win_on("7", &named("first"), 1));
    fs::remove_dir_all(home.path()).unwrap();
    assert!(sync(&mut store, home.path()).is_empty());
    assert_eq!(best(home.path()), Some(100));
}

#[test]
fn a_level_that_one_copy_deletes_is_not_brought_back_by_another() {
    let (home, mut one) = home_with_a_level();
    save(&mut one, home.path(), &win_on("7", &named("first"), 1));
    let mut other = open(home.path());
    change(
        &mut one,
        home.path(),
        Change::DeleteLevels(vec!["7".into()]),
    );
    assert!(sync(&mut other, home.path()).is_empty());
    assert!(names(&other).is_empty());
    assert!(!home.path().join("levels/7.spillway-level").exists());
    change(
        &mut other,
        home.path(),
        Change::RestoreLevels(vec!["7".into()]),
    );
    assert!(sync(&mut one, home.path()).is_empty());
    assert_eq!(
        (names(&one), best(home.path())),
        (vec!["first".to_owned()], Some(100))
    );
    assert_eq!(one.levels().on(Shelf::Deleted), []);
}

#[test]
fn deleting_spares_a_version_that_was_never_seen() {
    let (home, mut store) = home_with_a_level();
    write_by_hand(home.path(), "7", &named("theirs").to_string());
    change(
        &mut store,
        home.path(),
        Change::DeleteLevels(vec!["7".into()]),
    );
    assert_eq!(names(&store), ["theirs"]);

    change(
        &mut store,
        home.path(),
        Change::DeleteLevels(vec!["7".into()]),
    );
    let mut later = open(home.path());
    let deleted = later
        .levels()
        .on(Shelf::Deleted)
        .iter()
        .map(|own| own.id.clone());
    let restore = Change::RestoreLevels(deleted.collect());
    change(&mut later, home.path(), restore);
    assert_eq!(names(&open(home.path())), ["first", "theirs"]);
}

#[test]
fn a_level_with_a_typo_has_its_place_again_once_it_is_mended() {
    let (home, mut store) = home_with_a_level();
    for id in ["2", "1"] {
        change(&mut store, home.path(), edit(id, None, &named(id)));
    }
    write_by_hand(home.path(), "7", "oops");
    let mut store = open(home.path());
    store.apply(Change::OrderLevels(vec!["1".into(), "2".into()]));
    sync(&mut store, home.path());
    write_by_hand(home.path(), "7", &named("first").to_string());
    sync(&mut store, home.path());
    for store in [&store, &open(home.path())] {
        assert_eq!(store.levels().ids(Shelf::Kept), ["7", "1", "2"]);
    }
}

#[test]
fn a_best_result_lasts_until_the_level_plays_differently() {
    let (home, mut store) = home_with_a_level();
    let first = named("first");
    save(&mut store, home.path(), &win_on("7", &first, 1));

    let mut restyled = named("second");
    restyled.board.scenery = Scenery::Lakes;
    restyled.terms.star_scores = Some([1, 2]);
    change(&mut store, home.path(), edit("7", Some(&first), &restyled));
    assert_eq!(best(home.path()), Some(100));

    let mut harder = restyled.clone();
    harder.terms.needs += 1;
    change(&mut store, home.path(), edit("7", Some(&restyled), &harder));
    save(&mut store, home.path(), &win_on("7", &first, 2));
    assert_eq!(
        best(home.path()),
        None,
        "both wins were on the easier level"
    );
}

#[test]
fn undoing_an_edit_brings_back_the_best_result_even_after_a_win_on_the_changed_level() {
    let (home, mut store) = home_with_a_level();
    let first = named("first");
    let mut longer = first.clone();
    longer.paint(Pos::new(2, 0), Brush::Tile(Tile::Fixed(Piece::Horizontal)));
    save(&mut store, home.path(), &win_on("7", &first, 1));
    change(&mut store, home.path(), edit("7", Some(&first), &longer));
    save(&mut store, home.path(), &win_on("7", &longer, 2));
    assert_eq!(best(home.path()), Some(300));

    let mut store = open(home.path());
    change(&mut store, home.path(), edit("7", Some(&longer), &first));
    assert_eq!(best(home.path()), Some(100));
    change(&mut store, home.path(), edit("7", Some(&first), &longer));
    assert_eq!(best(home.path()), Some(300));
}

#[test]
fn a_best_result_of_a_newer_format_is_left_untouched() {
    let (home, mut store) = home_with_a_level();
    let file = home.path().join("levels/7.json");
    let newer = r#"{"format": 99, "scores": [900]}"#;
    fs::write(&file, newer).unwrap();
    store.apply(played(&win_on("7", &named("first"), 1)));
    let warnings = sync(&mut store, home.path());
    assert!(matches!(warnings[..], [StorageWarning::Newer { .. }]));
    assert_eq!(fs::read_to_string(file).unwrap(), newer);
    assert_eq!(
        best(home.path()),
        Some(100),
        "the win waits among the saves"
    );
}

#[test]
fn a_game_on_a_level_is_saved_with_that_levels_id_which_its_replay_lacks() {
    let (home, mut store) = home_with_a_level();
    let game = with_pieces(game_on("7", &named("first"), 1), 1, 2);
    save(&mut store, home.path(), &game);
    assert_eq!(open(home.path()).saved_games(), [&game]);

    let saved = fs::read_to_string(home.path().join("saves/workshop.json")).unwrap();
    assert!(saved.contains(r#""own_level":"7""#), "{saved}");
    assert!(!game.record().to_json().contains("own_level"));
}
