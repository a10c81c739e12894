//! Sound, as a PipeWire of the test's own hears it.

use spillway::internals::sound::SAMPLE_RATE;

use crate::support::process::Server;
use crate::support::sound::{
    Sink, SoundServer, TO_PULSE, is_game_connected, route_to_server, see_game_in_mixer,
};
use crate::*;

/// With no music, so that whatever is heard is the answer to a key.
fn desktop_with_sound() -> Desktop {
    desktop_sounding(&["untimed=true", "music-volume=0"])
}

fn desktop_sounding(settings: &[&str]) -> Desktop {
    let mut desktop = desktop_with(&[settings, &["sound=true"]].concat());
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
    wait_until("the game to disconnect", || !is_game_connected(&desktop));
}

#[test]
fn music_plays_by_itself_and_a_pause_the_mute_key_or_leaving_closes_the_device() {
    let desktop = desktop_sounding(&["delay=120"]);
    let _server = SoundServer::start(&desktop);
    let sink = Sink::add(&desktop, "speakers");
    let app = start_game(&desktop);
    wait_until("music", || sink.stretches().iter().any(|ms| *ms > 2000));
    for (key, message) in [("p", "Paused"), ("m", "Sound is off")] {
        app.keys(key);
        app.see(message);
        wait_until("the game to disconnect", || !is_game_connected(&desktop));
        app.keys(key);
        wait_until("the music to go on", || is_game_connected(&desktop));
    }
    let _other = Server::start(desktop.command("xev").stdout(std::process::Stdio::null()));
    wait_until("the game to disconnect", || !is_game_connected(&desktop));
}

#[test]
fn music_goes_on_when_the_server_restarts() {
    let desktop = desktop_sounding(&["delay=120"]);
    let server = SoundServer::start(&desktop);
    let sink = Sink::add(&desktop, "before");
    let _app = start_game(&desktop);
    wait_until("music", || !sink.stretches().is_empty());
    drop(server);
    let _server = SoundServer::start(&desktop);
    let sink = Sink::add(&desktop, "after");
    wait_until("music again", || !sink.stretches().is_empty());
}

#[test]
fn the_start_page_has_a_theme_that_ends() {
    let desktop = desktop_sounding(&[]);
    let _server = SoundServer::start(&desktop);
    let sink = Sink::add(&desktop, "speakers");
    let _app = App::start(&desktop, "");
    wait_until("the theme", || {
        sink.stretches().iter().sum::<usize>() > 10_000
    });
    wait_until("the game to disconnect", || !is_game_connected(&desktop));
}

/// A busy machine can be too late for the fade, so it may take more than one try.
#[test]
fn quitting_fades_the_music_out() {
    let desktop = desktop_sounding(&["music-volume=100"]);
    let _server = SoundServer::start(&desktop);
    let sink = Sink::add(&desktop, "speakers");
    let fades = |_| {
        let heard = || sink.stretches().iter().sum::<usize>();
        let (before, app) = (heard(), App::start(&desktop, ""));
        wait_until("the theme", || heard() > before + 1000);
        app.keys("ctrl+q");
        app.see_exit();
        desktop.xdo("sleep 0.5");
        sink.has_faded()
    };
    assert!((0..3).any(fades));
}

/// A busy machine can split any one sound, so it is enough that one is whole. Too small a buffer splits them all.
#[test]
fn sounds_are_whole_when_the_server_takes_them_in_large_gulps() {
    let desktop = desktop_with_sound();
    let _server = SoundServer::start(&desktop);
    desktop.run(
        "pw-metadata",
        &["-n", "settings", "0", "clock.force-quantum", "4096"],
    );
    let sink = Sink::add(&desktop, "speakers");
    let app = start_game(&desktop);
    // The source refuses a piece with two knocks, which last a quarter of a second.
    app.keys("Up");
    wait_until("a whole sound", || {
        app.keys("space sleep 1");
        sink.stretches().iter().any(|ms| *ms >= 240)
    });
}

#[test]
fn a_device_that_may_have_slept_gets_silence_before_the_sound() {
    let desktop = desktop_with_sound();
    let _server = SoundServer::start(&desktop);
    let _sink = Sink::add(&desktop, "speakers");
    // ALSA copies what it is given to this file, which it empties each time that it is opened.
    let copy = desktop.write("copy", "");
    let tee = format!("pcm.default {{ type file file {copy:?} slave.pcm {{ type pulse }} }}");
    desktop.write(".asoundrc", tee);
    let app = start_game(&desktop);
    see_game_in_mixer(&desktop, || app.keys("Left sleep 0.2 key Right"));
    wait_until("the game to disconnect", || !is_game_connected(&desktop));
    app.keys("sleep 5 key space");
    let first_sound = || fs::read(&copy).unwrap().iter().position(|byte| *byte != 0);
    wait_until("a sound", || first_sound().is_some());
    let silence_ms = first_sound().unwrap() * 1000 / (4 * SAMPLE_RATE as usize);
    assert!(silence_ms >= 200, "{silence_ms}");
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
