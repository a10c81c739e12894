//! The routes of one length that a search keeps.
//!
//! They compete only with those that end on the same side of the same cell, so the beam spreads
//! over the board and finds far pieces and the outlet.

use super::map::{CellId, Map};
use crate::game::Side;

pub struct Beam<T> {
    /// How many routes are kept for each side of each cell.
    width: usize,
    /// The cheapest first, each with its cost.
    by_end: Vec<Vec<(f32, T)>>,
}

impl<T: Copy> Beam<T> {
    pub fn new(map: &Map, width: usize) -> Self {
        Self {
            width,
            by_end: vec![Vec::new(); map.cells().len() * Side::ALL.len()],
        }
    }

    pub fn offer(&mut self, (cell, exit): (CellId, Side), cost: f32, route: &T) {
        let rivals = &mut self.by_end[usize::from(cell) * Side::ALL.len() + exit as usize];
        let rank = rivals.partition_point(|(rivals_cost, _)| *rivals_cost <= cost);
        if rank < self.width {
            rivals.truncate(self.width - 1);
            rivals.insert(rank, (cost, *route));
        }
    }

    pub fn drain_into(&mut self, routes: &mut Vec<T>) {
        for rivals in self.by_end.iter_mut().filter(|rivals| !rivals.is_empty()) {
            routes.extend(rivals.drain(..).map(|(_, route)| route));
        }
    }
}

/// The legs that led to `end`, without the cell that the water is in. Each names the one before it in `trail`.
pub fn retrace<T: Copy>(trail: &[(T, Option<usize>)], end: (T, Option<usize>)) -> Vec<T> {
    let backwards = std::iter::successors(Some(end), |(_, before)| Some(trail[(*before)?]));
    let mut legs: Vec<_> = backwards.map(|(leg, _)| leg).collect();
    legs.pop();
    legs.reverse();
    legs
}
