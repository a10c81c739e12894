//! The solver against two plain searches, and the puzzles that it vouches for.

use std::cell::Cell;

use super::*;
use crate::game::dice::{Dice, Stream};
use crate::game::{
    Board, Brush, Goal, Goals, Level, Piece, Pos, Round, Scenery, Side, Tile, Tool, Tray,
    level_set, puzzle,
};

fn solutions(level: &Level) -> Solutions {
    solve(&level.unplayed(), &|| true)
}

fn read(pieces: &str, rows: &[&str]) -> Level {
    let edge = format!("+{}+\n", "-".repeat(rows[0].chars().count()));
    let rows = String::from_iter(rows.iter().map(|row| format!("|{row}|\n")));
    format!("format 2\npieces {pieces}\n{edge}{rows}{edge}")
        .parse()
        .unwrap()
}

/// A small board with any fixtures, gaps and goals. Its tray is mostly that of a pipe which wanders to the outlet.
fn small_puzzle(seed: u64, (columns, rows): (usize, usize), most_pieces: usize) -> Level {
    let dice = &mut Dice::new(seed, 0, Stream::Board);
    let any_cell = |dice: &mut Dice| Pos::new(dice.below(columns), dice.below(rows));
    let board = Board::new(columns, rows, any_cell(dice), Side::ALL[dice.below(4)]);
    let mut level = Level::puzzle(board, Tray::default(), Goals::NONE);
    for _ in 0..dice.below(5) {
        let brushes = Tool::ALL[dice.below(Tool::ALL.len())].brushes();
        level.paint(any_cell(dice), brushes[dice.below(brushes.len())]);
    }
    for goal in Goal::ALL {
        level.terms.goals.set(goal, dice.below(3) == 0);
    }

    let mut pipe = level.unplayed();
    let mut tray = Tray::default();
    let is_empty = |round: &Round, pos: &Pos| round.board().get(*pos) == Some(Tile::Empty);
    for _ in 0..=dice.below(most_pieces) {
        let Some(pos) = pipe.cell_to_build_on().filter(|pos| is_empty(&pipe, pos)) else {
            break;
        };
        let mut pieces = Piece::ALL;
        dice.shuffle(&mut pieces);
        let leads_on = |piece: &Piece| {
            let longer = pipe.with_piece(pos, *piece);
            longer
                .cell_to_build_on()
                .is_some_and(|next| is_empty(&longer, &next))
        };
        if let Some(piece) = pieces.into_iter().find(leads_on) {
            pipe = pipe.with_piece(pos, piece);
            tray = tray.with(piece);
        }
    }
    level.paint(pipe.cell_at_open_end(), Brush::Tile(Tile::Outlet));
    if tray.is_empty() || dice.below(6) == 0 {
        tray = tray.with(Piece::ALL[dice.below(Piece::ALL.len())]);
    }
    level.set_tray(tray);
    level
}

/// Tries every piece at the open end, and leaves it to the game's own rules to say what is solved.
fn by_every_pipe(round: &Round, found: &mut Vec<Board>) {
    if round.wins_as_it_lies() {
        found.push(round.board().clone());
    }
    if let Some(pos) = round
        .cell_to_build_on()
        .filter(|pos| round.board().get(*pos) == Some(Tile::Empty))
    {
        for piece in round.tray().kinds() {
            by_every_pipe(&round.with_piece(pos, piece), found);
        }
    }
}

/// Knows nothing of pipes: it tries every way to put the pieces on the free cells.
fn by_every_layout(round: &Round, tray: Tray, free: &[Pos], found: &mut Vec<Board>) {
    if tray.is_empty() {
        found.extend(round.wins_as_it_lies().then(|| round.board().clone()));
    } else if let [pos, rest @ ..] = free {
        by_every_layout(round, tray, rest, found);
        for piece in tray.kinds() {
            by_every_layout(
                &round.with_piece(*pos, piece),
                tray.without(piece),
                rest,
                found,
            );
        }
    }
}

/// Gives how many of the puzzles have no solution, one, and more.
fn compare(
    puzzles: impl Iterator<Item = Level>,
    find_all: fn(&Round, &mut Vec<Board>),
) -> [usize; 3] {
    let mut counts = [0; 3];
    for level in puzzles {
        let mut all = Vec::new();
        find_all(&level.unplayed(), &mut all);
        let solved = solutions(&level);
        assert_eq!(solved.count(), Some(all.len().min(2)), "{level}");
        assert!(
            solved.found.iter().all(|board| all.contains(board)),
            "{level}"
        );
        assert_eq!(solved.differences().is_empty(), all.len() < 2, "{level}");
        assert!(level.obstacle().is_none() || all.is_empty(), "{level}");
        counts[all.len().min(2)] += 1;
    }
    counts
}

