//! Cells and directions.

use serde::{Deserialize, Serialize};

/// A side of a cell, which is also the heading of water that leaves by it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Up,
    Right,
    Down,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
        }
    }

    /// The change in column and row that one step this way makes.
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    pub const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

/// A cell, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub struct Pos {
    pub column: usize,
    pub row: usize,
}

impl Pos {
    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }

    /// One cell nearer to `goal`, diagonally if need be.
    pub fn step_towards(self, goal: Self) -> Self {
        let step = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
        Self::new(step(self.column, goal.column), step(self.row, goal.row))
    }

    /// The side that `other` touches, if it is the next cell.
    pub fn side_towards(self, other: Self) -> Option<Side> {
        let offset = |from: usize, to: usize| to as isize - from as isize;
        let step = (
            offset(self.column, other.column),
            offset(self.row, other.row),
        );
        let is_step = |(x, y): (i8, i8)| step == (x.into(), y.into());
        Side::ALL.into_iter().find(|side| is_step(side.offset()))
    }

    /// The number of steps along rows and columns, without going through a gap.
    pub const fn steps_to(self, other: Self) -> usize {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }
}

impl From<[usize; 2]> for Pos {
    fn from([column, row]: [usize; 2]) -> Self {
        Self { column, row }
    }
}

impl From<Pos> for [usize; 2] {
    fn from(pos: Pos) -> Self {
        [pos.column, pos.row]
    }
}
