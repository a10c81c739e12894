//! Playing by keyboard and by ear.

use crate::support::listener::Listener;
use crate::*;

#[test]
fn a_level_is_won_with_keys_and_a_screen_reader_alone() {
    let desktop = Desktop::new();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, "");
    app.see_focus_on("Learn to Play");
    choose_pace(&app, "Untimed");
    app.close_dialog("Escape", "Flow Speed");
    app.tab_to("Classic");
    app.keys("Return");
    ears.hear_only("Classic. Level 1. Join 15 pieces. Open end at column ");

    Player::new(&app, PlayBy::Keyboard).lay_pipe();
    app.keys("s");
    assert!(
        ears.hear_only("The water waits")
            .contains("Join 15 pieces: done. This pipe wins. Pipe’s worth: ")
    );
    app.keys("f");
    ears.hear_only("Water flowing");
    app.see_focus_on("Next Level");
    let tally = app.see("Next Level").description();
    assert!(tally.contains("Level bonus: +200. Score: "), "{tally}");
    // An older GTK speaks through the description of what has the focus.
    app.keys("s sleep 1 key Tab");
    app.see_focus_on("Watch");
    assert_eq!(app.see("Next Level").description(), tally);
    app.keys("shift+Tab Return");
    ears.hear_only("Classic. Level 2. Join 15 pieces. Open end at column ");
}

#[test]
fn only_what_matters_is_said_and_a_pause_gives_nothing_away() {
    let desktop = untimed_desktop();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, ARCADE);
    ears.hear_only("Arcade. Level 1. Join 10 pieces");
    app.keys("o");
    ears.hear_only("Open end at column 4, row 3, needs up");

    let queue = "Queue: straight, up and down; bend, right and up; straight, left and right; bend, left and down";
    for (keys, said) in [
        ("space", "Next: straight, up and down"),
        ("Up space", "The source cannot be replaced"),
        ("n", queue),
        ("n", queue),
        (
            "l",
            "Row 2. Column 4, source, facing down. The rest is empty",
        ),
        (
            "p n o e p",
            "Join 10 pieces. Open end at column 4, row 4, needs up. Next: straight, up and down",
        ),
        (
            "s",
            "The water waits until you start fast flow. Join 10 pieces: 1 of 10. Pipe’s worth: 100. With fast flow now: 200. Score: 0. Level 1",
        ),
    ] {
        app.keys(keys);
        assert_eq!(ears.hear(), said, "after {keys}");
    }
}

#[test]
fn nothing_is_said_of_a_game_that_has_been_left() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    // An older GTK holds back what there is to say of a move that comes so soon after a step.
    app.keys("Right space alt+Home sleep 1");
    app.see_focus_on("Continue");
    let description = app.see("Continue").description();
    assert!(
        description.starts_with("Saved Game. Arcade"),
        "{description}"
    );
}

#[test]
fn a_near_spill_is_spoken() {
    let desktop = desktop_with(&["delay=4"]);
    let ears = Listener::new(&desktop.bus_address);
    let _app = App::start(&desktop, ARCADE);
    // Five seconds before the spill, which is one before the water starts.
    ears.hear_only("About to spill");
    assert_eq!(ears.hear(), "Water flowing");
}

#[test]
fn the_board_is_one_tab_stop_with_keys_that_jump() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    for (keys, focus) in [
        ("End", "Column 10, row 3,"),
        ("Right Page_Down", "Column 10, row 7,"),
        ("Home", "Column 1, row 7,"),
        ("Page_Up Up", "Column 1, row 1,"),
        ("KP_Right KP_Down KP_6 KP_2", "Column 3, row 3,"),
        ("KP_Next", "Column 3, row 7,"),
        ("KP_Prior Down Down", "Column 3, row 3,"),
        ("Tab", "Fast Flow"),
        ("shift+Tab", "Column 3, row 3,"),
        ("Tab Tab", "Pause"),
        ("e", FIRST_CELL),
    ] {
        app.keys(keys);
        app.see_focus_on(focus);
    }
}

/// `GTK_A11Y=test` gives what GTK falls back on where there is no accessibility bus.
#[test]
fn speaking_with_no_accessibility_bus_does_no_harm() {
    let desktop = untimed_desktop();
    let mut game = desktop.game();
    let app = App::spawn(
        &desktop,
        game.env("GTK_A11Y", "test").args(ARCADE.split(' ')),
    );
    wait_until("a piece to be saved", || {
        app.keys("space sleep 0.3 key n");
        saved_game(&desktop).is_some()
    });
    app.keys("n sleep 1 key q");
    app.see_exit();
}

#[test]
fn a_result_is_said_once_even_if_a_button_has_ended_the_round() {
    let desktop = untimed_desktop();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    Player::new(&app, PlayBy::Keyboard).lay_pipe();
    app.tab_to("Fast Flow");
    app.keys("space");
    ears.hear_only("Water flowing");
    ears.hear_only("Level 1 Complete");
    // The tally is read with the focus, and so must not come as news too.
    app.see_focus_on("Next Level");
    app.keys("Return");
    let since = ears.hear_all_before("Arcade. Level 2.");
    assert!(!since.concat().contains("Score: "), "{since:?}");
}

#[test]
fn a_result_is_said_once_with_the_name_of_a_high_score() {
    let desktop = untimed_desktop();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space f");
    ears.hear_all_before("Game Over");
    app.see_focus_on("Your Name");
    assert!(
        app.see("Your Name")
            .description()
            .starts_with("New High Score")
    );
    app.keys("Return");
    app.see_focus_on("Play Again");
    app.keys("Return");
    let since = ears.hear_all_before("Arcade. Level 1.");
    assert!(!since.concat().contains("Score: "), "{since:?}");
}

#[test]
fn a_game_in_progress_a_question_a_spill_and_a_lock_are_all_said() {
    let desktop = untimed_desktop();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, "--mode campaign --seed 1");
    app.see_focus_on("Column ");
    app.keys("Up");
    app.lay_piece();
    app.act("open-mode::campaign");
    app.see_focus_on("Level 1. Not won yet");
    assert!(
        app.see("Level 1. Not won yet")
            .description()
            .starts_with("In progress. ")
    );

    app.act("continue");
    app.see_focus_on("Resume");
    app.keys("Return");
    app.see_focus_on("Column ");
    app.act("request-end-game");
    app.see_dialog("End the Game?");
    app.see_focus_on("Cancel");
    // From GTK 4.12, a screen reader reads the dialog itself.
    let is_read_with_button = app
        .see("Cancel")
        .description()
        .starts_with("End the Game? You have");
    assert_eq!(is_read_with_button, gtk::minor_version() < 12);
    app.close_dialog("Escape", "Cancel");
    app.act("fast-flow");
    ears.hear_all_before("Not This Time. Column 4, row 4, No pipe here");

    app.act("open-mode::puzzle");
    app.see("Endless Puzzles. Every piece in view, no clock, and one solution. The Quarry: These");
}
