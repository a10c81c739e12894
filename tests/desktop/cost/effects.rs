//! How long the frames of each effect take. A copy of this program runs the application, and times its frame clock.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use gtk::prelude::*;
use spillway::internals::game::{Command, Game, GameSettings, Mode, Pos, Setup, campaign};
use spillway::internals::start_game;

use super::home::DATA;
use super::process::printed_by_copy;
use crate::report;
use crate::support::desktop::Desktop;
use crate::support::inside;

/// Tells a copy to play the effects.
pub const COPY: &str = "SPILLWAY_TIMES_EFFECTS";
/// With fewer, the effect has not played.
const FEWEST_FRAMES: usize = 20;

pub fn measure() {
    for (name, width, height) in [("1920 × 1080", 1920, 1080), ("4K", 3840, 2160)] {
        let desktop = Desktop::with_screen(width, height);
        desktop.prefer(&[
            "has-played=true",
            "has-won=true",
            "sound=false",
            "window-fullscreen=true",
        ]);
        // A level that is locked leads back to the map, and not to the ending.
        let progress = r#"{"timed": {"levels": {"35": {"score": 1}}}}"#;
        desktop.write(&format!("{DATA}/progress.json"), progress);
        for line in printed_by_copy(&desktop, COPY).lines() {
            let (effect, times) = line.split_once(':').unwrap();
            let mut times = Vec::from_iter(
                times
                    .split_whitespace()
                    .map(|ms| ms.parse::<f64>().unwrap()),
            );
            times.sort_by(f64::total_cmp);
            let (count, slowest) = (times.len(), times[times.len() - 1]);
            assert!(count >= FEWEST_FRAMES, "{effect} has only {count} frames");
            let measure = format!(
                "{effect}, {name}: 19 frames in 20, of {count}; the slowest takes {slowest:.0} ms"
            );
            report(
                &measure,
                "ms",
                times[(count * 19).div_ceil(20) - 1],
                "the limit at 1920 × 1080",
                16.0,
            );
        }
    }
}

struct Stopwatch {
    window: gtk::ApplicationWindow,
    frames: Rc<RefCell<Vec<f64>>>,
}

impl Stopwatch {
    fn on(window: gtk::ApplicationWindow) -> Self {
        let (clock, began) = (
            window.frame_clock().unwrap(),
            Rc::new(Cell::new(Instant::now())),
        );
        let (frames, noted) = (Rc::new(RefCell::new(Vec::new())), began.clone());
        clock.connect_before_paint(move |_| noted.set(Instant::now()));
        let all = frames.clone();
        clock.connect_after_paint(move |_| {
            all.borrow_mut()
                .push(began.get().elapsed().as_secs_f64() * 1000.0)
        });
        Self { window, frames }
    }

    async fn start(&self, game: Game) {
        start_game(self.window.upcast_ref(), game);
        self.wait(1200).await;
    }

    fn place(&self, Pos { column, row }: Pos) {
        self.act("place", Some((column as u32, row as u32).to_variant()));
    }

    fn act(&self, action: &str, target: Option<glib::Variant>) {
        ActionGroupExt::activate_action(&self.window, action, target.as_ref());
    }

    /// Gives the times of the frames since it was last called.
    async fn wait(&self, ms: u64) -> Vec<f64> {
        glib::timeout_future(Duration::from_millis(ms)).await;
        self.frames.take()
    }
}

fn print(effect: &str, frames: &[f64]) {
    let times = Vec::from_iter(frames.iter().map(f64::to_string));
    println!("{effect}: {}", times.join(" "));
}

/// Wins the campaign's last level as the built-in player would, and then loses its first.
pub async fn play() {
    let stopwatch = Stopwatch::on(inside::main_window().await);
    stopwatch.wait(500).await;
    print("The start page’s water", &stopwatch.wait(5000).await);

    let settings = GameSettings {
        delay_ms: None,
        ..GameSettings::DEFAULT
    };
    let level = |number| {
        Game::new(
            Setup::new(Mode::Campaign, 1001, settings).at_level(number),
            number.into(),
        )
    };
    let mut game = level(campaign::LAST_LEVEL);
    stopwatch.start(game.clone()).await;
    let [mut drops, mut joins, mut replacements] = [const { Vec::new() }; 3];
    while let Some((_, command @ Command::Place(pos))) = game.hint() {
        let before = game.round().clone();
        game.apply(command, &mut Vec::new());
        game.advance(1000, &mut Vec::new());
        stopwatch.place(pos);
        let frames = stopwatch.wait(1000).await;
        if before
            .board()
            .get(pos)
            .is_some_and(|tile| tile.piece().is_some())
        {
            replacements.extend(frames);
        } else if game.round().joined() > before.joined() {
            joins.extend(frames);
        } else {
            drops.extend(frames);
        }
    }
    print("Laying a piece", &drops);
    print("A join", &joins);
    print("A replacement", &replacements);
    let end = game.round().after_fast_flow();
    assert!(end.is_passed());
    stopwatch.act("fast-flow", None);
    print(
        "Fast flow",
        &stopwatch
            .wait(end.clock() - game.round().clock() - 50)
            .await,
    );
    print("A win", &stopwatch.wait(3500).await);
    stopwatch.act("next-level", None);
    print("The ending", &stopwatch.wait(16_000).await);

    stopwatch.start(level(1)).await;
    stopwatch.act("fast-flow", None);
    print("A spill", &stopwatch.wait(2500).await);
    stopwatch.act("request-quit", None);
}
