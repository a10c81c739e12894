//! How a built-in player lays a limited stock of pieces, for the score.
//!
//! It knows which pieces are left, as a person does, but their order only as far as the queue shows.

mod demand;
mod search;

use self::demand::Demand;
pub use self::search::{StockSearch, Stride};
use super::map::CellId;
use crate::game::{Command, Piece, Pos, Scene, Side, Stock, Tile};

/// A cell that needs another piece than it has.
struct Hole {
    pos: Pos,
    piece: Piece,
}

/// The move that lays the next piece where `plan` first needs it.
pub fn choose(scene: &Scene, stock: Stock, search: &StockSearch, plan: &[Stride]) -> Command {
    let holes = holes(search, plan);
    let (Some(next), Some(first_hole)) = (stock.next, holes.first()) else {
        return Command::FastFlow;
    };
    let demand = Demand::from_iter(holes.iter().map(|hole| hole.piece));
    // A piece stands in for another only if the rest of the plan can then still be laid.
    let use_on = |hole: &Hole| {
        let is_straight = matches!(hole.piece, Piece::Horizontal | Piece::Vertical);
        let laid = if next == Piece::Cross && is_straight {
            next
        } else {
            hole.piece
        };
        let mut facings = std::iter::successors(Some(next), |piece| Some(piece.turned())).take(4);
        let turns_left = stock
            .turns_left
            .unwrap_or(0)
            .checked_sub(u32::from(laid != next))?;
        let rest = demand.without(hole.piece);
        (facings.any(|piece| piece == laid)
            && rest.is_met_by(Demand::of(stock.left.without(next)), turns_left))
        .then_some((hole.pos, laid))
    };
    match holes.iter().find_map(use_on) {
        Some((pos, laid)) if scene.queue().next() == Some(laid) => Command::Place(pos),
        Some(_) => Command::Turn,
        None if scene.queue().next() != Some(next) => Command::Turn,
        None => Command::Place(spare_cell(search, plan).unwrap_or(first_hole.pos)),
    }
}

/// In the order that the water comes to them.
fn holes(search: &StockSearch, plan: &[Stride]) -> Vec<Hole> {
    let passes = |id: CellId| plan.iter().filter(move |leg| leg.cell == id);
    let entries = [search.heading]
        .into_iter()
        .chain(plan.iter().map(|leg| leg.exit))
        .map(Side::opposite);
    let mut holes: Vec<Hole> = Vec::new();
    for (leg, entry) in plan.iter().zip(entries) {
        let cell = search.map.cell(leg.cell);
        let piece = if passes(leg.cell).count() > 1 {
            Piece::Cross
        } else {
            search::piece_between(entry, leg.exit)
        };
        let has_it = cell.tile.piece().is_some_and(|laid| {
            laid == piece || piece != Piece::Cross && laid.exit(entry) == Some(leg.exit)
        });
        if !has_it && holes.iter().all(|hole| hole.pos != cell.pos) {
            holes.push(Hole {
                pos: cell.pos,
                piece,
            });
        }
    }
    holes
}

/// A place off the route for a piece that the plan has no use for. Near its end, a later plan may pick it up.
fn spare_cell(search: &StockSearch, plan: &[Stride]) -> Option<Pos> {
    let end = search.map.cell(plan.last()?.cell).pos;
    let cells = search
        .map
        .cells()
        .filter(|(id, cell)| cell.is_open && plan.iter().all(|leg| leg.cell != *id));
    let best = cells.min_by_key(|(_, cell)| (cell.tile != Tile::Empty, cell.pos.steps_to(end)));
    best.map(|(_, cell)| cell.pos)
}
