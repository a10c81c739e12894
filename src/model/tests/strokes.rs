//! Drawing a puzzle's pipe with one stroke.

use super::*;
use crate::game::puzzles::{self, Size};
use crate::game::{Event, GameSettings, Level, Refusal, Round, Setup, Side, TrayMove, puzzle};

impl App {
    fn open_puzzle(&self, pieces: &str, rows: &[&str]) {
        let edge = format!("+{}+", "-".repeat(rows[0].chars().count()));
        let rows: String = rows.iter().map(|row| format!("|{row}|\n")).collect();
        let level: Level = format!("format 2\npieces {pieces}\n{edge}\n{rows}{edge}\n")
            .parse()
            .unwrap();
        self.launcher
            .start_now(Game::on_level(&level, 1, GameSettings::DEFAULT, 1));
        self.clock.pass(2000);
    }

    /// Presses the first cell, drags through the others, and lets go.
    fn drag(&self, cells: &[(usize, usize)]) {
        let cells = cells.iter().map(|&(column, row)| Pos::new(column, row));
        for (index, pos) in cells.enumerate() {
            let control = if index == 0 {
                Control::PressCell
            } else {
                Control::DrawTo
            };
            self.players.apply(Seat::First, control(pos));
        }
        self.players.apply(Seat::First, Control::EndStroke);
    }

    /// The laid pieces, row by row.
    fn pieces(&self) -> String {
        let game = self.game();
        let laid = game
            .round()
            .board()
            .cells()
            .filter_map(|(_, tile)| tile.laid_piece());
        laid.map(|piece| piece.symbol()).collect()
    }
}

/// The sides by which the one solution leaves each cell.
fn solution(round: &Round) -> Vec<Side> {
    let board = &puzzles::solve(round, &|| true).found[0];
    let solved = Round::new(round.rules(), board.clone(), round.terms());
    let mut exits = Vec::from_iter(solved.route().map(|step| step.exit));
    exits.pop();
    exits
}

#[test]
fn one_stroke_along_its_route_solves_any_puzzle_and_its_record_says_so() {
    on_a_computer(|computer| {
        let app = computer.launch();
        let named = (1..)
            .map_while(puzzle::named)
            .map(|level| Game::on_level(level, 1, GameSettings::DEFAULT, 1));
        let dealt = (1..=12).map(|seed| {
            Game::new(
                Setup {
                    size: Some(Size::Large),
                    ..Setup::new(Mode::Puzzle, seed, GameSettings::DEFAULT)
                },
                seed,
            )
        });
        for game in named.chain(dealt) {
            let exits = solution(game.round());
            app.launcher.start_now(game);
            app.clock.pass(2000);
            // The cursor starts at the open end, which bolted pipes may have led on from the source.
            let skipped = app.game().round().route().count();
            for &side in &exits[skipped..] {
                app.players.apply(Seat::First, Control::Draw(side));
            }
            app.clock.pass(10_000);
            assert!(
                app.game().round().is_passed(),
                "{:?}",
                app.game().round().board().drawing()
            );
            let record = crate::game::Record::from_json(&app.game().record().to_json()).unwrap();
            assert_eq!(record.rounds, app.game().record().rounds);
        }
    });
}

#[test]
fn a_stroke_is_one_step_to_undo_and_dragging_back_takes_it_up() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.open_puzzle("──┐└││", &[">....", ".....", "....O"]);
        app.drag(&[(0, 0), (1, 0), (2, 0), (2, 1), (3, 1)]);
        assert_eq!(app.pieces(), "─┐└");
        // From the cell beyond the open end, where the press lays the piece in hand.
        app.drag(&[(3, 1), (4, 1)]);
        assert_eq!(app.pieces(), "─┐└─");
        // From the last piece.
        app.drag(&[(3, 1), (2, 1), (2, 0)]);
        assert_eq!(app.pieces(), "─");
        for left in ["─┐└─", "─┐└", ""] {
            app.act("undo");
            assert_eq!(app.pieces(), left);
        }
        app.act("redo");
        assert_eq!(app.pieces(), "─┐└");
        app.drag(&[(3, 1), (4, 1), (3, 1), (2, 1), (2, 0), (2, 1), (2, 2)]);
        assert_eq!(app.pieces(), "─┐│");
    });
}

#[test]
fn a_cross_stands_in_for_a_straight_and_moves_to_where_the_pipe_crosses_itself() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.open_puzzle("─┼┘┐┌│││", &[".....", ">....", "....O"]);
        app.drag(&[(0, 1), (1, 1), (2, 1), (3, 1)]);
        assert_eq!(app.pieces(), "─┼");
        app.open_puzzle("─┼┘┐┌─││", &[".....", ">....", "....O"]);
        app.drag(&[
            (0, 1),
            (1, 1),
            (2, 1),
            (3, 1),
            (3, 0),
            (2, 0),
            (1, 0),
            (1, 1),
        ]);
        assert_eq!(app.pieces(), "┌┼┐──┘");
        app.drag(&[(1, 0), (1, 1), (1, 2)]);
        assert_eq!(app.pieces(), "┌─┐┼─┘");
    });
}

#[test]
fn a_stroke_stops_at_what_it_cannot_pass_and_never_starts_on_a_piece_that_can_be_moved() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.open_puzzle("───┐", &[">..#.", ".....", "....O"]);
        app.drag(&[(0, 0), (0, 1)]);
        app.drag(&[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]);
        assert_eq!(app.pieces(), "─");
        app.drag(&[(2, 0), (2, 1), (3, 1)]);
        let refused = Event::Refused {
            pos: Pos::new(2, 1),
            why: Refusal::NotInTray,
        };
        assert_eq!(
            (app.pieces(), app.update().events.clone()),
            ("─┐".into(), vec![refused])
        );

        app.players
            .apply(Seat::First, Control::PressCell(Pos::new(1, 0)));
        assert_eq!(app.session.hands().stroke, None);
        app.players
            .command(Seat::First, Command::Tray(TrayMove::Clear));
        app.drag(&[(1, 2), (2, 2), (3, 2)]);
        assert_eq!(app.pieces(), "──");
    });
}

#[test]
fn a_drag_that_cuts_a_corner_goes_round_it_by_the_way_that_the_tray_allows() {
    on_a_computer(|computer| {
        let app = computer.launch();
        app.open_puzzle("┐└┐", &[">...", "....", "..O."]);
        app.drag(&[(0, 0), (1, 0), (2, 0), (2, 1)]);
        assert_eq!(app.pieces(), "┐└");
    });
}
