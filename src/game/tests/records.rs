//! Reading records, good and bad.

use serde_json::{Value, json};

use super::*;

fn sample() -> Value {
    json!({"format": 1, "mode": "arcade", "rounds": [{
        "board": [">...", "...."], "needs": 2, "delay_ms": 5000, "tile_ms": 1000, "pieces": "─┐│",
        "moves": [{"at": 0, "place": [1, 0]}, {"at": 800, "place": [2, 0]}, {"at": 900, "fast": true}]
    }]})
}

fn read_with(pointer: &str, value: Value) -> Result<Record, Invalid> {
    let mut record = sample();
    *record.pointer_mut(pointer).unwrap() = value;
    Record::from_json(&record.to_string())
}

#[test]
fn the_sample_scores_400() {
    let outcome = Record::from_json(&sample().to_string()).unwrap().outcome();
    assert_eq!(
        serde_json::to_value(outcome).unwrap(),
        json!({"score": 400, "rounds": [{"score": 400, "filled": 2, "crossings": 0,
            "replaced": 0, "unused": 0, "passed": true, "ended_ms": 1200}]})
    );
}

#[test]
fn each_invalid_form_is_named_with_its_place() {
    let round = Location::Round(0);
    let in_move = |index| Location::Move { round: 0, index };
    let range = |key, least, most| Fault::OutOfRange { key, least, most };
    let month = Record::MAX_TIME_MS;
    let with = |key: &str, value| {
        let mut round = sample()["rounds"][0].clone();
        round[key] = value;
        round
    };
    let won = with("needs", json!(2));
    let lost = with("needs", json!(3));
    let mut waiting = with("delay_ms", Value::Null);
    waiting["moves"] = json!([]);

    #[rustfmt::skip]
    let cases = [
        ("/format", json!(99), Fault::NewerFormat(99), Location::Key("format")),
        ("/format", json!(0), Fault::UnknownFormat, Location::Key("format")),
        ("/mode", json!("zen"), Fault::UnknownMode("zen".into()), Location::Key("mode")),
        ("/rounds", json!(vec![&won; 1001]), Fault::TooManyRounds, Location::Key("rounds")),
        ("/rounds", json!([lost, won]), Fault::RoundAfterLoss, Location::Round(1)),
        ("/rounds", json!([waiting, won]), Fault::RoundAfterLoss, Location::Round(1)),
        ("/rounds/0/board", json!([]), Fault::NoSource, round),
        ("/rounds/0/board", json!(["", ""]), Fault::NoSource, round),
        ("/rounds/0/board", json!(["...."]), Fault::NoSource, round),
        ("/rounds/0/board", json!([">..<"]), Fault::TwoSources, round),
        ("/rounds/0/board", json!([">...", "..."]), Fault::RaggedRow(1), round),
        ("/rounds/0/board", json!([">..#"]), Fault::UnknownTile('#'), round),
        ("/rounds/0/board", json!([">..─"]), Fault::UnknownTile('─'), round),
        ("/rounds/0/board", json!([".".repeat(33)]), Fault::BoardTooLarge, round),
        ("/rounds/0/board", json!(vec!["."; 33]), Fault::BoardTooLarge, round),
        ("/rounds/0/pieces", json!("─→"), Fault::UnknownPiece('→'), round),
        ("/rounds/0/pieces", json!("─"), Fault::NoPieceLeft, in_move(1)),
        ("/rounds/0/tile_ms", json!(99), range("tile_ms", 100, 60_000), round),
        ("/rounds/0/tile_ms", json!(60_001), range("tile_ms", 100, 60_000), round),
        ("/rounds/0/delay_ms", json!(month + 1), range("delay_ms", 0, month), round),
        ("/rounds/0/moves/2/at", json!(month + 1), range("at", 0, month), in_move(2)),
        ("/rounds/0/moves/2/at", json!(799), Fault::TimeRunsBackwards, in_move(2)),
        ("/rounds/0/moves/1/place", json!([4, 0]), Fault::OffBoard(Pos::new(4, 0)), in_move(1)),
        ("/rounds/0/moves/1", json!({"at": 1}), Fault::UnclearMove, in_move(1)),
    ];
    for (pointer, value, fault, place) in cases {
        assert_eq!(read_with(pointer, value), Err(fault.at(place)), "{pointer}");
    }
}

