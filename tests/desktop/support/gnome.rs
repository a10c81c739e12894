//! A private desktop whose display is a headless GNOME Shell at 125%, with its portals.

use std::fs;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use gtk::gdk_pixbuf::Pixbuf;
use gtk::gio::prelude::*;
use gtk::gio::{self};
use serde_json::Value;

use super::atspi::connect;
use super::desktop::{Compositor, Desktop};
use super::wait_until;

pub const SCALE: f64 = 1.25;

/// It is worked by JavaScript, which it runs for anyone when started with `--unsafe-mode`.
pub struct Shell(gio::DBusConnection);

impl Desktop {
    /// In a locale that the system has, such as `en_US`. This user's Flatpaks are installed there too.
    pub fn gnome(locale: &str) -> Self {
        let mut desktop = Self::bare();
        let flatpaks = flatpak_folder();
        let runtime = empty_runtime_folder();
        let bus = format!("unix:path={}/bus", runtime.display());
        desktop.set_env("XDG_RUNTIME_DIR", runtime);
        desktop.set_env(
            "XDG_DATA_DIRS",
            format!("{}/exports/share:/usr/share", flatpaks.display()),
        );
        desktop.set_env("FLATPAK_USER_DIR", flatpaks);
        desktop.set_env("LANG", format!("{locale}.UTF-8"));
        desktop.set_env("XDG_CURRENT_DESKTOP", "GNOME");
        desktop.set_env("XDG_SESSION_TYPE", "wayland");
        desktop.set_env("WAYLAND_DISPLAY", "wayland-0");
        // Mesa would warn that there is no GPU.
        desktop.set_env("LIBGL_ALWAYS_SOFTWARE", "1");
        // The Shell needs a system bus, though nothing need be on it.
        desktop.set_env("DBUS_SYSTEM_BUS_ADDRESS", &bus);
        desktop.start_bus(&["--session", "--address", &bus]);

        for setting in [
            "org.gnome.shell welcome-dialog-last-shown-version 999",
            "org.gnome.desktop.interface toolkit-accessibility true",
            "org.gnome.desktop.interface enable-animations false",
            "org.gnome.desktop.peripherals.keyboard repeat false",
        ] {
            let words = Vec::from_iter(["set"].into_iter().chain(setting.split(' ')));
            desktop.run("gsettings", &words);
        }
        desktop.start_shell();
        desktop
    }

    fn start_shell(&mut self) {
        let mut command = self.command("gnome-shell");
        command
            .args(["--headless", "--no-x11", "--unsafe-mode"])
            .args(["--virtual-monitor", "1600x1000"])
            // Its own labels would be taken for the game's.
            .env("NO_AT_BRIDGE", "1")
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        self.keep_running(&mut command);

        let shell = Shell::of(self);
        wait_until("GNOME Shell", || {
            shell.try_eval("Main.layoutManager._startingUp") == Some(false.into())
        });
        let scale = SCALE.to_string();
        self.run(
            "gdctl",
            &[
                "set",
                "--logical-monitor",
                "--primary",
                "--monitor",
                "Meta-0",
                "--scale",
                &scale,
            ],
        );
        shell.eval(
            "globalThis.Clutter = imports.gi.Clutter;
             globalThis.keyboard = global.stage.context.get_backend().get_default_seat()
                 .create_virtual_device(Clutter.InputDeviceType.KEYBOARD_DEVICE);
             Main.overview.hide()",
        );
        wait_until("the overview to close", || {
            shell.eval("Main.overview.visible") == false
        });
        self.compositor = Some(Box::new(shell));
    }

    /// The whole screen, in its own pixels.
    pub fn screenshot(&self) -> Pixbuf {
        let path = self.home().join("screenshot.png");
        Shell::of(self).save_screenshot(&path).unwrap();
        Pixbuf::from_file(path).unwrap()
    }
}

/// Where the user who runs the tests has Flatpaks installed.
pub fn flatpak_folder() -> PathBuf {
    glib::user_data_dir().join("flatpak")
}

