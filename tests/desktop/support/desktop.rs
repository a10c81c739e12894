//! An X display, window manager, session bus and home folder that nothing else uses.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::gamepad::Gamepad;
use super::wait_until;
use super::wayland::Sway;

const SETTINGS_GROUP: &str = "[io/github/spillway_game/Spillway]";

pub struct Desktop {
    home: TempDir,
    env: Vec<(OsString, OsString)>,
    servers: Vec<Child>,
    pub bus_address: String,
    /// In place of the X display, on a Wayland desktop.
    pub sway: Option<Sway>,
    pub gamepad: Option<Gamepad>,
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

    /// The home folder and the session bus alone.
    pub fn without_display() -> Self {
        let mut desktop = Self {
            home: TempDir::new().unwrap(),
            env: Vec::new(),
            servers: Vec::new(),
            bus_address: String::new(),
            sway: None,
            gamepad: None,
        };
        let home = desktop.home().to_owned();
        desktop.set_env("PATH", std::env::var_os("PATH").unwrap());
        desktop.set_env("HOME", &home);
        desktop.set_env("XDG_RUNTIME_DIR", &home);
        desktop.set_env("LANG", "C.UTF-8");
        desktop.set_env("GSK_RENDERER", "cairo");
        desktop.set_env("GDK_DISABLE", "gl,vulkan");
        desktop.set_env("GSETTINGS_BACKEND", "keyfile");
        // The modern stack brings its own schemas for GTK's file chooser.
        if let Some(schemas) = std::env::var_os("GSETTINGS_SCHEMA_DIR") {
            desktop.set_env("GSETTINGS_SCHEMA_DIR", schemas);
        }
        // No audio device, whatever the machine has.
        desktop.set_env("ALSA_CONFIG_PATH", "/dev/null");
        // Makes deprecated properties and signals warn, and so fail the test.
        desktop.set_env("G_ENABLE_DIAGNOSTIC", "1");

        let config = format!("--config-file={}", desktop.write_bus_config().display());
        desktop.bus_address = desktop.serve("dbus-daemon", &[&config, "--print-address"]);
        desktop.set_env("DBUS_SESSION_BUS_ADDRESS", desktop.bus_address.clone());
        desktop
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
            .process_group(0)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let server = command
            .spawn()
            .unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
        self.servers.push(server);
        let output = self.servers.last_mut().unwrap().stdout.as_mut().unwrap();
        let mut line = String::new();
        BufReader::new(output).read_line(&mut line).unwrap();
        assert!(!line.is_empty(), "{program} did not start");
        line.trim().to_owned()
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

    /// Runs a tool, and returns what it printed if it succeeded.
    pub fn try_run(&self, program: &str, arguments: &[&str]) -> Option<String> {
        let output = self.command(program).args(arguments).output();
        let output = output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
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

    /// The window that has the focus, and its process.
    pub fn active_window(&self) -> Option<(String, u32)> {
        if self.sway.is_some() {
            return self.focused_toplevel();
        }
        let window = self.try_run("xdotool", &["getactivewindow"])?;
        let pid = self.try_run("xdotool", &["getwindowpid", &window])?;
        Some((window, pid.parse().ok()?))
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for mut server in self.servers.drain(..).rev() {
            // The whole group, to take the services that the bus started too.
            signal("TERM", &format!("-{}", server.id()));
            let _ = server.wait();
        }
    }
}

pub fn signal(name: &str, target: &str) {
    let _ = Command::new("kill")
        .args(["-s", name, "--", target])
        .status();
}
