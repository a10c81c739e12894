//! The real program in a real window, on a private desktop.

mod support;

mod accessibility;
mod campaign;
mod feel;
mod installed;
mod languages;
mod pausing;
mod playing;
mod saving;
mod window;

use support::app::App;
use support::desktop::Desktop;
use support::player::{Hand, Player};
use support::wait_until;

/// The source is at column 4, row 2, facing down. The deal begins ┼ │ └ ─ ┐ ┘ ┌.
const ARCADE: &str = "--mode arcade --seed 1";
const FIRST_CELL: &str = "Column 4, row 3,";

fn desktop_with(settings: &[&str]) -> Desktop {
    let desktop = Desktop::new();
    desktop.prefer(settings);
    desktop
}

fn untimed_desktop() -> Desktop {
    desktop_with(&["untimed=true"])
}
