//! Walks every page, menu and dialog by Tab, by pad and by scanning, and fails if a control cannot be
//! reached or changed, or a place cannot be left.
//!
//! For each way this program starts copies of itself on private desktops. A copy runs the real
//! application, works it by real keys or a simulated pad, and looks at its widgets. Arguments choose
//! places by a part of their names.

mod support;

mod walk {
    pub mod controls;
    pub mod places;
    pub mod walker;
}

use std::env;
use std::process::ExitCode;

use self::support::desktop::Desktop;
use self::support::inside;
use self::walk::places::{self, PLACES};
use self::walk::walker::{Walker, Way};

/// Tells a copy its way, and then the places to walk, a line each.
const CHOSEN: &str = "SPILLWAY_WALK";

fn main() -> ExitCode {
    if let Ok(chosen) = env::var(CHOSEN) {
        return inside::run_beside_the_application(walk(chosen));
    }
    let chosen = inside::chosen(PLACES.iter().map(|place| place.name));
    println!("walk: {} of {} places", chosen.len(), PLACES.len());

    let mut runs = Vec::new();
    for way in Way::ALL {
        // Scanning mostly waits, so several copies share the places.
        let shares = if way == Way::Scanning { 4 } else { 1 };
        for share in 0..shares.min(chosen.len()) {
            let places = Vec::from_iter(chosen.iter().copied().skip(share).step_by(shares));
            runs.push(move || run_copy(way, &places.join("\n")));
        }
    }
    inside::run_all("walk", runs)
}

/// Gives all that is wrong, a line each. A warning from GTK is a fault too.
fn run_copy(way: Way, places: &str) -> String {
    let mut desktop = Desktop::new();
    desktop.xdo("mousemove 1279 899");
    places::furnish(&desktop);
    if way == Way::Pad {
        desktop.add_gamepad();
    }
    let mut copy = desktop.command_under_test(env::current_exe().unwrap());
    copy.env(CHOSEN, format!("{way:?}\n{places}"))
        .env("GTK_A11Y", "none");
    inside::report_of(&mut copy, &format!("{way:?}"))
}

async fn walk(chosen: String) {
    let is_chosen = |name: &str| chosen.lines().any(|line| line == name);
    let way = Way::ALL
        .into_iter()
        .find(|way| is_chosen(&format!("{way:?}")));
    let walker = Walker::new(way.unwrap(), inside::main_window().await);
    for place in PLACES.iter().filter(|place| is_chosen(place.name)) {
        for fault in walker.walk(place).await {
            println!("{}: {fault}", place.name);
        }
    }
    walker.close();
}
