//! What the game costs to run, as ratios from one run. `docs/performance.md` has the method.
//!
//! Arguments choose among `launch`, `cpu`, `music`, `effects`, `idle`, `memory`, `pages`, `responses`, `commands`,
//! `input`, `saving`, `paint` and `search`.

mod support;

mod cost {
    pub mod commands;
    pub mod effects;
    pub mod floor;
    pub mod home;
    pub mod music;
    pub mod painting;
    pub mod process;
    pub mod responses;
    pub mod saving;
    pub mod searches;
}

use std::io::Write;
use std::os::unix::fs::FileExt;
use std::process::Stdio;
use std::time::Instant;

use spillway::internals::game::{Game, GameSettings, Mode, Setup};

use self::cost::process::{Bench, sleep};
use self::cost::{commands, effects, floor, music, painting, responses, saving, searches};

/// Lays ┼ │ └ ─ ┐ ┘ from the source of [`GAME`], which keeps the water going for 28 s.
const PIPE: &str = "space Down space Down space Right space Right space Down space";
const GAME: &[&str] = &["--mode", "arcade", "--seed", "1"];
/// From the start page.
const TO_MAP: &str = "Down Return";
const TO_PUZZLES: &str = "Down Right Return";
const TO_DAILY: &str = "Down Right Right Return";
const PUZZLE: &[&str] = &["--size", "large", "--seed", "1"];
const LAUNCHES: usize = 41;

fn main() {
    let arguments: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    if std::env::var_os(effects::COPY).is_some() {
        support::inside::run_beside_the_application(effects::play());
        return;
    }
    if std::env::var_os(responses::COPY).is_some() {
        return responses::take_steps();
    }
    if let [option, frame_ms @ ..] = &arguments[..]
        && option == "--floor"
    {
        return floor::show(frame_ms.first().map(|ms| ms.parse().unwrap()));
    }
    println!("GTK {}.{}\n", gtk::major_version(), gtk::minor_version());
    println!("| Measure | Spillway | Compared with | Ratio |\n|---|---|---|---|");
    let parts: [(_, fn()); 13] = [
        ("launch", launch),
        ("cpu", cpu),
        ("music", music::measure),
        ("effects", effects::measure),
        ("idle", idle),
        ("memory", memory),
        ("pages", memory_over_visits),
        ("responses", responses::measure),
        ("commands", commands::measure),
        ("input", input),
        ("saving", saving::measure),
        ("paint", painting::measure),
        ("search", searches::measure),
    ];
    for (name, measure) in parts {
        if arguments.is_empty() || arguments.iter().any(|wanted| wanted == name) {
            measure();
        }
    }
}

