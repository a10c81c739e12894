//! The rules of a puzzle, its record and its text.

use super::*;

const TEXT: &str = "format 2\nlevel 1\nscenery plain\npieces ─┐└\nfill reservoirs\n+-----+\n|>.R..|\n|#....|\n|....O|\n+-----+\n";
const SOLVED: &str =
    "format 2\npieces ─┐└\nfill reservoirs\n+-----+\n|>.R..|\n|#...O|\n|.....|\n+-----+\n";

fn game() -> Game {
    Game::on_level(&SOLVED.parse().unwrap(), 1, at_pace(Pace::Gentle), 1)
}

fn make(game: &mut Game, made: TrayMove) -> Vec<Event> {
    let mut events = Vec::new();
    game.apply(Command::Tray(made), &mut events);
    events
}

fn lay(symbol: char, column: usize, row: usize) -> TrayMove {
    TrayMove::Lay(Pos::new(column, row), Piece::from_symbol(symbol).unwrap())
}

#[test]
fn the_water_runs_when_the_last_piece_completes_the_pipe_in_whatever_order() {
    let mut game = game();
    make(&mut game, lay('└', 3, 1));
    make(&mut game, lay('─', 1, 0));
    game.apply(Command::FastFlow, &mut Vec::new());
    game.apply(Command::Place(Pos::new(3, 0)), &mut Vec::new());
    game.advance(3_600_000, &mut Vec::new());
    assert!(!game.round().has_started());
    assert_eq!(game.round().tray().to_string(), "┐");

    assert!(make(&mut game, lay('┐', 3, 0)).contains(&Event::WaterStarted));
    assert!(make(&mut game, TrayMove::Undo).is_empty());
    game.advance(1000, &mut Vec::new());
    assert_eq!(
        (game.scene().verdict(), game.score()),
        (Some(Verdict::Won), 0)
    );
}

#[test]
fn a_pipe_that_leaves_out_a_piece_or_a_goal_does_not_run_however_many_bolted_pipes_it_has() {
    for (pieces, rows) in [
        ("─│", "|>══.O|\n|.....|\n|.....|"),
        ("─", "|>══.O|\n|..R..|\n|.....|"),
    ] {
        let text = format!("format 2\npieces {pieces}\nfill reservoirs\n+-----+\n{rows}\n+-----+");
        let mut game = Game::on_level(&text.parse().unwrap(), 1, GameSettings::DEFAULT, 1);
        make(&mut game, lay('│', 0, 2));
        make(&mut game, lay('─', 3, 0));
        assert!(game.round().tray().is_empty() && game.round().reaches_outlet());
        assert!(!game.round().has_started() && !Outlook::of(&game.scene()).passes);
    }
}

#[test]
fn a_piece_goes_only_from_the_tray_to_a_free_cell_and_sends_back_what_lies_there() {
    let mut game = game();
    let refusal = |events: Vec<Event>| match events[..] {
        [Event::Refused { why, .. }] => Some(why),
        _ => None,
    };
    assert_eq!(
        refusal(make(&mut game, lay('─', 0, 1))),
        Some(Refusal::Fixture)
    );
    assert_eq!(
        refusal(make(&mut game, lay('┼', 1, 1))),
        Some(Refusal::NoneLeft)
    );
    assert!(game.is_untouched());
    make(&mut game, lay('─', 1, 1));
    assert_eq!(
        refusal(make(&mut game, lay('─', 2, 1))),
        Some(Refusal::NoneLeft)
    );
    make(&mut game, lay('┐', 1, 1));
    assert_eq!(game.round().tray().to_string(), "─└");
}

#[test]
fn a_piece_that_is_moved_to_another_cell_is_undone_in_one_step() {
    let mut game = game();
    make(&mut game, lay('─', 1, 1));
    make(&mut game, lay('┐', 2, 1));
    let before = game.round().clone();
    make(&mut game, TrayMove::TakeBack(Pos::new(1, 1)));
    make(&mut game, lay('─', 2, 1));
    make(&mut game, TrayMove::Undo);
    assert_eq!(game.round(), &before);
}

#[test]
fn a_puzzle_is_read_as_people_type_and_paste_it() {
    let level: Level = TEXT.parse().unwrap();
    assert_eq!(level.to_string(), TEXT);
    for (from, to) in [
        ("─┐└", "└ ─ ┐"),
        ("─┐└", "─, ┐, └ "),
        ("pieces", "Pieces"),
        ("format 2\nlevel 1", "level 1\nformat 2"),
        ("\n", "\r\n"),
    ] {
        let pasted = format!("Try this!\n```\n{}```\nGood luck", TEXT.replace(from, to));
        assert_eq!(level_set::read(&pasted), Ok(vec![level.clone()]), "{to}");
    }
}

