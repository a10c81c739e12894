//! A scripted life on a disk that fails at its first operation, then at its second, and so on.

use std::collections::BTreeMap;

use super::faulty_disk::{Failure, FaultyDisk};
use super::levels::{edit, game_on, named, names, short_level, win_on, write_by_hand};
use super::*;

/// A process that another test starts holds every open lock for a moment, until it has begun.
fn patient_deadline() -> Instant {
    Instant::now() + Duration::from_secs(60)
}

/// What a launch finds of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Continuable { placed: usize },
    Finished,
}

/// The released save is 42. The campaign stands at level 3.
fn script() -> Vec<Change> {
    let endless = classic(7, 1, 0);
    let lost = ended(begun(Mode::Daily, 10));
    let level_3 = won_level(3, 8);
    vec![
        played(&endless),
        played(&with_pieces(endless.clone(), 3, 1)),
        played(&Game::new(level_3.setup(), 8)),
        played(&level_3),
        played(&begun(Mode::Daily, 10)),
        played(&lost),
        played(&ended(endless)),
        Change::Name {
            id: 7,
            name: "Zoë".into(),
        },
        played(&begun(Mode::Classic, 9)),
        edit("new", None, &short_level()),
        edit("kept", Some(&named("kept")), &named("kept, edited")),
        played(&win_on("new", &short_level(), 11)),
        played(&with_pieces(
            game_on("kept", &named("kept, edited"), 12),
            1,
            1,
        )),
        Change::DeleteLevels(vec!["unwanted".into()]),
    ]
}

/// Launches on a healthy disk, and checks what must always hold.
fn fates(home: &Path) -> (Fates, Store) {
    let store = open(home);
    let scores = store.scores();
    let mut fates = BTreeMap::new();
    for id in [7, 8, 9, 10, 11, 12, 42] {
        let saved: Vec<_> = store
            .saved_games()
            .into_iter()
            .filter(|game| game.id() == id)
            .collect();
        assert!(
            saved.len() + usize::from(scores.has_finished(id)) <= 1,
            "{id} is there twice"
        );
        let continuable = saved.first().map(|game| Fate::Continuable {
            placed: game.scene().queue().placed,
        });
        fates.extend(
            continuable
                .or(scores.has_finished(id).then_some(Fate::Finished))
                .map(|fate| (id, fate)),
        );
    }
    let is_finished = |id| fates.get(&id) == Some(&Fate::Finished);
    let listed: Vec<_> = scores.ids().collect();
    assert_eq!(
        listed,
        if is_finished(7) {
            vec![7, 41]
        } else {
            vec![41]
        }
    );
    let stars = [1, 2, 3].map(|level| store.progress().bests(false).stars(level));
    assert!(
        stars[..2] == [3, 1] && (stars[2] > 0 || !is_finished(8)),
        "{stars:?}"
    );
    let levels = store.levels();
    assert!(
        levels.get("kept").is_some(),
        "an edit must not cost the level"
    );
    let best = levels.get("new").and_then(|own| own.best());
    assert!(
        best.is_some() || !is_finished(11),
        "the win on a level is lost"
    );
    (fates, store)
}

type Fates = BTreeMap<u64, Fate>;

/// Lives the script, and returns how many operations that took, with the fates after each step.
///
/// Until the failure, those are the `healthy` ones, which have been checked already.
fn live(script: &[Change], failure: Failure, at: usize, healthy: &[Fates]) -> (usize, Vec<Fates>) {
    let folder = released_home();
    let home = folder.path();
    for id in ["kept", "unwanted"] {
        write_by_hand(home, id, &named(id).to_string());
    }

    let disk = FaultyDisk::new(failure, at);
    let mut store = Store::open(&mut Folder::on(&disk, home));
    let mut before = fates(home).0;
    let mut steps = Vec::new();
    // The first sync migrates, and the last two are the tries on quitting.
    for change in [None]
        .into_iter()
        .chain(script.iter().map(Some))
        .chain([None, None])
    {
        change
            .cloned()
            .into_iter()
            .for_each(|change| store.apply(change));
        let reach = change.map_or(Reach::Everything, |_| Reach::Changes);
        store.sync(&mut Folder::on(&disk, home), reach, patient_deadline());
        let known = healthy.get(steps.len()).filter(|_| disk.operations() <= at);
        let now = known.cloned().unwrap_or_else(|| fates(home).0);
        steps.push(now.clone());
        for (id, fate) in &before {
            assert!(
                now.get(id) >= Some(fate),
                "{failure:?} at {at}: {id} was {fate:?}, is {:?}",
                now.get(id)
            );
        }
        before = now;
        if disk.has_stopped() {
            break;
        }
    }

    let mut later = open(home);
    later.sync(
        &mut Folder::on(&FaultyDisk::new(failure, usize::MAX), home),
        Reach::Everything,
        patient_deadline(),
    );
    let (after, later) = fates(home);
    assert_eq!(after, before, "{failure:?} at {at}");
    assert!(!home.join("saved-game.json").exists());
    let mut with_records = (later.scores().ids().collect::<Vec<_>>().into_iter())
        .chain(later.progress().records())
        .chain(later.levels().records());
    assert!(with_records.all(|id| Folder::new(home).replay(id).is_ok()));
    if store.unwritten().is_empty() && !disk.has_stopped() {
        let finished = after
            .values()
            .filter(|fate| **fate == Fate::Finished)
            .count();
        assert_eq!(
            (after.len(), finished),
            (7, 4),
            "{failure:?} at {at}: nothing was reported lost"
        );
        assert_eq!(later.scores().entry(7).unwrap().name, "Zoë");
        assert_eq!(names(&later), ["", "kept, edited"], "{failure:?} at {at}");
    } else {
        assert_ne!(
            failure,
            Failure::Once,
            "one failure at {at} was never made up for"
        );
    }
    (disk.operations(), steps)
}

