//! How long each page and action keeps the player waiting, after a week of play and after ten years.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::gio;
use gtk::prelude::*;
use spillway::internals::game::{Level, campaign};

use self::Step::*;
use super::home::{self, DATA, FIRST_SEED};
use super::process::{Bench, printed_by_copy};
use crate::support::inside;
use crate::{median, report};

/// Tells a copy to take the steps.
pub const COPY: &str = "SPILLWAY_TIMES_RESPONSES";
const DAYS: [u64; 2] = [7, 3653];
const LAUNCHES: usize = 3;
const LEVELS_IN_A_SET: usize = 100;
/// Time for the work that an action leaves for later, such as taking in what a sync has found.
const AFTERMATH: Duration = Duration::from_millis(600);

enum Step {
    /// Activates an action, which is written with its parameter.
    Act(&'static str),
    /// Presses the button with this label.
    Press(&'static str),
    /// Pastes a file of the home folder.
    Paste(&'static str),
    /// Lets this many seconds go by.
    Wait(u64),
    CloseDialog,
}

/// They are taken in this order. One with no name is only on the way to the next.
#[rustfmt::skip]
const STEPS: &[(&str, Step)] = &[
    ("The map", Act("win.open-mode::campaign")),
    ("Back to the start page", Act("win.home")),
    ("The page of puzzles", Act("win.open-mode::puzzle")),
    ("The first game: a large puzzle", Act("win.deal-puzzle::large")),
    ("A hint in it", Act("win.hint")),
    ("", Act("win.home")),
    ("The calendar", Act("win.open-mode::daily")),
    ("", Act("win.home")),
    ("Watershed’s page", Act("win.open-mode::watershed")),
    ("Continuing a whole run", Act("win.continue-mode::watershed")),
    ("Resuming", Act("win.pause")),
    ("Its fast flow and result", Act("win.fast-flow")),
    ("Its fast flow and result", Wait(6)),
    ("Copy Challenge", Act("win.copy-challenge")),
    ("Copy Picture", Act("win.copy-picture")),
    ("See the Run", Act("win.review-run")),
    ("", Act("win.home")),
    ("Continuing a long Marathon", Act("win.continue-mode::marathon")),
    ("", Act("win.pause")),
    ("A hint", Act("win.hint")),
    ("Pausing, which saves", Act("win.pause")),
    ("End Game", Act("win.end-game")),
    ("Watch Replay", Act("win.watch-round")),
    ("Seeking in it", Act("win.seek(uint64 600000)")),
    ("", Act("win.home")),
    ("Starting the daily board", Act("win.start('daily')")),
    ("Laying a piece", Act("win.place((uint32 0, uint32 0))")),
    ("Try Again", Act("win.restart")),
    ("Records", Act("app.scores")),
    ("Its levels", Press("Levels")),
    ("Its days", Press("Days")),
    ("Its high scores", Press("High Scores")),
    ("Race on a high score, up to its question", Act("win.race-record(uint64 100)")),
    ("", CloseDialog),
    ("", Act("win.home")),
    ("Pasting a challenge on a whole run", Paste("challenge")),
    ("", CloseDialog),
    ("The workshop", Act("win.my-levels")),
    ("Duplicating a level", Act("win.duplicate-levels(['1'])")),
    ("Moving one", Act("win.move-levels-down(['1'])")),
    ("Deleting one", Act("win.delete-levels(['2'])")),
    ("Undoing that", Act("win.bring-back")),
    ("The editor", Act("win.edit-level('3')")),
    ("", Act("win.back")),
    ("Pasting 100 levels", Paste("levels")),
    ("", Act("win.home")),
    ("Preferences", Act("app.preferences")),
    ("", CloseDialog),
    ("How to Play", Act("app.help")),
    ("", CloseDialog),
    ("Keyboard Shortcuts", Act("app.shortcuts")),
    ("", CloseDialog),
    ("The page for two to join", Act("win.open-mode::versus")),
    ("", Act("win.continue-mode::campaign")),
    ("", Act("win.pause")),
    ("", Act("win.fast-flow")),
];

pub fn measure() {
    let [new, old] = DAYS.map(times_after);
    for ((name, old), (_, new)) in old.into_iter().zip(new) {
        report(
            &format!("{name}, after ten years"),
            "ms",
            old,
            "a week",
            new,
        );
    }
}

/// The median for each name, and before and after those the launch and the quitting.
fn times_after(days: u64) -> Vec<(&'static str, f64)> {
    let bench = Bench::new(&["sound=false"]);
    let desktop = &bench.desktop;
    home::fill(desktop, days);
    desktop.write("challenge", home::challenge(desktop, FIRST_SEED));
    desktop.write("levels", set_of_levels());
    // A launch leaves the files as the game writes them, with their last good copies.
    let first = bench.start_with_data("spillway", &[]);
    desktop.xdo("sleep 3");
    first.quit();
    desktop.run("mv", &[DATA, "kept"]);
    let run = || {
        desktop.run("cp", &["--archive", "kept", DATA]);
        let launch = [(); 3].map(|()| bench.start_with_data("spillway", &[]).launch_ms[1]);
        let lines = printed_by_copy(desktop, COPY);
        desktop.run("rm", &["-r", DATA]);
        let times = lines.lines().map(|ms| ms.parse().unwrap());
        Vec::from_iter([median(launch.into())].into_iter().chain(times))
    };
    let runs = [(); LAUNCHES].map(|()| run());

    let names = STEPS.iter().map(|(name, _)| *name);
    let names = ["Launch"].into_iter().chain(names);
    let mut times = Vec::<(&str, f64)>::new();
    for (index, name) in names.chain(["Quitting with a result to save"]).enumerate() {
        let time = median(runs.iter().map(|times| times[index]).collect());
        match times.last_mut() {
            Some((last, longest)) if *last == name => *longest = longest.max(time),
            _ if name.is_empty() => {}
            _ => times.push((name, time)),
        }
    }
    times
}

pub fn set_of_levels() -> String {
    let levels = campaign::levels().iter().cycle().take(LEVELS_IN_A_SET);
    let renamed = levels.enumerate().map(|(index, level)| Level {
        name: format!("Sent {index}"),
        ..level.clone()
    });
    Vec::from_iter(renamed.map(|level| level.to_string())).join("\n")
}

/// Runs the application, and prints the wait at each step, and then how long quitting takes.
pub fn take_steps() {
    let asked_to_quit = Rc::new(Cell::new(Instant::now()));
    let asked = asked_to_quit.clone();
    inside::run_beside_the_application(async move {
        let window = inside::main_window().await;
        glib::timeout_future(Duration::from_secs(2)).await;
        for (_, step) in STEPS {
            println!("{}", wait_for(step, &window).await.as_secs_f64() * 1000.0);
        }
        asked.set(Instant::now());
        ActionGroupExt::activate_action(&window, "request-quit", None);
    });
    println!("{}", asked_to_quit.get().elapsed().as_secs_f64() * 1000.0);
}

/// The time to the end of the next frame, or the longest that the window is deaf afterwards if that is more.
async fn wait_for(step: &Step, window: &gtk::ApplicationWindow) -> Duration {
    let began = Instant::now();
    take(step, window);
    next_frame(window).await;
    let mut longest = began.elapsed();
    let watched = match step {
        Wait(seconds) => Duration::from_secs(*seconds),
        _ => longest + AFTERMATH,
    };
    while began.elapsed() < watched {
        let asked = Instant::now();
        glib::timeout_future(Duration::from_millis(1)).await;
        longest = longest.max(asked.elapsed());
    }
    longest
}

fn take(step: &Step, window: &gtk::ApplicationWindow) {
    match step {
        Act(detailed) => act(detailed, window),
        Press(label) => {
            let widgets = inside::in_view(window.upcast_ref()).into_iter();
            let mut buttons = widgets.filter_map(|widget| widget.downcast::<gtk::Button>().ok());
            let button = buttons.find(|button| button.label().is_some_and(|it| it == *label));
            button.expect(label).emit_clicked();
        }
        Paste(file) => {
            let text = std::fs::read_to_string(file).unwrap();
            window.clipboard().set_text(&text);
            act("win.paste-level", window);
        }
        Wait(_) => {}
        CloseDialog => {
            assert!(inside::dialog().is_some(), "no dialog has opened");
            spillway::internals::close_dialogs(window.upcast_ref());
        }
    }
}

fn act(detailed: &str, window: &gtk::ApplicationWindow) {
    let (name, parameter) = gio::Action::parse_detailed_name(detailed).unwrap();
    // One that is disabled would pass for a quick one.
    let own = name.strip_prefix("win.");
    assert!(own.is_none_or(|it| window.is_action_enabled(it)), "{name}");
    WidgetExt::activate_action(window, &name, parameter.as_ref()).unwrap();
}

async fn next_frame(window: &gtk::ApplicationWindow) {
    let (sender, painted) = futures_channel::oneshot::channel();
    let (sender, clock) = (Cell::new(Some(sender)), window.frame_clock().unwrap());
    let handler = clock.connect_after_paint(move |_| _ = sender.take().map(|it| it.send(())));
    clock.request_phase(gtk::gdk::FrameClockPhase::AFTER_PAINT);
    painted.await.unwrap();
    clock.disconnect(handler);
}
