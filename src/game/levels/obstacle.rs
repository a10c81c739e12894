//! Proofs that a level cannot be won, whatever pieces come and however fast they are laid.
//!
//! They go by where the water could get to. A level with no obstacle may still be impossible.

use std::collections::HashSet;

use super::Level;
use crate::game::{Board, Pos, Side, Tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Obstacle {
    /// The source faces the edge, a rock or a closed side.
    SourceBlocked(Pos),
    OutletWalledIn(Pos),
    /// Only a puzzle needs one.
    NoOutlet,
    /// The water cannot get into a fixture that a goal asks for.
    GoalOutOfReach(Pos),
    TooFewCells {
        in_reach: u32,
    },
}

impl Obstacle {
    pub fn place(self) -> Option<Pos> {
        match self {
            Self::SourceBlocked(pos) | Self::OutletWalledIn(pos) | Self::GoalOutOfReach(pos) => {
                Some(pos)
            }
            Self::NoOutlet | Self::TooFewCells { .. } => None,
        }
    }
}

impl Level {
    pub fn obstacle(&self) -> Option<Obstacle> {
        let board = &self.board;
        let reach = cells_in_reach(&self.board);
        let is_outlet = |(_, tile): &(Pos, Tile)| *tile == Tile::Outlet;
        let is_in_reach = |(pos, _): &(Pos, Tile)| reach.contains(pos);
        let in_reach = board
            .cells()
            .filter(|cell| is_in_reach(cell) && !is_outlet(cell))
            .count() as u32;
        let missed_goal = board
            .cells()
            .find(|cell| self.terms.goals.ask_for(cell.1) && !is_in_reach(cell));
        if reach.is_empty() {
            Some(Obstacle::SourceBlocked(board.source().0))
        } else if self.rules.needs_outlet && !board.has_outlet() {
            Some(Obstacle::NoOutlet)
        } else if let Some((pos, _)) = board.cells().find(is_outlet)
            && !board
                .cells()
                .filter(is_outlet)
                .any(|cell| is_in_reach(&cell))
        {
            Some(Obstacle::OutletWalledIn(pos))
        } else if let Some((pos, _)) = missed_goal {
            Some(Obstacle::GoalOutOfReach(pos))
        } else {
            (in_reach < self.terms.needs).then_some(Obstacle::TooFewCells { in_reach })
        }
    }
}

/// Every cell that the water could enter, with any piece on every free cell.
pub fn cells_in_reach(board: &Board) -> HashSet<Pos> {
    let mut reach = HashSet::new();
    let mut left_by = HashSet::new();
    let mut waiting = vec![board.source()];
    while let Some((from, heading)) = waiting.pop() {
        let (Some(pos), true) = (
            board.neighbour(from, heading),
            left_by.insert((from, heading)),
        ) else {
            continue;
        };
        let entry = heading.opposite();
        let tile = board.get(pos).unwrap_or(Tile::Rock);
        let exits: Vec<_> = match tile {
            Tile::Empty => Side::ALL
                .into_iter()
                .filter(|side| *side != entry)
                .collect(),
            _ => tile
                .piece()
                .and_then(|piece| piece.exit(entry))
                .into_iter()
                .collect(),
        };
        if tile == Tile::Outlet || !exits.is_empty() {
            reach.insert(pos);
        }
        waiting.extend(exits.into_iter().map(|exit| (pos, exit)));
    }
    reach
}
