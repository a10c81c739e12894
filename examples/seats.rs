//! Measures Marathon, Together and Versus by the built-in players: `cargo run --release --example seats`.
//!
//! It prints its tables, and fails if a target of `docs/modes.md` is missed. With `fit`, it plays
//! a few of the seeds that the modes were tuned on instead.

use std::ops::Range;
use std::process::ExitCode;
use std::thread;

use spillway::internals::game::planner::{self, Skill};
use spillway::internals::game::{Command, Game, GameSettings, Mode, Scene, Seat, Setup};

type Overrule = fn(&Scene, Command) -> Command;

fn main() -> ExitCode {
    let (runs, matches) = if std::env::args().any(|argument| argument == "fit") {
        (1..101, 1..41)
    } else {
        (1001..1051, 1001..1401)
    };
    let [_, casual, best] = Skill::ALL.map(|skill| Runs::play(Mode::Marathon, skill, runs.clone()));
    let together = Runs::play(Mode::Together, Skill::Casual, runs);
    let share = |name, skills, overrule| first_seat_wins(name, skills, overrule, matches.clone());
    let honest: Overrule = |_, command| command;
    let alike = share("casual, casual", [Skill::Casual; 2], honest);
    let targets = [
        (8..=14).contains(&casual.median_levels) && best.median_levels > casual.median_levels,
        casual.percent_in_flow >= 60 && together.percent_in_flow >= 60,
        (45.0..=55.0).contains(&alike),
        share("best, casual", [Skill::Best, Skill::Casual], honest) >= 66.7,
        share("casual, beginner", [Skill::Casual, Skill::Beginner], honest) >= 66.7,
        share("wrecker, casual", [Skill::Casual; 2], wreck) <= alike,
    ];
    ExitCode::from(u8::from(targets.contains(&false)))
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

fn first_seat_wins(name: &str, skills: [Skill; 2], overrule: Overrule, seeds: Range<u64>) -> f64 {
    let winners = for_each_seed(seeds, |seed| {
        let mut game = new_game(Mode::Versus, seed);
        while !game.is_over() {
            planner::play_round_with(&mut game, skills, overrule);
            game.next_round();
        }
        game.winner()
    });
    let count = |winner| winners.iter().filter(|each| **each == winner).count();
    let percent = 100.0 * count(Some(Seat::First)) as f64 / winners.len() as f64;
    println!(
        "Versus, {name}: the first wins {percent:.1}% of {}, with {} drawn",
        winners.len(),
        count(None)
    );
    percent
}

/// The first seat steers into a wall whenever it is ahead and can.
fn wreck(scene: &Scene, command: Command) -> Command {
    let [own, rivals] = scene.round.points_by_seat();
    let wall = scene.round.cell_to_build_on().filter(|pos| {
        scene.seat == Seat::First && own > rivals && planner::is_dead_end(scene, *pos)
    });
    wall.map_or(command, Command::Place)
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
