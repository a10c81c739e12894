//! For a test that runs the application in its own process, and looks at the real widgets.

use std::env;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use gtk::gio;
use gtk::prelude::*;

use super::app::without_gtk_noise;
use super::{PATIENCE, process};

const LONGEST_RUN: Duration = Duration::from_secs(3600);

/// The `names` that have one of the program's arguments in them, or all if it has none.
pub fn chosen(names: impl Iterator<Item = &'static str>) -> Vec<&'static str> {
    let parts = Vec::from_iter(env::args().skip(1).filter(|word| !word.starts_with('-')));
    let is_chosen = |name: &&str| parts.is_empty() || parts.iter().any(|part| name.contains(part));
    names.filter(is_chosen).collect()
}

/// Does the `runs` side by side, and prints the faults that they give. Any at all fail `test`.
pub fn run_all(test: &str, runs: Vec<impl FnOnce() -> String + Send>) -> ExitCode {
    let faults: String = std::thread::scope(|scope| {
        let threads = Vec::from_iter(runs.into_iter().map(|run| scope.spawn(run)));
        threads.into_iter().map(|run| run.join().unwrap()).collect()
    });
    print!("{faults}");
    println!("{test}: {} faults", faults.lines().count());
    ExitCode::from(u8::from(!faults.is_empty()))
}

/// Runs a copy of the test program, and gives all that it printed, with `label` before each line.
pub fn report_of(copy: &mut Command, label: &str) -> String {
    let output = process::output(copy, LONGEST_RUN);
    let mut report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    if !output.status.success() {
        report += &format!("{}\n", output.status);
    }
    let report = without_gtk_noise(&report);
    report
        .lines()
        .map(|line| format!("{label}, {line}\n"))
        .collect()
}

/// Runs the application, with `test` beside it on the main loop.
pub fn run_beside_the_application(test: impl Future<Output = ()> + 'static) -> ExitCode {
    // GLib would catch a panic there, and leave the window open for ever.
    std::panic::set_hook(Box::new(|panic| {
        eprintln!("{panic}");
        std::process::exit(1);
    }));
    glib::spawn_future_local(test);
    spillway::run()
}

/// The main window, once it has the focus.
pub async fn main_window() -> gtk::ApplicationWindow {
    let window = || {
        let app = gio::Application::default().and_downcast::<gtk::Application>()?;
        app.active_window().filter(GtkWindowExt::is_active)
    };
    wait_until("the window", || window().is_some()).await;
    window().and_downcast().unwrap()
}

/// A window of its own, or from libadwaita 1.5 a part of the main one.
pub fn dialog() -> Option<gtk::Widget> {
    let is_dialog = |widget: &gtk::Widget| match widget.downcast_ref::<gtk::Window>() {
        Some(window) => window.is_modal(),
        None => widget.css_name() == "dialog",
    };
    let windows = gtk::Window::list_toplevels();
    windows.iter().flat_map(in_view).find(is_dialog)
}

/// The widget and all that is drawn in it, parents first.
pub fn in_view(widget: &gtk::Widget) -> Vec<gtk::Widget> {
    if !widget.is_mapped() || widget.opacity() == 0.0 {
        return Vec::new();
    }
    let children = std::iter::successors(widget.first_child(), WidgetExt::next_sibling);
    let below = children.flat_map(|child| in_view(&child));
    [widget.clone()].into_iter().chain(below).collect()
}

/// Lets a frame be laid out and drawn, and any breakpoint follow it.
pub async fn settle(widget: &impl IsA<gtk::Widget>) {
    for _ in 0..2 {
        let (sender, ticked) = futures_channel::oneshot::channel();
        let sender = std::cell::Cell::new(Some(sender));
        widget.add_tick_callback(move |_, _| {
            sender.take().map(|sender| sender.send(()));
            glib::ControlFlow::Break
        });
        ticked.await.unwrap();
        glib::timeout_future_with_priority(glib::Priority::LOW, Duration::ZERO).await;
    }
}

pub async fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        glib::timeout_future(Duration::from_millis(20)).await;
    }
}