#[test]
fn a_missing_delay_is_not_taken_for_untimed() {
    let text = sample().to_string().replace("delay_ms", "delay");
    let fault = Record::from_json(&text).unwrap_err().fault;
    assert_eq!(fault, Fault::Malformed("missing field `delay_ms`".into()));
}

#[test]
fn refused_and_late_moves_need_no_piece() {
    let moves = json!([{"at": 0, "place": [0, 0]}, {"at": 6000, "place": [1, 0]}]);
    let mut record = sample();
    record["rounds"][0]["moves"] = moves;
    record["rounds"][0]["pieces"] = json!("");
    let outcome = Record::from_json(&record.to_string()).unwrap().outcome();
    assert_eq!((outcome.score, outcome.rounds[0].ended_ms), (0, Some(6000)));
}

#[test]
fn deep_nesting_is_refused_even_under_an_unknown_key_but_not_in_a_string() {
    let with_extra = |extra: String| {
        let text = sample().to_string();
        Record::from_json(&format!("{{\"extra\": {extra}, {}", &text[1..]))
    };
    let nested = "[".repeat(100_000) + &"]".repeat(100_000);
    assert!(with_extra(format!("\"\\\"{nested}\"")).is_ok());
    assert_eq!(with_extra(nested).unwrap_err().fault, Fault::TooDeep);
}

#[test]
fn a_game_resumes_between_levels_and_in_a_later_one() {
    let mut game = untimed_game(Mode::Arcade, 2);
    for _ in 0..2 {
        win_round(&mut game);
        assert_eq!(game.record().restore().as_ref(), Some(&game));
        game.next_round();
        assert_eq!(game.record().restore().as_ref(), Some(&game));
    }
}

#[test]
fn a_note_that_makes_no_sense_stops_dealing_again_but_not_scoring() {
    let mut game = untimed_game(Mode::Arcade, 2);
    win_round(&mut game);
    assert!(game.record().can_deal_again());
    for (key, value) in [("seed", json!("abc")), ("queue_length", json!(99))] {
        let mut json: Value = game.record().to_json().parse().unwrap();
        json[key] = value;
        let record = Record::from_json(&json.to_string()).unwrap();
        assert_eq!(record.outcome().score, game.score());
        assert!(!record.can_deal_again(), "{key}");
    }
}

#[test]
fn one_odd_note_leaves_the_others() {
    let game = new_game(Mode::Campaign, 7);
    let mut json: Value = game.record().to_json().parse().unwrap();
    json["date"] = json!(20261225);
    let setup = Record::from_json(&json.to_string()).unwrap().setup();
    assert_eq!((setup.campaign_level(), setup.seed), (Some(8), 7));
}

#[test]
fn whole_numbers_with_a_point_and_a_code_fence_give_the_same_record() {
    let plain = sample().to_string();
    for text in [
        plain
            .replace("1000", "1000.0")
            .replace("[2,0]", "[2.0,0.00]"),
        format!("Look at this:\n```json\n{plain}\n```\nGood, no?"),
        format!("```{plain}```"),
    ] {
        assert_eq!(
            Record::from_json(&text).unwrap(),
            Record::from_json(&plain).unwrap(),
            "{text}"
        );
    }
    assert!(Record::from_json(&plain.replace("1000", "1000.05")).is_err());
}

#[test]
fn a_replay_ends_as_its_game_did() {
    let waiting = untimed_game(Mode::Arcade, 2);
    let mut won = waiting.clone();
    win_round(&mut won);
    for mut game in [waiting, won] {
        game.give_up(&mut Vec::new());
        let mut replay = Replay::new(game.record()).unwrap();
        replay.seek(Millis::MAX, &mut Vec::new());
        assert_eq!(
            (replay.scene().phase, replay.scene().score),
            (Phase::GameOver, game.score())
        );
    }
}

