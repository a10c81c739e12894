//! What the desktop asks of the picture: darkness, less motion, and less power.

use std::collections::HashSet;
use std::os::unix::fs::FileExt;

use crate::support::power::save_power;
use crate::*;

/// The screen's pixels along a line through the middle of a cell, as blue, green, red and nothing.
fn pixels_across(app: &App, cell: &str) -> Vec<u8> {
    let geometry = app.desktop.run("xwininfo", &["-id", &app.window]);
    let corner = |axis: &str| -> i32 {
        let (_, rest) = geometry
            .split_once(&format!("Absolute upper-left {axis}:"))
            .unwrap();
        rest.split_whitespace().next().unwrap().parse().unwrap()
    };
    let (left, top, width, height) = app.see(cell).extents();
    let (x, y) = (corner("X") + left, corner("Y") + top + height / 2);
    let screen = fs::File::open(app.desktop.home().join("Xvfb_screen0")).unwrap();
    let from_end = 4 * (1280 * (900 - y) - x) as u64;
    let mut line = vec![0; 4 * width as usize];
    screen
        .read_exact_at(&mut line, screen.metadata().unwrap().len() - from_end)
        .unwrap();
    line
}

/// In how many different pictures the water fills a straight piece.
fn steps_of_the_water(desktop: &Desktop) -> usize {
    let game = serde_json::json!({
        "format": 1, "mode": "arcade", "id": 1, "seed": 1, "queue_length": 4, "clock_ms": 2000,
        "rounds": [{
            "board": [">.........", "..........", "..........", "..........", "..........", "..........", ".........."],
            "needs": 10, "delay_ms": 0, "tile_ms": 4000, "pieces": "──│└┐┘┌┼",
            "moves": [{"at": 0, "place": [1, 0]}, {"at": 0, "place": [2, 0]}],
        }],
    });
    desktop.write(SAVED_GAME, game.to_string());
    let app = App::start(desktop, "");
    continue_game(&app);
    app.keys("Return");
    let (cell, next) = (app.see("Column 2, row 1,"), app.see("Column 3, row 1,"));
    wait_until("the water", || cell.name().ends_with("filled"));
    let mut fronts = HashSet::new();
    while !next.name().ends_with("filled") {
        let line = pixels_across(&app, "Column 2, row 1,");
        fronts.insert(
            line.chunks(4)
                .rposition(|pixel| pixel[0] > 245 && pixel[1] > 215),
        );
    }
    fronts.len()
}

#[test]
fn in_the_power_saver_profile_the_water_moves_in_eighths() {
    let mut desktop = desktop_with(&["has-played=true"]);
    save_power(&mut desktop);
    let steps = steps_of_the_water(&desktop);
    assert!((2..=9).contains(&steps), "{steps}");
}

#[cfg(feature = "modern")]
#[test]
fn with_reduced_motion_the_water_moves_in_eighths() {
    let desktop = desktop_with(&["has-played=true"]);
    desktop.write(
        ".config/gtk-4.0/settings.ini",
        "[Settings]\ngtk-interface-reduced-motion=reduce\n",
    );
    let steps = steps_of_the_water(&desktop);
    assert!((2..=9).contains(&steps), "{steps}");
}

#[test]
fn the_board_is_as_dark_as_a_forced_theme() {
    for (theme, is_dark) in [("Adwaita:dark", true), ("Adwaita", false)] {
        let mut desktop = untimed_desktop();
        desktop.set_env("GTK_THEME", theme);
        let app = App::start(&desktop, ARCADE);
        Player::new(&app, Hand::Click);
        wait_until(theme, || {
            let line = pixels_across(&app, "Column 8, row 6,");
            let [blue, _, red, _] = line[line.len() / 16 * 4..][..4] else {
                unreachable!()
            };
            blue > red.saturating_add(20) && (blue < 128) == is_dark
        });
    }
}
