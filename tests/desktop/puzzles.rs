//! Puzzles by every kind of input, the workshop's verdict on them, and Rewind.

use crate::support::listener::Listener;
use crate::*;

const STRAIGHT: &str = "straight, left and right";
const LEFT_DOWN: &str = "bend, left and down";
const RIGHT_UP: &str = "bend, right and up";

/// The first chapter's puzzles are open.
pub fn pass_level_1(desktop: &Desktop) {
    let progress = r#"{"timed": {"levels": {"1": {"score": 1}}}}"#;
    desktop.write(".local/share/spillway/progress.json", progress);
}

/// Its tray is ─┐┐└, and it is solved like this:
///
/// ```text
/// >┐#..
/// .└═─┐
/// ..#.O
/// ```
pub fn open_first_cut(desktop: &Desktop) -> App<'_> {
    pass_level_1(desktop);
    let app = App::start(desktop, "--mode puzzle");
    app.see_focus_on("Small Puzzle");
    app.act("play-puzzle(uint32 1)");
    app.see_focus_on("Column 2, row 1, empty");
    app
}

#[test]
fn a_puzzle_is_solved_by_click_drag_and_right_click_and_earns_its_gem() {
    let desktop = Desktop::new();
    let app = open_first_cut(&desktop);
    let click = |start: &str, button: u32| {
        app.point(app.centre_of(start), &format!("sleep 0.15 click {button}"))
    };
    let drag = |from: &str, to: &str| {
        let to = app.centre_of(to);
        app.point(app.centre_of(from), "sleep 0.15 mousedown 1 sleep 0.1");
        app.point((to.0 - 5, to.1), "sleep 0.1");
        app.point(to, "sleep 0.1 mouseup 1");
    };

    click("Column 1, row 3,", 1);
    app.see(&format!("Column 1, row 3, {STRAIGHT}"));
    app.see(&format!("{STRAIGHT}: 0 left"));
    drag("Column 1, row 3,", "Column 4, row 2,");
    app.see(&format!("Column 4, row 2, {STRAIGHT}"));
    app.see("Column 1, row 3, empty");

    drag(RIGHT_UP, "Column 2, row 1,");
    app.see(&format!("Column 2, row 1, {RIGHT_UP}"));
    click("Column 2, row 1,", 3);
    app.see("Column 2, row 1, empty");
    click("Column 2, row 2,", 1);
    app.see(&format!("Column 2, row 2, {RIGHT_UP}"));

    app.click("Take All Back");
    app.see("Column 4, row 2, empty");
    app.click("Undo");
    app.see(&format!("Column 4, row 2, {STRAIGHT}"));
    click(LEFT_DOWN, 1);
    click("Column 2, row 1,", 1);
    app.see("Join every piece: 3 of 4");
    // A piece that is dropped on its like leaves it there.
    drag(LEFT_DOWN, "Column 2, row 1,");
    click("Column 5, row 2,", 1);
    app.see("Puzzle Solved");
    app.see("Solved without hints");
    app.see_focus_on("Next Puzzle");
    assert_eq!(
        app.see("Next Puzzle").description(),
        "1 gem. Solved without hints"
    );
    app.click("Next Puzzle");
    app.see("Two Doors");
}

#[test]
fn one_drag_draws_the_pipe_and_dragging_back_takes_it_up() {
    let desktop = Desktop::new();
    let app = open_first_cut(&desktop);
    let go = |(column, row): (u32, u32), then: &str| {
        app.point(app.centre_of(&format!("Column {column}, row {row},")), then)
    };
    let draw_to_the_last_bend = || {
        go((1, 1), "sleep 0.15 mousedown 1");
        for cell in [(2, 1), (2, 2), (5, 2)] {
            go(cell, "sleep 0.1");
        }
    };
    draw_to_the_last_bend();
    app.see(&format!("Column 4, row 2, {STRAIGHT}"));
    go((3, 2), "sleep 0.1 mouseup 1");
    app.see("Column 4, row 2, empty");
    app.see("Join every piece: 2 of 4");
    app.keys("ctrl+z");
    app.see("Join every piece: 0 of 4");

    draw_to_the_last_bend();
    go((5, 3), "sleep 0.1 mouseup 1");
    app.see("Solved without hints");
}