fn report(measure: &str, unit: &str, ours: f64, other: &str, theirs: f64) {
    let ratio = ours / theirs;
    println!("| {measure} | {ours:.2} {unit} | {other}, {theirs:.2} | {ratio:.2} |");
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn launch() {
    let bench = Bench::new(&[]);
    let peers = ["floor", "quadrapassel", "gnome-mines", "pipenightdreams"];
    let programs: Vec<_> = ["spillway"].into_iter().chain(peers).collect();
    let round = || {
        programs
            .iter()
            .map(|name| bench.start(name, &[]).launch_ms)
            .collect()
    };
    // The first round only warms the caches.
    let rounds: Vec<Vec<[f64; 2]>> = (0..=LAUNCHES).map(|_| round()).collect();
    let time = |index: usize, moment: usize| {
        median(
            rounds[1..]
                .iter()
                .map(|round| round[index][moment])
                .collect(),
        )
    };
    report(
        "Launch to the first painted frame",
        "ms",
        time(0, 1),
        "floor",
        time(1, 1),
    );
    for (index, peer) in peers.iter().enumerate() {
        report(
            "Launch to window",
            "ms",
            time(0, 0),
            peer,
            time(index + 1, 0),
        );
    }
}

fn cpu() {
    let peer = || {
        let bench = Bench::new(&[]);
        let game = bench.start("pipenightdreams", &[]);
        sleep(1.0);
        bench.desktop.xdo("key Return sleep 1");
        // Its round lasts no longer than this when nothing is placed.
        game.load(7.0).cpu_percent
    };
    // Every ratio rests on it, and one reading can be a fifth off.
    let peer = median((0..5).map(|_| peer()).collect());
    let floor = {
        let tile_ms = Game::new(Setup::new(Mode::Arcade, 1, GameSettings::DEFAULT), 0)
            .round()
            .terms()
            .tile_ms;
        // The water has a frame for every two and a half pixels.
        let frame_ms = (5 * tile_ms / (2 * floor::CELL as u64)).to_string();
        let bench = Bench::new(&[]);
        let window = bench.start("floor", &[&frame_ms]);
        sleep(2.0);
        window.load(20.0).cpu_percent
    };
    for (measure, sound, saving_power) in [
        ("CPU in flow, sound off", "sound=false", false),
        ("CPU in flow, effects on", "sound=true", false),
        ("CPU in flow, effects on, saving power", "sound=true", true),
    ] {
        let mut bench = Bench::new(&["delay=3", "music-volume=0", sound]);
        if saving_power {
            support::services::save_power(&mut bench.desktop);
        }
        let game = bench.start("spillway", GAME);
        bench.desktop.xdo(&format!("sleep 0.5 key {PIPE} sleep 3"));
        let ours = game.load(20.0).cpu_percent;
        report(measure, "% of a core", ours, "pipenightdreams", peer);
        if sound == "sound=false" {
            report(
                measure,
                "% of a core",
                ours,
                "a window that repaints one cell as often",
                floor,
            );
        }
    }
    // The second pipe is the source and one piece, which the water leaves 11 s after the launch.
    for (measure, delay, wait) in [
        ("CPU in the countdown", "delay=20", 2.0),
        ("CPU in the build-up to a spill", "delay=3", 5.8),
    ] {
        let bench = Bench::new(&[delay, "music-volume=0"]);
        let game = bench.start("spillway", GAME);
        bench.desktop.xdo("key space");
        sleep(wait);
        report(
            measure,
            "% of a core",
            game.load(5.0).cpu_percent,
            "pipenightdreams",
            peer,
        );
    }
    let bench = Bench::new(&["delay=3", "music-volume=0"]);
    let game = bench.start("spillway", GAME);
    sleep(1.0);
    let laying = game.load_after(
        || bench.desktop.xdo(&format!("key --delay 1000 {PIPE}")),
        0.0,
    );
    report(
        "CPU while a piece is laid every two seconds",
        "% of a core",
        laying.cpu_percent,
        "pipenightdreams",
        peer,
    );
}

fn idle() {
    let bench = Bench::new(&[]);
    let peer = bench.start("pipenightdreams", &[]).load(5.0).wake_ups;
    for (measure, arguments, keys) in [
        ("Idle on the start page", &[][..], "Shift_L"),
        ("Idle on the map", &[], TO_MAP),
        ("Idle in a puzzle", PUZZLE, "space"),
        ("Idle in a pause", GAME, "space p"),
        ("Idle at game over", GAME, "space f sleep 5 key Escape"),
    ] {
        let game = bench.start("spillway", arguments);
        // GLib's idle worker threads take 15 s to retire, and a theme about as long to end.
        bench.desktop.xdo(&format!("sleep 0.5 key {keys} sleep 20"));
        report(
            measure,
            "wake-ups/s",
            game.load(10.0).wake_ups,
            "pipenightdreams’ menu",
            peer,
        );
    }
}

fn memory() {
    let bench = Bench::new(&[]);
    let floor = bench.start("floor", &[]);
    sleep(2.0);
    let floor_mib = floor.memory_mib();
    drop(floor);

    for (measure, keys) in [
        ("Memory on the start page", "Shift_L"),
        ("Memory on the map", TO_MAP),
        ("Memory on the page of puzzles", TO_PUZZLES),
        ("Memory on the Records page", "ctrl+h"),
    ] {
        let game = bench.start("spillway", &[]);
        bench.desktop.xdo(&format!("sleep 0.5 key {keys} sleep 7"));
        report(measure, "MiB", game.memory_mib(), "floor", floor_mib);
    }

    let game = bench.start("spillway", GAME);
    bench.desktop.xdo(&format!("sleep 0.5 key {PIPE} sleep 2"));
    report(
        "Memory in play",
        "MiB",
        game.memory_mib(),
        "floor",
        floor_mib,
    );
    bench.desktop.xdo("key f sleep 1");
    let play = |rounds| {
        for _ in 0..rounds {
            bench
                .desktop
                .xdo("key ctrl+n sleep 0.1 key space Down space f sleep 0.6");
        }
        game.memory_mib()
    };
    let early = play(20);
    report(
        "Memory after 200 rounds",
        "MiB",
        play(180),
        "after 20",
        early,
    );
}

/// Each visit builds the map or the daily page, and drops it again.
fn memory_over_visits() {
    let bench = Bench::new(&[]);
    let game = bench.start("spillway", &[]);
    let visit = |visits| {
        for keys in [TO_MAP, TO_DAILY].iter().cycle().take(visits) {
            bench
                .desktop
                .xdo(&format!("sleep 0.2 key {keys} sleep 0.3 key alt+Left"));
        }
        game.memory_mib()
    };
    let early = visit(10);
    report(
        "Memory after 160 visits to the start page",
        "MiB",
        visit(150),
        "after 10",
        early,
    );
}

/// Times from asking for a key press until the cell's pixels change in the X server.
fn input() {
    let bench = Bench::new(&["untimed=true"]);
    let _game = bench.start("spillway", GAME);
    bench
        .desktop
        .xdo("sleep 1 key Left Left Left Down Down sleep 0.5");
    let mut keyboard = bench
        .desktop
        .command("xdotool")
        .arg("-")
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let mut script = keyboard.stdin.take().unwrap();

    let screen = std::fs::File::open(bench.desktop.home().join("Xvfb_screen0")).unwrap();
    // A line through the middle of the cursor's row. The queue is not on it.
    let mut line = vec![0; 4 * 660];
    let offset = screen.metadata().unwrap().len() - 4 * 1280 * (900 - 520) + 4 * 170;
    let mut read = || {
        screen
            .read_exact_at(&mut line, offset)
            .map(|()| line.clone())
            .unwrap()
    };
    let times = (0..9).map(|_| {
        let before = read();
        let began = Instant::now();
        writeln!(script, "key --delay 0 space").unwrap();
        while read() == before {
            assert!(began.elapsed().as_secs() < 5, "nothing was painted");
            sleep(0.0002);
        }
        let took = began.elapsed().as_secs_f64() * 1000.0;
        bench.desktop.xdo("sleep 0.4 key Right sleep 0.4");
        took
    });
    report(
        "Key press to painted piece",
        "ms",
        median(times.collect()),
        "a frame at 60 Hz",
        1000.0 / 60.0,
    );
    drop(script);
    keyboard.wait().unwrap();
}