/// The portal's paths are right in the sandbox only if this is `/run/user/UID`. So these desktops
/// run one at a time, and never beside a real one.
fn empty_runtime_folder() -> PathBuf {
    let user = rustix::process::getuid().as_raw();
    let is_ours = fs::metadata("/run/user").is_ok_and(|folder| folder.uid() == user);
    assert!(
        is_ours && user != 0,
        "build-aux/check-release runs these tests"
    );
    let folder = PathBuf::from(format!("/run/user/{user}"));
    wait_until("the last desktop to end", || {
        let _ = fs::remove_dir_all(&folder);
        fs::DirBuilder::new().mode(0o700).create(&folder).is_ok()
    });
    folder
}

impl Shell {
    pub fn of(desktop: &Desktop) -> Self {
        Self(connect(&desktop.bus_address))
    }

    #[track_caller]
    pub fn eval(&self, script: &str) -> Value {
        let value = self.try_eval(script);
        value.unwrap_or_else(|| panic!("the Shell refused: {script}"))
    }

    fn try_eval(&self, script: &str) -> Option<Value> {
        let reply = self.call("org.gnome.Shell", "Eval", &(script,).to_variant());
        let (ran, json): (bool, String) = reply.ok()?.get()?;
        ran.then(|| serde_json::from_str(&json).unwrap_or_default())
    }

    /// Each of the Shell's services has one name for its owner, its path and its interface.
    fn call(
        &self,
        name: &str,
        method: &str,
        arguments: &glib::Variant,
    ) -> Result<glib::Variant, glib::Error> {
        let path = format!("/{}", name.replace('.', "/"));
        let flags = gio::DBusCallFlags::NO_AUTO_START;
        let never = gio::Cancellable::NONE;
        self.0.call_sync(
            Some(name),
            &path,
            name,
            method,
            Some(arguments),
            None,
            flags,
            -1,
            never,
        )
    }

    fn save_screenshot(&self, path: &Path) -> Result<glib::Variant, glib::Error> {
        let arguments = (false, false, path.to_str().unwrap()).to_variant();
        self.call("org.gnome.Shell.Screenshot", "Screenshot", &arguments)
    }

    /// Types text, a letter at a time.
    pub fn type_text(&self, text: &str) {
        // Up to U+00FF, a letter's keysym is its own number.
        text.chars()
            .for_each(|letter| self.press(&[u32::from(letter).to_string()]));
    }

    /// Holds down keys, each given as JavaScript for its keysym, and lets go.
    fn press(&self, keysyms: &[String]) {
        self.eval(&format!(
            "{{
                const keys = [{}];
                keys.forEach(key => keyboard.notify_keyval(0, key, Clutter.KeyState.PRESSED));
                keys.reverse().forEach(key => keyboard.notify_keyval(0, key, Clutter.KeyState.RELEASED));
            }}",
            keysyms.join(", ")
        ));
        // The game takes a second press within a few milliseconds for a bounce.
        std::thread::sleep(Duration::from_millis(60));
    }
}

impl Drop for Shell {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let name = format!("{}.png", std::thread::current().name().unwrap_or("failure"));
            let path = std::path::absolute(name).unwrap();
            if self.save_screenshot(&path).is_ok() {
                eprintln!("the screen: {}", path.display());
            }
        }
    }
}

impl Compositor for Shell {
    fn keys(&self, keys: &str) {
        let keysym = |key| match key {
            "ctrl" => "Clutter.KEY_Control_L".to_owned(),
            "super" => "Clutter.KEY_Super_L".to_owned(),
            _ => format!("Clutter.KEY_{key}"),
        };
        for chord in keys.split_whitespace() {
            self.press(&Vec::from_iter(chord.split('+').map(keysym)));
        }
    }

    fn active_window(&self, _: &Desktop) -> Option<(String, u32)> {
        let window = self.eval(
            "{
                const window = Main.overview.visible ? null : global.display.focus_window;
                window && [String(window.get_id()), window.get_pid()]
            }",
        );
        serde_json::from_value(window).ok()
    }
}
