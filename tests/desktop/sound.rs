//! Sound, as a PipeWire of the test's own hears it.

use crate::support::app::ID;
use crate::support::sound::{Sink, SoundServer, TO_PULSE, route_to_server, see_game_in_mixer};
use crate::*;

fn desktop_with_sound() -> Desktop {
    let mut desktop = desktop_with(&["untimed=true", "sound=true"]);
    route_to_server(&mut desktop);
    desktop
}

fn start_game(desktop: &Desktop) -> App<'_> {
    let app = App::start(desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app
}

#[track_caller]
fn hear(sink: &Sink, app: &App) {
    sink.hear(|| app.keys("space sleep 0.2"));
}

#[test]
fn sound_comes_back_when_the_server_restarts() {
    let desktop = desktop_with_sound();
    let server = SoundServer::start(&desktop);
    let app = start_game(&desktop);
    hear(&Sink::add(&desktop, "before"), &app);

    drop(server);
    app.keys("space sleep 0.2 key space");
    let _server = SoundServer::start(&desktop);
    hear(&Sink::add(&desktop, "after"), &app);
}

#[test]
fn sound_comes_back_when_the_only_sink_is_swapped() {
    let desktop = desktop_with_sound();
    let _server = SoundServer::start(&desktop);
    let app = start_game(&desktop);
    let sink = Sink::add(&desktop, "before");
    hear(&sink, &app);

    sink.remove(&desktop);
    app.keys("space sleep 0.2 key space");
    hear(&Sink::add(&desktop, "after"), &app);
}

#[test]
fn the_mixer_has_the_games_name_and_icon_until_a_lull() {
    let desktop = desktop_with_sound();
    let _server = SoundServer::start(&desktop);
    let _sink = Sink::add(&desktop, "speakers");
    let app = start_game(&desktop);
    see_game_in_mixer(&desktop, || app.keys("space sleep 0.2"));
    wait_until("the game to disconnect", || {
        !desktop.run("pactl", &["list", "clients"]).contains(ID)
    });
}

/// `App` fails the test if anything is written to standard error.
fn stays_silent_until_mended(malformed: &[u8]) {
    let desktop = desktop_with_sound();
    let _server = SoundServer::start(&desktop);
    let sink = Sink::add(&desktop, "speakers");
    let config = desktop.write(".asoundrc", malformed);
    let app = start_game(&desktop);
    let player = Player::new(&app, PlayBy::Keyboard);
    (1..=3).for_each(|column| player.place((column, 7)));
    assert!(!sink.has_sounded());

    fs::rename(desktop.write("mended", TO_PULSE), config).unwrap();
    hear(&sink, &app);
}

#[test]
fn a_malformed_configuration_means_silence() {
    stays_silent_until_mended(b"pcm.!default { type {{ ");
}

#[test]
fn a_configuration_that_is_not_utf_8_means_silence() {
    stays_silent_until_mended(b"pcm.default \"\xff\xfe\"");
}
