//! The real program, running on a private desktop.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Instant;

use gtk::gio::prelude::*;
use gtk::gio::{self};
use tempfile::NamedTempFile;

use super::atspi::{Node, State, connect};
use super::desktop::Desktop;
use super::process::{self, Signal};
use super::{wait_for, wait_until};

pub const ID: &str = "io.github.spillway_game.Spillway";
/// The main window on D-Bus.
pub const WINDOW: &str = "/io/github/spillway_game/Spillway/window/1";

/// The program under test. `SPILLWAY_BINARY` names an installed one instead.
pub fn binary() -> PathBuf {
    let chosen = std::env::var_os("SPILLWAY_BINARY").map(PathBuf::from);
    chosen
        .or(option_env!("CARGO_BIN_EXE_spillway").map(PathBuf::from))
        .expect("SPILLWAY_BINARY must name the program")
}

pub struct App<'a> {
    pub desktop: &'a Desktop,
    pub window: String,
    pub root: Node,
    pid: u32,
    /// Missing if the desktop started the program.
    child: Option<Child>,
    log: NamedTempFile,
}

impl<'a> App<'a> {
    /// Starts the game with the words of `arguments`, and waits for its window.
    pub fn start(desktop: &'a Desktop, arguments: &str) -> Self {
        Self::spawn(desktop, desktop.game().args(arguments.split_whitespace()))
    }

    /// Starts the game at noon on `date`, given as 2027-01-02. Its timers keep real time.
    pub fn start_on(desktop: &'a Desktop, date: &str, arguments: &str) -> Self {
        Self::start_at(desktop, &format!("{date} 12:00:00"), arguments)
    }

    /// The same at any time of day, given as 2027-01-02 23:59:50.
    pub fn start_at(desktop: &'a Desktop, time: &str, arguments: &str) -> Self {
        let mut command = desktop.game();
        process::set_clock(&mut command, time);
        Self::spawn(desktop, command.args(arguments.split_whitespace()))
    }

    pub fn spawn(desktop: &'a Desktop, command: &mut Command) -> Self {
        let mut app = Self::unstarted(desktop);
        let log = app.log.reopen().unwrap();
        let child = app.child.insert(command.stderr(log).spawn().unwrap());
        (app.window, app.pid) = wait_for("the window", || {
            assert!(child.try_wait().unwrap().is_none(), "the program ended");
            main_window(desktop).filter(|(_, pid)| process::descends_from(*pid, child.id()))
        });
        app
    }

    /// Waits for a copy that the desktop has started. Its standard error goes unread.
    pub fn attach(desktop: &'a Desktop) -> Self {
        let (window, pid) = wait_for("the window", || main_window(desktop));
        let mut app = Self::unstarted(desktop);
        app.window = window;
        app.pid = pid;
        app
    }

    fn unstarted(desktop: &'a Desktop) -> Self {
        Self {
            desktop,
            window: String::new(),
            root: Node::desktop(&desktop.bus_address),
            pid: 0,
            child: None,
            log: NamedTempFile::new().unwrap(),
        }
    }

    pub fn pid(&self) -> u32 {
        self.pid
    }

    /// Activates an action of the window over D-Bus, given as `back` or `open-level(uint32 2)`.
    ///
    /// It can overtake keys that were sent before it, so first see what they have done.
    #[track_caller]
    pub fn act(&self, detailed: &str) {
        let (name, parameter) = gio::Action::parse_detailed_name(detailed).unwrap();
        let no_platform_data = HashMap::<String, glib::Variant>::new();
        let arguments = (name.as_str(), Vec::from_iter(parameter), no_platform_data).to_variant();
        let reply = connect(&self.desktop.bus_address).call_sync(
            Some(ID),
            WINDOW,
            "org.gtk.Actions",
            "Activate",
            Some(&arguments),
            None,
            gio::DBusCallFlags::NONE,
            -1,
            gio::Cancellable::NONE,
        );
        reply.unwrap();
    }

    /// Runs the program a second time, which passes its arguments on to this one.
    pub fn launch_again(&self, arguments: &str) {
        process::launch(self.desktop.game().args(arguments.split_whitespace()));
    }

    pub fn is_in_front(&self) -> bool {
        self.desktop
            .active_window()
            .is_some_and(|(window, _)| window == self.window)
    }

    pub fn names(&self) -> Vec<String> {
        let names = self.root.descendants().map(|(name, _)| name);
        names.filter(|name| !name.is_empty()).collect()
    }

    /// The first node whose name begins with `start`.
    pub fn find(&self, start: &str) -> Option<Node> {
        self.root
            .descendants()
            .find_map(|(name, node)| name.starts_with(start).then_some(node))
    }

    #[track_caller]
    pub fn see(&self, start: &str) -> Node {
        wait_for(start, || self.find(start))
    }

    #[track_caller]
    pub fn see_no(&self, start: &str) {
        wait_until(&format!("“{start}” to go"), || {
            self.find(start).is_none()
        });
    }

