//! Files as releases wrote them and as people edit them.

use std::io;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::super::document::Document;
use super::*;
use crate::game::tests::{any_game, seeded};
use crate::game::{Day, daily};

const FILES: [&str; 3] = ["saved-game.json", "scores.json", "progress.json"];

fn parse<D: Document>(text: &str) -> D {
    D::parse(text).unwrap()
}

fn score_entry(id: u64) -> Value {
    json!({"id": id, "name": "A", "score": id * 100, "level": 2, "date": DATE, "mode": "arcade",
        "speed": "fast", "delay_ms": 9000, "queue_length": 3, "chosen_seed": true, "hinted": true})
}

#[test]
fn files_of_format_1_open_whole_and_the_save_moves_to_its_mode() {
    let home = released_home();
    let mut store = open(home.path());
    assert!(store.needs_tidying && sync(&mut store, home.path()).is_empty());
    assert!(
        !home.path().join("saved-game.json").exists()
            && home.path().join("saves/arcade.json").exists()
    );

    let store = open(home.path());
    let game = store.saved_game(Mode::Arcade).unwrap();
    assert_eq!(
        (
            game.round().clock(),
            game.score(),
            game.scene().queue().placed
        ),
        (34_567, 100, 3)
    );
    assert_eq!(
        String::from_iter(
            game.scene()
                .queue()
                .pieces
                .iter()
                .map(|piece| piece.symbol())
        ),
        "─┐┘┌"
    );

    let scores = store.scores();
    let entry = scores.entry(41).unwrap();
    assert_eq!(
        (&*entry.name, entry.score, entry.table().league),
        ("花子 <b>&%s", 300, League::Untimed)
    );
    assert_eq!(
        Folder::new(home.path()).replay(41).unwrap().outcome().score,
        300
    );

    let progress = store.progress();
    assert_eq!(
        (progress.frontier(), progress.streak(Day(20261225))),
        (3, 2)
    );
    assert_eq!(
        [1, 2, 3].map(|level| progress.bests(false).stars(level)),
        [3, 1, 0]
    );
    assert!(!store.needs_tidying);
}

#[test]
fn progress_of_format_2_opens_whole_and_is_written_back_whole() {
    let text = fs::read_to_string("tests/formats/2/progress.json").unwrap();
    let progress = parse::<Progress>(&text);
    assert_eq!([1, 2, 3].map(|level| progress.stars(level)), [3, 2, 0]);
    assert_eq!(progress.frontier(), 4, "level 3 was skipped");
    assert!(progress.best_on_day(Day(20261223)).unwrap().won);
    assert_eq!(progress.streak(Day(20261225)), 2, "the 23rd was won late");

    assert_eq!(parse::<Progress>(&progress.to_json()), progress);
}

#[test]
fn scores_of_format_2_open_whole_and_are_written_back_whole() {
    let text = fs::read_to_string("tests/formats/2/scores.json").unwrap();
    let scores = parse::<Scores>(&text);
    let leagues = Vec::from_iter(scores.tables().iter().map(|table| table.league));
    assert_eq!(leagues, [League::Standard, League::Custom]);
    let mut written: Value = scores.to_json().parse().unwrap();
    written["format"] = 2.into();
    assert_eq!(written, text.parse::<Value>().unwrap());
}

#[test]
fn each_save_of_0_2_0_opens_whole_and_is_written_back_whole() {
    let store = open(Path::new("tests/formats/2"));
    assert_eq!(store.saved_games().len(), 7);
    for game in store.saved_games() {
        let file = format!("tests/formats/2/saves/{}.json", game.mode().id());
        let released = read_record(fs::File::open(file)).unwrap();
        let record = game.record().dated(released.notes.date.as_ref().unwrap());
        assert_eq!(
            read_record(Ok(record.to_json().as_bytes())).unwrap(),
            released
        );
    }
}

#[test]
fn a_save_on_an_own_level_of_0_3_0_opens_whole_and_is_written_back_whole() {
    let released = Path::new("tests/formats/3");
    let mut store = open(released);
    let game = store.saved_game(Mode::Workshop).unwrap();
    assert_eq!(game.own_level().unwrap(), "4306324176149477");

    let home = TempDir::new().unwrap();
    assert!(sync(&mut store, home.path()).is_empty());
    let record = |folder: &Path| read_record(fs::File::open(folder.join("saves/workshop.json")));
    assert_eq!(record(home.path()).unwrap(), record(released).unwrap());
}

#[test]
fn small_edits_lose_nothing() {
    let text = fs::read_to_string("tests/formats/1/scores.json").unwrap();
    let original = parse::<Scores>(&text);
    for (from, to) in [
        (",\n      \"hinted\": false", ""),
        ("300", "\"300\""),
        ("300", "300.0"),
        ("arcade", "Arcade"),
        ("false", "\"False\""),
        ("\"format\": 1,", ""),
    ] {
        assert!(text.contains(from));
        assert_eq!(parse::<Scores>(&text.replace(from, to)), original, "{to}");
    }

    let text = fs::read_to_string("tests/formats/1/progress.json").unwrap();
    assert_eq!(
        parse::<Progress>(&text.replace(", \"hinted\": false", "")),
        parse(&text)
    );
}

