//! The campaign, the daily board and hints.

use crate::style::pixels_of;
use crate::support::atspi::{Role, State};
use crate::support::listener::Listener;
use crate::support::player::follow_hints;
use crate::*;

#[test]
fn a_loss_costs_a_retry_and_a_win_opens_the_next_level_for_good() {
    let desktop = untimed_desktop();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, "--mode campaign --seed 1");
    let briefing = ears.hear_only("Head Start. Level 1. Join 7 pieces");
    assert!(
        briefing.ends_with("The framed piece fits. Lay it on the marked cell"),
        "{briefing}"
    );
    wait_until("a rock", || {
        app.names().iter().any(|name| name.ends_with(", rock"))
    });
    app.keys("f f");
    app.see_focus_on("Try Again");
    app.keys("Return");
    app.see_focus_on("Column ");
    app.see("Level 1");

    app.see("Queue: cross; straight, up and down; bend, right and up;");
    follow_hints(&app, &ears);
    app.see_focus_on("Next Level");
    app.keys("Return");
    app.see("Level 2");
    app.keys("q");
    app.see_exit();

    let app = App::start(&desktop, "");
    // Nothing was laid on level 2, so there is no game to continue.
    app.see_focus_on("Play");
    assert!(app.see("Play").description().contains("2. The Doorway"));
    app.keys("Down");
    app.see_focus_on("Campaign");
    app.keys("Return");
    app.see_focus_on("Level 2. Not won yet");
    assert!(app.see("Level 1. ").name().ends_with("With hints"));
    app.see("Level 3. Locked");
    app.keys("Left");
    app.see_focus_on("Level 1.");
    app.see("1. Head Start");
    app.keys("Down");
    app.see_focus_on("Puzzle 1 of 6.");
    app.keys("Up Right");
    app.see_focus_on("Level 2.");

    app.tab_to("Brisk");
    app.keys("space");
    desktop.wait_for_setting("pace='brisk'");
    let chosen = ["Untimed", "Brisk"].map(|pace| app.see(pace).is(State::Checked));
    assert_eq!(chosen, [false, true]);
    assert!(
        app.see("Level 1. ").name().contains("Untimed"),
        "a best stays at any pace"
    );
    app.tab_to("Level 2.");
    app.keys("Return");
    app.see("Level 2");
    app.see_focus_on("Column ");
    app.click("Start");
    app.see("Water in: ");
    app.keys("space alt+Left");
    app.see_focus_on("Level 2.");
    app.keys("Return");
    app.see_focus_on("Resume");
}

#[test]
fn the_daily_board_starts_a_streak_and_copies_its_result() {
    let desktop = untimed_desktop();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start_on(&desktop, "2027-01-02", "--mode daily");
    follow_hints(&app, &ears);
    app.see_focus_on("Copy Result");
    app.keys("Return");
    app.see("Result copied");

    let score = app.figure("Score");
    let copied = || desktop.run("xclip", &["-out", "-selection", "clipboard"]);
    let par = app.see("With hints · Par: ").name();
    let par = par.split(' ').nth(4).unwrap();
    let result = format!(
        "Spillway · Daily · 01/02/27\nWon with {score}, against a par of {par}\n\
        1 try · Untimed · With hints · 1-day streak"
    );
    assert_eq!(copied(), result);
    assert!(app.find("Level").is_none());

    app.act("back");
    app.see("On Today’s Board");
    let mut xclip = desktop.command("xclip");
    xclip
        .args(["-selection", "clipboard"])
        .arg(desktop.write("other", "other"));
    support::process::launch(xclip.stderr(std::process::Stdio::null()));
    wait_until("the clipboard to be taken", || copied() == "other");
    app.tab_to("Copy Result");
    app.keys("Return");
    wait_until("the result", || copied() == result);
    app.keys("alt+Home");
    app.see(&format!("1-day streak · Best: {score}"));
}

#[test]
fn a_hinted_game_is_marked_in_the_scores() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.click("Hint");
    app.keys("space f");
    app.see_focus_on("Your Name");
    app.keys("ctrl+h");
    assert!(app.see("Place 1,").name().ends_with("With hints"));
}

#[test]
fn the_last_level_leads_to_the_ending() {
    let desktop = untimed_desktop();
    desktop.write(
        ".local/share/spillway/progress.json",
        r#"{"timed": {"levels": {"35": {"score": 0}}}}"#,
    );
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, "--mode campaign --seed 1");
    assert!(
        ears.hear_only("The Spillway. Level 36. Join ")
            .contains("Fill every pump")
    );
    desktop.write("won.json", level_won_by_fast_flow(36));
    app.launch_again("won.json");
    app.see("Play These Pieces");
    app.act("play-these-pieces");
    app.act("fast-flow");
    app.see_focus_on("Finish the Campaign");
    app.keys("Return");
    app.see("Campaign Complete");
    app.see_focus_on("Level Map");
    // The first press only skips the water's journey.
    app.keys("Escape");
    app.see_focus_on("Level Map");
    app.keys("Return");
    app.see_focus_on("Level 36.");
}

