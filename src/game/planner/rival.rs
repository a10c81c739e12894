//! How a built-in player plays Versus. A long plan is no use there, as the rival steers too.

use crate::game::{Command, Piece, Pos, Round, Scene, Tile};

/// Extends the pipe if it can, and otherwise parks the piece where the pipe may come.
pub fn choose(scene: &Scene) -> Command {
    let round = &scene.round;
    let Some((piece, later)) = scene.queue().pieces.split_first() else {
        return Command::FastFlow;
    };
    if ways_on(round, &Piece::BASIC).next().is_none() {
        return Command::FastFlow;
    }
    // Its own coming pieces are the likeliest to steer the pipe.
    let mut next_ends = ways_on(round, later).chain(ways_on(round, &Piece::BASIC));
    let is_empty = |pos: &Pos| round.board().get(*pos) == Some(Tile::Empty);
    extension(round, *piece)
        .or_else(|| next_ends.find_map(|then| extension(&then, *piece).filter(is_empty)))
        .or_else(|| spare_cell(round))
        .map_or(Command::FastFlow, Command::Place)
}

/// The open end, if `piece` would extend the pipe there and leave it room.
pub fn extension(round: &Round, piece: Piece) -> Option<Pos> {
    round
        .cell_to_build_on()
        .filter(|pos| round.is_extended_by(*pos, piece) && !round.is_dead_end(*pos, piece))
}

/// The round as it would be after each of `pieces` that can extend the pipe.
pub fn ways_on(round: &Round, pieces: &[Piece]) -> impl Iterator<Item = Round> {
    pieces
        .iter()
        .filter_map(|piece| Some(round.with_piece(extension(round, *piece)?, *piece)))
}

/// The nearest empty cell that is not in the pipe's way for the next two moves.
fn spare_cell(round: &Round) -> Option<Pos> {
    let end = round.cell_at_open_end();
    let empty = round.board().cells();
    empty
        .filter(|(pos, tile)| *tile == Tile::Empty && *pos != end)
        .map(|(pos, _)| pos)
        .min_by_key(|pos| (pos.steps_to(end) == 1, pos.steps_to(end)))
}
