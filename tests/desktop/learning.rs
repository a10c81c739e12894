//! What a new player is told: the lesson, the tips, the goals and the end of a round.

use crate::support::listener::Listener;
use crate::*;

fn board_bounds(app: &App) -> (i32, i32, i32, i32) {
    app.see("Column 1, row 1,").extents()
}

#[test]
fn the_lesson_is_followed_by_ear_and_leads_into_the_campaign() {
    let desktop = Desktop::new();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, "");
    app.see_focus_on("Learn to Play");
    app.keys("Return");
    let mut said = ears.hear_only("Lesson. Water will come");
    let player = Player::new(&app, PlayBy::Keyboard);
    player.try_place((7, 5));
    ears.hear_only("Lay it on the marked cell");
    while let Some((_, place)) = said.split_once("The marked cell is column ") {
        let (column, row) = (place[..1].parse().unwrap(), place[7..8].parse().unwrap());
        player.try_place((column, row));
        said = ears.hear();
        // A replacement takes a moment, in which a piece is refused.
        while said.starts_with("Wait") {
            app.keys("space");
            said = ears.hear();
        }
    }
    assert!(said.starts_with("The goal is ticked off"), "{said}");
    assert!(said.ends_with("to send the water"), "{said}");
    app.see("Join 6 pieces: done");
    app.keys("f");
    app.see_focus_on("Race the Water");
    app.keys("Return");
    let briefing = ears.hear_only("Lesson. Now race the water");
    assert_eq!(briefing.matches("Join 6 pieces").count(), 1, "{briefing}");

    for cell in [(2, 3), (3, 3), (4, 4), (3, 4), (5, 4), (5, 3)] {
        player.place(cell);
    }
    app.keys("f");
    app.see_focus_on("Start the Campaign");
    app.keys("Return");
    app.see("The Quarry");
    app.see_focus_on("Play");
    app.keys("Return");
    app.see("Head Start");
    desktop.wait_for_setting("has-played=true");
}

#[test]
fn the_lesson_can_be_skipped_and_taken_again() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, "");
    app.click("Learn to Play");
    app.click("Skip");
    app.see("The Quarry");
    app.keys("alt+Home");
    app.see("Classic");
    assert!(app.find("Learn to Play").is_none());
    app.keys("F10");
    app.see("Lesson");
    app.keys("l");
    app.see("Water will come");
}

#[test]
fn tips_follow_the_piece_in_hand_until_the_first_win_and_the_board_stays_put() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    Player::new(&app, PlayBy::Keyboard);
    let bounds = board_bounds(&app);
    app.see("The framed piece fits");
    app.keys("space Down space Down space");
    app.see("Join 10 pieces: 3 of 10");
    app.keys("Right Right space");
    app.see("Column 6, row 5, straight");
    app.keys("f");
    app.see("The water ran into an empty cell");
    app.see("No pipe here");
    assert_eq!(board_bounds(&app), bounds);
    drop(app);

    let app = App::start(&desktop, ARCADE);
    app.see("The framed piece fits");
    Player::new(&app, PlayBy::Keyboard).win();
    app.keys("Return");
    app.see("Join 12 pieces");
    assert!(!app.names().iter().any(|name| name.contains("framed piece")));
}

#[test]
fn a_round_is_watched_stepped_through_and_practised_without_a_record() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space Down space f");
    app.see_focus_on("Your Name");
    app.click("Watch Replay");
    app.see("Play From Here");
    app.keys("comma comma comma comma period");
    app.see("Join 10 pieces: 1 of 10");
    app.see_focus_on("Resume");

    app.click("Play From Here");
    app.see("Level 1 · Practice");
    app.see_focus_on("Column 4, row 4,");
    app.keys("space Down space f");
    app.see("Score: 600");
    app.see_focus_on("Try Again");
    app.keys("Return");
    app.see("Join 10 pieces: 1 of 10");
    app.keys("alt+Left");
    app.see("Score: 400");
    app.keys("ctrl+q");
    app.see_exit();
    let scores = read_json(&desktop.home().join(".local/share/spillway/scores.json")).unwrap();
    assert_eq!(
        (
            scores["entries"].as_array().unwrap().len(),
            saved_game(&desktop)
        ),
        (1, None)
    );
}

#[test]
fn a_tall_window_stands_the_board_upright_and_the_record_is_the_same() {
    let desktop = desktop_with(&["untimed=true", "window-width=360", "window-height=720"]);
    let app = App::start(&desktop, ARCADE);
    app.see("Column 6, row 4, source, facing left");
    app.see("Queue: cross; straight, left and right; bend, right and down;");
    app.see_focus_on("Column 5, row 4,");
    wait_until("cells for a finger", || {
        app.see("Column 7, row 10,").extents().2 >= 44
    });
    app.keys("space Left space q");
    app.see_exit();
    let moves = &saved_game(&desktop).unwrap()["rounds"][0]["moves"];
    assert_eq!(
        [&moves[0]["place"], &moves[1]["place"]].map(Value::to_string),
        ["[3,2]", "[3,3]"]
    );
}

#[test]
fn a_drag_over_a_piece_shows_the_cost() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    let player = Player::new(&app, PlayBy::Drag);
    player.place((2, 2));
    player.pick_up_and_carry(player.node((2, 2)).centre());
    assert!(app.see("Replace: ").name().ends_with("−100"));
    app.point(player.node((2, 5)).centre(), "");
    app.see_no("Replace: ");
}

#[test]
fn shortcuts_have_the_names_that_are_on_the_keys() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, "");
    app.open_dialog("ctrl+question", "Page Up");
    assert!(!app.names().iter().any(|name| name.contains("Page_")));
}
