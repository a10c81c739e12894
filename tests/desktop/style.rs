//! What the desktop asks of the picture: darkness, less motion, and less power.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::os::unix::fs::FileExt;

use crate::support::services::save_power;
use crate::*;

/// The screen's pixels over a cell, row by row, as blue, green, red and nothing.
///
/// GTK leaves borders and padding out of positions, so the rows are a little up and to the left.
pub fn pixels_of(app: &App, corner: (i32, i32), extents: (i32, i32, i32, i32)) -> Vec<Vec<u8>> {
    let (left, top, width, height) = extents;
    let (x, y) = (corner.0 + left, corner.1 + top);
    let screen = fs::File::open(app.desktop.home().join("Xvfb_screen0")).unwrap();
    let from_end = 4 * (1280 * (900 - y) - x) as u64;
    let mut band = vec![0; 4 * (1280 * (height - 1) + width) as usize];
    screen
        .read_exact_at(&mut band, screen.metadata().unwrap().len() - from_end)
        .unwrap();
    let rows = band.chunks(4 * 1280);
    rows.map(|row| row[..4 * width as usize].to_vec()).collect()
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
    let cell = app.see("Column 2, row 1,");
    let next = app.see("Column 3, row 1,");
    let corner = app.corner();
    wait_until("the water", || cell.name().ends_with("filled"));
    let extents = cell.extents();
    let mut fronts = HashSet::new();
    wait_until("the water to leave", || {
        let is_water = |pixel: &[u8]| pixel[0] > 245 && pixel[1] > 215;
        // A look is far quicker than a question, on a busy machine.
        for _ in 0..10 {
            let rows = pixels_of(&app, corner, extents);
            let ends = rows.iter().map(|row| row.chunks(4).rposition(is_water));
            fronts.insert(ends.max());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        next.name().ends_with("filled")
    });
    fronts.len()
}

/// Eighths, with the empty piece.
const FEW_STEPS: RangeInclusive<usize> = 2..=9;

/// The control for the two tests below. If looking were too slow to see more, they could not fail.
#[test]
fn as_a_rule_the_water_moves_smoothly() {
    let steps = steps_of_the_water(&desktop_with(&["has-played=true"]));
    assert!(steps > *FEW_STEPS.end(), "{steps}");
}

#[test]
fn in_the_power_saver_profile_the_water_moves_in_few_steps() {
    let mut desktop = desktop_with(&["has-played=true"]);
    save_power(&mut desktop);
    let steps = steps_of_the_water(&desktop);
    assert!(FEW_STEPS.contains(&steps), "{steps}");
}

#[test]
fn with_less_motion_the_water_moves_in_eighths() {
    let desktop = desktop_with(&["has-played=true"]);
    let wish = if gtk::minor_version() < 22 {
        "gtk-enable-animations=false"
    } else {
        "gtk-interface-reduced-motion=reduce"
    };
    desktop.write(
        ".config/gtk-4.0/settings.ini",
        format!("[Settings]\n{wish}\n"),
    );
    let steps = steps_of_the_water(&desktop);
    assert!(FEW_STEPS.contains(&steps), "{steps}");
}

#[test]
fn the_board_is_as_dark_as_a_forced_theme() {
    for (theme, is_dark) in [("Night", true), ("Adwaita", false)] {
        let mut desktop = untimed_desktop();
        // Not `Adwaita:dark`, which leaves the whole window light under GTK 4.22.
        desktop.write(
            ".local/share/themes/Night/gtk-4.0/gtk.css",
            "@import url('resource:///org/gtk/libgtk/theme/Default/Default-dark.css');",
        );
        desktop.set_env("GTK_THEME", theme);
        let app = App::start(&desktop, ARCADE);
        Player::new(&app, PlayBy::Click);
        wait_until(theme, || {
            let rows = pixels_of(&app, app.corner(), app.see("Column 8, row 6,").extents());
            let line = &rows[rows.len() / 2];
            let [_, green, red, _] = line[line.len() / 16 * 4..][..4] else {
                unreachable!()
            };
            // The soil is neither the white nor the grey of a window that has yet to be painted.
            green.abs_diff(red) > 5 && (green < 128) == is_dark
        });
    }
}
