//! How much room a pipe has left to grow in.

use super::Round;
use crate::game::{Piece, Pos, Side, Tile};

/// The loose pieces that must go if `piece` on `pos` is not to lead the pipe through them to a dead end.
///
/// `None` if it would be a dead end even without them.
pub fn pieces_to_clear(round: &Round, pos: Pos, piece: Piece) -> Option<Vec<Pos>> {
    let mut trial = round.with_piece(pos, piece);
    if trial.open_end() == round.open_end() || has_room(&trial) {
        return Some(Vec::new());
    }
    // Where the dead end itself costs the round, nothing is cleared.
    round.terms().full_length?;
    let beyond = Vec::from_iter(trial.joined_cells().skip_while(|cell| *cell != pos).skip(1));
    // Clearing a piece never leaves less room, so one look tells whether any number would do.
    let mut bare = trial.clone();
    beyond
        .iter()
        .for_each(|cell| bare.board.set(*cell, Tile::Empty));
    if !has_room(&bare) {
        return None;
    }
    let mut cleared = Vec::new();
    for last in beyond.into_iter().rev() {
        trial.board.set(last, Tile::Empty);
        cleared.push(last);
        if has_room(&trial) {
            break;
        }
    }
    Some(cleared)
}

/// Whether any piece would be taken at the open end. A pocket may have cells enough, and no way through them all.
pub fn can_grow(round: &Round) -> bool {
    round.cell_to_build_on().is_some_and(|pos| {
        let mut fitting = Piece::BASIC
            .into_iter()
            .filter(|piece| round.is_extended_by(pos, *piece));
        fitting.any(|piece| pieces_to_clear(round, pos, piece).is_some())
    })
}

/// Whether the pipe can go on, and as far as its full length if it has one.
fn has_room(round: &Round) -> bool {
    let wanted = match round.terms().full_length {
        Some(length) => (length as usize).saturating_sub(round.joined()),
        None => 1,
    };
    room(round, wanted) >= wanted
}

/// How many cells could still take a piece of the pipe, up to `enough`. Loose pieces count, as they can be replaced.
fn room(round: &Round, enough: usize) -> usize {
    let board = round.board();
    let mut is_seen = vec![false; board.columns() * board.rows()];
    let is_joined = round.joined_map();

    let end = round.open_end();
    let mut to_visit = Vec::from_iter(board.neighbour(end.pos, end.exit));
    let mut count = 0;
    while let Some(pos) = to_visit.pop().filter(|_| count < enough) {
        let Some(index) = board.index(pos).filter(|index| !is_seen[*index]) else {
            continue;
        };
        is_seen[index] = true;
        match board.get(pos) {
            Some(Tile::Empty | Tile::Laid(_)) if !is_joined[index] => count += 1,
            // The pipe can pass through its own cross to the ground beyond.
            Some(Tile::Laid(Piece::Cross)) => {}
            _ => continue,
        }
        to_visit.extend(
            Side::ALL
                .iter()
                .filter_map(|side| board.neighbour(pos, *side)),
        );
    }
    count
}
