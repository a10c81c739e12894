//! The game's pictures, in cairo alone.
//!
//! Everything is drawn in cell units: (0, 0) to (1, 1) is one cell, whatever its size on
//! screen. `docs/architecture.md` has the rules of the look.

mod badge;
mod board;
mod colour;
mod decoration;
mod fixture;
mod gauge;
mod green;
mod land;
mod look;
mod map;
mod marks;
mod outcrop;
mod palette;
mod pen;
mod pipe;
mod pixels;
mod portrait;
mod props;
mod queue;
mod records;
mod sample;
mod seat;
mod source;
mod spillway;
mod tableau;
mod terrain;
mod tile;
mod track;
mod water;

#[cfg(test)]
mod tests;

pub use board::Metrics;
pub use colour::Colour;
pub use decoration::{LANDING, ease_out, overshoot};
pub use gauge::Gauge;
pub use green::Green;
pub use land::Area;
pub use look::{Flow, Lane, Look};
pub use map::Station;
pub use marks::{DropMark, Marks};
pub use palette::Palette;
pub use pen::Pen;
pub use pixels::{Patch, PixelGrid, TileImages};
pub use queue::Rack;
pub use records::Chart;
pub use spillway::DAM_AREA;
pub use tableau::{Flood, Tableau};
pub use terrain::Light;
pub use water::FLOOD_REACH;
