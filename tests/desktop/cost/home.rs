//! The data folder of a made-up player, who plays ten games every day.

use serde_json::{Map, Value, json};
use spillway::internals::game::{Challenge, Record, campaign, planner};

use crate::support::desktop::Desktop;
use crate::support::records::{autoplay, before_the_last_move};

pub const DATA: &str = ".local/share/spillway";
const GAMES_A_DAY: u64 = 10;
const OWN_LEVELS_A_YEAR: u64 = 200;
/// No tuning has used the seeds from here on.
pub const FIRST_SEED: u64 = 70_001;
/// The id of the record of the first day's board.
const FIRST_DAY_ID: u64 = 10_000;

/// Writes what `days` of play leave, with games in progress in five modes and on own levels.
pub fn fill(desktop: &Desktop, days: u64) {
    let home = Home { desktop, days };
    home.write_progress();
    home.write_scores();
    home.write_own_levels();
    home.write_saves();
}

/// The code of a whole run, which is the longest kind of challenge.
pub fn challenge(desktop: &Desktop, seed: u64) -> String {
    let record = autoplay(desktop, &format!("--mode watershed --seed {seed}"));
    let record = Record::from_json(&record.to_string()).unwrap();
    Challenge::of(&record).unwrap().code
}

struct Home<'a> {
    desktop: &'a Desktop,
    days: u64,
}

impl Home<'_> {
    fn write(&self, file: &str, contents: impl ToString) {
        (self.desktop).write(&format!("{DATA}/{file}"), contents.to_string());
    }

    fn played(&self, options: &str) -> Value {
        autoplay(self.desktop, &format!("{options} --seed {FIRST_SEED}"))
    }

    /// Writes `record` as the replay of each of the `ids`.
    fn write_replays(&self, ids: impl Iterator<Item = u64>, mut record: Value) {
        for id in ids {
            record["id"] = id.into();
            self.write(&format!("replays/{id}.json"), &record);
        }
    }

    /// The player's last day was yesterday.
    fn day(&self, index: u64) -> String {
        let today = glib::DateTime::now_local().unwrap();
        let day = today.add_days(index as i32 - self.days as i32).unwrap();
        day.format("%Y%m%d").unwrap().into()
    }

    fn write_progress(&self) {
        let best = |id: u64| json!({"won": true, "score": 4000 + id % 3000, "stars": 3, "pace": "steady", "id": id});
        let days = (0..self.days).map(|index| (self.day(index), best(FIRST_DAY_ID + index)));
        let tries =
            (0..self.days).map(|index| (self.day(index), json!([index, self.days + index])));
        let levels = (1..=campaign::LAST_LEVEL).map(|it| (it.to_string(), best(it.into())));
        let solved = (0..self.days).map(|seed| (format!("medium-{seed}"), json!("without hints")));
        let challenges = (1..=(self.days / 7).min(30)).map(|index| {
            let code = challenge(self.desktop, FIRST_SEED + index);
            json!({"date": "2026-01-01", "ours": code, "theirs": code})
        });
        let progress = json!({
            "timed": {"levels": Map::from_iter(levels), "days": Map::from_iter(days)},
            "tries": Map::from_iter(tries),
            "puzzles": Map::from_iter(solved),
            "challenges": Vec::from_iter(challenges),
        });
        self.write("progress.json", progress);
        let with_records = (0..self.days).rev().take(400);
        let record = autoplay(self.desktop, "--mode daily");
        self.write_replays(with_records.map(|index| FIRST_DAY_ID + index), record);
    }

    fn write_scores(&self) {
        let (games, points) = (self.days * GAMES_A_DAY, self.days.min(64));
        let sample = |index: u64| json!({"day": self.day(index * self.days / points), "games": 96, "sum": 96 * 70 * index});
        let results = planner::yardsticks()
            .map(|(mode, _)| (mode.id().into(), (0..points).map(sample).collect()));
        let career =
            json!({"games": games, "pieces_laid": 60 * games, "results": Map::from_iter(results)});
        let entry = |id: u64| {
            let mode = ["classic", "arcade"][id as usize % 2];
            let speed = ["slow", "normal", "fast", "very-fast"][id as usize / 2 % 4];
            json!({"id": id, "score": 100 * id, "mode": mode, "speed": speed, "date": "2026-01-01"})
        };
        let ids = 100..100 + self.days.min(80);
        let entries = Vec::from_iter(ids.clone().map(entry));
        self.write("scores.json", json!({"entries": entries, "career": career}));
        self.write_replays(ids, self.played("--mode arcade"));
    }

    /// Each has been won, and one in twenty has a game in progress.
    fn write_own_levels(&self) {
        let count = (self.days * OWN_LEVELS_A_YEAR).div_ceil(365);
        for (id, level) in (1..=count).zip(campaign::levels().iter().cycle()) {
            self.write(&format!("levels/{id}.spillway-level"), level);
            let best = json!({"score": 1, "level": level.to_string(), "id": 100_000 + id});
            self.write(&format!("levels/{id}.json"), best);
        }
        let record = self.played("--level 1");
        self.write_replays((1..=count).map(|id| 100_000 + id), record.clone());
        let mut save = before_the_last_move(record);
        save["mode"] = "workshop".into();
        for id in (20..=count).step_by(20) {
            (save["id"], save["own_level"]) = ((200_000 + id).into(), id.to_string().into());
            self.write(&format!("saves/workshop-{id}.json"), &save);
        }
    }

    fn write_saves(&self) {
        let modes = ["classic", "arcade", "marathon", "watershed"];
        let games = modes.map(|mode| (mode, format!("--mode {mode}")));
        let last_level = ("campaign", format!("--level {}", campaign::LAST_LEVEL));
        for (id, (mode, options)) in (300_000..).zip(games.into_iter().chain([last_level])) {
            let mut save = before_the_last_move(self.played(&options));
            save["id"] = id.into();
            self.write(&format!("saves/{mode}.json"), save);
        }
    }
}
