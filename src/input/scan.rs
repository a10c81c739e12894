//! What one-switch scanning offers on the board, and in which order.

use super::Control;
use crate::game::{Command, Piece, Pos, Scene, Seating, Tile, Tip};
use crate::orientation::Orientation;

/// So many cells are offered by themselves, before the rows.
const LIKELY_CELLS: usize = 5;
/// The first offer is the likeliest, so a player who misses it gets it again once so many have been made.
pub const OFFERS_BEFORE_SECOND_CHANCE: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScanOffer {
    Cell(Pos),
    /// A row on the screen. Choosing it offers each of its cells.
    Row(usize),
    ChangeQueue,
    FastFlow,
    Pause,
    Hint,
    /// A piece from a puzzle's tray, on a cell.
    Piece(Pos, Piece),
    /// One of the buttons of a puzzle or a run.
    Button(Control),
    /// A puzzle has no pause to lead out of it.
    Back,
}

/// One press takes a likely cell, and two take any other.
pub fn offers(scene: &Scene, orientation: Orientation) -> Vec<ScanOffer> {
    match scene.required_move() {
        Some(Command::Place(pos)) => return vec![ScanOffer::Cell(pos), ScanOffer::Pause],
        Some(Command::FastFlow) => return vec![ScanOffer::FastFlow, ScanOffer::Pause],
        _ => {}
    }
    let wins = scene.round.wins_as_it_lies();
    let has_two_queues = scene.seating() == Seating::TwoQueues;
    let fits = |scene: &Scene| Tip::for_scene(scene).and_then(Tip::cell).is_some();
    let other_is_better =
        has_two_queues && !fits(scene) && fits(&scene.clone().for_seat(scene.seat.other()));
    let rows = (0..orientation.size(scene.round.board()).1).map(ScanOffer::Row);
    wins.then_some(ScanOffer::FastFlow)
        .into_iter()
        .chain(other_is_better.then_some(ScanOffer::ChangeQueue))
        .chain(likely_cells(scene).into_iter().map(ScanOffer::Cell))
        .chain((has_two_queues && !other_is_better).then_some(ScanOffer::ChangeQueue))
        // Before the rows, as the water runs while a player waits for them.
        .chain([ScanOffer::Pause])
        .chain(scene.setup.has_hints().then_some(ScanOffer::Hint))
        .chain(rows)
        .chain((!wins).then_some(ScanOffer::FastFlow))
        .collect()
}

/// Those of a race, with the tools that `can` says work now before Pause.
pub fn offers_with_stock(
    scene: &Scene,
    orientation: Orientation,
    can: impl Fn(Control) -> bool,
) -> Vec<ScanOffer> {
    let mut offers = offers(scene, orientation);
    let tools = [Control::TurnPiece, Control::Pocket]
        .into_iter()
        .filter(|tool| can(*tool));
    let pause = offers
        .iter()
        .position(|offer| *offer == ScanOffer::Pause)
        .unwrap_or(0);
    offers.splice(pause..pause, tools.map(ScanOffer::Button));
    offers.push(ScanOffer::Button(Control::PickToExplain));
    offers
}

/// The cells that pay, from the open end back, and then the way out.
pub fn offers_to_explain(scene: &Scene) -> Vec<ScanOffer> {
    let cells = scene
        .round
        .payments()
        .into_iter()
        .rev()
        .map(|it| ScanOffer::Cell(it.pos));
    cells
        .chain([ScanOffer::Button(Control::PickToExplain)])
        .collect()
}

/// Puts the first offer in again, where a whole round would be long to wait for it.
pub fn with_second_chance(mut offers: Vec<ScanOffer>) -> Vec<ScanOffer> {
    if offers.len() > OFFERS_BEFORE_SECOND_CHANCE {
        offers.insert(OFFERS_BEFORE_SECOND_CHANCE, offers[0]);
    }
    offers
}

/// One press lays any piece that fits the open end. `can` says which of the buttons work now.
pub fn offers_with_tray(
    scene: &Scene,
    orientation: Orientation,
    can: impl Fn(Control) -> bool,
) -> Vec<ScanOffer> {
    let round = &scene.round;
    let entry = round.open_end().exit.opposite();
    let fits = |offer: &ScanOffer| matches!(offer, ScanOffer::Piece(_, piece) if piece.exit(entry).is_some());
    let open_end = round
        .cell_to_build_on()
        .filter(|pos| !round.is_joined(*pos));
    let at_open_end = open_end
        .into_iter()
        .flat_map(|pos| offers_on_cell(scene, pos));
    let button = |control| can(control).then_some(ScanOffer::Button(control));
    at_open_end
        .filter(fits)
        .chain(button(Control::UndoMove))
        .chain((0..orientation.size(round.board()).1).map(ScanOffer::Row))
        .chain(button(Control::RedoMove))
        .chain([ScanOffer::Hint])
        .chain(button(Control::TakeAllBack))
        .chain([ScanOffer::Back])
        .collect()
}

/// Each kind of piece that the tray has for a cell.
pub fn offers_on_cell(scene: &Scene, pos: Pos) -> Vec<ScanOffer> {
    let kinds = scene.round.tray().kinds();
    kinds.map(|piece| ScanOffer::Piece(pos, piece)).collect()
}

/// The cells of a row on the screen that can take a piece.
pub fn offers_in_row(scene: &Scene, orientation: Orientation, row: usize) -> Vec<ScanOffer> {
    let board = scene.round.board();
    let is_open = |pos: &Pos| {
        orientation.pos_on_screen(*pos).row == row
            && matches!(board.get(*pos), Some(Tile::Empty | Tile::Laid(_)))
            && !scene.round.is_wet(*pos)
    };
    orientation
        .cells(board)
        .filter(is_open)
        .map(ScanOffer::Cell)
        .collect()
}

/// The open end if the piece fits there, then the empty cells around it. The planner has no part
/// in this, so scanning is not a hint.
fn likely_cells(scene: &Scene) -> Vec<Pos> {
    let round = &scene.round;
    let better = scene.rewind_advice.and_then(|advice| advice.better_cell());
    let fitting = better.or_else(|| Tip::for_scene(scene).and_then(Tip::cell));
    let open_end = round.cell_at_open_end();
    let empty = round
        .board()
        .cells()
        .filter(|(pos, tile)| *tile == Tile::Empty && *pos != open_end);
    let mut around: Vec<_> = empty.map(|(pos, _)| pos).collect();
    around.sort_by_key(|pos| pos.steps_to(open_end));
    fitting
        .into_iter()
        .chain(around)
        .take(LIKELY_CELLS)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::game::tests::untimed_game;

    #[test]
    fn the_open_end_comes_first_if_the_piece_fits_and_every_free_cell_takes_two_presses_at_most() {
        let scene = untimed_game(Mode::Arcade, 1).scene();
        let offers = offers(&scene, Orientation::AsRecorded);
        assert_eq!(offers[0], ScanOffer::Cell(Pos::new(3, 2)));
        assert_eq!(offers[LIKELY_CELLS], ScanOffer::Pause);
        let rows = offers.iter().filter_map(|offer| match offer {
            ScanOffer::Row(row) => Some(offers_in_row(&scene, Orientation::AsRecorded, *row).len()),
            _ => None,
        });
        assert_eq!(rows.sum::<usize>(), 69);
    }
}
