//! Puzzles: finding them, leaving them half done, hints and results.

use super::*;
use crate::game::puzzles::{self, Hint, Size};
use crate::game::{GameSettings, Level, PuzzleId, Setup, puzzle};
use crate::storage::Solved;
use crate::storage::tests::levels::write_by_hand;

impl App {
    fn puzzle(&self) -> Option<PuzzleId> {
        self.session.read(|game| game.setup().puzzle_id())?
    }

    fn laid(&self) -> usize {
        self.game().round().dry_pieces().count()
    }

    /// Lays the next right piece as a player would, with no hint.
    fn lay_right_piece(&self) {
        let Hint::Right(pos, piece) = puzzles::hint(self.game().round(), &|| true) else {
            panic!("a piece is misplaced");
        };
        self.act(&format!("pick-piece::{}", piece.symbol()));
        self.act(&format!(
            "place((uint32 {}, uint32 {}))",
            pos.column, pos.row
        ));
    }

    fn solve(&self) {
        for _ in 0..self.game().round().tray().len() {
            self.lay_right_piece();
        }
        self.clock.pass(10_000);
        assert!(self.game().round().is_passed());
    }

    fn solved(&self, id: PuzzleId) -> Option<Solved> {
        self.profile.progress().puzzles().get(id)
    }
}

#[test]
fn a_chapters_puzzles_open_when_its_first_level_is_passed_and_unlock_nothing() {
    on_a_computer(|computer| {
        unlock_level(computer, 7);
        let app = computer.launch();
        app.act("open-mode::puzzle");
        app.act("play-puzzle(uint32 7)");
        assert_eq!(app.screen(), Screen::Puzzles);

        app.act("play-puzzle(uint32 5)");
        app.solve();
        app.act("next-level");
        assert_eq!(app.puzzle(), Some(PuzzleId::Named(6)));
        app.solve();
        app.act("next-level");
        assert_eq!(app.screen(), Screen::Puzzles);
        assert_eq!(app.profile.progress().frontier(), 7);
        assert!(!app.preferences.boolean("has-won"));
    });
}

#[test]
fn only_the_first_win_on_a_chapters_first_level_tells_of_its_puzzles() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let told = [1, 1, 2].map(|level| {
            app.launcher.start_now(Game::new(
                Setup::new(Mode::Campaign, 1, GameSettings::DEFAULT).at_level(level),
                seed::game_id(),
            ));
            app.win();
            app.summary().opens_puzzles
        });
        assert_eq!(told, [true, false, false]);
    });
}

#[test]
fn back_leads_to_the_page_that_a_puzzle_was_chosen_on() {
    on_a_computer(|computer| {
        unlock_level(computer, 2);
        let app = computer.launch();
        for (mode, page) in [("campaign", Screen::LevelMap), ("puzzle", Screen::Puzzles)] {
            app.act(&format!("open-mode::{mode}"));
            app.act("play-puzzle(uint32 1)");
            app.solve();
            app.act("next-level");
            app.act("back");
            assert_eq!(app.screen(), page);
        }
    });
}

#[test]
fn each_puzzle_and_each_size_is_saved_midway_with_its_undo_and_never_waits_paused() {
    on_a_computer(|computer| {
        unlock_level(computer, 2);
        let ways_in = [
            "play-puzzle(uint32 1)",
            "play-puzzle(uint32 2)",
            "play-dealt-puzzle::small",
            "play-dealt-puzzle::medium",
        ];
        let app = computer.launch();
        let begin = |action| {
            app.act(action);
            app.finish_background_work();
            app.lay_right_piece();
            app.lay_right_piece();
            assert!(!app.was_asked());
            app.game().round().board().clone()
        };
        let boards = ways_in.map(begin);
        app.quit();

        let app = computer.launch();
        for (action, board) in ways_in.into_iter().zip(boards) {
            app.act(action);
            app.session.set_pause_reason(Pause::UntilResumed, true);
            assert_eq!(app.game().round().board(), &board);
            app.act("undo");
            assert_eq!(app.laid(), 1);
        }
    });
}