#[test]
fn after_two_losses_a_level_can_be_skipped() {
    let desktop = Desktop::new();
    let app = App::start(&desktop, "--mode campaign");
    for next in ["Return", ""] {
        app.see_focus_on("Column ");
        app.keys("f f");
        app.see_focus_on("Try Again");
        if !next.is_empty() {
            assert!(app.find("Skip This Level").is_none());
            app.keys(next);
        }
    }
    app.see("Try a Gentler Pace");
    app.click("Skip This Level");
    app.see("Level 2");
}

#[test]
fn the_calendar_plays_a_past_day() {
    let desktop = desktop_with(&["has-played=true"]);
    let app = App::start_on(&desktop, "2027-01-02", "");
    app.tab_to("Daily");
    app.keys("Return");
    app.see_focus_on("Play");
    app.see("On Today’s Board");
    app.click("Previous Month");
    app.click("12/31/26");
    app.see("Queue: ");
    app.see("12/31/26");
}

#[test]
fn the_calendar_starts_on_the_first_day_of_the_locales_week_and_ends_at_this_month() {
    // The 3rd of January 2027 is a Sunday.
    for (locale, first_of_a_week) in [("en_US", 3), ("ja_JP", 3), ("de_DE", 4), ("ar_EG", 2)] {
        let mut desktop = Desktop::new();
        desktop.use_locale(locale, "en");
        let app = App::start_on(&desktop, "2027-01-20", "");
        app.act("open-mode::daily");
        let next_month = app.see("Next Month");
        assert!(!next_month.is(State::Sensitive));
        let rows = support::wait_for("the calendar", || {
            let buttons = app
                .root
                .descendants()
                .map(|(_, node)| node)
                .filter(|node| node.has_role(Role::Button));
            let days = buttons
                .skip_while(|button| button.path != next_month.path)
                .skip(1)
                .take(8);
            let rows = Vec::from_iter(days.map(|day| day.extents().1));
            (rows.first() != rows.last()).then_some(rows)
        });
        let days_in_first_row = rows.iter().filter(|row| **row == rows[0]).count();
        assert_eq!(days_in_first_row + 1, first_of_a_week, "{locale}");
    }
}

#[test]
fn a_far_chapter_of_the_map_is_painted_when_it_is_scrolled_to() {
    let desktop = Desktop::new();
    let progress = r#"{"timed": {"levels": {"35": {"score": 1}}}}"#;
    desktop.write(".local/share/spillway/progress.json", progress);
    let app = App::start(&desktop, "");
    app.act("open-mode::campaign");
    app.see_focus_on("Level 36");
    let corner = app.corner();
    let see_land = |what, is_its_colour: fn(u8, u8) -> bool| {
        wait_until(what, || {
            let band = pixels_of(&app, corner, (20, 240, 800, 160)).concat();
            let land = band.chunks(4).filter(|it| is_its_colour(it[2], it[0]));
            land.count() > 800 * 160 / 2
        })
    };
    see_land("the steel of the Waterworks", |red, blue| {
        blue > red.saturating_add(10)
    });
    app.point((400, 300), "click --repeat 60 --delay 10 4");
    see_land("the sand of the Quarry", |red, blue| {
        red > blue.saturating_add(10)
    });
}

#[test]
fn a_click_on_the_map_chooses_a_level_and_another_plays_it() {
    let desktop = untimed_desktop();
    desktop.write(
        ".local/share/spillway/progress.json",
        r#"{"timed": {"levels": {"2": {"score": 1500, "pace": "brisk"}}}}"#,
    );
    let app = App::start(&desktop, "");
    app.act("open-mode::campaign");
    app.see("3. Old Workings");
    assert!(app.find("Best: 1500").is_none());
    let locked = app.see("Level 4. Locked");
    wait_until("the map", || locked.extents().2 > 0);
    app.point(locked.centre(), "click 1");
    app.see("Locked until you pass level 3");
    assert!(!app.see("Play").is(State::Sensitive));
    let level = app.see("Level 2. ");
    assert!(level.name().ends_with("Won at Brisk"));
    app.point(level.centre(), "click 1");
    app.see("Best: 1500");
    app.see_focus_on("Level 2. ");
    app.point(level.centre(), "sleep 0.3 click 1");
    app.see_focus_on("Column ");
    app.see("The Doorway");
    app.keys("Escape space alt+Left");
    app.see("Continue");
    app.see_focus_on("Level 2. ");
    app.keys("Escape");
    app.see("Saved Game");
    app.see("Two Players");
    app.act("open-mode::campaign");
    app.see_focus_on("Level 2. ");
}
