//! Marathon, Together and Versus.

use super::*;
use crate::game::planner::{self, Skill};

fn lay(round: &mut Round, seat: Seat, column: usize, row: usize, piece: Piece) -> bool {
    round.place_as(seat, Pos::new(column, row), piece, &mut Vec::new())
}

fn open_round(rules: &'static Rules) -> Round {
    laid(rules, Terms::new(0, Some(5000), 1000), &[">....", "....."])
}

#[test]
fn changing_queue_along_the_pipe_earns_100_more() {
    let mut round = open_round(Mode::Marathon.rules());
    for (column, seat) in (1..).zip([Seat::First, Seat::Second, Seat::Second, Seat::First]) {
        lay(&mut round, seat, column, 0, Piece::Horizontal);
    }
    round.play_out(&mut Vec::new());
    assert_eq!(round.tally().count(Item::Alternated), 2);
    assert_eq!(round.tally().total(), 4 * 100 + 2 * 100);
}

#[test]
fn a_replacement_holds_up_only_its_own_player() {
    for (rules, other_may_lay) in [
        (Mode::Marathon.rules(), false),
        (Mode::Together.rules(), true),
        (&versus::RULES_WITH_FORFEITS, true),
    ] {
        let mut round = open_round(rules);
        lay(&mut round, Seat::First, 1, 1, Piece::Cross);
        lay(&mut round, Seat::First, 1, 1, Piece::Cross);
        assert!(!lay(&mut round, Seat::First, 2, 1, Piece::Cross));
        assert_eq!(
            lay(&mut round, Seat::Second, 2, 1, Piece::Cross),
            other_may_lay
        );
    }
}

#[test]
fn fast_flow_needs_both_players_and_a_piece_takes_the_wish_back() {
    let mut game = new_game(Mode::Together, 1);
    let events = &mut Vec::new();
    game.apply_as(Seat::First, Command::FastFlow, events);
    game.apply_as(Seat::First, Command::Place(Pos::new(0, 0)), events);
    game.apply_as(Seat::Second, Command::FastFlow, events);
    assert!(!game.round().is_fast());
    game.apply_as(Seat::First, Command::FastFlow, events);
    assert!(game.round().is_fast());
}

/// A round of Versus under today's rules, which ends at six pieces.
fn race(drawing: &[&str]) -> Round {
    let terms = Terms {
        full_length: Some(6),
        ..Terms::new(0, Some(5000), 1000)
    };
    laid(&versus::RULES_WITHOUT_WAITS, terms, drawing)
}

#[test]
fn a_joined_piece_stays_whoever_laid_it() {
    let mut round = race(&[">....", "....."]);
    lay(&mut round, Seat::First, 1, 0, Piece::Horizontal);
    for seat in Seat::BOTH {
        assert_eq!(
            round.refusal_for(seat, Pos::new(1, 0)),
            Some(Refusal::Joined)
        );
        assert!(!lay(&mut round, seat, 1, 0, Piece::Cross));
    }
}

#[test]
fn a_wall_and_a_pocket_are_both_refused_as_dead_ends() {
    let round = race(&["##.###", ">.....", "##.###", "......", "......"]);
    let mut round = round.with_piece(Pos::new(1, 1), Piece::Horizontal);
    let refusal = |round: &Round, piece| round.refusal_of(Seat::First, Pos::new(2, 1), piece);
    assert_eq!(refusal(&round, Piece::LeftUp), Some(Refusal::DeadEnd));
    assert_eq!(refusal(&round, Piece::Horizontal), Some(Refusal::DeadEnd));
    assert_eq!(refusal(&round, Piece::Vertical), None);
    assert!(lay(&mut round, Seat::First, 2, 1, Piece::LeftDown));
}

#[test]
fn a_trap_breaks_and_costs_whoever_set_it() {
    let mut round = race(&[">....", "....."]);
    lay(&mut round, Seat::Second, 2, 0, Piece::Horizontal);
    lay(&mut round, Seat::Second, 3, 0, Piece::LeftUp);
    assert!(lay(&mut round, Seat::First, 1, 0, Piece::Horizontal));
    assert_eq!(round.board().get(Pos::new(3, 0)), Some(Tile::Empty));
    round.play_out(&mut Vec::new());
    assert_eq!(round.points_by_seat(), [100, 100 - 25]);
}

#[test]
fn a_replaced_piece_costs_its_owner_and_only_a_builder_replaces_for_nothing() {
    let mut round = race(&[">....", "....."]);
    lay(&mut round, Seat::Second, 1, 0, Piece::Vertical);
    lay(&mut round, Seat::First, 4, 1, Piece::Cross);
    lay(&mut round, Seat::First, 1, 0, Piece::Horizontal);
    assert_eq!(round.points_by_seat(), [0, -25]);
    lay(&mut round, Seat::Second, 4, 1, Piece::Cross);
    assert_eq!(round.points_by_seat(), [-25, -25 - 50]);
}

