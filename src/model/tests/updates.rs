//! An update has all that the play page shows.

use super::*;
use crate::game::{Piece, Side, Tile};

#[test]
fn an_update_has_the_cursor_the_hint_and_the_heading() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        let start = app.game().round().cell_at_open_end();
        assert_eq!(app.update().hands.cursors[Seat::First], start);
        assert_eq!(
            (
                &*app.update().heading.title,
                &*app.update().heading.subtitle
            ),
            ("Arcade", "Level 1")
        );

        app.players.apply(Seat::First, Control::Jump(Side::Left));
        let moved = app.update();
        assert_eq!(
            moved.cause,
            Cause::Response(Response::CursorMoved(Seat::First))
        );
        assert_eq!(moved.hands.cursors[Seat::First], Pos::new(0, start.row));

        app.act("hint");
        let hinted = app.update().hands;
        assert_eq!(hinted.hint, Some(hinted.cursors[Seat::First]));
        app.players.apply(Seat::First, Control::Place);
        assert_eq!(app.update().hands.hint, None);
    });
}

#[test]
fn a_press_takes_a_piece_back_into_the_hand_unless_another_has_just_been_picked() {
    on_a_computer(|computer| {
        unlock_level(computer, 2);
        let app = computer.launch();
        app.act("play-puzzle(uint32 1)");
        let kinds: Vec<Piece> = app.game().round().tray().kinds().collect();
        let pos = app.game().round().cell_at_open_end();
        let held = || app.update().scene.held.map(|held| held.piece);
        let press = || {
            app.players.apply(Seat::First, Control::PressCell(pos));
            app.game()
                .round()
                .board()
                .get(pos)
                .and_then(Tile::laid_piece)
        };
        assert_eq!((held(), press()), (Some(kinds[0]), Some(kinds[0])));
        app.players.apply(Seat::First, Control::Piece(1));
        assert_eq!((held(), press()), (Some(kinds[1]), Some(kinds[1])));
        assert_eq!((press(), held()), (None, Some(kinds[1])));
        assert_eq!(app.update().hands.taken_back, Some((pos, kinds[1])));
    });
}

#[test]
fn a_result_is_guarded_until_a_second_after_the_last_press_that_was_meant_for_the_board() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.start(Mode::Arcade, 1);
        app.act("end-game");
        computer.clock.pass(900);
        app.players.apply(Seat::First, Control::Place);
        computer.clock.pass(900);
        assert!(app.update().is_guarded);
        computer.clock.pass(101);
        assert!(!app.update().is_guarded && computer.clock.is_asleep());
    });
}

#[test]
fn each_kind_of_result_offers_its_own_ways_on() {
    use Offer::*;
    on_a_computer(|computer| {
        let app = computer.launch();
        let offers = || app.update().ending.clone().unwrap().offers;
        let lose = || {
            app.lay_a_piece();
            app.act("end-game");
        };
        app.act("start-level(uint32 1)");
        lose();
        let to_share = [CopyChallenge, CopyPicture];
        assert_eq!(offers(), [[TryAgain, NewPieces], [Watch, Rewind], to_share]);
        app.act("retry");
        lose();
        assert_eq!(offers()[3], [GentlerPace, SkipLevel]);

        app.act("rewind");
        app.finish_background_work();
        app.act("end-game");
        assert_eq!(offers(), [[TryAgain, PlayForReal], [Watch, Rewind]]);
        app.act("play-for-real");
        app.win();
        assert_eq!(
            offers(),
            [
                &[NextLevel][..],
                &[Watch, TryAgain],
                &[NewPieces, RaceYourBest],
                &to_share
            ]
        );

        app.start(Mode::Arcade, 1);
        app.win();
        assert_eq!(offers(), [[NextLevel, Watch]]);
        app.act("end-game");
        assert_eq!(offers(), [&[PlayAgain][..], &[Watch, Export], &to_share]);
        app.act("watch-round");
        app.act("seek(uint64 9999999)");
        assert!(offers().is_empty());

        app.act("play-puzzle(uint32 1)");
        while app.try_action("hint") {
            app.finish_background_work();
        }
        computer.clock.pass(10_000);
        assert_eq!(
            offers(),
            [&[NextPuzzle][..], &[SolveAgain, RaceYourBest], &to_share]
        );
    });
}

#[test]
fn the_daily_board_teaches_each_fixture_once_that_the_campaign_has_yet_to() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let mut taught = Vec::new();
        for _ in 0..30 {
            app.act(&format!("play-day(uint64 {})", app.today.get().0));
            let update = app.update();
            if let Some(feature) = update.new_feature {
                assert_eq!(
                    update.advice(),
                    Some(crate::words::feature_in_a_line(feature))
                );
                taught.push(feature.chapter());
            }
            app.lay_a_piece();
            app.clock.pass(A_DAY);
            app.refresh();
        }
        taught.sort_unstable();
        assert_eq!(taught, [1, 2, 3, 4, 5]);
    });
}
