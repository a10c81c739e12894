//! The rules, one example at a time.

use super::*;

const CLASSIC: &Rules = Mode::Classic.rules();
const ARCADE: &Rules = Mode::Arcade.rules();
const FIRST: Pos = Pos::new(1, 0);

#[rustfmt::skip]
const LOOP: &[&str] = &[".┌┐.",
                        ">┼┘.",
                        ".│.─"];

fn filled_and_crossed(round: &Round) -> (u32, u32) {
    let tally = round.tally();
    (tally.count(Item::Filled), tally.count(Item::Crossing))
}

#[test]
fn water_goes_straight_through_a_cross() {
    assert_eq!(filled_and_crossed(&flood(ARCADE, LOOP)), (5, 1));
}

#[test]
fn each_mode_prices_the_same_board_its_own_way() {
    assert_eq!(flood(CLASSIC, LOOP).tally().total(), 5 * 50 + 100 + 200);
    assert_eq!(flood(ARCADE, LOOP).tally().total(), 5 * 100 + 500 - 100);
}

#[test]
fn fast_flow_doubles_only_what_arcade_water_earns() {
    for (rules, score) in [(CLASSIC, 550), (ARCADE, 5 * 200 + 1000 - 100)] {
        let mut round = laid(rules, TERMS, LOOP);
        round.start_fast_flow(&mut Vec::new());
        round.play_out(&mut Vec::new());
        assert_eq!((round.tally().total(), round.clock()), (score, 700));
    }
}

#[test]
fn a_second_pass_does_not_lower_needs() {
    let mut round = laid(ARCADE, Terms { needs: 6, ..TERMS }, LOOP);
    assert_eq!(round.shortfall(), 1);
    round.play_out(&mut Vec::new());
    assert_eq!((round.needs_left(), round.is_passed()), (1, false));
}

#[test]
fn every_piece_takes_every_heading_on_every_edge() {
    // For water heading up, right, down and left: its heading afterwards, or x for a spill.
    let turns = [
        ('─', "x>x<"),
        ('│', "^xvx"),
        ('┌', ">xxv"),
        ('┐', "<vxx"),
        ('└', "xx>^"),
        ('┘', "x^<x"),
        ('┼', "^>v<"),
    ];
    for (symbol, exits) in turns {
        for (heading, exit) in Side::ALL.into_iter().zip(exits.chars()) {
            let exit = "^>v<".find(exit).map(|index| Side::ALL[index]);
            for source in (0..9).map(|index| Pos::new(index % 3, index / 3)) {
                let board = Board::new(3, 3, source, heading);
                let target = board.neighbour(source, heading);
                let mut round = Round::new(ARCADE, board, TERMS);
                if let Some(pos) = target {
                    let piece = Piece::from_symbol(symbol).unwrap();
                    assert!(round.place(pos, piece, &mut Vec::new()));
                }
                round.play_out(&mut Vec::new());

                let expected = target.and(exit);
                assert_eq!(round.path().get(1).map(|step| step.exit), expected);
                assert_eq!(round.clock(), if expected.is_some() { 7000 } else { 6000 });
            }
        }
    }
}

#[test]
fn water_does_not_leak_round_an_edge_into_the_next_row() {
    assert_eq!(filled_and_crossed(&flood(CLASSIC, &["─>─", "───"])), (1, 0));
    assert_eq!(filled_and_crossed(&flood(CLASSIC, &["───", "─<─"])), (1, 0));
}

#[test]
fn water_cannot_come_back_into_the_source() {
    let round = flood(CLASSIC, &[">┐", "└┘"]);
    assert_eq!((round.path().len(), round.clock()), (4, 9000));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut round = laid(ARCADE, TERMS, &[">──"]);
    round.advance(6000, &mut Vec::new());
    let before = round.clone();
    for (pos, why) in [
        (Pos::new(0, 0), Refusal::Source),
        (FIRST, Refusal::Wet),
        (Pos::new(3, 0), Refusal::OffBoard),
    ] {
        let mut events = Vec::new();
        assert!(!round.place(pos, Piece::Cross, &mut events));
        assert_eq!(events, [Event::Refused { pos, why }]);
        assert_eq!(round, before);
    }
}

#[test]
fn a_replacement_must_finish_by_the_millisecond_that_water_arrives() {
    for (rules, at, filled) in [(ARCADE, 5400, 1), (ARCADE, 5401, 0), (CLASSIC, 5999, 1)] {
        let mut round = laid(rules, TERMS, &[">│."]);
        round.advance(at, &mut Vec::new());
        assert!(round.place(FIRST, Piece::Horizontal, &mut Vec::new()));
        round.play_out(&mut Vec::new());
        assert_eq!(round.tally().count(Item::Filled), filled, "at {at}");
    }
}

#[test]
fn nothing_can_be_placed_during_an_arcade_replacement() {
    let mut round = laid(ARCADE, TERMS, &[">│."]);
    round.place(FIRST, Piece::Horizontal, &mut Vec::new());
    assert_eq!(round.tally().total(), -100);
    round.advance(599, &mut Vec::new());
    assert_eq!(round.refusal(Pos::new(2, 0)), Some(Refusal::Replacing));
    round.advance(1, &mut Vec::new());
    assert_eq!(round.refusal(Pos::new(2, 0)), None);
}

