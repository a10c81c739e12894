//! How long the water takes in each cell. The round and the planner both reckon with this.

use crate::game::{Fitting, Millis, Rules, Tile};

/// What sets the water's speed as it goes from cell to cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WaterTiming {
    tile_ms: Millis,
    /// How many more cells a pump hurries the water through.
    pumped_cells: u32,
}

impl WaterTiming {
    pub fn new(tile_ms: Millis) -> Self {
        Self {
            tile_ms,
            pumped_cells: 0,
        }
    }

    /// Whether a pump will push the water through `tile`, if that comes next.
    pub fn pumps_through(&self, tile: Tile) -> bool {
        self.pumped_cells > 0 || matches!(tile, Tile::Fitting(Fitting::Pump, _))
    }

    /// Takes the water into `tile`, and gives the time that it spends there.
    pub fn enter(&mut self, tile: Tile) -> Millis {
        let mut cell_ms = self.tile_ms;
        match tile {
            Tile::Fitting(Fitting::Reservoir, _) => cell_ms *= Rules::RESERVOIR_TILES,
            Tile::Fitting(Fitting::Pump, _) => self.pumped_cells = Rules::PUMPED_CELLS,
            _ => {}
        }
        if self.pumped_cells > 0 {
            self.pumped_cells -= 1;
            cell_ms /= 2;
        }
        cell_ms
    }
}
