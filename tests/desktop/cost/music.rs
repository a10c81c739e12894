//! What the music adds to the CPU time, and whether it breaks up while a search runs.

use spillway::internals::game::Scenery;

use super::process::{Bench, Process, sleep};
use super::searches::TOO_LARGE;
use crate::report;
use crate::support::app::App;

/// A pipe that is long enough for every voice from the start.
const LONG_PIPE: &str = "needs 30
delay 1 s
tile 4 s
+----------------+
|>══════════════.|
|................|
|................|
+----------------+";

pub fn measure() {
    // A pointer that moves keeps the device open with no music too. For a still player, that is part of the music's cost.
    let pointing = "mousemove 640 200 sleep 0.5 mousemove 641 200 sleep 0.5 ".repeat(20);
    for (player, input) in [
        ("the pointer moves", &*pointing),
        ("the player is still", "sleep 20"),
    ] {
        let without = cpu(Scenery::Plain, "music-volume=0", input);
        let mut added = Scenery::ALL.map(|it| cpu(it, "music-volume=60", input) - without);
        added.sort_by(f64::total_cmp);
        for (which, added) in [
            ("middle", added[added.len() / 2]),
            ("dearest", added[added.len() - 1]),
        ] {
            let measure = format!("CPU that music adds while {player}, in the {which} landscape");
            report(&measure, "% of a core", added, "the limit", 1.0);
        }
    }
    gaps("the solver runs", |bench| {
        let game = play(bench, TOO_LARGE);
        (
            game,
            format!("key --delay 200 {}", "space Delete h ".repeat(8)),
        )
    });
    // The editor has no music of its own, but the start page's theme runs on.
    gaps("the workshop checks a level", |bench| {
        let game = bench.start("spillway", &[]);
        sleep(1.5);
        let app = App::attach(&bench.desktop);
        app.act("copy-campaign-level(uint32 36)");
        // Dropping it would end the game.
        std::mem::forget(app);
        (
            game,
            format!(
                "key Up Up Right key --delay 400 {}",
                "space ctrl+z ".repeat(10)
            ),
        )
    });
}

fn play(bench: &Bench, level: &str) -> Process {
    let file = bench.desktop.write("level.spillway-level", level);
    let game = bench.start("spillway", &[file.to_str().unwrap()]);
    sleep(1.5);
    game
}

fn cpu(scenery: Scenery, volume: &str, input: &str) -> f64 {
    let bench = Bench::new(&[volume]);
    let game = play(&bench, &format!("scenery {}\n{LONG_PIPE}", scenery.id()));
    bench.desktop.xdo("key Down space sleep 5");
    game.load_after(|| bench.desktop.xdo(input), 0.0)
        .cpu_percent
}

/// `start` gives the keys that keep the search going.
fn gaps(search: &str, start: fn(&Bench) -> (Process, String)) {
    let bench = Bench::new(&[]);
    let sink = bench.record();
    let (game, keys) = start(&bench);
    let before = sink.stretches().len();
    let busy = game
        .load_after(|| bench.desktop.xdo(&keys), 0.0)
        .cpu_percent;
    let after = sink.stretches();
    assert!(after.iter().sum::<usize>() > 4000, "there was no music");
    let gaps = after.len() - before;
    println!(
        "| Gaps in the music while {search}, at {busy:.0}% of a core | {gaps} | the limit, 0 | |"
    );
}
