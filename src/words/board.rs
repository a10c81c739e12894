//! Pieces and cells, in words that one can build from.

use crate::game::{Fitting, Piece, Refusal, Side, Tile};
use crate::i18n::{fill, gettext, number, pgettext};
use crate::orientation::ScreenPos;
use crate::paint::{Lane, Look};

pub fn piece_name(piece: Piece) -> String {
    match piece {
        // Translators: a piece of pipe for a screen reader: its shape, then its open sides.
        Piece::Horizontal => pgettext("piece", "straight, left and right"),
        Piece::Vertical => pgettext("piece", "straight, up and down"),
        Piece::RightDown => pgettext("piece", "bend, right and down"),
        Piece::LeftDown => pgettext("piece", "bend, left and down"),
        Piece::RightUp => pgettext("piece", "bend, right and up"),
        Piece::LeftUp => pgettext("piece", "bend, left and up"),
        Piece::Cross => pgettext("piece", "cross"),
        // Translators: a straight pipe that water can pass in one direction only.
        Piece::OneWay(Side::Up) => pgettext("piece", "one-way, from down to up"),
        Piece::OneWay(Side::Right) => pgettext("piece", "one-way, from left to right"),
        Piece::OneWay(Side::Down) => pgettext("piece", "one-way, from up to down"),
        Piece::OneWay(Side::Left) => pgettext("piece", "one-way, from right to left"),
    }
}

pub fn queue_label(pieces: &[Piece]) -> String {
    let names: Vec<_> = pieces.iter().copied().map(piece_name).collect();
    // Translators: goes between the pieces of a spoken list. Their names have commas in them.
    let list = names.join(&pgettext("list separator", "; "));
    fill(gettext("Queue: {pieces}"), &[("pieces", &list)])
}

/// Fills `{column}` and `{row}`, counted from 1, along with any other `values`.
pub fn located(template: String, pos: ScreenPos, values: &[(&str, &str)]) -> String {
    let [column, row] = [pos.column, pos.row].map(|index| number(index as u32 + 1));
    fill(
        template,
        &[&[("column", &*column), ("row", &*row)], values].concat(),
    )
}

/// A cell's name for a screen reader.
pub fn cell_label(pos: ScreenPos, contents: &str) -> String {
    // Translators: a cell of the board, for a screen reader.
    let label = gettext("Column {column}, row {row}, {contents}");
    located(label, pos, &[("contents", contents)])
}

/// `wet` covers the cell that is still filling.
pub fn cell_contents(gaps: &[Side], look: Look, wet: bool) -> String {
    let mut contents = tile_name(look, wet);
    for side in gaps {
        let template = match side {
            // Translators: the cell is beside a gap in the edge, which leads to the far side of the board.
            Side::Up => pgettext("cell", "{contents}, gap above"),
            Side::Right => pgettext("cell", "{contents}, gap on the right"),
            Side::Down => pgettext("cell", "{contents}, gap below"),
            Side::Left => pgettext("cell", "{contents}, gap on the left"),
        };
        contents = fill(template, &[("contents", &contents)]);
    }
    contents
}

pub fn tile_name(look: Look, wet: bool) -> String {
    let pipe =
        |template, piece| pipe_state(fill(template, &[("piece", &piece_name(piece))]), look, wet);
    match look.tile {
        Tile::Empty => pgettext("cell", "empty"),
        Tile::Source(Side::Up) => pgettext("cell", "source, facing up"),
        Tile::Source(Side::Right) => pgettext("cell", "source, facing right"),
        Tile::Source(Side::Down) => pgettext("cell", "source, facing down"),
        Tile::Source(Side::Left) => pgettext("cell", "source, facing left"),
        Tile::Laid(piece) => pipe_state(piece_name(piece), look, wet),
        Tile::Rock => pgettext("cell", "rock"),
        Tile::Outlet if look.shut => pgettext("cell", "outlet, shut"),
        Tile::Outlet => pgettext("cell", "outlet"),
        // Translators: a piece that came with the board and cannot be replaced.
        Tile::Fixed(piece) => pipe(pgettext("cell", "bolted, {piece}"), piece),
        Tile::Fitting(Fitting::Reservoir, piece) => {
            pipe(pgettext("cell", "reservoir, {piece}"), piece)
        }
        Tile::Fitting(Fitting::Bonus, piece) => {
            pipe(pgettext("cell", "bonus pipe, {piece}"), piece)
        }
        Tile::Fitting(Fitting::Pump, piece) => pipe(pgettext("cell", "pump, {piece}"), piece),
    }
}

fn pipe_state(name: String, look: Look, wet: bool) -> String {
    let is_cross = look.tile.piece() == Some(Piece::Cross);
    let state = if is_cross && look.lanes == [Lane::Full, Lane::Loose] {
        // Translators: a cross that the water has passed one way. The other way is still free.
        pgettext("cell", "{piece}, filled left and right")
    } else if is_cross && look.lanes == [Lane::Loose, Lane::Full] {
        pgettext("cell", "{piece}, filled up and down")
    } else if wet {
        // Translators: water has entered this piece. Choose words that suit any piece’s gender.
        pgettext("cell", "{piece}, filled")
    } else if look.lanes != [Lane::Loose; 2] {
        // Translators: this dry piece is connected to the source. Choose words that suit any piece’s gender.
        pgettext("cell", "{piece}, joined")
    } else {
        return name;
    };
    fill(state, &[("piece", &name)])
}

pub fn misfit() -> String {
    // Translators: in Versus, a piece on the open end of the pipe that does not join it.
    gettext("That does not fit. Wait for your queue")
}

/// Why a move was refused, if that is worth saying.
pub fn refusal(why: Refusal) -> Option<String> {
    match why {
        Refusal::RoundOver | Refusal::OffBoard => None,
        Refusal::FastFlow => Some(gettext("No more pieces in fast flow")),
        Refusal::Replacing => Some(gettext("Wait for the replacement to finish")),
        Refusal::Source => Some(gettext("The source cannot be replaced")),
        Refusal::Fixture => Some(gettext("That is part of the board")),
        Refusal::NotTheMarkedCell => Some(gettext("Lay it on the marked cell")),
        Refusal::LessonIsBuilt => Some(gettext("The pipe is finished. Start fast flow")),
        Refusal::ColumnFull => Some(gettext("That column is full")),
        Refusal::NoneLeft => Some(gettext(
            "The tray is empty. Press a laid piece to take it back",
        )),
        Refusal::NotInTray => Some(gettext("The tray has no piece that goes that way")),
        Refusal::Cemented => Some(gettext("Pieces cannot be replaced on this board")),
        Refusal::Joined => Some(gettext("A joined piece stays")),
        Refusal::DeadEnd => Some(gettext("That would be a dead end")),
        // Translators: in Versus, to a player who presses during their wait.
        Refusal::Waiting => Some(gettext("Wait for your queue")),
        Refusal::Wet => Some(gettext("The water is already there")),
    }
}