    /// The name of what has the focus.
    pub fn focus(&self) -> Option<String> {
        self.root.focused().pop().map(|node| node.name())
    }

    /// Tells apart things of the same name that may have the focus.
    pub fn focused_path(&self) -> Option<String> {
        self.root.focused().pop().map(|node| node.path)
    }

    #[track_caller]
    pub fn see_focus_on(&self, start: &str) {
        wait_until(&format!("the focus on “{start}”"), || {
            let focused = self.root.focused();
            focused.iter().any(|node| node.name().starts_with(start))
        });
    }

    /// Presses Tab until the focus is on something whose name begins with `start`.
    #[track_caller]
    pub fn tab_to(&self, start: &str) {
        wait_until(&format!("Tab to reach “{start}”"), || {
            self.move_focus(|| self.keys("Tab"));
            self.focus().is_some_and(|name| name.starts_with(start))
        });
    }

    /// Presses `button` until the focus is on something whose name begins with `start`.
    #[track_caller]
    pub fn go_by_pad(&self, button: &str, start: &str) {
        for _ in 0..40 {
            if self.focus().is_some_and(|name| name.starts_with(start)) {
                return;
            }
            self.move_focus(|| self.desktop.pad().press(button));
        }
        panic!("{button} does not reach “{start}”");
    }

    /// Waits until `press` has moved the focus, as a second press before that would overshoot.
    fn move_focus(&self, press: impl FnOnce()) {
        let before = self.focused_path();
        press();
        // A press is lost while the window manager hands the focus from one window to another.
        let pressed = Instant::now();
        wait_until("the focus to move", || {
            let now = self.focused_path();
            (now.is_some() && now != before) || pressed.elapsed().as_secs() >= 5
        });
    }

    /// Waits until it has been laid out, which is some time after it has a name.
    #[track_caller]
    pub fn centre_of(&self, start: &str) -> (i32, i32) {
        let laid_out = || self.find(start).filter(|node| node.extents().2 > 0);
        wait_for(start, laid_out).centre()
    }

    /// The number in a name such as “Score: 500”.
    #[track_caller]
    pub fn figure(&self, caption: &str) -> i64 {
        let name = self.see(&format!("{caption}: ")).name().replace('−', "-");
        let digits: String = name
            .chars()
            .filter(|c| c.is_ascii_digit() || *c == '-')
            .collect();
        digits.parse().unwrap()
    }

    pub fn keys(&self, keys: &str) {
        self.desktop.keys(keys);
    }

    /// Presses Space on an empty cell, and waits until the piece lies there.
    #[track_caller]
    pub fn lay_piece(&self) {
        self.keys("space");
        let is_laid = |cell: String| cell.starts_with("Column ") && !cell.contains("empty");
        wait_until("the piece", || self.focus().is_some_and(is_laid));
    }

    /// Waits first, as a press that follows another at once is dropped as a bounce.
    pub fn press_switch(&self) {
        self.keys("sleep 0.15 key space");
    }

    /// Presses keys that open a dialog, and waits until it can take more.
    #[track_caller]
    pub fn open_dialog(&self, keys: &str, showing: &str) {
        self.keys(keys);
        self.see_dialog(showing);
    }

    #[track_caller]
    pub fn see_dialog(&self, showing: &str) {
        self.see(showing);
        if cfg!(not(feature = "modern")) {
            let active = || self.desktop.active_window();
            wait_until("the dialog", || {
                active().is_some_and(|(window, _)| window != self.window)
            });
        }
    }

    #[track_caller]
    pub fn close_dialog(&self, keys: &str, showing: &str) {
        self.keys(keys);
        self.see_no(showing);
        wait_until("the window", || self.is_in_front());
    }

    /// Does what leads from one dialog to another, and waits until that can take more.
    #[track_caller]
    pub fn change_dialog(&self, change: impl FnOnce()) {
        let active = || self.desktop.active_window().map(|(window, _)| window);
        let before = active();
        change();
        if cfg!(not(feature = "modern")) {
            wait_until("the other dialog", || {
                active().is_some_and(|now| now != self.window && Some(now) != before)
            });
        }
    }

    /// Presses keys that open GTK's own file chooser, and gives it `path`.
    #[track_caller]
    pub fn choose_file(&self, keys: &str, path: &Path) {
        let active = || self.desktop.active_window().map(|(window, _)| window);
        self.keys(keys);
        wait_until("the file chooser", || {
            active().is_some_and(|window| window != self.window)
        });
        // Pasted, because the chooser completes a name while it is being typed.
        let name = self.desktop.write("chosen", path.to_str().unwrap());
        let mut xclip = self.desktop.command("xclip");
        xclip.args(["-selection", "clipboard"]).arg(name);
        process::launch(xclip.stderr(Stdio::null()));
        self.keys("ctrl+l ctrl+a ctrl+v");
        // Return does nothing until the chooser has looked at the name.
        wait_until("the file chooser to close", || {
            self.desktop.xdo("sleep 0.5");
            let chooser = active();
            if chooser
                .as_ref()
                .is_some_and(|window| *window != self.window)
            {
                self.keys("Return");
            }
            chooser.as_ref() == Some(&self.window)
        });
    }

