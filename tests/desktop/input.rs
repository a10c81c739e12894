//! One press is one move.

use crate::*;

const CLASSIC: &str = "--mode classic --seed 5";

#[test]
fn a_bouncing_click_lays_one_piece_and_two_real_clicks_lay_two() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, CLASSIC);
    let player = Player::new(&app, PlayBy::Click);
    let queue = player.queue();
    app.point(player.node((4, 4)).centre(), "click --repeat 2 --delay 1 1");
    app.point(
        player.node((5, 4)).centre(),
        "click --repeat 2 --delay 150 1",
    );
    wait_until("the third piece", || player.contents((5, 4)) == queue[2]);
    assert_eq!(
        (player.contents((4, 4)), app.figure("Score")),
        (queue[0].clone(), -75)
    );
}

#[test]
fn a_held_key_acts_once_whatever_else_is_released() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, CLASSIC);
    let player = Player::new(&app, PlayBy::Keyboard);
    let queue = player.queue();
    app.see_focus_on("Column ");
    desktop.xdo("keydown Right keydown space keyup Right sleep 1.2 keyup space");
    desktop.xdo("keydown p");
    app.see("Paused");
    for _ in 0..30 {
        desktop.xdo("sleep 0.04");
        assert!(app.find("Paused").is_some());
    }
    desktop.xdo("keyup p key p");
    assert_eq!(
        (
            Player::new(&app, PlayBy::Keyboard).queue().remove(0),
            app.figure("Score")
        ),
        (queue[1].clone(), 0)
    );
}

#[test]
fn the_right_button_warns_before_a_fast_flow_that_would_lose() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, CLASSIC);
    let player = Player::new(&app, PlayBy::Click);
    app.point(player.node((4, 4)).centre(), "click --repeat 2 --delay 1 3");
    app.see("Fast flow would lose this round");
    player.place((4, 4));
    desktop.xdo("click --repeat 2 --delay 300 3");
    app.see("Game Over");
}

#[test]
fn a_file_with_a_colon_in_its_name_opens() {
    let desktop = Desktop::new();
    desktop.write("x:y.json", released("1/replays/41.json"));
    App::start(&desktop, "x:y.json").see("Play These Pieces");
}

#[test]
fn comma_and_full_stop_step_a_replay_on_a_cyrillic_layout() {
    let desktop = Desktop::new();
    desktop.run("setxkbmap", &["ru"]);
    desktop.write("game.json", released("1/replays/41.json"));
    let app = App::start(&desktop, "game.json");
    app.see("Game Over");
    // By key code, since those keys make letters there.
    app.keys("59 59 59 59 59 59");
    app.see("Join 10 pieces: 0 of");
    app.keys("60");
    app.see("Join 10 pieces: 1 of");
}