#[test]
fn a_hint_names_a_misplaced_piece_or_lays_a_right_one_and_costs_the_star_for_that_try() {
    on_a_computer(|computer| {
        unlock_level(computer, 2);
        let app = computer.launch();
        let hints = Rc::new(RefCell::new(Vec::new()));
        let heard = hints.clone();
        app.session.follow(&app.model, move |_, update| {
            if let Cause::Response(Response::HintedBySolver(hint)) = update.cause {
                heard.borrow_mut().push(hint);
            }
        });
        app.act("play-puzzle(uint32 1)");
        app.act("place((uint32 0, uint32 2))");
        for then in ["take-back", "restart"] {
            app.act("hint");
            app.finish_background_work();
            assert_eq!(app.laid(), 1);
            app.act(then);
            assert_eq!(app.laid(), 0);
        }
        assert!(
            matches!(hints.borrow()[..], [Hint::Misplaced(pos), Hint::Right(..)] if pos == Pos::new(0, 2))
        );

        app.solve();
        assert_eq!(app.solved(PuzzleId::Named(1)), Some(Solved::WithHints));
        app.act("restart");
        app.solve();
        app.quit();
        assert_eq!(
            computer.launch().solved(PuzzleId::Named(1)),
            Some(Solved::WithoutHints)
        );
    });
}

#[test]
fn a_hint_that_a_move_has_overtaken_is_dropped() {
    on_a_computer(|computer| {
        unlock_level(computer, 2);
        let app = computer.launch();
        app.act("play-puzzle(uint32 1)");
        app.act("hint");
        app.lay_right_piece();
        app.finish_background_work();
        assert_eq!((app.laid(), app.game().is_hinted()), (1, false));
    });
}

#[test]
fn a_seed_gives_its_puzzle_and_a_new_one_follows_each_that_is_solved() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.launcher.request_dealt_puzzle(Size::Small, Some(7));
        assert_eq!(app.screen(), Screen::Start, "it is dealt off this thread");
        app.finish_background_work();
        assert!(app.game().is_on(&puzzles::generate(Size::Small, 7)));
        app.solve();
        app.act("next-level");
        app.finish_background_work();
        assert!(matches!(app.puzzle(), Some(PuzzleId::Dealt(Size::Small, seed)) if seed != 7));
        assert_eq!(
            app.solved(PuzzleId::Dealt(Size::Small, 7)),
            Some(Solved::WithoutHints)
        );

        app.lay_right_piece();
        app.launcher.request_new_game();
        app.finish_background_work();
        app.confirm();
        assert_eq!((app.laid(), app.profile.has_saved_game()), (0, false));
    });
}

#[test]
fn a_puzzle_that_is_still_being_dealt_does_not_follow_the_player_elsewhere() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.act("deal-puzzle::large");
        app.act("my-levels");
        app.finish_background_work();
        assert_eq!(app.screen(), Screen::MyLevels);
    });
}

#[test]
fn an_own_puzzle_is_saved_and_solved_at_any_pace() {
    on_a_computer(|computer| {
        write_by_hand(computer.home(), "7", &Level::blank_puzzle().to_string());
        computer.preferences.remember("pace", "gentle");
        let app = computer.launch();
        app.act("play-own-level('7')");
        app.lay_right_piece();
        app.quit();

        let app = computer.launch();
        app.act("play-own-level('7')");
        assert_eq!(app.laid(), 1);
        app.solve();
        app.quit();
        let solved = computer
            .launch()
            .profile
            .levels()
            .get("7")
            .unwrap()
            .solved();
        assert_eq!(solved, Some(Solved::WithoutHints));
    });
}

#[test]
fn a_replay_cannot_pass_another_board_off_as_a_named_puzzle() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let mut record = Game::on_level(
            puzzle::named(1).unwrap(),
            0,
            app.preferences.game_settings(),
            1,
        )
        .record();
        record.mode = Mode::Puzzle;
        record.notes.level = Some(36);
        app.launcher.watch_replay(record);
        app.act("play-these-pieces");
        app.solve();
        assert_eq!(app.solved(PuzzleId::Named(36)), None);
    });
}
