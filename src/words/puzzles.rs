//! Puzzles: their names, how they stand, their hints and their pieces.

use super::{located, name_from_file, named_value, piece_name};
use crate::game::puzzles::{HIGHEST_DIFFICULTY, Hint, Size};
use crate::game::{Level, Piece, Pos, PuzzleId, Scene, Tray, puzzle};
use crate::i18n::{counted, fill, gettext, is_right_to_left, ngettext, number};
use crate::orientation::Orientation;
use crate::storage::Solved;

/// The name in a named puzzle's file, translated.
pub fn puzzle_title(level: &Level) -> String {
    name_from_file("puzzle", level)
}

pub fn puzzle_name(id: PuzzleId) -> String {
    match id {
        PuzzleId::Named(number) => puzzle::named(number).map(puzzle_title).unwrap_or_default(),
        PuzzleId::Dealt(size, _) => size_name(size),
    }
}

pub fn size_name(size: Size) -> String {
    match size {
        Size::Small => gettext("Small Puzzle"),
        Size::Medium => gettext("Medium Puzzle"),
        Size::Large => gettext("Large Puzzle"),
    }
}

/// Tells a puzzle from the others of its chapter or size.
pub fn puzzle_place(id: PuzzleId) -> String {
    match id {
        PuzzleId::Named(named) => fill(
            gettext("Puzzle {number} of {count}"),
            &[
                ("number", &number(puzzle::place_in_chapter(named))),
                ("count", &number(puzzle::PER_CHAPTER)),
            ],
        ),
        // Translators: the number that a puzzle was dealt from.
        PuzzleId::Dealt(_, seed) => fill(gettext("Seed {seed}"), &[("seed", &seed.to_string())]),
    }
}

pub fn difficulty_caption() -> String {
    gettext("Difficulty")
}

/// Filled and hollow dots. They fill in the direction of the language, even in a label that is set for numbers.
pub fn difficulty_dots(rating: u32) -> String {
    let mark = is_right_to_left().then_some('\u{200f}');
    let dots = (1..=HIGHEST_DIFFICULTY).map(|dot| if dot <= rating { '●' } else { '○' });
    mark.into_iter().chain(dots).collect()
}

pub fn difficulty(rating: u32) -> String {
    named_value(
        &difficulty_caption(),
        &super::place_among(rating as usize, HIGHEST_DIFFICULTY as usize),
    )
}

pub fn solved(solved: Option<Solved>) -> String {
    match solved {
        None => gettext("Not solved yet"),
        Some(Solved::WithHints) => gettext("Solved with hints"),
        Some(Solved::WithoutHints) => gettext("Solved without hints"),
    }
}

/// Nothing until one is solved.
pub fn solved_count(count: u32) -> Option<String> {
    // Translators: a number of puzzles.
    (count > 0).then(|| counted(ngettext("{count} solved", "{count} solved", count), count))
}

pub fn solved_in_chapter(count: u32) -> String {
    fill(
        // Translators: how many of a chapter’s six puzzles are solved.
        gettext("{done} of {count} puzzles solved"),
        &[
            ("done", &number(count)),
            ("count", &number(puzzle::PER_CHAPTER)),
        ],
    )
}

pub fn puzzles_locked(chapter: u32) -> String {
    fill(
        gettext("These puzzles open when you pass level {level} of the campaign"),
        &[("level", &number(puzzle::opened_by(chapter)))],
    )
}

pub fn puzzle_rules() -> String {
    gettext(
        "Lay every piece from the tray, so that the water passes through each, meets any goals and reaches the outlet. A cross needs to be passed only once. Drag along a route to draw the pipe, and back to take it up. There is no clock. A puzzle that is solved without hints earns a gem.",
    )
}

/// For a bubble on the board. A right piece speaks for itself.
pub fn puzzle_hint(hint: Hint) -> Option<String> {
    match hint {
        Hint::Right(..) => None,
        Hint::Misplaced(_) => Some(gettext("This piece is misplaced")),
        Hint::NoSolution => Some(gettext("This puzzle has no solution")),
        Hint::Unknown => Some(gettext("This puzzle is too large for a hint")),
    }
}

pub fn spoken_puzzle_hint(hint: Hint, scene: &Scene, orientation: Orientation) -> String {
    let with_piece = |template, pos| {
        let piece = scene.round.board().get(pos)?.piece()?;
        Some(piece_at(template, piece, pos, orientation))
    };
    match hint {
        Hint::Misplaced(pos) => with_piece(
            gettext("Misplaced: {piece}, at column {column}, row {row}"),
            pos,
        ),
        // Laying it has been told already.
        Hint::Right(..) | Hint::NoSolution | Hint::Unknown => puzzle_hint(hint),
    }
    .unwrap_or_default()
}

/// A kind of piece as it is on the screen, and how many of it the tray has.
pub fn tray_slot(piece: Piece, count: u32) -> String {
    named_value(
        &piece_name(piece),
        // Translators: a kind of piece in a puzzle’s tray, as in “cross: 2 left”.
        &counted(ngettext("{count} left", "{count} left", count), count),
    )
}

pub fn held_piece(scene: &Scene, orientation: Orientation) -> Option<String> {
    let piece = scene.held?.piece;
    let slot = tray_slot(
        orientation.piece_on_screen(piece),
        scene.round.tray().count(piece),
    );
    // Translators: the piece that the player has picked from a puzzle’s tray, such as “cross: 2 left”.
    Some(fill(gettext("Holding {piece}"), &[("piece", &slot)]))
}

pub fn pieces_in_tray(tray: Tray) -> String {
    named_value(&gettext("Pieces in the tray"), &number(tray.len()))
}

pub(super) fn piece_at(
    template: String,
    piece: Piece,
    pos: Pos,
    orientation: Orientation,
) -> String {
    let name = piece_name(orientation.piece_on_screen(piece));
    located(
        template,
        orientation.pos_on_screen(pos),
        &[("piece", &name)],
    )
}

/// The mark of a puzzle that is solved without hints. It is not one of the campaign's stars.
pub fn gem_count(count: u32) -> String {
    counted(ngettext("{count} gem", "{count} gems", count), count)
}
