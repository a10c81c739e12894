//! Stars, unlocked levels and the streak.

use super::*;
use crate::game::Day;

const UNTIMED: Settings = Settings {
    delay_ms: None,
    ..Settings::DEFAULT
};

#[test]
fn a_win_unlocks_the_next_level_and_a_loss_costs_nothing() {
    let mut progress = Progress::default();
    progress.note(&won_level(2, 0));
    assert_eq!(progress, Progress::default(), "level 2 is locked");

    let first = won_level(1, 0);
    progress.note(&first);
    assert_eq!(progress.frontier(), 2);
    let before = progress.clone();
    progress.note(&ended(Game::new(first.setup(), 0)));
    assert_eq!(progress, before);
}

#[test]
fn untimed_wins_are_recorded_apart_and_two_copies_keep_both() {
    let home = TempDir::new().unwrap();
    let (mut one, mut other) = (open(home.path()), open(home.path()));
    keep(
        &mut one,
        home.path(),
        &won(GameKind::Campaign { level: 1, seed: 1 }, UNTIMED, 1),
    );
    assert_eq!(
        (
            one.progress().frontier(),
            one.progress().results(false).stars(1)
        ),
        (2, 0)
    );
    keep(&mut other, home.path(), &won_level(1, 2));
    let stored = open(home.path());
    assert!(
        [true, false]
            .iter()
            .all(|untimed| stored.progress().results(*untimed).stars(1) > 0)
    );
}

#[test]
fn a_star_stays_whatever_the_level_asks_for_later() {
    let home = TempDir::new().unwrap();
    let text = r#"{"format": 2, "timed": {"levels": {"1": {"score": 10, "stars": 3}}}}"#;
    fs::write(home.path().join("progress.json"), text).unwrap();
    keep(&mut open(home.path()), home.path(), &won_level(2, 1));
    assert_eq!(open(home.path()).progress().results(false).stars(1), 3);
    let written = fs::read_to_string(home.path().join("progress.json")).unwrap();
    assert!(
        written.contains(r#""format": 2"#),
        "the first release would drop those stars"
    );
}

#[test]
fn a_streak_runs_over_the_ends_of_months_and_lasts_until_a_day_is_missed() {
    let mut progress = Progress::default();
    for date in [20280226, 20280228, 20280229, 20280301] {
        progress.note(&won(GameKind::Daily(Day(date)), Settings::DEFAULT, 0));
    }
    let mut late = Game::new(
        Setup::new(GameKind::Daily(Day(20280227)), Settings::DEFAULT).on_chosen_seed(),
        0,
    );
    planner::play(&mut late, planner::PACE_MS);
    progress.note(&late);
    assert_eq!(
        [20280301, 20280302, 20280303].map(|today| progress.streak(Day(today))),
        [3, 3, 0]
    );
}
