//! Stars, unlocked levels and the streak.

use super::*;
use crate::game::puzzles::Size;
use crate::game::{Day, Pace, PuzzleId, daily};

const UNTIMED: GameSettings = GameSettings {
    delay_ms: None,
    ..GameSettings::DEFAULT
};

#[test]
fn a_win_unlocks_the_next_level_and_a_loss_costs_nothing() {
    let mut progress = Progress::default();
    progress.note(&won_level(2, 0), Day(20280303));
    assert_eq!(progress, Progress::default(), "level 2 is locked");

    let first = won_level(1, 0);
    progress.note(&first, Day(20280303));
    assert_eq!(progress.frontier(), 2);
    let before = progress.clone();
    progress.note(&ended(Game::new(first.setup(), 0)), Day(20280303));
    assert_eq!(progress, before);
}

#[test]
fn untimed_wins_are_recorded_apart_and_two_copies_keep_both() {
    let home = TempDir::new().unwrap();
    let mut one = open(home.path());
    let mut other = open(home.path());
    save(
        &mut one,
        home.path(),
        &won(Setup::new(Mode::Campaign, 1, UNTIMED), 1),
    );
    assert_eq!(
        (
            one.progress().frontier(),
            one.progress().bests(false).stars(1)
        ),
        (2, 0)
    );
    save(&mut other, home.path(), &won_level(1, 2));
    let stored = open(home.path());
    assert!(
        [true, false]
            .iter()
            .all(|untimed| stored.progress().bests(*untimed).stars(1) > 0)
    );
}

#[test]
fn a_star_stays_whatever_the_level_asks_for_later() {
    let home = TempDir::new().unwrap();
    let text = r#"{"format": 2, "timed": {"levels": {"1": {"score": 10, "stars": 3}}}}"#;
    fs::write(home.path().join("progress.json"), text).unwrap();
    save(&mut open(home.path()), home.path(), &won_level(2, 1));
    assert_eq!(open(home.path()).progress().bests(false).stars(1), 3);
}

#[test]
fn a_streak_runs_over_the_ends_of_months_and_lasts_until_a_day_is_missed() {
    let mut progress = Progress::default();
    for date in [20280226, 20280228, 20280229, 20280301] {
        progress.note(
            &won(Setup::new(Mode::Daily, date, GameSettings::DEFAULT), 0),
            Day(20280303),
        );
    }
    let mut late = Game::new(
        Setup::new(Mode::Daily, 20280227, GameSettings::DEFAULT).on_chosen_seed(),
        0,
    );
    planner::play(&mut late, planner::Skill::Best);
    progress.note(&late, Day(20280303));
    assert_eq!(
        [20280301, 20280302, 20280303].map(|today| progress.streak(Day(today))),
        [3, 3, 0]
    );
}

#[test]
fn a_late_win_is_kept_outside_the_streak_and_a_day_to_come_is_not_kept() {
    let home = TempDir::new().unwrap();
    let mut store = Store::default();
    for (id, date) in [(1, 20260101), (2, 20260103)] {
        let mut game = Game::new(Setup::new(Mode::Daily, date, UNTIMED).on_chosen_seed(), id);
        planner::play(&mut game, planner::Skill::Best);
        save(&mut store, home.path(), &game);
    }
    let progress = open(home.path()).progress().clone();
    assert!(progress.best_on_day(Day(20260101)).unwrap().won);
    assert_eq!(
        (
            progress.streak(Day(20260102)),
            progress.best_on_day(Day(20260103))
        ),
        (0, None)
    );
}

#[test]
fn a_skip_unlocks_the_next_level_without_a_star_and_each_best_has_its_pace() {
    let home = released_home();
    let mut store = open(home.path());
    store.apply(Change::Skip { level: 3 });
    save(&mut store, home.path(), &won_level(4, 1));
    let progress = open(home.path()).progress().clone();
    assert_eq!(
        (progress.frontier(), progress.stars(1), progress.stars(3)),
        (5, 3, 0)
    );
    let paces = [1, 4].map(|level| progress.best_on_level(level).unwrap().pace);
    assert_eq!(paces, [Some(Pace::Brisk), Some(Pace::Steady)]);
}

