//! The grid and what lies on it.

use super::{Fault, Piece, Pos, Side};

/// What a cell holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Empty,
    Source(Side),
    /// A piece that the player laid.
    Laid(Piece),
}

impl Tile {
    /// The pipe that runs through the cell.
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Self::Laid(piece) => Some(piece),
            Self::Empty | Self::Source(_) => None,
        }
    }

    /// The tiles that a board may start with, as a record spells them.
    const SYMBOLS: &[(char, Self)] = &[
        ('.', Self::Empty),
        ('^', Self::Source(Side::Up)),
        ('>', Self::Source(Side::Right)),
        ('v', Self::Source(Side::Down)),
        ('<', Self::Source(Side::Left)),
    ];

    fn symbol(self) -> char {
        let known = Self::SYMBOLS.iter().find(|(_, tile)| *tile == self);
        known.map_or('.', |(symbol, _)| *symbol)
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        let known = Self::SYMBOLS.iter().find(|(known, _)| *known == symbol);
        known.map(|(_, tile)| *tile)
    }
}

/// A grid of tiles with exactly one source.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Board {
    columns: usize,
    tiles: Vec<Tile>,
    source: (Pos, Side),
}

impl Board {
    pub const MAX_SIDE: usize = 32;

    /// A board with nothing on it but the source.
    pub fn new(columns: usize, rows: usize, source: Pos, heading: Side) -> Self {
        let mut board = Self {
            columns,
            tiles: vec![Tile::Empty; columns * rows],
            source: (source, heading),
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
            tiles,
            source: source.ok_or(Fault::NoSource)?,
        })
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
        self.tiles.len() / self.columns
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

    pub(super) fn set(&mut self, pos: Pos, tile: Tile) {
        if let Some(index) = self.index(pos) {
            self.tiles[index] = tile;
        }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Tile)> {
        let pos = |index| Pos::new(index % self.columns, index / self.columns);
        (self.tiles.iter().enumerate()).map(move |(index, tile)| (pos(index), *tile))
    }

    /// The cell that water reaches when it leaves `pos` by `side`.
    pub fn neighbour(&self, pos: Pos, side: Side) -> Option<Pos> {
        let (across, down) = side.offset();
        let next = Pos::new(
            pos.column.checked_add_signed(across.into())?,
            pos.row.checked_add_signed(down.into())?,
        );
        self.index(next).map(|_| next)
    }
}
