//! One cell of the still board.

use super::look::{Lane, Look};
use super::pen::Pen;
use crate::game::{Fitting, Tile};

impl Pen<'_> {
    /// Paints the cell opaque to its edges, and nothing beyond them.
    pub fn tile(self, look: Look) {
        self.plate();
        if look.golden {
            let gold = &self.palette.gold;
            self.square(0.02, 0.09).fill(gold.body.faded(0.6));
            self.square(0.04, 0.08).stroke(gold.light, 0.03);
        }
        self.contents(look);
    }

    pub(super) fn plate(self) {
        let ground = &self.palette.ground;
        self.square(0.0, 0.0).fill(ground.grout);
        self.square(0.02, 0.09).fill(ground.bevel);
        self.rounded((0.02, 0.05), (0.96, 0.93), 0.09)
            .fill(ground.plate);
    }

    /// Paints what lies on the cell, without the ground.
    pub fn contents(self, look: Look) {
        self.clipped((0.0, 0.0), (1.0, 1.0), || match look.tile {
            Tile::Empty => self.free_ground(look.variant),
            Tile::Source(heading) => self.source(heading, look.lanes[0]),
            Tile::Laid(piece) => self.piece(piece, look.lanes, &self.palette.steel, || ()),
            Tile::Rock => self.obstacle(),
            Tile::Outlet => self.outlet(look.shut),
            Tile::Fixed(piece) => {
                self.bolts(look.golden);
                self.piece(piece, look.lanes, &self.palette.iron, || ());
            }
            Tile::Fitting(fitting, piece) => {
                self.bolts(look.golden);
                let tank = || {
                    if fitting == Fitting::Reservoir {
                        self.tank()
                    }
                };
                self.piece(piece, look.lanes, &self.palette.iron, tank);
                if (fitting, look.lanes[0]) == (Fitting::Reservoir, Lane::Full) {
                    self.tank_water(1.0);
                }
            }
        });
        self.emblem(look.tile);
    }
}
