//! The command line.

mod arguments;
mod autoplay;
mod commands;
mod options;

pub use arguments::{arguments, file_named};
pub use commands::{fail, run_local};
pub use options::{Request, add_options};
