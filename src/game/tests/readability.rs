//! What the game tells a player: how far the pipe has got, why it leaked, and what to do.

use super::*;

const CAMPAIGN: &Rules = Mode::Campaign.rules();

#[test]
fn joined_pieces_count_once() {
    let mut round = laid(CAMPAIGN, TERMS, &[".┌┐.", ">┼┘.", ".│.─"]);
    for filled in [0, 2] {
        assert_eq!((round.filled(), round.joined()), (filled, 5));
        round.advance(7000, &mut Vec::new());
    }
}

#[test]
fn each_kind_of_leak_is_told_apart() {
    let cause = |drawing| Leak::of(&flood(CAMPAIGN, &[drawing])).map(|leak| leak.cause);
    use LeakCause::*;
    assert_eq!(
        [">─│", ">─#", ">─", ">─.", ">─←", ">─O.", ">──"].map(cause),
        [
            Some(ClosedSide),
            Some(Rock),
            Some(Edge),
            Some(EmptyCell),
            Some(WrongWay),
            Some(OutletTooEarly),
            None
        ]
    );
    let mut round = laid(CAMPAIGN, TERMS, &[">│."]);
    round.advance(5900, &mut Vec::new());
    round.place(Pos::new(1, 0), Piece::Horizontal, &mut Vec::new());
    round.play_out(&mut Vec::new());
    let leak = Leak::of(&round).unwrap();
    assert_eq!(
        (leak.cause, leak.culprit),
        (UnfinishedReplacement, Pos::new(1, 0))
    );
}

#[test]
fn a_tip_is_about_the_piece_in_hand() {
    let tip = |drawing: &str, symbol| {
        let round = laid(CAMPAIGN, TERMS, &[drawing]);
        Tip::for_scene(&scene_with(round, Piece::from_symbol(symbol).unwrap())).unwrap()
    };
    let next = Pos::new(1, 0);
    assert_eq!(
        ['─', '│', '┐'].map(|piece| tip(">..", piece)),
        [Tip::Fits(next), Tip::DoesNotFit, Tip::LeadsNowhere]
    );
    assert_eq!(
        [">│.", ">─#", ">─O", ">──..O", ">──."].map(|drawing| tip(drawing, '─')),
        [
            Tip::FitsByReplacing(next),
            Tip::DeadEnd,
            Tip::OutletIsShut,
            Tip::HeadForOutlet,
            Tip::LongEnough
        ]
    );
}

#[test]
fn a_tip_never_says_to_cut_the_pipe() {
    let tip = |symbol| {
        let round = laid(
            CAMPAIGN,
            Terms { needs: 9, ..TERMS },
            &["....", ">─┐.", ".└┘."],
        );
        Tip::for_scene(&scene_with(round, Piece::from_symbol(symbol).unwrap())).unwrap()
    };
    assert_eq!(['│', '┌', '┐'].map(tip), [Tip::DoesNotFit; 3]);
    assert_eq!(tip('┼'), Tip::FitsByReplacing(Pos::new(1, 1)));
}

#[test]
fn a_replay_steps_one_move_at_a_time_even_within_a_millisecond_and_across_rounds() {
    let mut game = untimed_game(Mode::Classic, 3);
    win_round(&mut game);
    game.next_round();
    (2..5).for_each(|column| game.apply(Command::Place(Pos::new(column, 3)), &mut Vec::new()));
    let mut replay = Replay::new(game.record()).unwrap();
    replay.seek(Millis::MAX, &mut Vec::new());
    let mut place_after = |step: fn(&mut Replay)| {
        step(&mut replay);
        (
            replay.scene().level,
            replay.scene().queue().placed,
            replay.scene().round.is_fast(),
        )
    };
    assert_eq!(
        [Replay::step_back as _; 3].map(&mut place_after),
        [(2, 2, false), (2, 1, false), (2, 0, false)]
    );
    assert!(matches!(place_after(Replay::step_back), (1, _, true)));
    assert_eq!(
        [Replay::step_forward as _; 2].map(&mut place_after),
        [(2, 0, false), (2, 1, false)]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_tip_that_says_lay_it_there_makes_the_pipe_longer((mut game, _) in any_game()) {
        game.advance(600, &mut Vec::new());
        let before = game.round().joined();
        if let Some(pos) = Tip::for_scene(&game.scene()).and_then(Tip::cell) {
            // A cross laid over the pipe itself lengthens it without adding a piece.
            let is_on_pipe = game.round().route().any(|step| step.pos == pos);
            game.apply(Command::Place(pos), &mut Vec::new());
            prop_assert!(game.round().joined() + usize::from(is_on_pipe) > before);
        }
    }
}
