//! One cell of the still board.

use super::look::{Land, Lane, Look};
use super::pen::Pen;
use crate::game::{Fitting, Tile};

const FADED_OPACITY: f64 = 0.4;

impl Pen<'_> {
    /// Paints the cell opaque to its edges, and nothing beyond them.
    pub fn tile(self, look: Look) {
        self.growing_tile(look, 1.0);
    }

    /// The same while its land is coming to life, which is done when `growth` reaches 1.
    pub fn growing_tile(self, look: Look, growth: f64) {
        let palette = self.palette.on_land(look.land);
        let pen = Pen {
            cr: self.cr,
            palette: &palette,
        };
        pen.plate();
        match (look.land, look.tile) {
            (Land::Thriving, Tile::Empty) => pen.thriving_ground(look.variant, growth),
            (Land::Thriving, Tile::Rock) => pen.thriving_obstacle(growth),
            _ if look.faded => pen.translucent(FADED_OPACITY, || pen.contents(look)),
            _ => pen.contents(look),
        }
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
        let iron = self.until_joined(self.palette.iron);
        self.clipped((0.0, 0.0), (1.0, 1.0), || match look.tile {
            Tile::Empty => self.free_ground(look.variant),
            Tile::Source(heading) => self.source(heading, look.lanes[0]),
            Tile::Laid(piece) => self.laid_piece(piece, look.lanes, look.seat),
            Tile::Rock => self.obstacle(),
            Tile::Outlet => self.outlet(look.shut),
            Tile::Fixed(piece) => {
                self.bolts();
                self.piece(piece, look.lanes, iron, |_| ());
            }
            Tile::Fitting(fitting, piece) => {
                self.bolts();
                let tank = |_| {
                    if fitting == Fitting::Reservoir {
                        self.tank()
                    }
                };
                self.piece(piece, look.lanes, iron, tank);
                if (fitting, look.lanes[0]) == (Fitting::Reservoir, Lane::Full) {
                    self.tank_water(1.0);
                }
            }
        });
        self.emblem(look.tile);
    }
}
