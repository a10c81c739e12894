//! What holds for every page.

use crate::support::atspi::Role;
use crate::*;

/// Tall enough to show all of any page but the map.
const WINDOW_HEIGHT: u32 = 1900;
/// In the margin of every page.
const BLANK_SPOT: (i32, i32) = (8, 100);

/// A desktop with something to show on each page.
fn furnished_desktop() -> Desktop {
    let desktop = Desktop::with_screen(1100, WINDOW_HEIGHT + 100);
    desktop.prefer(&["untimed=true", &format!("window-height={WINDOW_HEIGHT}")]);
    let data = ".local/share/spillway";
    desktop.write(
        &format!("{data}/progress.json"),
        r#"{"timed": {"levels": {"6": {"score": 1}}}}"#,
    );
    desktop.write(
        &format!("{data}/levels/7.spillway-level"),
        released("2/format-1.spillway-level"),
    );
    desktop.write(SAVED_GAME, released("2/saves/arcade.json"));
    // The last level of a chapter.
    desktop.write("level-6.json", level_won_by_fast_flow(6));
    desktop
}

/// Clicks each label and then a blank spot. `open` leads to the page, wherever a click has led.
fn click_every_label(app: &App, showing: &str, open: impl Fn()) {
    open();
    app.see(showing);
    let labels = support::wait_for("the layout", || {
        let labels = app
            .root
            .descendants()
            .filter(|(_, node)| node.has_role(Role::Label) && node.extents().2 > 0);
        let is_in_sight = |(_, y): &(i32, i32)| (0..WINDOW_HEIGHT as i32).contains(y);
        let points = Vec::from_iter(labels.map(|(_, label)| label.centre()).filter(is_in_sight));
        // The header bar's title has a place before the page does.
        points
            .iter()
            .any(|(_, y)| *y > BLANK_SPOT.1)
            .then_some(points)
    });
    for point in labels {
        app.point(point, "click 1 sleep 0.1");
        // A click may have opened a list, a question or a file chooser.
        wait_until("the window", || {
            app.keys("Escape");
            app.is_in_front()
        });
        app.point(BLANK_SPOT, "click 1");
        open();
    }
    app.see(showing);
}

#[test]
fn every_label_of_every_page_around_play_can_be_clicked() {
    let desktop = furnished_desktop();
    let app = App::start(&desktop, "");
    for (action, showing) in [
        ("open-mode::campaign", "0 of 18 stars"),
        ("home", "Two Players"),
        ("open-level(uint32 7)", "Chapter 2"),
        ("open-mode::daily", "On Today’s Board"),
        ("open-mode::versus", "Who plays second?"),
        ("edit-level('7')", "Bolted Pipes"),
        ("my-levels", "Paste Levels"),
    ] {
        click_every_label(&app, showing, || app.act(action));
    }
    app.keys("ctrl+q");
    app.see_exit();
}

#[test]
fn every_label_of_a_game_a_replay_and_a_chapters_ending_can_be_clicked() {
    let desktop = furnished_desktop();
    let app = App::start(&desktop, "");
    let watch = || {
        app.act("home");
        app.launch_again("level-6.json");
        app.see("Play These Pieces");
    };
    let play = || {
        watch();
        app.act("play-these-pieces");
    };
    let win = || {
        play();
        app.act("fast-flow");
        app.see_focus_on("Finish the Chapter");
    };
    click_every_label(&app, "Play These Pieces", watch);
    click_every_label(&app, "Queue: ", play);
    click_every_label(&app, "Paused", || {
        play();
        app.act("pause");
    });
    click_every_label(&app, "Level 6 Complete", win);
    click_every_label(&app, "Chapter 1 Complete", || {
        win();
        app.act("next-level");
    });
    app.keys("ctrl+q");
    app.see_exit();
}

#[test]
fn the_daily_page_turns_to_the_new_day_at_midnight_under_the_pointer() {
    let desktop = Desktop::new();
    let app = App::start_at(&desktop, "2027-01-31 23:59:48", "");
    app.act("open-mode::daily");
    app.click("Par: ");
    app.see("January 2027");
    app.see("February 2027");
    wait_until("the old date to go", || app.find("01/31/27").is_none());
    app.point(BLANK_SPOT, "click 1");
    app.click("Play");
    app.see("Queue: ");
    app.see("02/01/27");
}