#[test]
fn the_solver_agrees_with_a_search_of_every_pipe_on_4000_boards() {
    let size = |seed| (3 + seed as usize % 3, 3 + seed as usize % 2);
    let counts = compare(
        (0..4000).map(|seed| small_puzzle(seed, size(seed), 10)),
        by_every_pipe,
    );
    assert!(counts.iter().all(|count| *count >= 300), "{counts:?}");
}

#[test]
fn the_solver_agrees_with_a_search_of_every_layout_on_2000_boards() {
    let counts = compare(
        (0..2000).map(|seed| small_puzzle(seed, (3, 3), 6)),
        |round, found| {
            let free = round
                .board()
                .cells()
                .filter(|(_, tile)| *tile == Tile::Empty);
            by_every_layout(
                round,
                round.tray(),
                &Vec::from_iter(free.map(|(pos, _)| pos)),
                found,
            );
        },
    );
    assert!(counts.iter().all(|count| *count >= 20), "{counts:?}");
}

#[test]
fn a_cross_may_be_passed_once_or_twice_and_boards_differ_by_where_it_lies() {
    let count = |pieces, rows| solutions(&read(pieces, rows)).count();
    assert_eq!(count("┼", &["...", ">.O", "..."]), Some(1));
    assert_eq!(count("┼┘┐┌", &["...", ">..", ".O."]), Some(1));
    assert_eq!(count("──", &["....", ">..O", "...."]), Some(1));
    assert_eq!(count("─┼", &["....", ">..O", "...."]), Some(2));
    assert_eq!(count("─←", &["....", ">..O", "...."]), Some(0));
    assert_eq!(count("──", &["....", ">...", "...."]), Some(0));
}

#[test]
fn a_search_that_is_cut_short_says_that_it_does_not_know() {
    // Two bends are missing, which it takes a very long search to find out.
    let text = include_str!("../../../tests/puzzles/too-large.spillway-level");
    let huge: Level = text.parse().unwrap();
    let asked = Cell::new(0);
    let stopped = solve(&huge.unplayed(), &|| asked.replace(asked.get() + 1) < 3);
    assert_eq!((stopped.count(), asked.get()), (None, 4));
    assert_eq!(search::solve_plainly(&huge.unplayed(), 5000).count(), None);
    assert_eq!(hint(&huge.unplayed(), &|| false), Hint::Unknown);
}

#[test]
fn every_named_puzzle_has_one_solution_and_none_is_easier_than_the_one_before() {
    let all = puzzle::all_named();
    assert!(all.iter().map(|level| level.number).eq(1..=puzzle::LAST));
    assert_eq!(level_set::read(&level_set::write(all)).as_deref(), Ok(all));
    for (chapter, six) in (0..).zip(all.chunks(puzzle::PER_CHAPTER as usize)) {
        for level in six {
            assert_eq!(solutions(level).count(), Some(1), "{level}");
            assert_eq!(level.board.scenery, Scenery::of_chapter(chapter));
        }
        let difficulties =
            Vec::from_iter(six.iter().map(|level| puzzle::difficulty_of(level.number)));
        assert!(
            difficulties.is_sorted() && difficulties[0] == 1 && difficulties[5] >= 4,
            "{chapter}: {difficulties:?}"
        );
    }
}

#[test]
fn every_named_puzzle_has_its_chapters_fixture() {
    for level in puzzle::all_named() {
        let has = |symbols: &str| {
            level
                .board
                .drawing()
                .concat()
                .contains(|symbol| symbols.contains(symbol))
        };
        let has_gap = *level.board.gaps() != Default::default();
        let has_arrow = has("⇑⇒⇓⇐")
            || level
                .terms
                .supply
                .tray()
                .to_string()
                .contains(['↑', '→', '↓', '←']);
        let by_chapter = [
            has("═║╔╗╚╝╬"),
            has("O"),
            has("Rr"),
            has_arrow,
            has_gap,
            has("Pp"),
        ];
        assert!(
            by_chapter[puzzle::chapter(level.number) as usize],
            "{level}"
        );
    }
}

