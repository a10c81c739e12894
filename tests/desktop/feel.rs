//! Learning the game, and fitting every screen.

use crate::*;

#[test]
fn how_to_play_prices_each_mode_from_its_rules() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, "");
    app.open_dialog("F1", "Build a Pipe");
    for (mode, price) in [("Classic", "+200"), ("Arcade", "× 2")] {
        app.tab_to(mode);
        app.keys("Return");
        app.see(price);
    }
    let names = app.names();
    let prices: Vec<_> = names
        .iter()
        .filter(|name| name.starts_with(['+', '−', '×']))
        .collect();
    assert_eq!(
        prices[..9],
        [
            "+50", "+100", "−75", "+200", "+100", "+500", "−100", "−100", "× 2"
        ]
    );
}

#[test]
fn the_sound_switch_is_in_the_menu() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, "");
    app.keys("F10");
    app.see("Sound");
    // The items that have shortcuts keep their names, and so does one whose tick changes.
    app.see("Preferences");
    app.keys("m");
    desktop.wait_for_setting("sound=false");
    let is_named = || {
        app.names()
            .iter()
            .any(|it| it.trim_start_matches('_').starts_with("Sound") && !it.contains(" is "))
    };
    wait_until("the item’s name", is_named);
    app.keys("s");
    desktop.wait_for_setting("sound=true");
}

#[test]
fn the_game_fits_and_plays_from_the_smallest_window_to_4k() {
    let desktop = Desktop::with_screen(3840, 2160);
    desktop.prefer(&["untimed=true"]);
    let app = App::start(&desktop, ARCADE);
    Player::new(&app, PlayBy::Drag);

    for (column, (width, height)) in (1..).zip([(360, 294), (360, 720), (3840, 2160)]) {
        match width {
            3840 => app.keys("F11"),
            _ => app.resize(width as u32, height as u32),
        }
        let last_cell = if height > width {
            "Column 7, row 10,"
        } else {
            "Column 10, row 7,"
        };
        wait_until("everything to fit", || {
            let ends = |start| {
                let (left, top, width, height) = app.see(start).extents();
                (left + width, top + height)
            };
            let [board, queue, pause] = [last_cell, "Queue: ", "Pause"].map(ends);
            let queue_is_under = queue.1 > board.1;
            [board, queue, pause]
                .iter()
                .all(|end| end.0 <= width && end.1 <= height)
                && pause.1 > board.1.max(queue.1)
                && queue_is_under == (height > width)
        });
        // A cell at the smallest size is narrower than the error in GTK 4.22’s positions.
        if height > 294 {
            Player::new(&app, PlayBy::Drag).place((column, 7));
        }
    }
}
