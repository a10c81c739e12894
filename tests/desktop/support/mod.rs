//! A private desktop, and the means to play the real program on it.

// Each test program and tool uses its own part of this.
#![allow(dead_code)]

pub mod app;
pub mod atspi;
pub mod desktop;
pub mod gamepad;
pub mod gnome;
pub mod inside;
pub mod listener;
pub mod pad_models;
pub mod player;
pub mod process;
pub mod records;
pub mod runs;
pub mod services;
pub mod site;
pub mod sound;
pub mod virtual_keyboard;
pub mod wayland;

use std::time::{Duration, Instant};

/// Generous, because it is only ever waited out by a test that is failing.
pub const PATIENCE: Duration = Duration::from_secs(90);
const SHORTEST_REST: Duration = Duration::from_millis(10);
const LONGEST_REST: Duration = Duration::from_millis(100);

/// Asks until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        let asked = Instant::now();
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        // Asking takes the program's time too, so it gets as long again to itself.
        std::thread::sleep(asked.elapsed().clamp(SHORTEST_REST, LONGEST_REST));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}