#[test]
fn every_dealt_puzzle_has_one_solution_and_the_search_that_its_size_asks_for() {
    for (size, seeds) in Size::ALL.into_iter().zip([200, 100, 25]) {
        for seed in 0..seeds {
            let level = generate(size, seed);
            let recipe = size.recipe();
            assert_eq!(solutions(&level).count(), Some(1), "{level}");
            assert!(recipe.pieces.contains(&level.terms.needs), "{level}");
            assert!(
                recipe
                    .wrong_turns
                    .contains(&wrong_turns(&level.unplayed(), 100_000)),
                "{level}"
            );
            assert_eq!(level.to_string().parse(), Ok(level));
        }
    }
    assert_eq!(Size::ALL.map(Size::difficulty), [2, 3, 4]);
}

#[test]
fn a_difficulty_goes_by_search_and_not_by_length() {
    let long_and_plain = read(
        &"─".repeat(14),
        &["################", ">..............O", "################"],
    );
    assert_eq!(difficulty(&long_and_plain.unplayed()), 1);
    let shoelace = puzzle::named(11).unwrap();
    assert_eq!(
        (shoelace.terms.needs, difficulty(&shoelace.unplayed())),
        (10, 3)
    );
}

#[test]
fn a_seed_deals_the_same_puzzle_for_good() {
    let seeds = [0, 7, 20261225, u64::MAX];
    let dealt = Vec::from_iter(
        Size::ALL
            .into_iter()
            .flat_map(|size| seeds.map(|seed| generate(size, seed))),
    );
    assert_eq!(
        level_set::write(&dealt),
        include_str!("../../../tests/puzzles/dealt.txt")
    );
}

#[test]
fn hints_alone_solve_any_puzzle_from_any_muddle() {
    for (seed, level) in (0..).zip(puzzle::all_named().iter().step_by(2)) {
        let dice = &mut Dice::new(seed, 0, Stream::Slips);
        let solution = solutions(level).found.remove(0);
        let mut round = level.unplayed();
        for piece in round.tray().kinds() {
            let free = Vec::from_iter(
                round
                    .board()
                    .cells()
                    .filter(|(_, tile)| *tile == Tile::Empty),
            );
            round = round.with_piece(free[dice.below(free.len())].0, piece);
        }
        for _ in 0..2 * level.terms.needs {
            let mut board = round.board().clone();
            match hint(&round, &|| true) {
                _ if round.wins_as_it_lies() => break,
                Hint::Misplaced(pos) => {
                    assert_ne!(board.get(pos), solution.get(pos));
                    board.set(pos, Tile::Empty);
                }
                Hint::Right(pos, piece) => {
                    assert!(
                        round
                            .dry_pieces()
                            .all(|pos| board.get(pos) == solution.get(pos))
                    );
                    board.set(pos, Tile::Laid(piece));
                }
                other => panic!("{other:?} in {level}"),
            }
            round = Level {
                board,
                ..level.clone()
            }
            .unplayed();
        }
        assert_eq!(round.board(), &solution);
    }
}

#[test]
fn a_hint_keeps_to_whichever_solution_the_player_has_begun() {
    let puzzle = read("─┼", &["....", ">..O", "...."]).unplayed();
    for (first, second) in [
        (Piece::Horizontal, Piece::Cross),
        (Piece::Cross, Piece::Horizontal),
    ] {
        let begun = puzzle.with_piece(Pos::new(1, 1), first);
        assert_eq!(hint(&begun, &|| true), Hint::Right(Pos::new(2, 1), second));
    }
    let impossible = read("│", &["....", ">..O", "...."]).unplayed();
    assert_eq!(hint(&impossible, &|| true), Hint::NoSolution);
}

#[test]
fn suggestions_lead_from_a_drawn_pipe_to_a_puzzle_with_one_solution() {
    let mut level = read("─", &[">═╗...", "..║╔╗.", "..╚╝╚O", "......"]);
    let mut taken = Vec::new();
    while let Some(suggestion) = Suggestion::for_puzzle(&level, &solutions(&level)) {
        level = suggestion.applied_to(&level);
        taken.push(suggestion);
        assert!(taken.len() < 20);
    }
    assert!(
        matches!(
            taken[..],
            [Suggestion::LiftPipe, Suggestion::AddRock(_), ..]
        ),
        "{taken:?}"
    );
    assert_eq!(solutions(&level).count(), Some(1));
}