#[test]
fn each_fault_in_a_puzzle_is_named_with_its_line() {
    use LevelFault::{MissingKey, NotForAPuzzle, Other, Repeated};
    assert!(
        TEXT.replace("─┐└", &"─".repeat(40))
            .parse::<Level>()
            .is_ok()
    );
    for (from, to, line, fault) in [
        ("─┐└", &*"─".repeat(41), 4, Other(Fault::TraySize)),
        (" ─┐└", "", 4, Other(Fault::TraySize)),
        ("─┐└", "-|+", 4, Other(Fault::UnknownPiece('-'))),
        ("fill reservoirs", "pieces ─", 5, Repeated),
        ("fill reservoirs", "needs 3", 5, NotForAPuzzle),
        ("level 1", "delay 5 s", 4, NotForAPuzzle),
        ("fill reservoirs", "one-way pieces", 5, NotForAPuzzle),
        ("format 2\n", "", 5, MissingKey("format 2")),
        ("pieces ─┐└\n", "", 5, MissingKey("needs")),
        ("format 2", "format 4", 1, Other(Fault::NewerFormat(4))),
    ] {
        assert_eq!(
            TEXT.replace(from, to).parse::<Level>(),
            Err(LevelError { line, fault })
        );
    }
}

#[test]
fn a_puzzles_keys_mean_nothing_in_a_race_and_a_puzzle_must_have_them() {
    let mut puzzle = game();
    make(&mut puzzle, lay('─', 1, 0));
    let json = puzzle.record().to_json();
    assert!(json.starts_with(&format!(r#"{{"format":{}"#, Record::FORMAT)));
    let fault = |json: String| Record::from_json(&json).err().map(|invalid| invalid.fault);
    assert_eq!(
        fault(json.replace(r#","piece":"─""#, "")),
        Some(Fault::UnclearTrayMove)
    );
    assert_eq!(
        fault(json.replace("[1,0]", "[9,0]")),
        Some(Fault::OffBoard(Pos::new(9, 0)))
    );
    assert_eq!(
        fault(json.replace("workshop", "puzzle").replace("tray", "bag")),
        Some(Fault::TraySize)
    );
    assert_eq!(
        fault(json.replace("puzzle-1", "standard-1")),
        Some(Fault::NoPieceLeft)
    );
}

fn any_tray_move() -> impl Strategy<Value = TrayMove> {
    let cell = || (0..6_usize, 0..4_usize).prop_map(|(column, row)| Pos::new(column, row));
    prop_oneof![
        12 => (cell(), prop::sample::select(&Piece::BASIC)).prop_map(|(pos, piece)| TrayMove::Lay(pos, piece)),
        3 => cell().prop_map(TrayMove::TakeBack),
        1 => Just(TrayMove::Clear),
        3 => Just(TrayMove::Undo),
        3 => Just(TrayMove::Redo),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_piece_is_lost_and_a_saved_puzzle_can_still_undo_and_redo_every_move(
        number in 1..=puzzle::LAST,
        moves in prop::collection::vec(any_tray_move(), 0..60),
    ) {
        let fresh = Game::new(Setup::of_puzzle(PuzzleId::Named(number)), 1);
        let mut played = fresh.clone();
        for made in moves {
            make(&mut played, made);
            let round = played.round();
            prop_assert_eq!(round.tray().len() + round.dry_pieces().count() as u32, round.terms().needs);
        }
        let mut game = Record::from_json(&played.record().to_json()).unwrap().restore().unwrap();
        prop_assert_eq!(&game, &played);

        let mut undone = 0;
        while !make(&mut game, TrayMove::Undo).is_empty() {
            undone += 1;
        }
        prop_assert_eq!(game.round().board(), fresh.round().board());
        (0..undone).for_each(|_| _ = make(&mut game, TrayMove::Redo));
        prop_assert_eq!(game.round().board(), played.round().board());
    }

    #[test]
    fn a_damaged_puzzle_is_refused_or_reads_back_as_it_is_written(
        (place, symbol) in (0..TEXT.chars().count(), "[ -~\n─┐↑R]{0,2}"),
    ) {
        let mut letters = Vec::from_iter(TEXT.chars().map(String::from));
        letters[place] = symbol;
        if let Ok(level) = letters.concat().parse::<Level>() {
            prop_assert_eq!(level.to_string().parse(), Ok(level));
        }
    }
}
