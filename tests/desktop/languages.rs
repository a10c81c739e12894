//! The game in other languages.

use crate::support::atspi::{Node, Role};
use crate::*;

#[test]
fn the_game_speaks_german_and_keeps_its_preferences() {
    let mut desktop = Desktop::new();
    desktop.use_locale("en_US", "de");
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on("Spalte 4, Zeile 3, leer");
    app.keys("space");
    app.see("Spalte 4, Zeile 3, Kreuz");
    app.open_dialog("ctrl+comma", "Fließgeschwindigkeit");
    app.tab_to("Ohne Zeitdruck");
    app.keys("space");
    desktop.wait_for_setting("untimed=true");
}

#[test]
fn numbers_follow_the_locale() {
    let mut desktop = untimed_desktop();
    desktop.use_locale("de_DE", "en");
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space Down space Down space Right space Right space Down space f");
    app.see("Score: 1.200");
}

#[test]
fn in_arabic_the_chrome_mirrors_and_the_board_does_not() {
    let mut desktop = untimed_desktop();
    desktop.use_locale("en_US", "ar");
    let app = App::start(&desktop, ARCADE);
    let digits = |name: String| {
        name.chars()
            .filter(char::is_ascii_digit)
            .collect::<String>()
    };
    let cell = |place: &str| {
        let is_cell = |node: &Node| node.has_role(Role::Cell) && node.extents().2 > 1;
        let mut named = app.root.descendants();
        named.find_map(|(name, node)| (digits(name) == place && is_cell(&node)).then_some(node))
    };
    let see_cursor_on =
        |place| wait_until(place, || app.focus().map(digits).as_deref() == Some(place));
    let (first, last) = support::wait_for("the board", || cell("11").zip(cell("101")));
    assert!(first.centre().0 < last.centre().0);
    let queue = app
        .root
        .descendants()
        .find(|(_, node)| node.has_role(Role::Image) && node.extents().3 > 200);
    assert!(queue.unwrap().1.centre().0 < first.centre().0);

    see_cursor_on("43");
    app.keys("Right");
    see_cursor_on("53");
    let empty = last.name();
    app.point(last.centre(), "click 1");
    wait_until("the piece", || last.name() != empty);
}
