//! What a move costs in the running game, with 2,000 own levels and with none.

use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::path::Path;

use rustix::fs::inotify::{self, CreateFlags, ReadFlags, WatchFlags};
use spillway::internals::game::campaign;

use super::home::DATA;
use super::process::{Bench, sleep};
use crate::{GAME, median, report};

const LEVELS: usize = 2000;
/// Each leads to a cell that takes a piece.
const STEPS: &str =
    "Down Down Right Right Down Left Left Left Up Up Left Down Down Left Up Up Left Down Down";
/// The game writes at most every 3 s, so each move is saved by itself.
const SECONDS_APART: f64 = 3.3;

pub fn measure() {
    let [(cpu, files), (many_cpu, many_files)] = [0, LEVELS].map(cost_of_a_move);
    let measure = "A saved move with 2,000 own levels";
    report(measure, "ms of CPU", many_cpu, "with none", cpu);
    report(measure, "files opened", many_files, "with none", files);
}

/// The median CPU time, and the most files.
fn cost_of_a_move(levels: usize) -> (f64, f64) {
    let bench = Bench::new(&["untimed=true", "sound=false"]);
    for (id, level) in (1..=levels).zip(campaign::levels().iter().cycle()) {
        let file = format!("{DATA}/levels/{id}.spillway-level");
        bench.desktop.write(&file, level.to_string());
    }
    let game = bench.start_with_data("spillway", GAME);
    sleep(2.0);
    // The first move makes the folders.
    bench.desktop.xdo("key space");
    sleep(SECONDS_APART);
    let watch = inotify::init(CreateFlags::NONBLOCK).unwrap();
    watch_folders(&watch, &bench.desktop.home().join(DATA));
    files_opened(&watch);
    let cost = |step: &str| {
        let load = game.load_after(
            || bench.desktop.xdo(&format!("key {step} space")),
            SECONDS_APART,
        );
        (load.cpu_ms, files_opened(&watch))
    };
    let (cpu, files): (Vec<_>, Vec<_>) = STEPS.split(' ').map(cost).unzip();
    assert!(!files.contains(&0), "a move was not saved: {files:?}");
    (median(cpu), files.into_iter().max().unwrap() as f64)
}

fn watch_folders(watch: &OwnedFd, folder: &Path) {
    inotify::add_watch(watch, folder, WatchFlags::OPEN).unwrap();
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|it| it.unwrap().path());
    for path in paths.filter(|path| path.is_dir()) {
        watch_folders(watch, &path);
    }
}

/// Since the last call. A folder counts too, and its own watch tells of it with no name.
fn files_opened(watch: &OwnedFd) -> usize {
    let mut buffer = [MaybeUninit::uninit(); 4096];
    let mut events = inotify::Reader::new(watch, &mut buffer);
    let mut count = 0;
    while let Ok(event) = events.next() {
        let is_told_twice =
            event.events().contains(ReadFlags::ISDIR) && event.file_name().is_some();
        count += usize::from(!is_told_twice);
    }
    count
}