#[test]
fn a_game_at_the_limits_of_a_record_never_writes_what_cannot_be_read() {
    let corner = Command::Place(Pos::new(4, 3));
    let reads_back = |game: &Game| {
        let text = game.record().dated("2026-12-25T12:00:00+00:00").to_json();
        assert!(text.len() < Record::MAX_BYTES);
        assert_eq!(
            Record::from_json(&text).unwrap().restore().unwrap().score(),
            game.score()
        );
    };

    let mut old = untimed_game(Mode::Arcade, 1);
    for pieces in 1..=3 {
        old.advance(Record::MAX_TIME_MS, &mut Vec::new());
        old.apply(corner, &mut Vec::new());
        assert_eq!(old.is_over(), pieces == 3);
        reads_back(&old);
    }

    let mut long = untimed_game(Mode::Classic, 1).record();
    let moves = (Record::MAX_BYTES - 9500) / 26;
    long.rounds[0].moves = vec![
        crate::game::log::Move {
            seat: Seat::First,
            at: 0,
            command: corner
        };
        moves
    ];
    long.rounds[0].pieces[0] = Bag::Plain
        .pieces(Dice::new(1, 1, Stream::Pieces))
        .take(moves)
        .collect();
    let mut long = long.restore().unwrap();
    long.apply(corner, &mut Vec::new());
    assert!(!long.is_over());
    while !long.is_over() {
        long.apply(corner, &mut Vec::new());
    }
    reads_back(&long);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_mangled_record_is_refused_or_reads_back_the_same(
        (game, _) in any_game(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9.>^\\[{}\"─┼,-]{0,3}"), 1..4),
    ) {
        let mut text: Vec<_> = game.record().to_json().chars().map(String::from).collect();
        for (index, replacement) in edits {
            *index.get_mut(&mut text) = replacement;
        }
        if let Ok(record) = Record::from_json(&text.concat()) {
            prop_assert_eq!(Record::from_json(&record.to_json()), Ok(record));
        }
    }
}

#[test]
fn versus_on_a_board_larger_than_the_game_makes_has_a_limit_on_its_moves() {
    let read = |side: usize, moves: usize| {
        let mut board = vec![".".repeat(side); side];
        board[0].replace_range(..1, ">");
        let refused = serde_json::json!({"at": 0, "place": [1, 0]});
        let round = serde_json::json!({
            "board": board, "needs": 0, "delay_ms": null, "tile_ms": 1000, "full_length": 2000,
            "pieces": "─", "moves": vec![refused; moves],
        });
        let record = serde_json::json!({"format": 3, "mode": "versus", "rounds": [round]});
        Record::from_json(&record.to_string())
            .err()
            .map(|error| error.fault)
    };
    assert_eq!([read(32, 2000), read(8, 2001)], [None, None]);
    assert_eq!(read(32, 2001), Some(Fault::TooManyMoves));
}

#[test]
fn a_record_states_its_rules_bag_and_timing_and_must_state_them_rightly() {
    let setup = Setup::new(Mode::Campaign, 1, GameSettings::DEFAULT).at_level(20);
    let json: Value = Game::new(setup, 0).record().to_json().parse().unwrap();
    let stated = ["/rounds/0/rules", "/rounds/0/bag", "/speed", "/pace"];
    assert_eq!(
        stated.map(|key| json.pointer(key).unwrap()),
        ["standard-1", "one-way", "normal", "steady"]
    );
    for (key, value) in [
        ("rules", "standard-2"),
        ("rules", "arcade-1"),
        ("rules", ""),
        ("bag", "paper"),
    ] {
        let mut wrong = json.clone();
        wrong["rounds"][0][key] = value.into();
        let value = value.to_owned();
        let fault = Fault::UnknownValue { key, value }.at(Location::Round(0));
        assert_eq!(Record::from_json(&wrong.to_string()), Err(fault));
    }
}

#[test]
fn an_old_record_is_the_same_once_it_has_been_written_in_todays_format() {
    let folders = (1..=Record::FORMAT).map(|format| format!("tests/formats/{format}/records"));
    let files = folders.flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let records = Vec::from_iter(paths.filter(|path| path.extension().unwrap() == "json"));
    assert!(records.len() > 20);
    for path in records {
        let old = Record::from_json(&std::fs::read_to_string(&path).unwrap()).unwrap();
        assert_eq!(Record::from_json(&old.to_json()), Ok(old), "{path:?}");
    }
}
