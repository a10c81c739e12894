//! Starting programs on a private desktop, and reading their cost from `/proc`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use crate::support::desktop::Desktop;
use crate::support::process::{self, Signal};
use crate::support::sound::{Sink, SoundServer, route_to_server};
use crate::support::{app, wait_until};

pub fn sleep(seconds: f64) {
    std::thread::sleep(Duration::from_secs_f64(seconds));
}

/// A desktop with a sound server that plays into nothing.
pub struct Bench {
    _sound: SoundServer,
    pub desktop: Desktop,
    /// The number of their module.
    speakers: String,
}

impl Bench {
    pub fn new(settings: &[&str]) -> Self {
        let mut desktop = Desktop::new();
        desktop.prefer(&[settings, &["has-played=true"]].concat());
        desktop.set_env("G_ENABLE_DIAGNOSTIC", "0");
        desktop.set_env("SDL_AUDIODRIVER", "dummy");
        route_to_server(&mut desktop);
        let _sound = SoundServer::start(&desktop);
        let speakers = Sink::add_unrecorded(&desktop, "speakers");
        Self {
            _sound,
            desktop,
            speakers,
        }
    }

    /// Puts speakers that play into a file in place of the others.
    pub fn record(&self) -> Sink {
        self.desktop
            .run("pactl", &["unload-module", &self.speakers]);
        Sink::add(&self.desktop, "recorded")
    }

    /// Starts a program, with no game to resume, and waits until its window has the focus.
    pub fn start(&self, name: &str, arguments: &[&str]) -> Process {
        let _ = fs::remove_dir_all(self.desktop.home().join(".local/share/spillway"));
        self.start_with_data(name, arguments)
    }

    /// The same with whatever is in the data folder.
    pub fn start_with_data(&self, name: &str, arguments: &[&str]) -> Process {
        let with_floor = [&["--floor"], arguments].concat();
        let (program, arguments) = match name {
            "spillway" => (app::binary(), arguments),
            "floor" => (std::env::current_exe().unwrap(), &with_floor[..]),
            peer => (PathBuf::from("/usr/games").join(peer), arguments),
        };
        wait_until("the last window to go", || {
            self.desktop.active_window().is_none()
        });
        let mut spy = self.desktop.command("xprop");
        spy.args(["-root", "-spy", "_NET_ACTIVE_WINDOW"])
            .stdout(Stdio::piped());
        let mut spy = spy.spawn().unwrap();
        let mut changes = BufReader::new(spy.stdout.take().unwrap()).lines();
        changes.next();

        let mut command = self.desktop.command(program);
        command
            .args(arguments)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let is_timed_to_paint = matches!(name, "spillway" | "floor");
        let screen = fs::File::open(self.desktop.home().join("Xvfb_screen0")).unwrap();
        wait_until("the screen to clear", || !is_painted(&screen));
        let began = Instant::now();
        let child = command.spawn().unwrap();
        let elapsed = || began.elapsed().as_secs_f64() * 1000.0;
        let launch_ms = std::thread::scope(|scope| {
            let painted = scope.spawn(|| {
                while is_timed_to_paint && !is_painted(&screen) {
                    assert!(elapsed() < 20_000.0, "nothing was painted");
                    sleep(0.0005);
                }
                elapsed()
            });
            changes.find(|line| !line.as_ref().unwrap().ends_with(" 0x0"));
            [elapsed(), painted.join().unwrap()]
        });
        spy.kill().unwrap();
        spy.wait().unwrap();
        Process { child, launch_ms }
    }
}

/// Whether a point near the middle of the screen, which is black with no window, has been painted.
fn is_painted(screen: &fs::File) -> bool {
    let mut pixel = [0; 3];
    let offset = screen.metadata().unwrap().len() - 4 * (1280 * 500 + 800);
    screen.read_exact_at(&mut pixel, offset).unwrap();
    pixel != [0; 3]
}

pub struct Process {
    child: Child,
    /// Until its window has the focus, and until it is painted.
    pub launch_ms: [f64; 2],
}

pub struct Load {
    pub cpu_percent: f64,
    pub cpu_ms: f64,
    pub wake_ups: f64,
}

impl Process {
    pub fn load(&self, seconds: f64) -> Load {
        self.load_after(|| {}, seconds)
    }

    /// It counts what `act` sets off.
    pub fn load_after<T>(&self, act: impl FnOnce() -> T, seconds: f64) -> Load {
        let (before, began) = (self.threads(), Instant::now());
        act();
        sleep(seconds);
        let seconds = began.elapsed().as_secs_f64();
        let mut nanoseconds = 0.0;
        let mut wake_ups = 0.0;
        for (thread, ran, woke) in self.threads() {
            let earlier = before.iter().find(|(known, ..)| *known == thread);
            nanoseconds += ran - earlier.map_or(0.0, |earlier| earlier.1);
            wake_ups += woke - earlier.map_or(0.0, |earlier| earlier.2);
        }
        Load {
            cpu_percent: nanoseconds / 1e7 / seconds,
            cpu_ms: nanoseconds / 1e6,
            wake_ups: wake_ups / seconds,
        }
    }

    /// Ends it as logging out would, so that it saves.
    pub fn quit(mut self) {
        process::signal(self.child.id(), Signal::TERM);
        self.child.wait().unwrap();
    }

    pub fn memory_mib(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()));
        number_after(&status.unwrap(), "VmRSS:") / 1024.0
    }

    /// Each thread's time on a CPU in nanoseconds, and how often it has gone to sleep.
    fn threads(&self) -> Vec<(PathBuf, f64, f64)> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        let read = |thread: PathBuf| {
            let ran = number_after(&fs::read_to_string(thread.join("schedstat")).ok()?, "");
            let status = fs::read_to_string(thread.join("status")).ok()?;
            Some((
                thread,
                ran,
                number_after(&status, "\nvoluntary_ctxt_switches:"),
            ))
        };
        threads
            .filter_map(|thread| read(thread.ok()?.path()))
            .collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn number_after(text: &str, label: &str) -> f64 {
    let (_, rest) = text.split_once(label).unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

/// Runs this program again on `desktop`, with the variable `task` set, and gives what it prints.
pub fn printed_by_copy(desktop: &Desktop, task: &str) -> String {
    let mut copy = desktop.command(std::env::current_exe().unwrap());
    let output = copy
        .env(task, "1")
        .env("GTK_A11Y", "none")
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}
