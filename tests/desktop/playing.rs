//! Placing pieces, and the end of a round.

use crate::*;

fn wins_a_level_and_goes_on(game: &str, by: PlayBy) {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, game);
    Player::new(&app, by).win();
    app.see("Level 1 Complete");

    let score = app.figure("Score");
    let names = app.names();
    let tally = names.iter().skip_while(|name| !name.starts_with("Score: "));
    let points = tally.filter(|name| name.starts_with(['+', '−']));
    let points = points.map(|text| text.replace('−', "-").parse::<i64>().unwrap());
    assert_eq!(points.sum::<i64>(), score);

    match by {
        PlayBy::Keyboard => app.keys("Return"),
        _ => app.click("Next Level"),
    }
    app.see_focus_on("Column ");
    app.see("Level 2");
    assert_eq!(app.figure("Score"), score);
    // The click on the result must not spoil the first move of the next round.
    let player = Player::new(&app, by);
    let empty = [(4, 4), (5, 5)]
        .into_iter()
        .find(|cell| player.contents(*cell) == "empty");
    player.place(empty.unwrap());
}

#[test]
fn a_level_is_won_by_clicking() {
    wins_a_level_and_goes_on("--mode classic --seed 5", PlayBy::Click);
}

#[test]
fn a_level_is_won_by_dragging() {
    wins_a_level_and_goes_on(ARCADE, PlayBy::Drag);
}

#[test]
fn a_level_is_won_by_keyboard() {
    wins_a_level_and_goes_on("--mode classic --seed 6", PlayBy::Keyboard);
}

#[test]
fn a_dragged_piece_goes_back_unless_a_cell_takes_it() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    let player = Player::new(&app, PlayBy::Drag);
    let before = player.queue();
    let source = player.node((4, 2)).centre();
    let empty = player.node((1, 1)).centre();

    for (point, ending) in [
        ((5, 300), "mouseup 1"),
        (source, "mouseup 1"),
        (empty, "key Escape mouseup 1"),
    ] {
        player.pick_up_and_carry(point);
        wait_until("the queue to advance", || {
            player.queue()[..3] == before[1..]
        });
        assert_eq!(player.queue()[3], "bend, left and down");
        desktop.xdo(ending);
        wait_until("the piece to go back", || player.queue() == before);
    }
    player.place((2, 2));
    assert_eq!(player.contents((1, 1)), "empty");
}

#[test]
fn a_refusal_says_why_and_a_replacement_costs() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("Up Return");
    app.see("The source cannot be replaced");
    app.see("Queue: cross;");

    app.keys("Down space space");
    app.see_focus_on("Column 4, row 3, straight, up and down");
    app.see("Score: −100");
}

#[test]
fn timed_water_runs_by_itself() {
    // The piece is laid already, so nothing has to be done before the water comes.
    let game = serde_json::json!({
        "format": 1, "mode": "arcade", "id": 1, "seed": 1, "queue_length": 4, "clock_ms": 0,
        "rounds": [{
            "board": ["..........", "...v......", "..........", "..........", "..........", "..........", ".........."],
            "needs": 10, "delay_ms": 1000, "tile_ms": 1333, "pieces": "┼│└─┐┘┌┼",
            "moves": [{"at": 0, "place": [3, 2]}],
        }],
    });
    let desktop = Desktop::new();
    desktop.write(SAVED_GAME, game.to_string());
    let app = App::start(&desktop, "");
    continue_game(&app);
    app.keys("Return");
    app.see("Column 4, row 3, cross, filled");
    app.see("The water ran into an empty cell, with 9 pieces still to fill");
    assert_eq!(app.figure("Score"), 100);
}

#[test]
fn a_late_space_leaves_the_result() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space Up");

    // Held on the source from before the end until well after it, repeating all the while.
    desktop.xdo("keydown space");
    app.see("The source cannot be replaced");
    // By pointer, since another key would stop the repeats.
    app.click("Fast Flow");
    app.see("The water ran into an empty cell, with 9 pieces still to fill");
    app.see_focus_on("Your Name");
    desktop.xdo("keyup space sleep 0.7 keydown Return sleep 1.5 keyup Return");
    app.see_focus_on("Play Again");
    assert_eq!(app.figure("Score"), 200);

    app.keys("space");
    app.see("Score: 0");
    app.see_no("Game Over");
}

#[test]
fn a_new_game_during_the_tally_starts_clean() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("Left space Left space f");
    app.see("Score: −200");
    app.keys("ctrl+n");
    app.see("Score: 0");
    app.see_focus_on("Column ");
    let empty = app
        .names()
        .iter()
        .filter(|name| name.ends_with(", empty"))
        .count();
    assert_eq!(empty, 69);
}
