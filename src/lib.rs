//! Spillway, a pipe-laying game for the Linux desktop.
//!
//! `docs/architecture.md` explains how the modules fit together. The widget tree is:
//!
//! ```text
//! Window
//! ├── StartPage
//! ├── LevelMap
//! └── PlayPage
//!     ├── Prompts
//!     ├── Stage
//!     │   ├── Board: a Canvas (DrawingArea), a Layer for the water, Effects, a Cell for each cell
//!     │   ├── Queue
//!     │   └── ResultPanel
//!     ├── StatusBar
//!     └── ReplayBar
//! ```

mod application;
mod assets;
mod cli;
mod config;
mod game;
mod i18n;
mod paint;
mod preferences;
mod sound;
mod storage;
mod ui;
mod words;
mod world;

use gtk::prelude::*;

/// Runs the program with the process's arguments.
///
/// Call it first thing in `main`: it sets the locale, which is not safe once there are threads.
pub fn run() -> std::process::ExitCode {
    i18n::init();
    let status = application::Application::new().run();
    status.into()
}
