//! The campaign, the daily board and hints.

use crate::support::listener::Listener;
use crate::*;

/// Plays an untimed round by asking for a hint at every move.
fn follow_hints(app: &App, ears: &Listener) {
    let player = Player::new(app, PlayBy::Click);
    loop {
        // Fast flow is not advised during a replacement, and has to be asked for again.
        let hint = support::wait_for("a hint", || {
            app.keys("h");
            let is_answer =
                |said: &String| said.starts_with("Hint: ") || said.starts_with("Wait for");
            let answer = std::iter::repeat_with(|| ears.hear()).find(is_answer);
            answer.filter(|said| said.starts_with("Hint: "))
        });
        let Some((column, row)) = hint
            .strip_prefix("Hint: column ")
            .and_then(|at| at.split_once(", row "))
        else {
            return app.keys("f");
        };
        let cell = (column.parse().unwrap(), row.parse().unwrap());
        // A click during a replacement is refused, and has to be made again.
        wait_until("the piece to be taken", || {
            player.try_place(cell);
            ears.hear().starts_with("Next: ")
        });
    }
}

#[test]
fn a_loss_costs_a_retry_and_a_win_opens_the_next_level_for_good() {
    let desktop = untimed_desktop();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, "--mode campaign --seed 1");
    ears.hear_only("Join 7 pieces");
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
    app.see_focus_on("Campaign");
    app.keys("Return");
    app.see_focus_on("Level 2. Not won yet");
    assert!(app.see("Level 1. ").name().ends_with("With hints"));
    app.see("Level 3. Locked");
    app.keys("Left");
    app.see_focus_on("Level 1.");
    app.keys("Down");
    app.see_focus_on("Level 2.");

    app.tab_to("Brisk");
    app.keys("space");
    desktop.wait_for_setting("pace='brisk'");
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
    let copied = desktop.run("xclip", &["-out", "-selection", "clipboard"]);
    let (summary, picture) = copied.split_once('\n').unwrap();
    assert_eq!(
        summary,
        format!("Spillway 2027-01-02: won · Score: {score} · 1-day streak · Untimed · With hints")
    );
    assert!(
        picture.contains('●') && picture.lines().count() > 1,
        "{picture}"
    );
    app.see("Par: ");
    assert!(app.find("Level").is_none());
    app.keys("alt+Home");
    app.see(&format!("Best: {score}\n1-day streak"));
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
    assert!(ears.hear_only("Join ").contains("Fill every pump"));
    follow_hints(&app, &ears);
    app.see_focus_on("Finish the Chapter");
    app.keys("Return");
    app.see("Campaign Complete");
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
    let desktop = desktop_with(&["has-played=true", "last-mode='daily'"]);
    let app = App::start_on(&desktop, "2027-01-02", "");
    app.see_focus_on("Daily");
    app.keys("Return");
    app.see_focus_on("Play");
    app.see("On Today’s Board");
    app.click("Previous Month");
    app.click("31 December 2026");
    app.see("Queue: ");
    app.see("31 December 2026");
}
