//! What the play screen tells of the goal, of danger and of the end, and how to go again.

use crate::support::listener::Listener;
use crate::*;

/// The water starts soon, and is then slow.
const SLOW_LEVEL: &str = "level 1\nneeds 3\ndelay 4 s\ntile 24 s\nstars 500 900\n+-----+\n|>═...|\n|.....|\n|.....|\n+-----+\n";

/// Continues an untimed game whose first row is `row`. It has one piece laid, and only straights to come.
fn resume_on<'a>(desktop: &'a Desktop, row: &str, needs: u32) -> App<'a> {
    let game = serde_json::json!({
        "format": 2, "mode": "campaign", "id": 1, "seed": 1, "queue_length": 4, "clock_ms": 0,
        "rounds": [{
            "board": [row, "......", "......"],
            "needs": needs, "delay_ms": null, "tile_ms": 4000, "pieces": "────────",
            "moves": [{"at": 0, "place": [1, 0]}],
        }],
    });
    desktop.write(
        ".local/share/spillway/saves/campaign.json",
        game.to_string(),
    );
    let app = App::start(desktop, "");
    continue_game(&app);
    app.keys("Return");
    app.see_focus_on("Column 3, row 1,");
    app
}

#[test]
fn a_dead_end_is_told_at_once_and_the_loss_names_the_rock() {
    let desktop = Desktop::new();
    let ears = Listener::new(&desktop.bus_address);
    let app = resume_on(&desktop, ">..#..", 3);
    app.keys("space");
    let said = ears.hear_only("Next: ");
    let tip = "The pipe has come to a dead end. Replace one of its dry pieces to turn it aside";
    assert!(
        said.ends_with(&format!("Dead end: A rock. {tip}")),
        "{said}"
    );
    app.see("Dead end: A rock");

    app.keys("f");
    ears.hear_only("Fast flow would lose this round");
    app.see("Fast flow would lose this round");
    app.click("Fast Flow");
    app.see("The water hit a rock, with 1 piece still to fill");
}

#[test]
fn the_goals_are_complete_only_at_the_outlet_and_the_worth_is_what_fast_flow_scores() {
    let desktop = Desktop::new();
    let ears = Listener::new(&desktop.bus_address);
    let app = resume_on(&desktop, ">...O.", 2);
    app.keys("space");
    let said = ears.hear_only("Next: ");
    assert!(
        said.ends_with("Join 2 pieces: done. The framed piece fits. Lay it on the marked cell"),
        "{said}"
    );
    app.see("Reach the outlet: not yet");
    app.see("To win");
    assert!(!app.names().iter().any(|name| name.contains("Water needs")));

    app.keys("Right space");
    app.see("This pipe wins");
    let worth = app.see("Pipe’s worth: ").name();
    assert!(
        worth.starts_with("Pipe’s worth: 1200. With fast flow now: 2400. 2 stars: "),
        "{worth}"
    );
    assert!(app.see("Fast Flow").description().ends_with("2400"));
    app.keys("f");
    app.see_focus_on("Next Level");
    assert_eq!(app.figure("Score"), 2400);
    assert!(app.find("Pipe’s worth").is_none());
}

#[test]
fn the_bar_keeps_its_place_as_the_countdown_starts_and_ends() {
    let desktop = Desktop::new();
    desktop.write("a.spillway-level", SLOW_LEVEL);
    let app = App::start(&desktop, "a.spillway-level");
    Player::new(&app, PlayBy::Click);
    let bar = || app.see("Pipe’s worth").extents();
    let before = bar();
    app.click("Start");
    app.see("Water in: ");
    assert_eq!(bar(), before);
    app.see("Spill in: ");
    assert_eq!(bar(), before);
}

#[test]
fn the_same_pieces_come_after_r_in_a_pause_and_after_enter_on_a_lost_board() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, "--mode campaign --seed 1");
    let queue = app.see("Queue: ").name();
    let lay_one = || {
        app.see(&queue);
        app.see_focus_on("Column ");
        // A piece is ignored in the first moment after Try Again.
        app.keys("e sleep 0.7 key space");
        app.see_no(&queue);
    };
    lay_one();
    app.keys("r");
    lay_one();
    app.keys("p");
    app.click("Try Again");
    lay_one();
    app.keys("f f");
    app.see_focus_on("Try Again");
    app.click("Column 5, row 5,");
    app.see_focus_on("Column 5, row 5,");
    app.keys("Return");
    lay_one();
    app.keys("f f");
    app.see_focus_on("Try Again");
    app.click("New Pieces");
    app.see("Queue: ");
    app.see_focus_on("Column ");
    app.keys("space q");
    app.see_exit();
    let save = read_json(
        &desktop
            .home()
            .join(".local/share/spillway/saves/campaign.json"),
    );
    assert_ne!(save.unwrap()["seed"], 1);
}

#[test]
fn the_hint_button_says_what_a_hint_costs_only_where_there_are_stars() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, "--mode campaign");
    let limit = "A win with hints earns at most two stars";
    wait_until("the limit", || {
        app.see("Hint").description().ends_with(limit)
    });
    assert!(app.see("Pipe’s worth").name().contains("3 stars"));
    app.click("Hint");
    wait_until("the third star to go", || {
        !app.see("Pipe’s worth").name().contains("3 stars")
    });
    app.launch_again(ARCADE);
    app.see("Water needs: 10");
    assert!(!app.see("Hint").description().ends_with(limit));
}

#[test]
fn a_replay_that_has_ended_offers_to_start_again() {
    let desktop = Desktop::new();
    desktop.write("game.json", released("1/replays/41.json"));
    let app = App::start(&desktop, "game.json");
    app.see_focus_on("Watch Again");
    assert!(app.find("Pause").is_none());
}

#[test]
fn versus_has_each_players_points_and_no_goal() {
    let desktop = desktop_with(&["untimed=true", "second-player='best'"]);
    let app = App::start(&desktop, "--mode versus --seed 4");
    app.see("● Player 1: 0");
    app.see("◆ Player 2: 0");
    app.see("Score more than your rival. The pipe has 0 of 21");
    for absent in ["To win", "Pipe’s worth"] {
        assert!(app.find(absent).is_none(), "{absent}");
    }
}
