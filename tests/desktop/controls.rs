//! The player's own keys, and one switch.

use crate::support::gamepad::Gamepad;
use crate::*;

#[test]
fn a_key_is_rebound_shows_its_clash_and_is_restored() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.open_dialog("ctrl+comma", "Flow Speed");
    app.tab_to("Controls");
    app.keys("space");
    app.tab_to("Keys and Buttons");
    app.change_dialog(|| app.keys("Return"));
    app.see("Move left");
    app.tab_to("Place the next piece");
    app.keys("Return");
    app.see("Press a key");
    app.keys("h");
    app.see("Clashes with “Hint”");
    app.see("Clashes with “Place the next piece”");
    app.change_dialog(|| app.keys("Escape"));
    app.see_no("Move left");
    app.see_focus_on("Keys and Buttons");
    app.close_dialog("Escape", "One-Switch Scanning");
    app.see_focus_on(FIRST_CELL);
    app.keys("space Down h");
    app.see("Column 4, row 4, cross");

    app.act("controls");
    app.see_dialog("Move left");
    app.tab_to("Restore the Defaults");
    app.keys("Return");
    app.see_no("Clashes with");
}

#[test]
fn a_raised_guard_ignores_a_second_press() {
    let desktop = desktop_with(&["untimed=true", "repeat-guard=500"]);
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space space Down sleep 0.6 key space");
    app.see("Column 4, row 4, straight, up and down");
    app.see("Column 4, row 3, cross");
}

/// Only the first offer is ever taken, and it stays for longer than any wait here.
#[test]
fn one_switch_goes_from_launch_through_the_lesson_to_a_won_level() {
    let desktop = desktop_with(&["scanning=true", "scan-interval=5000", "untimed=true"]);
    let app = App::start(&desktop, "");
    let take_first_offers_until = |card: &str| {
        wait_until(card, || {
            let focus = app.focus().unwrap_or_default();
            let is_playing = app.find("Queue:").is_some();
            if is_playing && (focus.starts_with("Column ") || focus == "Fast Flow") {
                app.press_switch();
            }
            focus.starts_with(card)
        });
    };
    app.see_focus_on("Learn to Play");
    app.press_switch();
    take_first_offers_until("Race the Water");
    app.press_switch();
    take_first_offers_until("Start the Campaign");
    app.press_switch();
    app.see_focus_on("Play");
    app.press_switch();
    app.see("Head Start");

    // The level above is dealt at random. This deal is won by the first offers alone.
    app.see_focus_on("Column ");
    app.launch_again("--mode campaign --seed 1");
    app.see("Queue: cross; straight, up and down; bend, right and up;");
    take_first_offers_until("Next Level");
    app.act("back");
    app.see_focus_on("Level 2.");
    assert!(app.see("Play").description().contains("2. The Doorway"));
}

#[test]
fn scanning_offers_the_calendar_by_weeks() {
    let desktop = desktop_with(&["scanning=true", "scan-interval=1200"]);
    let app = App::start_on(&desktop, "2027-01-20", "");
    app.act("open-mode::daily");
    for first_of_week in ["01/03/27", "01/10/27"] {
        app.see_focus_on(first_of_week);
    }
    app.press_switch();
    app.see_focus_on("01/11/27");
}

#[test]
fn a_scanned_dialog_closes_by_itself() {
    let desktop = desktop_with(&["scanning=true", "scan-interval=300"]);
    let app = App::start(&desktop, "");
    app.see("Learn to Play");
    app.keys("ctrl+comma");
    app.see("Flow Speed");
    app.see_no("Flow Speed");
}

#[test]
fn scanning_goes_round_a_page_and_the_rows_of_a_board_by_itself() {
    let desktop = desktop_with(&["scanning=true", "scan-interval=700", "untimed=true"]);
    let app = App::start(&desktop, "");
    app.see_focus_on("Arcade");
    app.see_focus_on("Main Menu");
    drop(app);
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on("Column 1, row 7,");
    app.see_focus_on("Pause");
}

#[test]
fn scanning_goes_back_through_the_levels_of_the_map_and_round_to_the_latest() {
    let desktop = desktop_with(&["scanning=true", "scan-interval=700"]);
    desktop.write(
        ".local/share/spillway/progress.json",
        r#"{"timed": {"levels": {"2": {"score": 1}}}}"#,
    );
    let app = App::start(&desktop, "");
    app.act("open-mode::campaign");
    for _ in 0..3 {
        for stop in ["Level 2.", "Level 1.", "Play"] {
            app.see_focus_on(stop);
        }
        assert!(app.see("Play").description().contains("3. "));
        for stop in ["Back", "Level 3."] {
            app.see_focus_on(stop);
        }
    }
}

#[test]
fn holding_any_switch_at_first_launch_offers_scanning_and_one_more_press_turns_it_on() {
    for (down, up) in [
        ("keydown space", "keyup space"),
        ("mousedown 1", "mouseup 1"),
        ("", ""),
    ] {
        let mut desktop = Desktop::new();
        desktop.add_gamepad();
        let app = App::start(&desktop, "");
        app.see("Accessibility: To play with one switch, hold it for 3 seconds");
        // Where the offer's Cancel opens.
        app.point((420, 410), "");
        let work = |line: &str, by_pad: fn(&Gamepad, &str)| match line {
            "" => by_pad(desktop.pad(), "Y"),
            _ => _ = desktop.xdo(line),
        };
        work(down, Gamepad::hold);
        app.see_dialog("Play With One Switch?");
        assert!(app.find("Queue:").is_none(), "a game has begun");
        work(up, Gamepad::release);
        app.see_focus_on("Turn On Scanning");
        work(down, Gamepad::hold);
        work(up, Gamepad::release);
        desktop.wait_for_setting("scanning=true");
    }
}

#[test]
fn one_switch_paints_a_cell_in_the_editor() {
    let desktop = desktop_with(&["scanning=true", "scan-interval=5000"]);
    let app = App::start(&desktop, "");
    app.act("new-level");
    app.see_focus_on("Column 3, row 4,");
    // The board, its first row, and that row's first cell.
    app.keys("space sleep 0.2 key space sleep 0.2 key space");
    app.see("Column 1, row 1, rock");
    app.see_focus_on("Column 2, row 1,");
}