fn fail_at_every_operation(failure: Failure) {
    let script = script();
    let (operations, healthy) = live(&script, failure, usize::MAX, &[]);
    assert!(operations > 100);
    for at in 0..operations {
        live(&script, failure, at, &healthy);
    }
}

#[test]
fn nothing_is_lost_when_any_one_operation_fails() {
    fail_at_every_operation(Failure::Once);
}

#[test]
fn nothing_stored_is_lost_when_the_disk_fills_at_any_operation() {
    fail_at_every_operation(Failure::ForGood);
}

#[test]
fn nothing_stored_is_lost_when_the_process_stops_at_any_operation() {
    fail_at_every_operation(Failure::Stop);
}

/// What the player could have, by restoring every level and undoing every reset.
fn recoverable(home: &Path) -> (Vec<String>, u32, Vec<u64>) {
    let mut store = open(home);
    for section in Section::ALL {
        while store.latest_reset(section).is_some() {
            store.apply(Change::UndoReset(section));
        }
    }
    store.apply(Change::RestoreLevels(vec!["a".into(), "b".into()]));
    let levels = store.levels().all().iter();
    (
        levels.map(|own| own.level.name.clone()).collect(),
        store.progress().all_stars(),
        store.scores().ids().collect(),
    )
}

#[test]
fn what_is_deleted_or_reset_can_be_had_back_whichever_operation_fails() {
    let ids = |ids: &[&str]| Vec::from_iter(ids.iter().map(|id| (*id).to_owned()));
    let reset = |section| Change::Reset {
        section,
        date: DATE.to_owned(),
    };
    let script = [
        vec![
            Change::DeleteLevels(ids(&["a", "b"])),
            reset(Section::Campaign),
            reset(Section::Scores),
        ],
        vec![
            Change::RestoreLevels(ids(&["b"])),
            Change::UndoReset(Section::Campaign),
            Change::UndoReset(Section::Scores),
        ],
        vec![Change::DeleteLevels(ids(&["b"])), reset(Section::Campaign)],
    ];
    let live = |failure, at| {
        let folder = released_home();
        let home = folder.path();
        for id in ["a", "b"] {
            write_by_hand(home, id, &named(id).to_string());
        }
        fs::write(home.join("level-order.json"), r#"{"order": ["b", "a"]}"#).unwrap();
        let disk = FaultyDisk::new(failure, at);
        let mut store = open(home);
        for changes in script.iter().take_while(|_| !disk.has_stopped()) {
            changes
                .iter()
                .for_each(|change| store.apply(change.clone()));
            store.sync(
                &mut Folder::on(&disk, home),
                Reach::Everything,
                patient_deadline(),
            );
            assert_eq!(
                recoverable(home),
                (ids(&["b", "a"]), 4, vec![41]),
                "{failure:?} at {at}"
            );
        }
        disk.operations()
    };
    for failure in [Failure::Once, Failure::ForGood, Failure::Stop] {
        (0..live(failure, usize::MAX)).for_each(|at| _ = live(failure, at));
    }
}

#[test]
fn the_levels_of_an_import_that_is_cut_short_are_in_their_order() {
    let order = ["9", "3", "7", "1"].map(String::from);
    let mut counts = Vec::new();
    for at in 0..60 {
        let home = TempDir::new().unwrap();
        let mut store = Store::default();
        order
            .iter()
            .for_each(|id| store.apply(edit(id, None, &named(id))));
        let disk = FaultyDisk::new(Failure::Stop, at);
        store.sync(
            &mut Folder::on(&disk, home.path()),
            Reach::Everything,
            patient_deadline(),
        );
        let found = open(home.path()).levels().ids(Shelf::Kept);
        assert!(order.starts_with(&found), "at {at}: {found:?}");
        counts.push(found.len());
    }
    counts.dedup();
    assert_eq!(counts, [0, 1, 2, 3, 4]);
}
