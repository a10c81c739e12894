//! Measures Marathon, Together and Versus by the built-in players: `cargo run --release --example seats`.
//!
//! It prints its tables, and fails if a mode has become unfair or badly paced. With `fit`, it plays
//! a few of the seeds that the modes were tuned on instead. `honest`, `blind`, `spoilers` or `runs`
//! keeps to that table.

mod challenger;
mod masher;
mod spoiler;

#[cfg(test)]
mod tests;

use std::ops::Range;
use std::process::ExitCode;
use std::thread;

use spillway::internals::game::planner::{self, Skill};
use spillway::internals::game::{Game, GameSettings, Mode, Seat, Setup};

use self::challenger::Manner;
use self::masher::Masher;
use self::spoiler::Spoiler;

/// How many keys a second a challenger presses.
const SPEEDS: [u32; 4] = [1, 3, 6, 10];

fn main() -> ExitCode {
    let has = |word: &str| std::env::args().any(|argument| argument == word);
    let (runs, matches) = if has("fit") {
        (1..101, 1..401)
    } else {
        (1001..1051, 1001..1401)
    };
    let tables: [(_, &dyn Fn() -> bool); 4] = [
        ("honest", &|| skill_wins(&matches)),
        ("blind", &|| no_masher_wins(&matches)),
        ("spoilers", &|| no_spoiler_gains(&matches)),
        ("runs", &|| endless_modes_are_paced(runs.clone())),
    ];
    let wants_all = !tables.iter().any(|(name, _)| has(name));
    let chosen = tables.iter().filter(|(name, _)| wants_all || has(name));
    let failed = Vec::from_iter(chosen.filter(|(_, holds)| !holds()).map(|(name, _)| name));
    if !failed.is_empty() {
        eprintln!("Failed: {failed:?}");
    }
    ExitCode::from(u8::from(!failed.is_empty()))
}

fn endless_modes_are_paced(seeds: Range<u64>) -> bool {
    let [_, casual, best] =
        Skill::ALL.map(|skill| Runs::play(Mode::Marathon, skill, seeds.clone()));
    let together = Runs::play(Mode::Together, Skill::Casual, seeds);
    (8..=14).contains(&casual.median_levels)
        && best.median_levels > casual.median_levels
        && casual.percent_in_flow >= 60
        && together.percent_in_flow >= 60
}

fn skill_wins(seeds: &Range<u64>) -> bool {
    let honest = |skills: [Skill; 2]| {
        let won = percent_won(seeds, |game| {
            while !game.is_over() {
                planner::play_round_with(game, skills);
                game.next_round();
            }
        });
        let name = skills.map(Skill::id).join(" against ");
        println!("Versus, {name}: {won:.1?}% of {}", seeds.end - seeds.start);
        won
    };
    let targets = [
        honest([Skill::Casual; 2])
            .iter()
            .all(|percent| *percent <= 54.0),
        honest([Skill::Best, Skill::Casual])[Seat::First] >= 66.7,
        honest([Skill::Casual, Skill::Beginner])[Seat::First] >= 66.7,
    ];
    !targets.contains(&false)
}

fn no_masher_wins(seeds: &Range<u64>) -> bool {
    let mut holds = true;
    for (opponent, limit) in [(Skill::Casual, 10.0), (Skill::Best, 2.0)] {
        for masher in Masher::ALL {
            let won = challenge(Manner::Blind(masher), opponent, seeds);
            holds &= won.as_flattened().iter().all(|percent| *percent <= limit);
        }
    }
    holds
}

fn no_spoiler_gains(seeds: &Range<u64>) -> bool {
    let honest = challenge(Manner::Honest, Skill::Casual, seeds);
    let mut holds = true;
    for spoiler in Spoiler::ALL {
        let won = challenge(Manner::Spoiling(spoiler), Skill::Casual, seeds);
        let mut pairs = won.as_flattened().iter().zip(honest.as_flattened());
        holds &= pairs.all(|(won, honest)| won - honest <= luck(*won, *honest, seeds));
    }
    holds
}

/// Two standard errors of the difference between two shares of the matches, all in percent.
fn luck(one: f64, other: f64, seeds: &Range<u64>) -> f64 {
    let variance = |share: f64| share * (100.0 - share) / (seeds.end - seeds.start) as f64;
    2.0 * (variance(one) + variance(other)).sqrt()
}

/// The share of the matches that a challenger wins, at each speed and in each seat.
fn challenge(manner: Manner, opponent: Skill, seeds: &Range<u64>) -> [[f64; 2]; SPEEDS.len()] {
    let won = SPEEDS.map(|speed| {
        Seat::BOTH
            .map(|seat| percent_won(seeds, |game| manner.play(game, seat, speed, opponent))[seat])
    });
    println!(
        "{manner:?} against {}, at {SPEEDS:?}: {won:.1?}",
        opponent.id()
    );
    won
}

/// What one player makes of an endless mode.
struct Runs {
    median_levels: u32,
    /// The share of its pieces that it lays while the water runs.
    percent_in_flow: usize,
}

impl Runs {
    fn play(mode: Mode, skill: Skill, seeds: Range<u64>) -> Self {
        let mut results = for_each_seed(seeds, |seed| {
            let mut game = new_game(mode, seed);
            planner::play(&mut game, skill);
            (game.level_number() - 1, game.record().pieces_laid_in_flow())
        });
        results.sort_unstable();
        let [in_flow, all]: [usize; 2] =
            [0, 1].map(|index| results.iter().map(|(_, pieces)| pieces[index]).sum());
        let [fewest, median_levels, most] =
            [0, results.len() / 2, results.len() - 1].map(|index| results[index].0);
        let percent_in_flow = 100 * in_flow / all;
        println!(
            "{mode:?}, {}: a median of {median_levels} levels, from {fewest} to {most}, with {percent_in_flow}% of the pieces laid in flow",
            skill.id()
        );
        Self {
            median_levels,
            percent_in_flow,
        }
    }
}

/// The share of the matches that each seat wins.
fn percent_won(seeds: &Range<u64>, play: impl Fn(&mut Game) + Sync) -> [f64; 2] {
    let winners = for_each_seed(seeds.clone(), |seed| {
        let mut game = new_game(Mode::Versus, seed);
        play(&mut game);
        game.winner()
    });
    Seat::BOTH.map(|seat| {
        let won = winners.iter().filter(|winner| **winner == Some(seat));
        100.0 * won.count() as f64 / winners.len() as f64
    })
}

fn new_game(mode: Mode, seed: u64) -> Game {
    Game::new(Setup::new(mode, seed, GameSettings::DEFAULT), 0)
}

fn for_each_seed<T: Send>(seeds: Range<u64>, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let middle = seeds.start.midpoint(seeds.end);
    thread::scope(|scope| {
        let late = scope.spawn(|| Vec::from_iter((middle..seeds.end).map(&play)));
        let early = Vec::from_iter((seeds.start..middle).map(&play));
        early
            .into_iter()
            .chain(late.join().expect("no game panics"))
            .collect()
    })
}
