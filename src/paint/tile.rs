//! One cell of the still board.

use super::colour::Metal;
use super::look::{Lane, Look};
use super::pen::Pen;
use super::track::Track;
use crate::game::{Fitting, Scenery, Tile};

const FADED_OPACITY: f64 = 0.45;

impl Pen<'_> {
    /// A cell by itself, on a square of ground.
    pub fn tile(self, look: Look) {
        self.square(0.0, 0.12).fill(self.palette.soil());
        self.contents(look);
    }

    /// A cell of a board: its share of the grid, and what lies on it. The ground shows through.
    pub fn cell(self, look: Look) {
        let palette = self.palette;
        self.square(0.0, 0.0).stroke(palette.grid, 0.024);
        if (look.tile, palette.scenery) == (Tile::Empty, Scenery::Plain) {
            self.saltire(0.085).stroke(palette.grid.faded(1.7), 0.035);
        }
        if look.faded {
            self.translucent(FADED_OPACITY, || self.contents(look));
        } else {
            self.contents(look);
        }
    }

    /// The metals of the cell's pipe while it is loose, and once it is joined.
    pub(super) fn metals(self, look: Look) -> [Metal; 2] {
        match (look.tile, look.seat) {
            (Tile::Laid(_), Some(seat)) => self.seat_metals(seat),
            (Tile::Laid(_), None) => [self.palette.steel, self.palette.copper],
            _ => [self.palette.iron, self.palette.copper],
        }
    }

    /// Paints what lies on the cell, and nothing beyond its edges.
    pub fn contents(self, look: Look) {
        self.clipped((0.0, 0.0), (1.0, 1.0), || match look.tile {
            Tile::Empty => {}
            Tile::Source(heading) => self.source(heading, look.lanes[0]),
            Tile::Rock => self.roughly(|| self.outcrop(look.site)),
            Tile::Outlet => self.outlet(look.shut),
            Tile::Laid(piece) => self.piece(piece, look, self.metals(look)),
            Tile::Fitting(Fitting::Reservoir, piece) => {
                self.contact_shadow((0.47, 0.44), 0.43);
                self.piece(piece, look, self.metals(look));
                self.basin(piece);
                for &(one, other) in piece.lanes().iter().filter(|_| look.lanes[0] == Lane::Full) {
                    self.water(Track::between(one, other), 1.0);
                    self.basin_water(1.0);
                }
            }
            Tile::Fixed(piece) | Tile::Fitting(_, piece) => {
                self.sleepers(piece);
                self.piece(piece, look, self.metals(look));
            }
        });
        self.emblem(look.tile, 0.0);
    }
}
