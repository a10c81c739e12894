//! The solver, the dealing of puzzles and Rewind, each beside the time that a player may be kept waiting.

use std::time::Instant;

use spillway::internals::game::planner::{self, Skill};
use spillway::internals::game::puzzles::{self, Size};
use spillway::internals::game::{Game, GameSettings, Level, Mode, Setup, campaign, puzzle};

use crate::report;

const SEEDS: std::ops::Range<u64> = 1001..2001;
const LOSSES: usize = 200;
const TOO_LARGE: &str = include_str!("../../puzzles/too-large.spillway-level");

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