#[test]
fn the_start_page_is_built_once_and_a_page_that_is_left_is_removed() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, "");
    let heading = app.see("Two Players");
    for (action, showing) in [
        ("open-mode::campaign", "The Quarry"),
        ("open-mode::daily", "Previous Month"),
        ("open-mode::versus", "Join by Mouse"),
        ("my-levels", "New Level"),
        ("new-level", "Copy as Text"),
        ("open-level(uint32 1)", "Chapter 1"),
    ] {
        app.act(action);
        let left = app.see(showing);
        app.act("home");
        assert_eq!(app.see("Two Players").path, heading.path);
        wait_until(&format!("“{showing}” to be removed"), || {
            left.name().is_empty()
        });
    }
}

#[test]
fn tab_reaches_the_same_controls_in_both_directions_on_every_page() {
    let desktop = furnished_desktop();
    let app = App::start_on(&desktop, "2027-01-02", "");
    let stops_by = |key: &str| {
        let mut stops = std::collections::BTreeMap::new();
        loop {
            let before = app.focused_path();
            app.keys(key);
            let stop = support::wait_for("the focus to move", || {
                app.root
                    .focused()
                    .pop()
                    .filter(|node| Some(&node.path) != before.as_ref())
            });
            if stops.insert(stop.path.clone(), stop.name()).is_some() {
                return stops;
            }
        }
    };
    for (action, default, above_it) in [
        ("open-mode::versus", "Play", "Join by Mouse or Touch"),
        ("open-mode::daily", "Play", "Gentle"),
        ("open-mode::campaign", "Level 7.", "Back"),
        ("edit-level('7')", "Column ", "rock"),
        ("home", "Continue", "Main Menu"),
    ] {
        app.act(action);
        app.see(above_it);
        app.see_focus_on(default);
        let forwards = stops_by("Tab");
        assert!(
            forwards.values().any(|name| name == above_it),
            "{action}: {forwards:?}"
        );
        assert_eq!(forwards, stops_by("shift+Tab"), "{action}");
    }
}

#[test]
fn the_workshop_and_the_empty_records_name_what_they_are_for() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, "");
    app.act("my-levels");
    app.see_no("Learn to Play");
    app.see("Workshop");
    app.keys("ctrl+h");
    app.see("Your First Record Is Waiting");
    assert!(
        app.see("Campaign. Your wins")
            .name()
            .contains("Beginner: 60%")
    );
    open_high_scores(&app);
    app.see("Finish a game of Watershed, Classic, Arcade, Marathon or Together");
}

#[test]
fn arrows_go_through_the_start_page_as_it_is_laid_out() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, "");
    app.see_focus_on("Learn to Play");
    for (key, reached) in [
        ("Down", "Campaign"),
        ("Right", "Puzzles"),
        ("Right", "Daily"),
        ("Right", "Watershed"),
        ("Down", "Workshop"),
        ("Left", "Versus"),
        ("Left", "Together"),
        ("Left", "Marathon"),
        ("Left", "Arcade"),
        ("Left", "Classic"),
        ("Up", "Campaign"),
        ("Up", "Learn to Play"),
    ] {
        app.keys(key);
        app.see_focus_on(reached);
    }
}

#[test]
fn a_page_or_a_dialog_can_be_left_while_it_is_scrolled_past_its_end() {
    let desktop = desktop_with(&["window-height=480"]);
    let app = App::start(&desktop, "");
    for rest in 0..6 {
        let scroll_and_leave = format!("click --repeat 20 --delay 5 5 sleep 0.0{rest} key Escape");
        app.act("open-mode::puzzle");
        app.see("The Quarry");
        app.point((400, 300), &scroll_and_leave);
        app.see_no("The Quarry");
        app.open_dialog("ctrl+comma", "Flow Speed");
        app.point((300, 200), &scroll_and_leave);
        app.see_no("Flow Speed");
        wait_until("the window", || app.is_in_front());
    }
}

#[test]
fn back_by_key_or_by_the_mouses_button_puts_the_focus_on_what_was_opened() {
    let desktop = furnished_desktop();
    let app = App::start(&desktop, "");
    for card in ["Puzzles", "Workshop"] {
        app.tab_to(card);
        app.keys("Return");
        app.see_no("Two Players");
        app.point(BLANK_SPOT, "click 8");
        app.see("Two Players");
        app.see_focus_on(card);
    }
    app.act("open-mode::puzzle");
    app.tab_to("Large Puzzle");
    app.keys("Return");
    app.see_focus_on("Column ");
    app.keys("alt+Left");
    app.see_focus_on("Large Puzzle");
}
