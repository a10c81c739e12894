//! An X display, window manager, session bus and home folder that nothing else uses.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::gamepad::Gamepad;
use super::process::{self, Server};
use super::{PATIENCE, app, wait_until};

const SETTINGS_GROUP: &str = "[io/github/spillway_game/Spillway]";
const LIBRARIES: &str = "LD_LIBRARY_PATH";

/// What stands in for xdotool on a Wayland desktop.
pub trait Compositor {
    /// Presses keys that are written as for xdotool, such as `ctrl+comma Escape`.
    fn keys(&self, keys: &str);

    /// The window that has the focus, and its process.
    fn active_window(&self, desktop: &Desktop) -> Option<(String, u32)>;
}

pub struct Desktop {
    home: TempDir,
    env: Vec<(OsString, OsString)>,
    servers: Vec<Server>,
    pub bus_address: String,
    /// In place of the X display, on a Wayland desktop.
    pub compositor: Option<Box<dyn Compositor>>,
    pub gamepads: Vec<Gamepad>,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with_screen(1280, 900)
    }

    pub fn with_screen(width: u32, height: u32) -> Self {
        let mut desktop = Self::without_display();
        let screen = format!("{width}x{height}x24");
        let display = desktop.serve(
            "Xvfb",
            &[
                "-displayfd",
                "1",
                "-noreset",
                "-fbdir",
                ".",
                "-screen",
                "0",
                &screen,
            ],
        );
        desktop.set_env("DISPLAY", format!(":{display}"));
        desktop.serve("openbox", &["--startup", "echo ready"]);
        desktop
    }

    /// The home folder alone.
    pub fn bare() -> Self {
        let mut desktop = Self {
            home: TempDir::new().unwrap(),
            env: Vec::new(),
            servers: Vec::new(),
            bus_address: String::new(),
            compositor: None,
            gamepads: Vec::new(),
        };
        let home = desktop.home().to_owned();
        desktop.set_env("PATH", std::env::var_os("PATH").unwrap());
        desktop.set_env("HOME", &home);
        desktop.set_env("XDG_RUNTIME_DIR", &home);
        desktop.set_env("LANG", "C.UTF-8");
        desktop
    }

    /// The home folder and the session bus.
    pub fn without_display() -> Self {
        let mut desktop = Self::bare();
        desktop.set_env("GSK_RENDERER", "cairo");
        desktop.set_env("GDK_DISABLE", "gl,vulkan");
        desktop.set_env("GSETTINGS_BACKEND", "keyfile");
        // The modern stack brings its own schemas for GTK's file chooser.
        if let Some(schemas) = std::env::var_os("GSETTINGS_SCHEMA_DIR") {
            desktop.set_env("GSETTINGS_SCHEMA_DIR", schemas);
        }
        // Where gvfs is installed, the file chooser would complain that this bus lacks its services.
        desktop.set_env("GVFS_REMOTE_VOLUME_MONITOR_IGNORE", "1");
        // No audio device, whatever the machine has.
        desktop.set_env("ALSA_CONFIG_PATH", "/dev/null");
        // Makes deprecated properties and signals warn, and so fail the test.
        desktop.set_env("G_ENABLE_DIAGNOSTIC", "1");

        let config = format!("--config-file={}", desktop.write_bus_config().display());
        desktop.start_bus(&[&config]);
        desktop
    }

    pub fn start_bus(&mut self, options: &[&str]) {
        self.bus_address = self.serve("dbus-daemon", &[options, &["--print-address"]].concat());
        self.set_env("DBUS_SESSION_BUS_ADDRESS", self.bus_address.clone());
    }

    /// A bus that can start the accessibility bus, and services put in the home folder.
    fn write_bus_config(&self) -> PathBuf {
        let service = "dbus-1/services/org.a11y.Bus.service";
        let text = fs::read_to_string(Path::new("/usr/share").join(service));
        self.write(
            &format!(".local/share/{service}"),
            text.expect("at-spi2-core is needed"),
        );
        let home = self.home().display();
        self.write(
            "bus.conf",
            format!(
                r#"<busconfig>
                  <type>session</type>
                  <listen>unix:dir={home}</listen>
                  <servicedir>{home}/.local/share/dbus-1/services</servicedir>
                  <policy context="default">
                    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
                  </policy>
                </busconfig>"#
            ),
        )
    }

    /// Starts a server, and returns the line that it prints once it is ready.
    pub fn serve(&mut self, program: &str, arguments: &[&str]) -> String {
        let mut command = self.command(program);
        command
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let line = self.keep_running(&mut command).first_line();
        assert!(!line.is_empty(), "{program} did not start");
        line.trim().to_owned()
    }

    /// Starts a program that ends with the desktop.
    pub fn keep_running(&mut self, command: &mut Command) -> &mut Server {
        self.servers.push(Server::start(command));
        self.servers.last_mut().unwrap()
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn set_env(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.env.push((name.into(), value.as_ref().to_owned()));
    }

    /// Compiles a locale for this desktop alone. glibc ignores `LANGUAGE` under C.UTF-8.
    pub fn use_locale(&mut self, locale: &str, language: &str) {
        let name = format!("{locale}.UTF-8");
        let folder = self.home().to_owned();
        self.run(
            "localedef",
            &["-i", locale, "-f", "UTF-8", &format!("./{name}")],
        );
        self.set_env("LOCPATH", folder);
        self.set_env("LANG", name);
        self.set_env("LANGUAGE", language);
    }

    /// Writes a file in the home folder.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.home().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// A deleted level and a reset of each kind, for which the game shows more controls.
    pub fn add_things_to_bring_back(&self) {
        let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/3/data");
        let level = "levels/2422718786731452.spillway-level";
        let resets = ["progress-2027-01-02.json", "scores-2027-01-02.json"].map(|it| (it, it));
        for (from, to) in resets
            .into_iter()
            .chain([(level, "deleted-levels/99.spillway-level")])
        {
            let contents = fs::read(released.join(from)).unwrap();
            self.write(&format!(".local/share/spillway/{to}"), contents);
        }
    }

    /// Sets the game's GSettings, each given as `key=value`.
    pub fn prefer(&self, settings: &[&str]) {
        let text = format!("{SETTINGS_GROUP}\n{}\n", settings.join("\n"));
        self.write(".config/glib-2.0/settings/keyfile", text);
    }

    #[track_caller]
    pub fn wait_for_setting(&self, setting: &str) {
        let path = self.home().join(".config/glib-2.0/settings/keyfile");
        wait_until(setting, || {
            fs::read_to_string(&path).is_ok_and(|text| text.lines().any(|line| line == setting))
        });
    }

    /// A command that knows this desktop and nothing of the real one.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(self.env.clone())
            .current_dir(self.home())
            .stdin(Stdio::null());
        command
    }

    /// The same for a program that is under test, which gets the libraries that the tests have.
    pub fn command_under_test(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.command(program);
        command.envs(std::env::var_os(LIBRARIES).map(|folders| (LIBRARIES, folders)));
        command
    }

    pub fn game(&self) -> Command {
        self.command_under_test(app::binary())
    }

    /// Runs a tool, and returns what it printed if it succeeded.
    pub fn try_run(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = process::output(self.command(program).args(arguments), PATIENCE);
        output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    #[track_caller]
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let output = self.try_run(program, arguments);
        output.unwrap_or_else(|| panic!("{program} {arguments:?} failed"))
    }

    /// Runs xdotool with the words of `line`.
    #[track_caller]
    pub fn xdo(&self, line: &str) -> String {
        self.run("xdotool", &line.split_whitespace().collect::<Vec<_>>())
    }

    /// Presses keys that are written as for xdotool.
    pub fn keys(&self, keys: &str) {
        match &self.compositor {
            Some(compositor) => compositor.keys(keys),
            None => {
                let keys: Vec<_> = keys.split_whitespace().map(xdotool_key).collect();
                self.xdo(&format!("key --delay 4 {}", keys.join(" ")));
            }
        }
    }

    /// The window that has the focus, and its process.
    pub fn active_window(&self) -> Option<(String, u32)> {
        if let Some(compositor) = &self.compositor {
            return compositor.active_window(self);
        }
        let window = self.try_run("xdotool", &["getactivewindow"])?;
        let pid = self.try_run("xdotool", &["getwindowpid", &window])?;
        Some((window, pid.parse().ok()?))
    }
}

impl Drop for Desktop {
    /// The last to start is the first to go, and the home folder outlasts them all.
    fn drop(&mut self) {
        self.compositor = None;
        self.servers.drain(..).rev().for_each(drop);
    }
}

/// A function key goes by its key code. By name, xdotool adds Alt to it under today's keymaps.
fn xdotool_key(name: &str) -> &str {
    match name {
        "F1" => "67",
        "F10" => "76",
        "F11" => "95",
        _ => name,
    }
}
