//! Watershed by keys and by ear, by pad, and with one switch.

use spillway::internals::game::GameSettings;

use crate::support::listener::Listener;
use crate::support::runs::run_with_tools;
use crate::*;

/// The eighth board of an untimed run, with five upgrades and both tools.
pub fn resume_run(desktop: &Desktop) -> App<'_> {
    let settings = GameSettings {
        delay_ms: None,
        ..GameSettings::DEFAULT
    };
    let record = run_with_tools(8, settings).record();
    desktop.write(
        ".local/share/spillway/saves/watershed.json",
        record.to_json(),
    );
    let app = App::start(desktop, "");
    app.see_focus_on("Continue");
    app.act("continue");
    app.see_focus_on("Resume");
    app.act("pause");
    app.see_focus_on("Column ");
    app
}

#[test]
fn a_first_board_is_played_and_an_upgrade_chosen_by_keys_and_by_ear() {
    let desktop = untimed_desktop();
    let ears = Listener::new(&desktop.bus_address);
    let app = App::start(&desktop, "--mode watershed --seed 1");
    let briefing = ears.hear_only("Watershed. Board 1 of 12");
    assert!(
        briefing.contains("21 pieces left. Target: 200. Open end at"),
        "{briefing}"
    );
    app.keys("w");
    ears.hear_only("Only the pieces of the pipe pay");
    for left in (0..21).rev() {
        app.keys("h sleep 0.15 key space");
        if left > 0 {
            app.see(&format!("{left} piece"));
        }
    }
    app.see_focus_on("Choose an Upgrade");
    assert!(
        app.see("Choose an Upgrade")
            .description()
            .contains("Plain pipe: +")
    );
    app.keys("Return");
    app.see("Choose an Upgrade. Board 2 of 12 · Target: 350 · 2 lives left. Twist on board 3: ");
    app.keys("sleep 0.7 key Right");
    let chosen = app.focus().unwrap();
    app.keys("Return");
    app.see_focus_on("Column ");
    assert_eq!(app.see("Upgrades").description(), chosen);
}

#[test]
fn a_pad_works_a_tool_asks_about_a_cell_and_makes_room_for_a_sixth_upgrade() {
    let mut desktop = Desktop::new();
    desktop.add_gamepad();
    let app = resume_run(&desktop);
    let pad = desktop.pad();
    pad.press("LT");
    app.see("Only the pieces of the pipe pay");
    app.keys("t");
    pad.press("A");
    app.see("Turn: 5");
    pad.press("RB");
    app.see("Swap. ");
    assert!(
        app.names()
            .iter()
            .any(|name| name.contains(&gamepad::legend("RT", "Turn")))
    );

    app.act("fast-flow");
    app.see_focus_on("Choose an Upgrade");
    pad.press("A");
    app.see("Your Upgrades: 5 of 5");
    desktop.xdo("sleep 0.7");
    let taken = app.focus().unwrap();
    pad.press("A");
    app.see(&format!("Drop Which for {taken}?"));
    desktop.xdo("sleep 0.7");
    let dropped = app.focus().unwrap();
    pad.press("A");
    app.see_focus_on("Column ");
    let held = app.see("Upgrades").description();
    assert!(
        held.starts_with(&taken) && !held.contains(&dropped),
        "{held}"
    );
}

#[test]
fn scanning_offers_a_tool_and_the_way_to_ask_about_a_cell() {
    let desktop = desktop_with(&["scanning=true", "scan-interval=1000"]);
    let app = resume_run(&desktop);
    app.see_focus_on("Put Aside");
    app.press_switch();
    app.see("Swap. ");
    app.see_focus_on("Pick a Cell to Explain");
}
