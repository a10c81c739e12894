//! Spillway, a pipe-laying game for the Linux desktop.
//!
//! `docs/architecture.md` explains how the modules fit together. The widget tree is:
//!
//! ```text
//! Window, and in it the Landscape, which lies behind every page
//! ├── StartPage: the NextUpButton, and a ModeCard for each mode
//! ├── LevelMapPage: a ChapterView for each chapter, and the LevelBar
//! ├── ChapterPage, for an opening or an ending. The last ending is a Journey
//! ├── DailyPage, with its MonthView
//! ├── PuzzlesPage
//! ├── WatershedPage, the ChoicePage between two boards of a run, and the ReviewPage after it
//! ├── RecordsPage: the Overview with its chart, or a RecordList
//! ├── ComparisonPage
//! ├── JoinPage
//! ├── MyLevelsPage, with its LevelList
//! ├── EditorPage: a BoardView, the VerdictPanel and the LevelForm
//! └── PlayPage
//!     └── PlayArea
//!         ├── a SteadyLabel of advice
//!         ├── BoardView: a StaticBoard (DrawingArea), the overlay of water and effects, and the BoardCells
//!         ├── a QueueView for each seat, or a puzzle's TrayView
//!         ├── GoalPanel, or in a run the Kit of upgrades and the StockView
//!         ├── StatusBar, with its WaterClock and WorthBar, or the PuzzleBar
//!         ├── ResultPanel, with its StarRow
//!         └── ReplayBar
//! ```

mod application;
mod assets;
mod calendar;
mod cli;
mod clock;
mod config;
mod game;
mod i18n;
mod input;
mod model;
mod orientation;
mod paint;
mod preferences;
mod signal;
mod sound;
mod storage;
mod ui;
mod words;

use gtk::prelude::*;

/// The door through which this repository's layout and walk tests, benchmark and examples reach its insides.
///
/// It is no part of the compatibility promise: anything in it may change in any release.
#[doc(hidden)]
pub mod internals {
    pub mod game {
        pub use crate::game::*;
    }

    pub mod sound {
        pub use crate::orientation::Orientation;
        pub use crate::sound::*;
    }

    pub mod paint {
        pub use crate::orientation::ScreenPos;
        pub use crate::paint::*;
    }

    use std::rc::Rc;

    use glib::prelude::*;

    use crate::model::Model;
    use crate::ui::Window;
    use crate::{storage, words};

    /// Reads a record's file as the game does, or says why it cannot.
    pub fn read_record(path: &std::path::Path) -> Result<game::Record, String> {
        storage::read_record(std::fs::File::open(path)).map_err(|error| words::read_error(&error))
    }

    /// Brings a game into view in the main window, as if the player had started it.
    pub fn start_game(window: &gtk::Window, game: game::Game) {
        model_of(window).inspect(|model| model.launcher.start_now(game));
    }

    /// The preferences of the main window.
    pub fn preferences(window: &gtk::Window) -> Option<gtk::gio::Settings> {
        Some(gtk::gio::Settings::clone(&model_of(window)?.preferences))
    }

    /// Records the result of a game that is over, as if the player had played it.
    pub fn record_game(window: &gtk::Window, game: game::Game) {
        model_of(window).inspect(|model| model.profile.save_game(game));
    }

    pub fn close_dialogs(window: &gtk::Window) {
        window
            .downcast_ref()
            .inspect(|it| Window::close_dialogs(it));
    }

    fn model_of(window: &gtk::Window) -> Option<&Rc<Model>> {
        window.downcast_ref().map(Window::model)
    }
}

/// Runs the program with the process's arguments.
///
/// Call it first thing in `main`: it sets the locale and the environment, which is not safe once there
/// are threads.
pub fn run() -> std::process::ExitCode {
    i18n::init();
    sound::identity::declare();
    let application = application::Application::new();
    let status = application.run_with_args(&cli::arguments());
    application.fade_out();
    status.into()
}