#[test]
fn shift_and_the_arrows_draw_the_pipe_and_so_does_a_held_button() {
    let mut desktop = Desktop::new();
    desktop.add_gamepad();
    let app = open_first_cut(&desktop);
    desktop.xdo("keydown Shift_L key Down key Right keyup Shift_L");
    app.see(&format!("Column 2, row 2, {RIGHT_UP}"));
    app.keys("ctrl+z e");
    app.see_focus_on("Column 2, row 1, empty");

    let pad = desktop.pad();
    pad.hold("A");
    pad.press("Down Right Right Right Down");
    pad.release("A");
    app.see("Solved without hints");
}

#[test]
fn a_puzzle_is_solved_by_keys_and_ear_and_goes_on_after_a_restart() {
    let desktop = Desktop::new();
    let ears = Listener::new(&desktop.bus_address);
    let app = open_first_cut(&desktop);
    let briefing = ears.hear_only("First Cut. Puzzle 1 of 6. Difficulty: 1 of 5. Draw the pipe");
    assert!(briefing.contains("Outlet at column 5, row 3"), "{briefing}");
    assert!(
        briefing.contains(&format!("Pieces in the tray: 4. {STRAIGHT}: 1 left")),
        "{briefing}"
    );
    for (keys, said) in [
        (
            "space",
            format!(
                "Laid {STRAIGHT}, at column 2, row 1. Holding {LEFT_DOWN}: 2 left. Dead end: A rock"
            ),
        ),
        ("h", format!("Misplaced: {STRAIGHT}, at column 2, row 1")),
        (
            "Delete",
            format!(
                "Took back {STRAIGHT}, from column 2, row 1. Open end at column 2, row 1, needs left. Holding {STRAIGHT}: 1 left"
            ),
        ),
        ("2", format!("Holding {LEFT_DOWN}: 2 left")),
        (
            "space",
            format!(
                "Laid {LEFT_DOWN}, at column 2, row 1. Open end at column 2, row 2, needs up. Holding {LEFT_DOWN}: 1 left. Press a laid piece to take it back. C picks the next kind of piece"
            ),
        ),
        ("c", format!("Holding {RIGHT_UP}: 1 left")),
    ] {
        app.keys(keys);
        assert_eq!(ears.hear(), said, "after {keys}");
    }
    app.keys("e space ctrl+z");
    app.see("Join every piece: 1 of 4");
    app.keys("ctrl+q");
    app.see_exit();

    let app = App::start(&desktop, "");
    app.see_focus_on("Continue");
    app.keys("Return");
    app.see_focus_on("Column 2, row 2, empty");
    app.keys("ctrl+shift+z e 1 space e space");
    app.see_focus_on("Next Puzzle");
    assert_eq!(app.see("Next Puzzle").description(), "Solved with hints");
}

#[test]
fn a_pad_finds_a_puzzle_on_the_map_and_solves_it() {
    let mut desktop = Desktop::new();
    desktop.add_gamepad();
    pass_level_1(&desktop);
    let app = App::start(&desktop, "");
    let pad = desktop.pad();
    app.see_focus_on("Play");
    app.go_by_pad("Right", "Campaign");
    pad.press("A");
    app.see_focus_on("Level 2");
    pad.press("Down Left");
    app.see_focus_on("Puzzle 1 of 6. Not solved yet");
    assert_eq!(
        app.see("Puzzle 1 of 6. Not").description(),
        "First Cut. Difficulty: 1 of 5"
    );
    pad.press("A");
    app.see_focus_on("Column 2, row 1, empty");
    pad.press("A X RB A Down RB A");
    app.see("Join every piece: 2 of 4");
    app.go_by_pad("Down", "Take All Back");
    pad.press("A");
    app.see("Join every piece: 0 of 4");
    app.go_by_pad("Up", "Column 2, row 2,");
    pad.press("LT Right Right");
    app.see("Join every piece: 2 of 4");
    pad.press("A Right A");
    app.see_focus_on("Next Puzzle");
    pad.press("B");
    app.see("Puzzle 1 of 6. Solved without hints");
}