#[test]
fn every_truncation_of_a_replay_is_refused() {
    let text = fs::read("tests/formats/1/replays/41.json").unwrap();
    for length in 0..text.trim_ascii_end().len() {
        assert!(read_record(Ok(&text[..length])).is_err());
    }
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let home = TempDir::new().unwrap();
    let newer = r#"{"format": 99, "entries": "elsewhere"}"#;
    let files = FILES.into_iter().chain(["saves/classic.json"]);
    fs::create_dir(home.path().join("saves")).unwrap();
    files
        .clone()
        .for_each(|file| fs::write(home.path().join(file), newer).unwrap());
    let mut store = open(home.path());
    store.apply(played(&begun(Mode::Classic, 1)));
    store.apply(played(&won_level(1, 2)));
    let warnings = sync(&mut store, home.path());

    assert_eq!(
        warnings
            .iter()
            .filter(|warning| matches!(warning, StorageWarning::Newer { .. }))
            .count(),
        4
    );
    assert!(
        files
            .into_iter()
            .all(|file| fs::read_to_string(home.path().join(file)).unwrap() == newer)
    );
    let later = open(home.path());
    assert_eq!(
        (later.saved_games().len(), later.progress().frontier()),
        (1, 2)
    );
}

#[test]
fn an_endless_file_is_refused() {
    assert!(matches!(
        read_record(Ok(io::repeat(b' '))),
        Err(ReadError::TooLarge)
    ));
}

/// Letters to replace, each with a little text that may well break the JSON.
fn any_edits() -> impl Strategy<Value = Vec<(prop::sample::Index, String)>> {
    prop::collection::vec(
        (any::<prop::sample::Index>(), "[0-9a-z{}\\[\\]\",:. -]{0,4}"),
        1..4,
    )
}

fn edited(text: &str, edits: &[(prop::sample::Index, String)]) -> String {
    let mut letters: Vec<_> = text.chars().map(String::from).collect();
    for (index, replacement) in edits {
        index.get_mut(&mut letters).clone_from(replacement);
    }
    letters.concat()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_edited_file_is_refused_or_keeps_its_meaning_when_it_is_written(edits in any_edits()) {
        fn check<D: Document + PartialEq + std::fmt::Debug>(file: &str, edits: &[(prop::sample::Index, String)]) {
            let text = fs::read_to_string(Path::new("tests/formats").join(file)).unwrap();
            if let Ok(read) = D::parse(&edited(&text, edits)) {
                assert_eq!(parse::<D>(&read.to_json()), read);
            }
        }
        check::<Scores>("2/scores.json", &edits);
        check::<Progress>("3/progress.json", &edits);
    }

    #[test]
    fn a_damaged_pipe_is_shown_only_if_it_wins_and_never_costs_the_result(edits in any_edits()) {
        let day = Day(20251201);
        let mut json: Value = fs::read_to_string("tests/formats/3/progress.json").unwrap().parse().unwrap();
        let pipe = &mut json["timed"]["days"]["20251201"]["pipe"];
        *pipe = edited(pipe.as_str().unwrap(), &edits).into();
        let progress: Progress = parse(&json.to_string());
        let best = progress.best_on_day(day).unwrap();
        prop_assert!(best.won && progress.tries_on_day(day) == 2);
        prop_assert!(daily::won_with(day, best.pipe()).is_none_or(|round| round.is_passed()));
    }

    #[test]
    fn damage_to_a_file_beside_a_level_is_told_and_never_costs_the_level(
        victim in prop::sample::select(&["7.json", "7.leftovers.json"]), edits in any_edits(),
    ) {
        let home = TempDir::new().unwrap();
        let levels = home.path().join("levels");
        fs::create_dir(&levels).unwrap();
        let text = |file| fs::read_to_string(Path::new("tests/formats/4/levels").join(file)).unwrap();
        let damaged = edited(&text(victim), &edits);
        fs::write(levels.join("7.spillway-level"), text("7.spillway-level")).unwrap();
        fs::write(levels.join(victim), &damaged).unwrap();
        let mut store = open(home.path());
        let is_told = !sync(&mut store, home.path()).is_empty();
        prop_assert!(store.levels().get("7").is_some());
        prop_assert!(is_told || damaged.parse::<Value>().is_ok());
    }

    #[test]
    fn a_record_reads_the_same_however_it_was_saved(
        (game, _) in any_game(), mark: bool, encoding in 0..3, shout: bool,
    ) {
        // A `Value` sorts the keys, which reorders them.
        let mut json: Value = game.record().to_json().parse().unwrap();
        json["comment"] = json!({"by": ["Zoë"]});
        if shout {
            json["mode"] = game.mode().id().to_uppercase().into();
        }
        let text = format!("{}{json:#}\n", if mark { "\u{feff}" } else { "" }).replace('\n', "\r\n");
        let bytes: Vec<_> = match encoding {
            0 => text.into_bytes(),
            1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        match read_record(Ok(&bytes[..])) {
            Err(ReadError::NotText) => prop_assert!(encoding > 0 && !mark),
            read => prop_assert_eq!(read.unwrap(), game.record()),
        }
    }

    #[test]
    fn any_name_of_one_line_comes_back_as_typed(name in r"[^\p{Cc}\p{Zl}\p{Zp}]{0,80}") {
        let mut scores = parse::<Scores>(&json!({"entries": [score_entry(41)]}).to_string());
        scores.rename(41, &name);
        let read = parse::<Scores>(&scores.to_json());
        prop_assert_eq!(&read.entry(41).unwrap().name, &name);
    }
}
