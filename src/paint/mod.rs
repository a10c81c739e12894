//! The game's pictures, in cairo alone.
//!
//! Everything is drawn in cell units: (0, 0) to (1, 1) is one cell, whatever its size on
//! screen. The light comes from the top left.

mod board;
mod decoration;
mod fixture;
mod gauge;
mod landscape;
mod look;
mod map;
mod marks;
mod palette;
mod pen;
mod pipe;
mod pixels;
mod queue;
mod sample;
mod scenery;
mod seat;
mod source;
mod thriving;
mod tile;
mod track;
mod water;

#[cfg(test)]
mod tests;

pub use board::Metrics;
pub use decoration::ease_out;
pub use gauge::Gauge;
pub use look::{Flow, Land, Lane, Look};
pub use map::Station;
pub use marks::{DropMark, Marks};
pub use palette::{Colour, Palette};
pub use pen::Pen;
pub use pixels::{Patch, PixelGrid, TileImages};
pub use queue::Rack;
