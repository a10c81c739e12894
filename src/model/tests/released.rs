//! The games that releases saved, which must all continue.

use super::*;
use crate::game::{Piece, Tile};

/// Launches on a copy of one file of `tests/formats`, and goes on with the game in it.
fn continue_from(computer: &Computer, released: &str, stored_as: &str) -> App {
    std::fs::create_dir(computer.home().join("saves")).unwrap();
    let original = Path::new("tests/formats").join(released);
    std::fs::copy(original, computer.home().join(stored_as)).unwrap();
    let app = computer.launch();
    app.act("continue");
    // No release noted who sat where.
    if let Screen::Rejoin(mode) = app.screen() {
        app.act(&format!("continue-mode::{}", mode.id()));
    }
    app.act("pause");
    app
}

fn piece(symbol: char) -> Piece {
    Piece::from_symbol(symbol).unwrap()
}

#[test]
fn each_saved_game_of_format_1_continues_with_the_pieces_that_it_would_have_had() {
    // The queue, then the next four pieces. The last is not in the file, so the seed must deal it.
    for (name, level, pieces) in [
        ("classic", 1, "┼┘│┌─└│┐"),
        ("arcade", 1, "─┐┘┌┼│─┘"),
        ("campaign-level-1", 1, "─┐┘┌┼│─┘"),
        ("campaign", 19, "┘│┌┐└↓↑┼"),
        ("daily", 1, "│↓─→└┐┼←"),
    ] {
        on_a_computer(|computer| {
            let app = continue_from(computer, &format!("1/saves/{name}.json"), "saved-game.json");
            assert_eq!(app.game().level_number(), level, "{name}");
            let tile = app.game().round().board().get(Pos::new(1, 0));
            assert_ne!(tile, Some(Tile::Empty), "{name}");

            let queue = || app.game().scene().queue().pieces.clone();
            let pieces = Vec::from_iter(pieces.chars().map(piece));
            assert_eq!(queue(), pieces[..4], "{name}");
            for column in 3..7 {
                app.players
                    .command(Seat::First, Command::Place(Pos::new(column, 6)));
            }
            assert_eq!(queue(), pieces[4..], "{name}");
        });
    }
}

#[test]
fn each_saved_game_of_format_2_continues_with_the_last_piece_that_was_laid() {
    for (mode, (column, row), symbol, seat) in [
        ("classic", (5, 1), '└', None),
        ("arcade", (3, 3), '│', None),
        ("campaign", (2, 3), '└', None),
        ("daily", (6, 2), '─', None),
        ("marathon", (2, 2), '┘', Some(Seat::Second)),
        ("together", (1, 2), '┘', Some(Seat::Second)),
        ("versus", (1, 2), '┐', Some(Seat::Second)),
    ] {
        on_a_computer(|computer| {
            let file = format!("saves/{mode}.json");
            let game = continue_from(computer, &format!("2/{file}"), &file).game();
            let pos = Pos::new(column, row);
            assert_eq!(game.mode().id(), mode);
            assert_eq!(
                game.round().board().get(pos),
                Some(Tile::Laid(piece(symbol))),
                "{mode}"
            );
            assert_eq!(game.round().laid_by(pos), seat, "{mode}");
        });
    }
}

#[test]
fn a_saved_marathon_keeps_the_timing_that_it_was_begun_with() {
    for (format, has_long_countdowns) in [(2, true), (3, false)] {
        on_a_computer(|computer| {
            let file = "saves/marathon.json";
            let game = continue_from(computer, &format!("{format}/{file}"), file).game();
            assert_eq!(game.setup().settings.long_countdowns, has_long_countdowns);
        });
    }
}
