//! A private PipeWire that knows no sound card, and what is played into it.

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use super::app::ID;
use super::desktop::Desktop;
use super::process::Server;
use super::wait_until;

/// The whole of ALSA's configuration. It sends sound the way that it goes in the Flatpak.
pub const TO_PULSE: &str = "pcm.default { type pulse }";

/// That of the recordings.
const RATE: usize = 48_000;

const CONFIGURATION: [(&str, &str); 4] = [
    // As a module, because the `pipewire-pulse` package would take over a PulseAudio desktop.
    (
        "pipewire/pipewire.conf.d/pulse.conf",
        "context.modules = [ { name = libpipewire-module-protocol-pulse } ]
         pulse.properties = { server.address = [ \"unix:native\" ] }",
    ),
    // WirePlumber 0.4 reads the two in Lua, and 0.5 the last.
    (
        "wireplumber/main.lua.d/89-no-devices.lua",
        "for _, monitor in ipairs { alsa_monitor, v4l2_monitor, libcamera_monitor } do
           monitor.enable = function() end
         end",
    ),
    // With Bluetooth on, it quits where logind is not running.
    (
        "wireplumber/bluetooth.lua.d/89-no-devices.lua",
        "bluez_monitor.enable = function() end",
    ),
    (
        "wireplumber/wireplumber.conf.d/no-devices.conf",
        "wireplumber.profiles = { main = {
           hardware.audio = disabled, hardware.bluetooth = disabled, hardware.video-capture = disabled
         } }",
    ),
];

/// Has the desktop's programs play into a [`SoundServer`], whenever there is one.
pub fn route_to_server(desktop: &mut Desktop) {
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
}

pub struct SoundServer {
    _session_manager: Server,
    _pipewire: Server,
}

impl SoundServer {
    pub fn start(desktop: &Desktop) -> Self {
        for (name, text) in CONFIGURATION {
            desktop.write(&format!(".config/{name}"), text);
        }
        let start = |program| {
            let mut command = desktop.command(program);
            // Keeps them away from the machine's own services.
            command.env("DBUS_SYSTEM_BUS_ADDRESS", &desktop.bus_address);
            Server::start(command.stderr(Stdio::null()))
        };
        let clients = || desktop.try_run("pactl", &["list", "clients"]);
        let _pipewire = start("pipewire");
        wait_until("PipeWire", || clients().is_some());
        let _session_manager = start("wireplumber");
        wait_until("WirePlumber", || {
            clients().is_some_and(|clients| clients.contains("WirePlumber"))
        });
        Self {
            _session_manager,
            _pipewire,
        }
    }
}

/// Speakers that play into a file.
pub struct Sink {
    module: String,
    recording: PathBuf,
    _recorder: Server,
}

impl Sink {
    pub fn add(desktop: &Desktop, name: &str) -> Self {
        let module = Self::add_unrecorded(desktop, name);
        let recording = desktop.home().join(name);
        let mut recorder = desktop.command("parec");
        recorder
            .args(["--format=s16le", "--channels=1", "--latency-msec=20"])
            .arg(format!("--rate={RATE}"))
            .arg(format!("--device={name}.monitor"))
            .stdout(fs::File::create(&recording).unwrap())
            .stderr(Stdio::null());
        Self {
            module,
            recording,
            _recorder: Server::start(&mut recorder),
        }
    }

    /// Returns the number of its module.
    pub fn add_unrecorded(desktop: &Desktop, name: &str) -> String {
        let named = format!("sink_name={name}");
        let module = desktop.run("pactl", &["load-module", "module-null-sink", &named]);
        wait_until("the sink to be chosen", || {
            desktop.try_run("pactl", &["get-default-sink"]).as_deref() == Some(name)
        });
        module
    }

    pub fn remove(self, desktop: &Desktop) {
        desktop.run("pactl", &["unload-module", &self.module]);
    }

    pub fn has_sounded(&self) -> bool {
        self.samples()
            .iter()
            .any(|sample| sample.unsigned_abs() > 1000)
    }

    /// The milliseconds that each stretch of sound so far has lasted. A silence of 3 ms ends one.
    pub fn stretches(&self) -> Vec<usize> {
        let (samples, gap) = (self.samples(), 3 * RATE / 1000);
        let heard = Vec::from_iter((0..samples.len()).filter(|index| samples[*index] != 0));
        let stretches = heard.chunk_by(|one, next| next - one < gap);
        stretches
            .map(|it| (it[it.len() - 1] - it[0]) * 1000 / RATE)
            .collect()
    }

    /// Whether the last 3 ms of sound were faint, as those of a sound that is cut off are not.
    pub fn has_faded(&self) -> bool {
        let backwards = self.samples().into_iter().rev();
        let last = backwards.skip_while(|sample| *sample == 0);
        last.take(3 * RATE / 1000)
            .all(|sample| sample.unsigned_abs() < 20)
    }

    fn samples(&self) -> Vec<i16> {
        let bytes = fs::read(&self.recording).unwrap();
        bytes
            .as_chunks()
            .0
            .iter()
            .map(|sample| i16::from_le_bytes(*sample))
            .collect()
    }

    /// Makes sounds until one is heard. A lull would have the game close its device, and so hide a dead one.
    #[track_caller]
    pub fn hear(&self, make_sound: impl Fn()) {
        wait_until("a sound", || {
            make_sound();
            self.has_sounded()
        });
    }
}

/// Makes sounds until the mixer shows them under the game's name and icon.
#[track_caller]
pub fn see_game_in_mixer(desktop: &Desktop, make_sound: impl Fn()) {
    wait_until("the game in the mixer", || {
        make_sound();
        // Some mixers show the stream's name, and others the client's.
        ["sink-inputs", "clients"].into_iter().all(|kind| {
            let listed = desktop.run("pactl", &["list", kind]);
            listed.contains("application.name = \"Spillway\"")
                && listed.contains(&format!("application.icon_name = \"{ID}\""))
        })
    });
}

/// Whether the game has the device open.
pub fn is_game_connected(desktop: &Desktop) -> bool {
    desktop.run("pactl", &["list", "clients"]).contains(ID)
}