#[test]
fn fast_flow_rounds_the_rest_of_the_cell_up() {
    let mut round = laid(CLASSIC, TERMS, &[">.."]);
    round.advance(5499, &mut Vec::new());
    round.start_fast_flow(&mut Vec::new());
    assert_eq!(round.refusal(FIRST), Some(Refusal::FastFlow));
    round.play_out(&mut Vec::new());
    assert_eq!(round.clock(), 5499 + 51);
}

#[test]
fn untimed_water_waits_for_fast_flow() {
    let terms = Terms {
        delay_ms: None,
        ..TERMS
    };
    let mut round = laid(CLASSIC, terms, &[">──"]);
    round.advance(Record::MAX_TIME_MS, &mut Vec::new());
    assert!(!round.has_started());
    round.start_fast_flow(&mut Vec::new());
    round.advance(300, &mut Vec::new());
    assert!(round.is_passed());
}

#[test]
fn a_near_spill_warns_once_until_the_pipe_is_extended() {
    let mut round = laid(CLASSIC, TERMS, &[">──..."]);
    let warnings = |round: &mut Round, elapsed| {
        let mut events = Vec::new();
        round.advance(elapsed, &mut events);
        events.iter().filter(|e| **e == Event::NearSpill).count()
    };
    assert_eq!(warnings(&mut round, 5999), 0);
    assert_eq!(warnings(&mut round, 1500), 1);
    round.place(Pos::new(3, 0), Piece::Cross, &mut Vec::new());
    round.place(Pos::new(4, 0), Piece::Cross, &mut Vec::new());
    assert_eq!(warnings(&mut round, 60_000), 1);
}

#[test]
fn levels_tighten_step_by_step_down_to_the_floors() {
    let terms = |mode, level, delay_ms| {
        let settings = GameSettings {
            delay_ms,
            ..GameSettings::DEFAULT
        };
        let terms = Setup::new(mode, 0, settings).level(level).unwrap().terms;
        (terms.needs, terms.delay_ms, terms.tile_ms)
    };
    assert_eq!(
        terms(Mode::Classic, 1, Some(30_000)),
        (15, Some(30_000), 4000)
    );
    assert_eq!(
        terms(Mode::Classic, 4, Some(30_000)),
        (15, Some(25_721), 3114)
    );
    assert_eq!(
        terms(Mode::Arcade, 4, Some(30_000)),
        (16, Some(21_870), 2456)
    );
    assert_eq!(
        terms(Mode::Arcade, 999, Some(30_000)),
        (40, Some(5000), 400)
    );
    assert_eq!(terms(Mode::Arcade, 999, Some(3000)), (40, Some(3000), 400));
    assert_eq!(terms(Mode::Arcade, 2, None), (12, None, 3400));
}

#[test]
fn the_score_carries_over_and_the_game_ends_after_level_999() {
    let mut game = untimed_game(Mode::Classic, 7);
    for level in 1..999 {
        win_round(&mut game);
        assert_eq!(
            (game.level_number(), game.phase()),
            (level, Phase::BetweenRounds)
        );
        let score = game.score();
        game.next_round();
        assert_eq!(game.score(), score);
    }
    win_round(&mut game);
    assert!(game.round().is_passed());
    assert_eq!(game.phase(), Phase::GameOver);
}

#[test]
fn every_turn_is_safe_in_every_phase_twice() {
    let after = |mut game: Game, turns: &[Turn]| {
        turns
            .iter()
            .for_each(|turn| turn.apply(&mut game, &mut Vec::new()));
        game
    };
    use Turn::{Extend, FastFlow, GiveUp, NextLevel, Place, Wait};
    let corner = Place(Pos::new(0, 0));

    for mode in [Mode::Classic, Mode::Arcade] {
        let mut won = untimed_game(mode, 1);
        win_round(&mut won);
        let playing = [
            new_game(mode, 1),
            untimed_game(mode, 1),
            after(new_game(mode, 1), &[corner, corner]),
            after(new_game(mode, 1), &[Wait(30_001)]),
            after(new_game(mode, 1), &[FastFlow]),
        ];
        let over = [
            after(new_game(mode, 1), &[Wait(60_000)]),
            after(untimed_game(mode, 1), &[GiveUp]),
            after(won.clone(), &[GiveUp]),
        ];

        for game in playing.iter().chain(&over).chain([&won]) {
            for turn in [
                Wait(0),
                Wait(900),
                corner,
                Extend,
                FastFlow,
                NextLevel,
                GiveUp,
            ] {
                let once = after(game.clone(), &[turn]);
                let twice = after(once.clone(), &[turn]);
                if matches!(turn, Wait(0) | FastFlow | NextLevel | GiveUp) {
                    assert_eq!(once, twice, "{turn:?} must not count twice");
                }
                if game.phase() == Phase::GameOver {
                    assert_eq!(twice.scene(), game.scene(), "{turn:?} after the end");
                }
                let ended = after(twice, &[GiveUp]);
                assert_eq!(ended.record().outcome().score, ended.score());
            }
        }
    }
}
