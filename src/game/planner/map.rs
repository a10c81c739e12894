//! The board in the form that the search needs: numbered cells that know their neighbours.

use crate::game::{Board, Pos, Round, Side, Tile};

/// A cell's place in its [`Map`].
pub type CellId = u8;

#[derive(Debug, Clone, Copy, Default)]
pub struct CellSet(u128);

impl CellSet {
    const CAPACITY: usize = u128::BITS as usize;

    pub fn contains(self, id: CellId) -> bool {
        self.0 >> id & 1 == 1
    }

    pub fn contains_all(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub fn insert(&mut self, id: CellId) {
        self.0 |= 1 << id;
    }
}

pub struct MapCell {
    pub pos: Pos,
    pub tile: Tile,
    /// Whether a plan may put a piece here.
    pub is_open: bool,
    neighbours: [Option<CellId>; 4],
}

impl MapCell {
    pub fn neighbour(&self, side: Side) -> Option<CellId> {
        self.neighbours[side as usize]
    }
}

/// The cells nearest the water, nearest first. The boards that the game deals fit whole.
pub struct Map(Vec<MapCell>);

impl Map {
    /// The cell that the water is in, or will rise in.
    pub const WATER: CellId = 0;

    /// With `keep_pipe`, no plan may change the pipe that is joined to the source.
    pub fn new(round: &Round, water: Pos, keep_pipe: bool) -> Self {
        let board = round.board();
        let mut ids = vec![None; board.columns() * board.rows()];
        let places = nearest(board, water);
        for (&pos, id) in places.iter().zip(0..=CellId::MAX) {
            if let Some(index) = board.index(pos) {
                ids[index] = Some(id);
            }
        }
        let kept: Vec<_> = round
            .ahead()
            .filter(|_| keep_pipe)
            .map(|step| step.pos)
            .collect();

        let cell = |pos| {
            let tile = board.get(pos).unwrap_or(Tile::Rock);
            let is_free =
                tile == Tile::Empty || tile.laid_piece().is_some() && round.allows_replacing();
            MapCell {
                pos,
                tile,
                is_open: is_free && !round.is_wet(pos) && !kept.contains(&pos),
                neighbours: Side::ALL.map(|side| ids[board.index(board.neighbour(pos, side)?)?]),
            }
        };
        Self(places.into_iter().map(cell).collect())
    }

    pub fn cell(&self, id: CellId) -> &MapCell {
        &self.0[usize::from(id)]
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = (CellId, &MapCell)> {
        (0..CellId::MAX).zip(&self.0)
    }
}

/// As many cells as a [`CellSet`] holds, breadth first from `start`.
fn nearest(board: &Board, start: Pos) -> Vec<Pos> {
    let mut found = vec![start];
    let mut done = 0;
    while let Some(&pos) = found.get(done) {
        for side in Side::ALL {
            if let Some(next) = board.neighbour(pos, side)
                && found.len() < CellSet::CAPACITY
                && !found.contains(&next)
            {
                found.push(next);
            }
        }
        done += 1;
    }
    found
}
