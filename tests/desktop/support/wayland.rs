//! A private desktop whose display is a headless sway.

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;

use serde_json::Value;
use tempfile::TempDir;

use super::desktop::{Compositor, Desktop};
use super::process::Server;
use super::virtual_keyboard::Keyboard;
use super::wait_until;

/// The screen's width and height, in logical pixels at any scale.
pub const SCREEN: (i32, i32) = (900, 700);
const NOBODY: u32 = 65534;

/// Without repeats, a key counts once however late its release comes.
const CONFIG: &str = "\
xwayland disable
swaybg_command -
default_border none
input * repeat_rate 0
";

struct Sway {
    process: Option<Server>,
    keyboard: Option<Keyboard>,
    folder: TempDir,
}

impl Desktop {
    pub fn wayland() -> Self {
        let mut desktop = Self::without_display();
        // Not under TMPDIR, which may be closed to the user that sway runs as.
        let folder = TempDir::new_in("/tmp").unwrap();
        let path = folder.path().to_owned();
        desktop.set_env("GDK_BACKEND", "wayland");
        desktop.set_env("SWAYSOCK", path.join("ipc"));

        fs::write(path.join("config"), CONFIG).unwrap();
        let mut command = desktop.command("sway");
        command
            .args(["--config", "config"])
            .current_dir(&path)
            .env("HOME", &path)
            .env("XDG_RUNTIME_DIR", &path)
            .env("WLR_BACKENDS", "headless")
            .env("WLR_RENDERER", "pixman")
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
            .stderr(File::create(path.join("log")).unwrap());
        // sway does not run as root.
        if fs::metadata(&path).unwrap().uid() == 0 {
            for owned in [&path, &path.join("config")] {
                chown(owned, Some(NOBODY), Some(NOBODY)).unwrap();
            }
            command.uid(NOBODY).gid(NOBODY);
        }
        let process = Some(Server::start(&mut command));
        let mut sway = Sway {
            process,
            keyboard: None,
            folder,
        };
        wait_until("sway", || {
            assert!(!sway.process.as_mut().unwrap().has_ended(), "sway ended");
            let outputs = desktop.try_run("swaymsg", &["--type", "get_outputs"]);
            outputs.is_some_and(|outputs| outputs.contains("HEADLESS-1"))
        });
        desktop.set_env("WAYLAND_DISPLAY", path.join("wayland-1"));
        desktop.set_scale(1);

        sway.keyboard = Some(Keyboard::plug_in(&path.join("wayland-1")));
        desktop.compositor = Some(Box::new(sway));
        desktop
    }

    #[track_caller]
    pub fn tell_sway(&self, command: &str) {
        self.run("swaymsg", &[command]);
    }

    fn ask_sway(&self, question: &str) -> Value {
        serde_json::from_str(&self.run("swaymsg", &["--type", question])).unwrap()
    }

    /// Changes the mode too, so that the layout stays as it is.
    pub fn set_scale(&self, scale: i32) {
        let (width, height) = (SCREEN.0 * scale, SCREEN.1 * scale);
        self.tell_sway(&format!(
            "output HEADLESS-1 mode {width}x{height} scale {scale}"
        ));
    }

    /// What sway knows of the window that has the focus.
    pub fn focused_node(&self) -> Option<Value> {
        let mut waiting = vec![self.ask_sway("get_tree")];
        while let Some(node) = waiting.pop() {
            if node["focused"] == true {
                return Some(node);
            }
            for children in ["nodes", "floating_nodes"] {
                waiting.extend(node[children].as_array().into_iter().flatten().cloned());
            }
        }
        None
    }

    /// The rows of the screen's own pixels in an area given in logical ones, as greys.
    pub fn photograph(&self, (left, top, width, height): (i32, i32, i32, i32)) -> Vec<Vec<u8>> {
        let area = format!("{left},{top} {width}x{height}");
        self.run("grim", &["-t", "ppm", "-g", &area, "screen.ppm"]);
        let file = fs::read(self.home().join("screen.ppm")).unwrap();
        let parts: Vec<_> = file.splitn(5, u8::is_ascii_whitespace).collect();
        let columns: usize = String::from_utf8_lossy(parts[1]).parse().unwrap();
        let grey = |pixel: &[u8]| pixel.iter().map(|channel| channel / 3).sum();
        let row = |row: &[u8]| row.chunks(3).map(grey).collect();
        parts[4].chunks(columns * 3).map(row).collect()
    }
}

impl Compositor for Sway {
    fn keys(&self, keys: &str) {
        self.keyboard.as_ref().unwrap().press(keys);
    }

    fn active_window(&self, desktop: &Desktop) -> Option<(String, u32)> {
        let window = desktop.focused_node()?;
        Some((window["id"].to_string(), window["pid"].as_u64()? as u32))
    }
}

impl Drop for Sway {
    fn drop(&mut self) {
        self.process = None;
        if std::thread::panicking() {
            let log = fs::read_to_string(self.folder.path().join("log"));
            eprintln!("sway: {}", log.unwrap_or_default());
        }
    }
}