#[test]
fn one_switch_lays_undoes_and_leaves_a_puzzle() {
    let desktop = desktop_with(&["scanning=true", "scan-interval=1500"]);
    let app = open_first_cut(&desktop);
    let take = |offer: &str| {
        app.see_focus_on(offer);
        app.press_switch();
    };
    take("Column 2, row 1, empty");
    app.see_no("Column 2, row 1, empty");
    take("Undo");
    app.see("Column 2, row 1, empty");
    take("Hint");
    app.see(&format!("Column 2, row 1, {LEFT_DOWN}"));
    take("Back");
    app.see("Endless Puzzles");
}

#[test]
fn one_switch_solves_a_puzzle_and_goes_on_to_the_next() {
    let desktop = desktop_with(&["scanning=true", "scan-interval=2000"]);
    let ears = Listener::new(&desktop.bus_address);
    let app = open_first_cut(&desktop);
    for (piece, cell) in [
        (LEFT_DOWN, "Column 2, row 1"),
        (RIGHT_UP, "Column 2, row 2"),
        (STRAIGHT, "Column 4, row 2"),
        (LEFT_DOWN, "Column 5, row 2"),
    ] {
        ears.hear_only(&format!("Holding {piece}"));
        app.press_switch();
        let of_move = ears.hear_only(&format!("Laid {piece}"));
        assert!(!of_move.contains("Holding"), "{of_move}");
        app.see(&format!("{cell}, {piece}"));
    }
    app.see("Solved without hints");
    app.see_focus_on("Next Puzzle");
    app.press_switch();
    app.see("Two Doors");
}

#[test]
fn the_page_of_puzzles_keeps_the_players_place() {
    let desktop = Desktop::new();
    pass_level_1(&desktop);
    let app = App::start(&desktop, "--mode puzzle");
    app.see_focus_on("Small Puzzle");
    app.tab_to("Two Doors");
    app.keys("Return");
    app.see_focus_on("Column ");
    app.keys("alt+Left");
    app.see_focus_on("Two Doors");
}

#[test]
fn a_seed_on_the_command_line_deals_its_puzzle() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, "--mode puzzle --size small --seed 7");
    app.see("Seed 7");
    app.see("Column 2, row 2, source, facing down");
    app.see("Difficulty: 2 of 5");
}

#[test]
fn the_workshop_says_how_many_solutions_a_puzzle_has_and_suggests_how_to_leave_one() {
    let desktop = Desktop::new();
    let text = "format 2\npieces ──┐└\n+-----+\n|>....|\n|....O|\n|.....|\n+-----+";
    desktop.write(".local/share/spillway/levels/1.spillway-level", text);
    let app = App::start(&desktop, "");
    app.act("edit-level::1");
    app.see("More than one solution");
    app.click("Use the Suggestion");
    app.see("One solution");
    app.click("Column 2, row 1,");
    app.see("No solution");
    app.keys("ctrl+z F5");
    app.see("Join every piece: 0 of 4");
}

#[test]
fn rewind_says_what_lost_the_round_and_its_hints_then_win_it() {
    let desktop = Desktop::new();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, "--mode campaign --seed 1");
    app.see_focus_on("Column ");
    app.keys("h space f f");
    app.see_focus_on("Try Again");
    app.click("Rewind");
    let said = ears.hear_only("Head Start. Level 1 · For one star. Fast flow cost the round");
    let (_, marked) = said.split_once("Marked: c").unwrap();
    app.see_focus_on(&format!("C{}", marked.split('.').next().unwrap()));

    wait_until("the hints to win", || {
        app.keys("h space sleep 0.5");
        app.find("This pipe wins").is_some()
    });
    app.keys("f");
    app.see_focus_on("Next Level");
    assert!(app.see("Next Level").description().starts_with("1 star"));
    app.keys("Return");
    app.see("Level 2");
}

#[test]
fn rewind_blames_no_move_in_a_round_that_could_not_be_won() {
    let desktop = Desktop::new();
    let text = "needs 12\ndelay 0 s\ntile 300 ms\n+-----+\n|>....|\n|.....|\n|.....|\n+-----+";
    desktop.write(".local/share/spillway/levels/1.spillway-level", text);
    let app = App::start(&desktop, "");
    app.act("edit-level::1");
    app.see("Column 2, row 1,");
    app.keys("F5");
    app.see("Join 12 pieces");
    app.keys("space");
    app.see_focus_on("Try Again");
    app.click("Rewind");
    app.see("No moment was found");
    app.see("Not This Time");
}
