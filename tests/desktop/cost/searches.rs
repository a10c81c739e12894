//! The solver, the dealing of puzzles, hints and Rewind, each beside the time that a player may be kept waiting.

use std::time::Instant;

use spillway::internals::game::planner::{self, Skill};
use spillway::internals::game::puzzles::{self, Size};
use spillway::internals::game::{Game, GameSettings, Level, Mode, Setup, campaign, puzzle};

use crate::report;

const SEEDS: std::ops::Range<u64> = 1001..2001;
const LOSSES: usize = 200;
const RUNS: usize = 50;
pub const TOO_LARGE: &str = include_str!("../../puzzles/too-large.spillway-level");

pub fn measure() {
    let solve = |level: &Level| puzzles::solve(&level.unplayed(), &|| true).count();
    let named = slowest_ms(puzzle::all_named(), |level| {
        assert_eq!(solve(level), Some(1))
    });
    report(
        "Solving a named puzzle, the slowest",
        "ms",
        named,
        "the limit",
        50.0,
    );
    let too_large = TOO_LARGE.parse().unwrap();
    let huge = slowest_ms([too_large], |level| assert_eq!(solve(&level), None));
    report(
        "Giving up on 40 pieces on 16 × 12 cells",
        "ms",
        huge,
        "the limit",
        2000.0,
    );
    for size in Size::ALL {
        let dealing = slowest_ms(SEEDS, |seed| _ = puzzles::generate(size, seed));
        let measure = format!(
            "Dealing a {} puzzle, the slowest of {}",
            size.id(),
            SEEDS.count()
        );
        report(&measure, "ms", dealing, "the limit", 200.0);
    }
    let rewind = |lost: Game| _ = planner::rewind(&lost, &|| true);
    let losses = Vec::from_iter(beginners_losses().take(LOSSES));
    let measure = format!("Rewind, the slowest of {LOSSES} losses");
    report(
        &measure,
        "ms",
        slowest_ms(losses, rewind),
        "the limit",
        1000.0,
    );

    let boards = Vec::from_iter(boards_with_five_upgrades());
    let measure = format!(
        "A hint with five upgrades, the slowest of {} new boards",
        boards.len()
    );
    report(
        &measure,
        "ms",
        slowest_ms(&boards, |game| assert!(game.hint().is_some())),
        "the limit",
        50.0,
    );
    let missed = boards.into_iter().filter_map(|mut game| {
        planner::play_round(&mut game, Skill::Beginner);
        Some(game).filter(|game| !game.round().is_passed())
    });
    let missed = Vec::from_iter(missed.take(LOSSES));
    let measure = format!("Rewind in a run, the slowest of {} misses", missed.len());
    report(
        &measure,
        "ms",
        slowest_ms(missed, rewind),
        "the limit",
        1000.0,
    );
}

/// Each before its first piece, when there is most to plan.
fn boards_with_five_upgrades() -> impl Iterator<Item = Game> {
    let next_board = |game: &Game| {
        let mut game = game.clone();
        planner::play_round(&mut game, Skill::Best);
        game.choose(planner::best_choice(&game, &game.choices()));
        Some(game).filter(|game| !game.is_over())
    };
    let run = move |seed| {
        let setup = Setup::new(Mode::Watershed, seed, GameSettings::DEFAULT).on_chosen_seed();
        std::iter::successors(Some(Game::new(setup, 0)), next_board)
    };
    SEEDS
        .take(RUNS)
        .flat_map(run)
        .filter(|game| game.loadout().is_full())
}

fn slowest_ms<T>(items: impl IntoIterator<Item = T>, work: impl Fn(T)) -> f64 {
    let time = |item| {
        let began = Instant::now();
        work(item);
        began.elapsed().as_secs_f64() * 1000.0
    };
    items.into_iter().map(time).fold(0.0, f64::max)
}

fn beginners_losses() -> impl Iterator<Item = Game> {
    let setups = (SEEDS.start..).map(|seed| {
        let level = seed as u32 % campaign::LAST_LEVEL + 1;
        Setup::new(Mode::Campaign, seed, GameSettings::DEFAULT).at_level(level)
    });
    planner::losses(setups, Skill::Beginner)
}
