//! What the player has won in the campaign and on the daily boards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Folder;
use super::folder::{Document, Unusable, parse_versioned};
use crate::calendar::day_before;
use crate::game::{Day, Game, ResultSlot, Setup, campaign};

const FORMAT: u64 = 1;

/// The best attempt at a board. Any win beats any loss.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub won: bool,
    pub score: i64,
    pub hinted: bool,
}

/// Puts `attempt` in the map, unless the one there is as good.
fn keep_best<K: Ord>(bests: &mut BTreeMap<K, Best>, key: K, attempt: Best) {
    let rank = |best: &Best| (best.won, best.score, !best.hinted);
    let best = bests.entry(key).or_insert(attempt);
    if rank(&attempt) > rank(best) {
        *best = attempt;
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    /// The levels that are won, by number.
    pub levels: BTreeMap<u32, Best>,
    /// By date, as in 20261225.
    pub days: BTreeMap<Day, Best>,
}

impl Results {
    pub fn stars(&self, level: u32) -> u32 {
        let won = self.levels.get(&level).zip(campaign::level(level));
        won.map_or(0, |(best, level)| level.stars(best.score))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    format: u64,
    timed: Results,
    relaxed: Results,
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            format: FORMAT,
            timed: Results::default(),
            relaxed: Results::default(),
        }
    }
}

impl Document for Progress {
    const FILE: &str = "progress.json";

    fn parse(text: &str) -> Result<Self, Unusable> {
        parse_versioned(text, FORMAT)
    }

    fn to_json(&self) -> serde_json::Result<String> {
        serde_json::to_string_pretty(self)
    }
}

impl Progress {
    pub fn results(&self, relaxed: bool) -> &Results {
        if relaxed { &self.relaxed } else { &self.timed }
    }

    /// The best attempt at the board of a campaign or daily game.
    pub fn best(&self, setup: Setup) -> Option<Best> {
        let results = self.results(setup.settings.is_untimed());
        match setup.kind.result_slot() {
            ResultSlot::Level(level) => results.levels.get(&level).copied(),
            ResultSlot::Day(day) => results.days.get(&day).copied(),
            ResultSlot::HighScores => None,
        }
    }

    /// The last level that can be played. A win unlocks the next, relaxed or not.
    pub fn frontier(&self) -> u32 {
        let won = [&self.timed, &self.relaxed].map(|results| results.levels.keys().next_back());
        let furthest = won.into_iter().flatten().max().copied().unwrap_or(0);
        furthest.saturating_add(1).min(campaign::LAST_LEVEL)
    }

    /// How many days in a row have been won. Today does not break it until it is over.
    pub fn streak(&self, today: Day) -> u32 {
        let won = |day: &Day| {
            let mut attempts = [&self.timed, &self.relaxed]
                .into_iter()
                .filter_map(|results| results.days.get(day));
            attempts.any(|best| best.won)
        };
        let days = std::iter::successors(Some(today), |day| day_before(*day));
        days.skip(usize::from(!won(&today))).take_while(won).count() as u32
    }

    pub fn merge(&mut self, other: &Self) {
        for (ours, theirs) in [
            (&mut self.timed, &other.timed),
            (&mut self.relaxed, &other.relaxed),
        ] {
            for (&level, &best) in &theirs.levels {
                keep_best(&mut ours.levels, level, best);
            }
            for (&day, &best) in &theirs.days {
                keep_best(&mut ours.days, day, best);
            }
        }
    }

    /// Keeps a finished game's result if it is the best so far.
    pub fn note(&mut self, game: &Game) {
        let setup = game.setup();
        let attempt = Best {
            won: game.round().is_passed(),
            score: game.score(),
            hinted: game.is_hinted(),
        };
        // A friend’s replay can deal a locked level, or another day’s board.
        let frontier = self.frontier();
        let results = match setup.settings.is_untimed() {
            true => &mut self.relaxed,
            false => &mut self.timed,
        };
        match setup.kind.result_slot() {
            ResultSlot::Level(level) if attempt.won && level <= frontier => {
                keep_best(&mut results.levels, level, attempt)
            }
            ResultSlot::Day(day) if !setup.chosen_seed && !game.is_untouched() => {
                keep_best(&mut results.days, day, attempt)
            }
            ResultSlot::Level(_) | ResultSlot::Day(_) | ResultSlot::HighScores => {}
        }
    }
}

impl Folder {
    pub fn progress(&mut self) -> Progress {
        self.load().unwrap_or_default()
    }

    /// Adds to the file whatever in `progress` is better, and returns the two together.
    pub fn save_progress(&mut self, progress: &Progress) -> Option<Progress> {
        self.update(|stored: &mut Option<Progress>| {
            let stored = stored.get_or_insert_default();
            stored.merge(progress);
            Ok(stored.clone())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{GameKind, Settings, planner};

    const UNTIMED: Settings = Settings {
        delay_ms: None,
        ..Settings::DEFAULT
    };

    fn won(setup: Setup) -> Game {
        let mut game = Game::new(setup, 0);
        planner::play(&mut game, planner::PACE_MS);
        assert!(game.round().is_passed());
        game
    }

    fn level(level: u32, settings: Settings) -> Setup {
        Setup::new(GameKind::Campaign { level, seed: 1 }, settings)
    }

    #[test]
    fn a_win_unlocks_the_next_level_and_a_loss_costs_nothing() {
        let (mut progress, first) = (Progress::default(), level(1, Settings::DEFAULT));
        progress.note(&won(level(2, Settings::DEFAULT)));
        assert_eq!(progress, Progress::default(), "level 2 is locked");

        progress.note(&won(first));
        assert_eq!(progress.frontier(), 2);
        let (before, mut lost) = (progress.clone(), Game::new(first, 0));
        lost.give_up(&mut Vec::new());
        progress.note(&lost);
        assert_eq!(progress, before);
    }

    #[test]
    fn a_write_makes_up_for_earlier_failures_and_keeps_what_another_copy_won() {
        let home = tempfile::TempDir::new().unwrap();
        let mut folder = Folder::new(home.path().to_owned());
        let (mut ours, mut theirs) = (Progress::default(), Progress::default());
        theirs.note(&won(level(1, UNTIMED)));
        folder.save_progress(&theirs);
        ours.note(&won(level(1, Settings::DEFAULT)));
        ours.note(&won(level(2, Settings::DEFAULT)));
        folder.save_progress(&ours);

        let stored = folder.progress();
        assert_eq!(
            (&stored.timed, &stored.relaxed),
            (&ours.timed, &theirs.relaxed)
        );
    }

    #[test]
    fn relaxed_wins_are_recorded_apart() {
        let mut progress = Progress::default();
        progress.note(&won(level(1, UNTIMED)));
        assert_eq!(progress.frontier(), 2);
        assert!(progress.results(true).stars(1) >= 1);
        assert_eq!(progress.results(false).stars(1), 0);
    }

    #[test]
    fn a_streak_runs_over_the_ends_of_months_and_lasts_until_a_day_is_missed() {
        let mut progress = Progress::default();
        for date in [20280226, 20280228, 20280229, 20280301] {
            progress.note(&won(Setup::new(
                GameKind::Daily(Day(date)),
                Settings::DEFAULT,
            )));
        }
        progress.note(&won(Setup::new(
            GameKind::Daily(Day(20280227)),
            Settings::DEFAULT,
        )
        .on_chosen_seed()));
        assert_eq!(
            [20280301, 20280302, 20280303].map(|today| progress.streak(Day(today))),
            [3, 3, 0]
        );
    }
}