#[test]
fn the_last_piece_may_face_a_wall_and_starts_the_water() {
    let mut round = race(&[">......"]);
    for (column, seat) in (1..=6).zip([0, 1, 1, 0, 1, 1]) {
        assert!(!round.is_fast());
        assert!(lay(&mut round, Seat::BOTH[seat], column, 0, Piece::Cross));
    }
    round.advance(1000, &mut Vec::new());
    assert_eq!(
        (round.points_by_seat(), round.winner()),
        ([200, 400], Some(Seat::Second))
    );
}

/// A round of today's Versus on the board of `drawing`.
fn race_with_waits(drawing: &[&str]) -> Round {
    let released = race(drawing);
    Round::new(
        Mode::Versus.rules(),
        released.board().clone(),
        released.terms(),
    )
}

#[test]
fn a_misfit_costs_its_player_points_and_a_wait_and_parking_costs_neither() {
    let mut round = race_with_waits(&[">....", "....."]);
    assert!(lay(&mut round, Seat::First, 4, 1, Piece::Vertical));
    assert!(lay(&mut round, Seat::First, 1, 0, Piece::Vertical));
    assert_eq!(round.points_by_seat(), [-150, 0]);
    assert!(lay(&mut round, Seat::Second, 1, 0, Piece::Horizontal));
    // Losing the race for a cell is no haste.
    assert!(!lay(&mut round, Seat::Second, 1, 0, Piece::Cross));
    assert_eq!(
        Seat::BOTH.map(|seat| round.wait_of(seat)),
        [Some(2000), None]
    );
    round.advance(1999, &mut Vec::new());
    assert_eq!(round.refusal(Pos::new(2, 0)), Some(Refusal::Waiting));
    round.advance(1, &mut Vec::new());
    assert!(lay(&mut round, Seat::First, 2, 0, Piece::Horizontal));

    let mut released = race(&[">....", "....."]);
    lay(&mut released, Seat::First, 1, 0, Piece::Vertical);
    assert_eq!(
        (released.points_by_seat(), released.wait_of(Seat::First)),
        ([0, 0], None)
    );
}

#[test]
fn a_pipe_that_no_piece_can_continue_ends_the_round_at_once() {
    // Either way from the fork leaves a cell behind.
    let fork = ["##.#", ">..#", "##.#"];
    for (mut round, ends) in [(race_with_waits(&fork), true), (race(&fork), false)] {
        let terms = Terms {
            full_length: Some(4),
            ..round.terms()
        };
        round = Round::new(round.rules(), round.board().clone(), terms);
        assert!(lay(&mut round, Seat::First, 1, 1, Piece::Horizontal));
        assert_eq!(round.is_fast(), ends);
    }
}

#[test]
fn a_dead_end_costs_a_wait_which_a_saved_game_remembers() {
    let mut waits = 0;
    for seed in 1..=20 {
        let mut game = untimed_game(Mode::Versus, seed);
        let events = &mut Vec::new();
        while !game.round().is_fast() && game.round().clock() < 60_000 {
            let (pos, before) = (game.round().cell_at_open_end(), game.scene());
            game.apply(Command::Place(pos), events);
            if events.pop()
                == Some(Event::Refused {
                    pos,
                    why: Refusal::DeadEnd,
                })
            {
                assert_eq!(game.scene().queues, before.queues);
                let saved = Record::from_json(&game.record().to_json()).unwrap();
                assert_eq!(
                    saved.restore().unwrap().round().wait_of(Seat::First),
                    Some(2000)
                );
                waits += 1;
                break;
            }
            game.advance(2000, events);
        }
    }
    assert!(waits > 5, "{waits}");
}

#[test]
fn a_tip_for_two_is_about_the_player_whose_piece_fits() {
    let mut scene = new_game(Mode::Together, 1).scene();
    scene.round = laid(Mode::Together.rules(), TERMS, &[">....", "....."]);
    scene.queues[Seat::First].pieces = vec![Piece::Vertical];
    for (piece, tip) in [
        (Piece::Cross, (Seat::Second, Tip::Fits(Pos::new(1, 0)))),
        (Piece::Vertical, (Seat::First, Tip::DoesNotFit)),
    ] {
        scene.queues[Seat::Second].pieces = vec![piece];
        assert_eq!(Tip::for_either_player(&scene), Some(tip));
    }
}

