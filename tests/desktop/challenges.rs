//! Two homes that trade challenges, and a ghost by ear.

use std::process::Stdio;

use spillway::internals::game::{Challenge, Game, GameSettings, Mode, Setup, planner};

use crate::support::listener::Listener;
use crate::*;

fn clipboard(desktop: &Desktop) -> String {
    desktop.run("xclip", &["-out", "-selection", "clipboard"])
}

fn paste(app: &App, desktop: &Desktop, text: &str) {
    let mut xclip = desktop.command("xclip");
    xclip
        .args(["-selection", "clipboard"])
        .arg(desktop.write("message", text));
    support::process::launch(xclip.stderr(Stdio::null()));
    wait_until("the clipboard to be taken", || {
        desktop
            .try_run("xclip", &["-out", "-selection", "clipboard"])
            .as_deref()
            == Some(text)
    });
    app.keys("ctrl+v");
}

/// As a mail program answers it: wrapped and quoted, with talk round it.
fn mailed(message: &str) -> String {
    let letters = Vec::from_iter(message.chars());
    let lines = letters
        .chunks(37)
        .map(|line| format!("> {}", String::from_iter(line)));
    format!(
        "Have a go at this!\n\n{}\nLove, Sam",
        Vec::from_iter(lines).join("\n")
    )
}

#[test]
fn a_challenge_goes_through_a_mail_and_its_reply_comes_back_on_the_command_line() {
    let (ours, theirs) = (untimed_desktop(), Desktop::new());
    let app = App::start(&ours, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space f");
    app.see_focus_on("Your Name");
    app.click("Copy Challenge");
    app.see("Copied. Paste it");
    let message = clipboard(&ours);
    assert!(
        message.starts_with("Paste this into Spillway and beat me! Arcade · Untimed: 200\nSPW1"),
        "{message}"
    );
    app.act("copy-picture");
    app.see("Picture copied");
    let kinds = ours.run(
        "xclip",
        &["-out", "-selection", "clipboard", "-target", "TARGETS"],
    );
    assert!(kinds.contains("image/png"), "{kinds}");

    // The friend is in the middle of a game of the same mode.
    let friend = App::start(&theirs, "--mode arcade --seed 2");
    friend.see_focus_on("Column ");
    friend.keys("space");
    paste(
        &friend,
        &theirs,
        &mailed(&message[..message.len() - 9]).replace("Love,", "…"),
    );
    friend.see_dialog("Pasted text: The code is cut short");
    friend.close_dialog("Escape", "Cannot Open the Challenge");
    paste(&friend, &theirs, &mailed(&message));
    friend.see_dialog("Arcade · Untimed\nTo beat: 200");
    friend.close_dialog("alt+p", "A Friend Challenges You");
    friend.see_focus_on(FIRST_CELL);
    friend.keys("space Down space f");
    friend.see("You beat your friend");
    friend.see_focus_on("Your Name");
    friend.click("Copy Reply");
    friend.see("Copied. Paste it");
    friend.act("compare");
    friend.see("Your friend: Score: 200 · Length: 1");
    friend.see("You: Score: 400 · Length: 2");
    wait_until("their own game", || {
        saved_game(&theirs).is_some_and(|it| it["seed"] == 2)
    });

    let reply = clipboard(&theirs);
    assert!(
        reply.starts_with("I beat you at Spillway! Arcade · Untimed: 400"),
        "{reply}"
    );
    app.launch_again(&reply);
    app.see_dialog("Arcade · Untimed\n\nYou: 200\nYour friend: 400");
    app.close_dialog("alt+s", "See the Result");
    app.see("Your friend wins");
    app.see_focus_on("Try Again");
}

#[test]
fn a_screen_reader_hears_whom_it_races_and_can_ask_how_it_stands() {
    let settings = GameSettings {
        delay_ms: None,
        ..GameSettings::DEFAULT
    };
    let mut game = Game::new(Setup::new(Mode::Campaign, 1, settings), 1);
    planner::play(&mut game, planner::Skill::Best);
    let desktop = Desktop::new();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, &Challenge::of(&game.record()).unwrap().code);
    app.see_dialog("1. Head Start · Untimed");
    app.close_dialog("alt+p", "A Friend Challenges You");
    ears.hear_only(&format!(
        "Head Start. Level 1 · Challenge · Untimed. Your friend: {}. ",
        game.score()
    ));
    app.keys("s");
    ears.hear_only("Neck and neck. You: 200. Ghost: 200. The water waits");
}

#[test]
fn a_name_can_be_pasted_into_a_high_score_and_a_challenge_is_not_taken_for_one() {
    let desktop = untimed_desktop();
    let app = App::start(&desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app.keys("space f");
    app.see_focus_on("Your Name");
    paste(&app, &desktop, "Zoë");
    let scores = desktop.home().join(".local/share/spillway/scores.json");
    let is_named = || read_json(&scores).is_some_and(|it| it["last_name"] == "Zoë");
    wait_until("the name", is_named);
    paste(&app, &desktop, released("5/challenges/daily.txt").trim());
    app.see_dialog("A Friend Challenges You");
    app.close_dialog("alt+p", "A Friend Challenges You");
    app.see_focus_on("Column ");
    assert!(is_named());
}
