//! Measures Marathon, Together and Versus by the built-in players: `cargo run --release --example seats`.
//!
//! It prints its tables, and fails if a mode has become unfair or badly paced. With `fit`, it plays
//! a few of the seeds that the modes were tuned on instead.

use std::ops::Range;
use std::process::ExitCode;
use std::thread;

use spillway::internals::game::planner::{self, Cheat, Skill};
use spillway::internals::game::{Game, GameSettings, Mode, Seat, Setup};

fn main() -> ExitCode {
    let (runs, matches) = if std::env::args().any(|argument| argument == "fit") {
        (1..101, 1..401)
    } else {
        (1001..1051, 1001..1401)
    };
    let targets = [versus_is_fair(matches), endless_modes_are_paced(runs)];
    ExitCode::from(u8::from(targets.contains(&false)))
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

fn versus_is_fair(seeds: Range<u64>) -> bool {
    let honest = |skills: [Skill; 2]| {
        let name = skills.map(Skill::id).join(" against ");
        percent_won(&name, seeds.clone(), |game| {
            while !game.is_over() {
                planner::play_round_with(game, skills, |_, command| Some(command));
                game.next_round();
            }
        })
    };
    let alike = honest([Skill::Casual; 2]);
    let mut targets = vec![
        alike.iter().all(|percent| *percent <= 54.0),
        honest([Skill::Best, Skill::Casual])[Seat::First] >= 66.7,
        honest([Skill::Casual, Skill::Beginner])[Seat::First] >= 66.7,
    ];
    for cheat in Cheat::ALL {
        for seat in Seat::BOTH {
            let name = format!("{cheat:?} in the {seat:?} seat");
            let won = percent_won(&name, seeds.clone(), |game| cheat.play(game, seat));
            targets.push(won[seat] <= alike[seat]);
        }
    }
    !targets.contains(&false)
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
fn percent_won(name: &str, seeds: Range<u64>, play: impl Fn(&mut Game) + Sync) -> [f64; 2] {
    let games = for_each_seed(seeds, |seed| {
        let mut game = new_game(Mode::Versus, seed);
        play(&mut game);
        game
    });
    let percent = |count: usize| 100.0 * count as f64 / games.len() as f64;
    let won = Seat::BOTH.map(|seat| {
        percent(
            games
                .iter()
                .filter(|game| game.winner() == Some(seat))
                .count(),
        )
    });
    let complete = percent(
        games
            .iter()
            .filter(|game| game.round().is_full_length())
            .count(),
    );
    println!(
        "Versus, {name}: {:.1}% to {:.1}% of {}. The last pipe is complete in {complete:.0}%",
        won[Seat::First],
        won[Seat::Second],
        games.len()
    );
    won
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