#[test]
fn rivals_of_release_0_2_pay_for_their_own_pieces_and_replacements() {
    let mut round = open_round(&versus::RULES_WITH_FORFEITS);
    lay(&mut round, Seat::First, 1, 0, Piece::Horizontal);
    lay(&mut round, Seat::First, 2, 0, Piece::Horizontal);
    lay(&mut round, Seat::First, 0, 1, Piece::Cross);
    lay(&mut round, Seat::Second, 2, 0, Piece::Cross);
    round.play_out(&mut Vec::new());
    assert_eq!(round.points_by_seat(), [100 - 25, 100 - 50]);
    assert_eq!(round.winner(), Some(Seat::First));
}

#[test]
fn steering_into_a_wall_forfeits_a_round_of_release_0_2() {
    let mut round = open_round(&versus::RULES_WITH_FORFEITS);
    lay(&mut round, Seat::First, 1, 0, Piece::Horizontal);
    lay(&mut round, Seat::First, 2, 0, Piece::LeftUp);
    round.play_out(&mut Vec::new());
    assert_eq!(
        (round.forfeited_by(), round.winner()),
        (Some(Seat::First), Some(Seat::Second))
    );
}

#[test]
fn only_rivals_are_dealt_the_same_pieces() {
    for (mode, same) in [
        (Mode::Marathon, false),
        (Mode::Together, false),
        (Mode::Versus, true),
    ] {
        let [first, second] = new_game(mode, 7).record().rounds[0].pieces.clone();
        assert_eq!(first == second, same, "{mode:?}");
    }
}

#[test]
fn every_fifth_round_is_a_bonus_round_that_cannot_be_lost() {
    let setup = new_game(Mode::Marathon, 3).setup();
    let falls = |round| level_of(Mode::Marathon, 3, round).rules.pieces_fall;
    assert_eq!(
        Vec::from_iter((1..=11).filter(|round| falls(*round))),
        [5, 10]
    );
    assert_eq!(
        [4, 5, 6].map(|round| setup.level_of_round(round)),
        [4, 4, 5]
    );

    let level = level_of(Mode::Marathon, 3, 5);
    let mut round = Round::new(
        &modes::marathon::BONUS_ROUND_RULES,
        level.board,
        level.terms,
    );
    lay(&mut round, Seat::First, 1, 0, Piece::Horizontal);
    assert_eq!(
        round.board().get(Pos::new(1, 6)),
        Some(Tile::Laid(Piece::Horizontal))
    );
    assert!((0..6).all(|_| lay(&mut round, Seat::Second, 1, 6, Piece::Cross)));
    assert_eq!(round.refusal(Pos::new(1, 3)), Some(Refusal::ColumnFull));
    round.play_out(&mut Vec::new());
    assert_eq!((round.is_passed(), round.tally().total()), (true, 100));
}

#[test]
fn no_generated_board_has_an_obstacle() {
    for (seed, round) in (0..40).flat_map(|seed| (1..40).map(move |round| (seed, round))) {
        for mode in [Mode::Marathon, Mode::Together] {
            assert_eq!(level_of(mode, seed, round).obstacle(), None);
        }
    }
}

#[test]
fn built_in_players_finish_each_mode_and_the_record_agrees() {
    for mode in [Mode::Marathon, Mode::Together, Mode::Versus] {
        let mut game = game_with(
            mode,
            5,
            GameSettings {
                pace: Pace::Brisk,
                ..GameSettings::DEFAULT
            },
        );
        planner::play(&mut game, Skill::Casual);
        let outcome = Record::from_json(&game.record().to_json())
            .unwrap()
            .outcome();
        assert_eq!(outcome.score, game.score());
        assert_eq!(
            outcome.winner,
            (mode == Mode::Versus).then(|| game.winner().map(|seat| seat as usize))
        );
        assert!(outcome.rounds.len() > 1, "{mode:?}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_rivals_points_add_up_to_the_tally(turns in prop::collection::vec(any_turn(), 0..150), seed: u64) {
        let mut game = new_game(Mode::Versus, seed);
        turns.into_iter().for_each(|turn| turn.apply(&mut game, &mut Vec::new()));
        game.give_up(&mut Vec::new());
        prop_assert_eq!(game.round().points_by_seat().iter().sum::<i64>(), game.round().tally().total());
    }

    #[test]
    fn the_rivals_pipe_never_gets_shorter_or_meets_a_dead_end(turns in prop::collection::vec(any_turn(), 0..150), seed: u64) {
        let mut game = new_game(Mode::Versus, seed);
        for turn in turns.into_iter().filter(|turn| !matches!(turn, Turn::NextLevel | Turn::Choose(_))) {
            let before = game.round().joined();
            turn.apply(&mut game, &mut Vec::new());
            let round = game.round();
            prop_assert!(round.is_over() || round.joined() >= before);
            prop_assert!(round.is_over() || round.is_full_length() || round.cell_to_build_on().is_some());
        }
    }
}
