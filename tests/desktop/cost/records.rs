//! How soon the Records page is painted, after ten years of play and for a new player.

use std::time::{Duration, Instant};

use gtk::prelude::*;
use serde_json::{Map, Value, json};
use spillway::internals::game::{campaign, planner};

use super::process::printed_by_copy;
use crate::support::desktop::Desktop;
use crate::support::inside;
use crate::{median, report};

/// Tells a copy to open the page.
pub const COPY: &str = "SPILLWAY_TIMES_RECORDS";
const DATA: &str = ".local/share/spillway";
const DAYS: i32 = 3653;
const GAMES_A_DAY: u64 = 10;
const OWN_LEVELS: u64 = 200;
const LAUNCHES: usize = 5;
const PARTS: [&str; 4] = ["Overview", "Levels", "Days", "High Scores"];

pub fn measure() {
    let [new, old] = [false, true].map(|has_played| {
        let desktop = Desktop::new();
        desktop.prefer(&["sound=false"]);
        if has_played {
            write_ten_years(&desktop);
        }
        let runs = [(); LAUNCHES].map(|()| times_in(&desktop));
        [0, 1, 2, 3].map(|part| median(runs.iter().map(|times| times[part]).collect()))
    });
    let opening = "Opening Records after ten years";
    report(opening, "ms", old[0], "the limit", 100.0);
    report(opening, "ms", old[0], "for a new player", new[0]);
    let slowest = old[1..].iter().copied().fold(0.0, f64::max);
    report(
        "The slowest of its lists",
        "ms",
        slowest,
        "the limit",
        100.0,
    );
}

fn times_in(desktop: &Desktop) -> Vec<f64> {
    let lines = printed_by_copy(desktop, COPY);
    lines.lines().map(|ms| ms.parse().unwrap()).collect()
}

/// Every day's board, every level, 200 of the player's own, full lists of high scores, and challenges on whole runs.
fn write_ten_years(desktop: &Desktop) {
    let write =
        |file: &str, json: Value| desktop.write(&format!("{DATA}/{file}"), json.to_string());
    let first = glib::DateTime::from_utc(2017, 1, 1, 12, 0, 0.0).unwrap();
    let day = |index: i32| {
        first
            .add_days(index)
            .unwrap()
            .format("%Y%m%d")
            .unwrap()
            .to_string()
    };
    let best = |id: u64| json!({"won": true, "score": 4000 + id % 3000, "stars": 3, "pace": "steady", "id": id});
    let days = Map::from_iter((0..DAYS).map(|index| (day(index), best(10_000 + index as u64))));
    let tries = Map::from_iter((0..DAYS).map(|index| (day(index), json!([index, DAYS + index]))));
    let levels = (1..=campaign::LAST_LEVEL).map(|it| (it.to_string(), best(it.into())));
    let timed = json!({"levels": Map::from_iter(levels), "days": days});
    let run = include_str!("../../formats/5/challenges/watershed.txt");
    let challenges = vec![json!({"date": "2026-01-01", "ours": run, "theirs": run}); 30];
    write(
        "progress.json",
        json!({"timed": timed, "tries": tries, "challenges": challenges}),
    );

    let games = DAYS as u64 * GAMES_A_DAY;
    let sample =
        |index: i32| json!({"day": day(index * DAYS / 64), "games": 96, "sum": 96 * 70 * index});
    let results =
        planner::yardsticks().map(|(mode, _)| (mode.id().into(), (0..64).map(sample).collect()));
    let career =
        json!({"games": games, "pieces_laid": 60 * games, "results": Map::from_iter(results)});
    let entry = |id: u64| {
        let mode = ["classic", "arcade"][id as usize % 2];
        let speed = ["slow", "normal", "fast", "very-fast"][id as usize / 2 % 4];
        json!({"id": 100 + id, "score": 100 * id + 1, "mode": mode, "speed": speed, "date": "2026-01-01"})
    };
    write(
        "scores.json",
        json!({"entries": Vec::from_iter((0..80).map(entry)), "career": career}),
    );

    for (id, level) in (1..=OWN_LEVELS).zip(campaign::levels().iter().cycle()) {
        desktop.write(
            &format!("{DATA}/levels/{id}.spillway-level"),
            level.to_string(),
        );
        write(
            &format!("levels/{id}.json"),
            json!({"score": 1, "level": level.to_string(), "id": 1000 + id}),
        );
    }
}

/// Prints the time from asking for each part of the page to the end of its first frame.
pub async fn open() {
    let window = inside::main_window().await;
    glib::timeout_future(Duration::from_secs(2)).await;
    for part in PARTS {
        let buttons = inside::in_view(window.upcast_ref()).into_iter();
        let mut buttons = buttons.filter_map(|widget| widget.downcast::<gtk::Button>().ok());
        let tab = buttons.find(|button| button.label().is_some_and(|label| label == part));
        let began = Instant::now();
        match tab {
            Some(tab) => tab.emit_clicked(),
            None => WidgetExt::activate_action(&window, "app.scores", None).unwrap(),
        }
        let (sender, painted) = futures_channel::oneshot::channel();
        let (sender, clock) = (
            std::cell::Cell::new(Some(sender)),
            window.frame_clock().unwrap(),
        );
        let handler = clock
            .connect_after_paint(move |_| _ = sender.take().map(|it| it.send(began.elapsed())));
        println!("{}", painted.await.unwrap().as_secs_f64() * 1000.0);
        clock.disconnect(handler);
        glib::timeout_future(Duration::from_millis(500)).await;
    }
    ActionGroupExt::activate_action(&window, "request-quit", None);
}