    /// Moves the pointer to a point in the window, then does what `then` tells xdotool.
    pub fn point(&self, (x, y): (i32, i32), then: &str) {
        self.desktop.xdo(&format!(
            "mousemove --window {} {x} {y} {then}",
            self.window
        ));
    }

    /// Clicks something that has been laid out and can be used.
    #[track_caller]
    pub fn click(&self, start: &str) {
        let usable = |node: &Node| node.is(State::Sensitive) && node.extents().2 > 0;
        let node = wait_for(start, || self.find(start).filter(usable));
        // GTK 4.22 leaves borders and padding out of positions, so the middle could miss.
        let (left, top, width, height) = node.extents();
        self.point((left + width * 7 / 8, top + height * 7 / 8), "click 1");
    }

    /// Works a button through its accessible action, wherever a dialog has put it.
    #[track_caller]
    pub fn click_in_dialog(&self, start: &str) {
        assert!(self.see(start).do_action());
    }

    /// Asks until the size holds: GTK on X11 can undo a resize that crosses its own layout.
    pub fn resize(&self, width: u32, height: u32) {
        let window = &self.window;
        wait_until("the new size to hold", || {
            let line = format!(
                "windowsize {window} {width} {height} sleep 0.5 getwindowgeometry {window}"
            );
            self.desktop
                .xdo(&line)
                .ends_with(&format!(" {width}x{height}"))
        });
    }

    /// Where the window’s top left corner is on the screen.
    pub fn corner(&self) -> (i32, i32) {
        let report = self.desktop.run("xwininfo", &["-id", &self.window]);
        let read = |label| {
            let (_, rest) = report.split_once(label).unwrap();
            rest.split_whitespace().next().unwrap().parse().unwrap()
        };
        (
            read("Absolute upper-left X:"),
            read("Absolute upper-left Y:"),
        )
    }

    pub fn signal(&self, signal: Signal) {
        process::signal(self.pid, signal);
    }

    fn wait_for_exit(&mut self) -> ExitStatus {
        let child = self.child.as_mut().expect("the desktop started it");
        wait_for("the program to end", || child.try_wait().unwrap())
    }

    /// Waits for the program to end well.
    #[track_caller]
    pub fn see_exit(mut self) {
        let status = self.wait_for_exit();
        assert!(status.success(), "{status}");
    }

    /// Waits for the program to end, and returns what it wrote to standard error.
    pub fn see_exit_with_complaint(mut self) -> String {
        self.wait_for_exit();
        let complaint = fs::read_to_string(self.log.path()).unwrap();
        fs::write(self.log.path(), "").unwrap();
        complaint
    }
}

/// The game's window and process, once it has the focus.
fn main_window(desktop: &Desktop) -> Option<(String, u32)> {
    let (active, pid) = desktop.active_window()?;
    if desktop.compositor.is_some() {
        return Some((active, pid));
    }
    // The focus may be on a dialog already.
    let search = ["search", "--onlyvisible", "--name", "^Spillway$"];
    Some((desktop.try_run("xdotool", &search)?, pid))
}

impl Drop for App<'_> {
    /// Every test also checks that the program printed no warning.
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("on screen: {:?}\nfocus: {:?}", self.names(), self.focus());
        }
        match &mut self.child {
            Some(child) => _ = child.kill().and_then(|()| child.wait()),
            None => self.signal(Signal::KILL),
        }
        let log = fs::read_to_string(self.log.path()).unwrap();
        if std::thread::panicking() {
            eprintln!("standard error: {log}");
        } else {
            let log = without_gtk_noise(&log);
            assert_eq!(log, "", "the program wrote to standard error");
        }
    }
}

/// Leaves out the warnings that GTK gives for any program.
pub fn without_gtk_noise(log: &str) -> String {
    const NOISE: [&str; 3] = [
        // For a menu under an older sway.
        ": Compositor doesn't support moving popups, relying on remapping\n",
        // For a popup on X11, in GTK 4.24.
        ": gdk_frame_timings_submitted() called on submitted frame.\n",
        // For a popup under GNOME Shell, in GTK 4.24.
        ": Duplicate call to gdk_frame_timings_presented() with different values",
    ];
    let mut kept = String::new();
    for line in log.split_inclusive('\n') {
        if !NOISE.iter().any(|noise| line.contains(noise)) {
            kept.push_str(line);
        } else if kept == "\n" || kept.ends_with("\n\n") {
            // GLib puts an empty line before a warning.
            kept.pop();
        }
    }
    kept
}
