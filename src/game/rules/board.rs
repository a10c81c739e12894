//! The grid and what lies on it.

use crate::game::{Fault, Fitting, Pos, Scenery, Side, Tile};

/// The rows and columns whose two ends are joined through gaps in the board's edge.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Gaps {
    pub rows: Vec<usize>,
    pub columns: Vec<usize>,
}

/// A grid of tiles with exactly one source.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    columns: usize,
    rows: usize,
    tiles: Vec<Tile>,
    source: (Pos, Side),
    gaps: Gaps,
    pub scenery: Scenery,
}

impl Board {
    pub const MAX_SIDE: usize = 32;

    /// A board with nothing on it but the source.
    pub fn new(columns: usize, rows: usize, source: Pos, heading: Side) -> Self {
        let mut board = Self {
            columns,
            rows,
            tiles: vec![Tile::Empty; columns * rows],
            source: (source, heading),
            gaps: Gaps::default(),
            scenery: Scenery::Plain,
        };
        board.set(source, Tile::Source(heading));
        board
    }

    /// Reads a board as a record draws it, rows from the top.
    pub fn parse(rows: &[impl AsRef<str>]) -> Result<Self, Fault> {
        let width = |row: &str| row.chars().count();
        let columns = rows.first().map_or(0, |row| width(row.as_ref()));
        if columns > Self::MAX_SIDE || rows.len() > Self::MAX_SIDE {
            return Err(Fault::BoardTooLarge);
        }

        let mut tiles = Vec::new();
        let mut source = None;
        for (row, text) in rows.iter().enumerate() {
            if width(text.as_ref()) != columns {
                return Err(Fault::RaggedRow(row));
            }
            for (column, symbol) in text.as_ref().chars().enumerate() {
                let tile = Tile::from_symbol(symbol).ok_or(Fault::UnknownTile(symbol))?;
                if let Tile::Source(heading) = tile
                    && source.replace((Pos::new(column, row), heading)).is_some()
                {
                    return Err(Fault::TwoSources);
                }
                tiles.push(tile);
            }
        }
        Ok(Self {
            columns,
            rows: rows.len(),
            tiles,
            source: source.ok_or(Fault::NoSource)?,
            gaps: Gaps::default(),
            scenery: Scenery::Plain,
        })
    }

    pub fn with_gaps(mut self, mut gaps: Gaps) -> Result<Self, Fault> {
        for (lines, count) in [
            (&mut gaps.rows, self.rows()),
            (&mut gaps.columns, self.columns),
        ] {
            lines.sort_unstable();
            lines.dedup();
            if lines.last().is_some_and(|last| *last >= count) {
                return Err(Fault::GapOffBoard);
            }
        }
        self.gaps = gaps;
        Ok(self)
    }

    pub(in crate::game) fn set_gaps(&mut self, gaps: Gaps) {
        self.gaps = gaps;
    }

    pub fn gaps(&self) -> &Gaps {
        &self.gaps
    }

    pub(in crate::game) fn move_source(&mut self, pos: Pos, heading: Side) {
        self.set(self.source.0, Tile::Empty);
        self.set(pos, Tile::Source(heading));
        self.source = (pos, heading);
    }

    pub fn has_pump(&self) -> bool {
        self.tiles
            .iter()
            .any(|tile| matches!(tile, Tile::Fitting(Fitting::Pump, _)))
    }

    pub fn has_outlet(&self) -> bool {
        self.tiles.contains(&Tile::Outlet)
    }

    /// The board as a record draws it: without the pieces that the player laid.
    pub fn drawing(&self) -> Vec<String> {
        let draw = |row: &[Tile]| row.iter().map(|tile| tile.symbol()).collect();
        self.tiles.chunks(self.columns).map(draw).collect()
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Where the source is, and which way it faces.
    pub fn source(&self) -> (Pos, Side) {
        self.source
    }

    /// The place of a cell in [`Self::cells`], or `None` if it is off the board.
    pub fn index(&self, pos: Pos) -> Option<usize> {
        (pos.column < self.columns && pos.row < self.rows())
            .then(|| pos.row * self.columns + pos.column)
    }

    pub fn get(&self, pos: Pos) -> Option<Tile> {
        self.index(pos).map(|index| self.tiles[index])
    }

    pub(in crate::game) fn set(&mut self, pos: Pos, tile: Tile) {
        if let Some(index) = self.index(pos) {
            self.tiles[index] = tile;
        }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Tile)> {
        let rows = self.tiles.chunks(self.columns).enumerate();
        rows.flat_map(|(row, tiles)| {
            let tiles = tiles.iter().enumerate();
            tiles.map(move |(column, tile)| (Pos::new(column, row), *tile))
        })
    }

    /// The cell that water reaches when it leaves `pos` by `side`, through a gap if need be.
    pub fn neighbour(&self, pos: Pos, side: Side) -> Option<Pos> {
        let Pos { column, row } = pos;
        let far_end = match side {
            Side::Up if row > 0 => return Some(Pos::new(column, row - 1)),
            Side::Right if column + 1 < self.columns => return Some(Pos::new(column + 1, row)),
            Side::Down if row + 1 < self.rows => return Some(Pos::new(column, row + 1)),
            Side::Left if column > 0 => return Some(Pos::new(column - 1, row)),
            Side::Up => Pos::new(column, self.rows - 1),
            Side::Right => Pos::new(0, row),
            Side::Down => Pos::new(column, 0),
            Side::Left => Pos::new(self.columns - 1, row),
        };
        let has_gap = match side {
            Side::Left | Side::Right => self.gaps.rows.contains(&row),
            Side::Up | Side::Down => self.gaps.columns.contains(&column),
        };
        has_gap.then_some(far_end)
    }

    /// Whether `side` of `pos` is a gap in the edge.
    pub fn is_gap(&self, pos: Pos, side: Side) -> bool {
        let at_edge = match side {
            Side::Up => pos.row == 0,
            Side::Right => pos.column + 1 == self.columns,
            Side::Down => pos.row + 1 == self.rows(),
            Side::Left => pos.column == 0,
        };
        at_edge && self.neighbour(pos, side).is_some()
    }
}
