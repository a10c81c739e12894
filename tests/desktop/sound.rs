//! Sound, as a PulseAudio server of the test's own hears it.

use std::env::consts::ARCH;
use std::path::PathBuf;
use std::process::{Child, Stdio};

use crate::*;

const TO_PULSE: &str = "pcm.default { type pulse }";

fn desktop_with_pulse() -> Desktop {
    let mut desktop = desktop_with(&["untimed=true", "sound=true"]);
    // Only this file is read, so no test can reach the machine's own sound card.
    let config = desktop.write(".asoundrc", TO_PULSE);
    desktop.set_env("ALSA_CONFIG_PATH", config);
    // The modern stack's ALSA has no plug-ins of its own.
    let debian = format!("/usr/lib/{ARCH}-linux-gnu");
    let plug_ins = [&debian, "/usr/lib64", "/usr/lib"]
        .map(|folder| Path::new(folder).join("alsa-lib"))
        .into_iter()
        .find(|folder| folder.join("libasound_module_pcm_pulse.so").exists())
        .expect("ALSA's PulseAudio plug-in is needed");
    desktop.set_env("ALSA_PLUGIN_DIR", plug_ins);
    let socket = desktop.home().join("pulse/native");
    desktop.set_env("PULSE_SERVER", format!("unix:{}", socket.display()));
    desktop
}

/// A program that is killed when this is dropped.
struct Running(Child);

impl Running {
    fn start(desktop: &Desktop, line: &str, output: impl Into<Stdio>) -> Self {
        let (program, arguments) = line.split_once(' ').unwrap();
        let mut command = desktop.command(program);
        command.args(arguments.split(' '));
        let child = command.stdout(output).stderr(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|error| panic!("cannot run {program}: {error}")))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn start_server(desktop: &Desktop) -> Running {
    let line = "pulseaudio -n --exit-idle-time=-1 --use-pid-file=no --disable-shm \
                -L module-native-protocol-unix";
    let server = Running::start(desktop, line, Stdio::null());
    wait_until("the sound server", || {
        desktop.try_run("pactl", &["info"]).is_some()
    });
    server
}

/// A sink that plays into a file.
struct Sink {
    module: String,
    recording: PathBuf,
    _recorder: Running,
}

impl Sink {
    fn add(desktop: &Desktop, name: &str) -> Self {
        let named = format!("sink_name={name}");
        // With rewinds, a new sink would be deaf for its first two seconds.
        let module = desktop.run(
            "pactl",
            &["load-module", "module-null-sink", &named, "norewinds=1"],
        );
        let recording = desktop.home().join(name);
        let line = format!("parec --format=s16le --latency-msec=20 --device={name}.monitor");
        let _recorder = Running::start(desktop, &line, fs::File::create(&recording).unwrap());
        Self {
            module,
            recording,
            _recorder,
        }
    }

    fn has_sounded(&self) -> bool {
        let bytes = fs::read(&self.recording).unwrap();
        bytes
            .as_chunks()
            .0
            .iter()
            .any(|sample| i16::from_le_bytes(*sample).unsigned_abs() > 1000)
    }

    /// Plays with no lull, which would have the game close its device and so hide a dead one.
    #[track_caller]
    fn hear(&self, app: &App) {
        wait_until("a sound", || {
            app.keys("space sleep 0.2");
            self.has_sounded()
        });
    }
}

fn start_game(desktop: &Desktop) -> App<'_> {
    let app = App::start(desktop, ARCADE);
    app.see_focus_on(FIRST_CELL);
    app
}

#[test]
fn sound_comes_back_when_the_server_restarts() {
    let desktop = desktop_with_pulse();
    let server = start_server(&desktop);
    let app = start_game(&desktop);
    Sink::add(&desktop, "before").hear(&app);

    drop(server);
    app.keys("space sleep 0.2 key space");
    let _server = start_server(&desktop);
    Sink::add(&desktop, "after").hear(&app);
}

#[test]
fn sound_comes_back_when_the_only_sink_is_swapped() {
    let desktop = desktop_with_pulse();
    let _server = start_server(&desktop);
    let app = start_game(&desktop);
    let sink = Sink::add(&desktop, "before");
    sink.hear(&app);

    desktop.run("pactl", &["unload-module", &sink.module]);
    app.keys("space sleep 0.2 key space");
    Sink::add(&desktop, "after").hear(&app);
}

#[test]
fn a_lull_lets_go_of_the_server() {
    let desktop = desktop_with_pulse();
    let _server = start_server(&desktop);
    let app = start_game(&desktop);
    let sink = Sink::add(&desktop, "speakers");
    sink.hear(&app);

    let game = format!("application.process.id = \"{}\"", app.pid());
    wait_until("the game to disconnect", || {
        !desktop.run("pactl", &["list", "clients"]).contains(&game)
    });
}

/// `App` fails the test if anything is written to standard error.
fn stays_silent_until_mended(malformed: &[u8]) {
    let desktop = desktop_with_pulse();
    let _server = start_server(&desktop);
    let sink = Sink::add(&desktop, "speakers");
    let config = desktop.write(".asoundrc", malformed);
    let app = start_game(&desktop);
    let player = Player::new(&app, PlayBy::Keyboard);
    (1..=3).for_each(|column| player.place((column, 7)));
    assert!(!sink.has_sounded());

    fs::rename(desktop.write("mended", TO_PULSE), config).unwrap();
    sink.hear(&app);
}

#[test]
fn a_malformed_configuration_means_silence() {
    stays_silent_until_mended(b"pcm.!default { type {{ ");
}

#[test]
fn a_configuration_that_is_not_utf_8_means_silence() {
    stays_silent_until_mended(b"pcm.default \"\xff\xfe\"");
}
