//! Other programs, none of which is waited for without an end.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

pub use rustix::process::Signal;
use rustix::process::{Pid, kill_process, kill_process_group};

use super::PATIENCE;

/// How long a server has to clean up after itself.
const GRACE: Duration = Duration::from_secs(5);

/// A program that is ended, with all that it started, when this is dropped.
pub struct Server {
    process: Child,
    /// Ends it when the test is killed, and so drops nothing.
    watchdog: Child,
}

impl Server {
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        let process = spawn(command.process_group(0));
        // The pipe closes however the test ends. In a group of its own, the watchdog outlives Ctrl+C.
        let mut watchdog = Command::new("sh");
        watchdog
            .args([
                "-c",
                "read -r _; kill -s TERM -- -$0",
                &process.id().to_string(),
            ])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Self {
            process,
            watchdog: spawn(watchdog.process_group(0)),
        }
    }

    pub fn has_ended(&mut self) -> bool {
        self.process.try_wait().unwrap().is_some()
    }

    /// The first line that it prints. It is empty if the program ends first, or takes too long.
    pub fn first_line(&mut self) -> String {
        let pid = Pid::from_child(&self.process);
        let mut output = BufReader::new(self.process.stdout.as_mut().unwrap());
        let mut line = String::new();
        let give_up = || _ = kill_process_group(pid, Signal::KILL);
        with_deadline(PATIENCE, give_up, || output.read_line(&mut line)).unwrap();
        line
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let pid = Pid::from_child(&self.process);
        let _ = self.watchdog.kill().and_then(|()| self.watchdog.wait());
        let _ = kill_process_group(pid, Signal::TERM);
        let give_up = || _ = kill_process_group(pid, Signal::KILL);
        let _ = with_deadline(GRACE, give_up, || self.process.wait());
    }
}

#[track_caller]
fn spawn(command: &mut Command) -> Child {
    let child = command.spawn();
    child.unwrap_or_else(|error| {
        let program = command.get_program().display();
        panic!("cannot run {program}: {error}. build-aux/test installs what the tests need.")
    })
}

/// Runs a program to its end, or kills it after `limit`.
#[track_caller]
pub fn output(command: &mut Command, limit: Duration) -> Output {
    finish(command.stdout(Stdio::piped()).stderr(Stdio::piped()), limit)
}

/// Runs a program that leaves another behind, which would hold a pipe open.
#[track_caller]
pub fn launch(command: &mut Command) {
    let status = finish(command.stdout(Stdio::null()), PATIENCE).status;
    assert!(status.success(), "{:?}: {status}", command.get_program());
}

#[track_caller]
fn finish(command: &mut Command, limit: Duration) -> Output {
    let child = spawn(command);
    let pid = child.id();
    let give_up = || signal(pid, Signal::KILL);
    with_deadline(limit, give_up, || child.wait_with_output()).unwrap()
}

pub fn signal(pid: u32, signal: Signal) {
    if let Some(pid) = Pid::from_raw(pid as i32) {
        let _ = kill_process(pid, signal);
    }
}

/// Whether a process is `ancestor`, or was started by it at any remove.
pub fn descends_from(pid: u32, ancestor: u32) -> bool {
    let parent = |pid: &u32| {
        let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
        let parent = status.lines().find_map(|line| line.strip_prefix("PPid:"))?;
        parent.trim().parse().ok()
    };
    std::iter::successors(Some(pid), parent).any(|pid| pid == ancestor)
}

/// Calls `give_up` from another thread if `wait` takes longer than `limit`.
fn with_deadline<T>(limit: Duration, give_up: impl FnOnce() + Send, wait: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_waiting, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            if ended.recv_timeout(limit) == Err(RecvTimeoutError::Timeout) {
                give_up();
            }
        });
        wait()
    })
}

/// Has the program start at `time`, given as 2027-01-02 23:59:50. Its timers keep real time.
pub fn set_clock(command: &mut Command, time: &str) {
    command
        // The loader puts the system's library folder for `$LIB`.
        .env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1")
        .env("FAKETIME", format!("@{time}"))
        .env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
}