#[test]
fn a_win_at_brisk_is_remembered_after_a_better_one_at_another_pace() {
    let home = TempDir::new().unwrap();
    let text = r#"{"format": 2, "timed": {"levels": {"1": {"score": 10, "pace": "brisk"}}}}"#;
    fs::write(home.path().join("progress.json"), text).unwrap();
    for level in [1, 2] {
        save(
            &mut open(home.path()),
            home.path(),
            &won_level(level, level.into()),
        );
    }
    let progress = open(home.path()).progress().clone();
    assert_eq!(progress.best_on_level(1).unwrap().pace, Some(Pace::Steady));
    assert_eq!(
        [1, 2].map(|level| progress.has_won_at_brisk(level)),
        [true, false]
    );
}

#[test]
fn a_daily_keeps_the_pipe_that_won_it_and_counts_the_tries_of_two_copies() {
    for date in 20251201..=20251208 {
        let home = TempDir::new().unwrap();
        let setup = Setup::new(Mode::Daily, date, GameSettings::DEFAULT);
        let [mut one, mut other] = [(); 2].map(|()| open(home.path()));
        let (loss, win) = (ended(with_pieces(Game::new(setup, 1), 5, 4)), won(setup, 2));
        save(&mut one, home.path(), &win);
        for untouched_or_again in [&ended(Game::new(setup, 3)), &loss, &loss] {
            save(&mut other, home.path(), untouched_or_again);
        }
        let progress = open(home.path()).progress().clone();
        assert_eq!(progress.tries_on_day(Day(date)), 2);
        let shown = daily::won_with(Day(date), progress.best_on_day(Day(date)).unwrap().pipe());
        assert_eq!(shown.unwrap().path(), win.round().path());
    }
}

#[test]
fn progress_of_format_3_opens_whole() {
    let home = TempDir::new().unwrap();
    fs::copy(
        "tests/formats/3/progress.json",
        home.path().join("progress.json"),
    )
    .unwrap();
    let progress = open(home.path()).progress().clone();
    let day = Day(20251201);
    assert!(progress.has_won_at_brisk(1));
    assert_eq!((progress.stars(1), progress.tries_on_day(day)), (3, 2));
    assert!(daily::won_with(day, progress.best_on_day(day).unwrap().pipe()).is_some());
}

fn solved_puzzle(id: PuzzleId, game_id: u64, is_hinted: bool) -> Game {
    let mut game = Game::new(Setup::of_puzzle(id), game_id);
    if is_hinted {
        game.mark_hinted();
    }
    planner::play(&mut game, planner::Skill::Best);
    game
}

#[test]
fn two_copies_keep_the_best_way_that_each_puzzle_was_solved_even_from_a_file_cut_short() {
    let home = TempDir::new().unwrap();
    let [named, dealt] = [PuzzleId::Named(7), PuzzleId::Dealt(Size::Small, u64::MAX)];
    fs::write(home.path().join("progress.json"), r#"{"skipped": 7}"#).unwrap();
    let [mut one, mut other] = [(); 2].map(|()| open(home.path()));
    save(&mut one, home.path(), &solved_puzzle(named, 1, false));
    save(&mut other, home.path(), &solved_puzzle(named, 2, true));
    save(&mut other, home.path(), &solved_puzzle(dealt, 3, true));

    let file = home.path().join("progress.json");
    let written = fs::read_to_string(&file).unwrap();
    let cut_short = &written[..written.rfind("hints\"").unwrap() + 7];
    for text in [&written, cut_short] {
        fs::write(&file, text).unwrap();
        let progress = open(home.path()).progress().clone();
        assert_eq!(
            [named, dealt].map(|id| progress.puzzles().get(id)),
            [Some(Solved::WithoutHints), Some(Solved::WithHints)]
        );
    }
}

#[test]
fn the_puzzles_of_format_3_open_whole() {
    let home = TempDir::new().unwrap();
    for file in [
        "progress.json",
        "saves/puzzle.json",
        "levels/1.spillway-level",
        "levels/1.json",
    ] {
        let copy = home.path().join(file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(Path::new("tests/formats/3/puzzles").join(file), copy).unwrap();
    }
    let store = open(home.path());
    let solved = [PuzzleId::Named(1), PuzzleId::Dealt(Size::Small, 7)]
        .map(|id| store.progress().puzzles().get(id));
    assert_eq!(
        solved,
        [Some(Solved::WithoutHints), Some(Solved::WithHints)]
    );
    assert_eq!(
        store.levels().get("1").unwrap().solved(),
        Some(Solved::WithHints)
    );
    let game = store.saved_game(Mode::Puzzle).unwrap();
    assert_eq!(
        game.setup().puzzle_id(),
        Some(PuzzleId::Dealt(Size::Medium, 7))
    );
    assert_eq!(game.round().dry_pieces().count(), 2);
    assert!(game.history().can_redo());
}
