//! Measures Marathon and Versus by the built-in players: `cargo run --release --example seats`.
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
        (1..9, 1..41)
    } else {
        (1001..1021, 1001..1401)
    };
    let [_, casual, best] = Skill::ALL.map(|skill| median_levels(skill, runs.clone()));
    let share = |name, skills, overrule| first_seat_wins(name, skills, overrule, matches.clone());
    let honest: Overrule = |_, command| command;
    let alike = share("casual, casual", [Skill::Casual; 2], honest);
    let targets = [
        (8..=14).contains(&casual) && best > casual,
        (45.0..=55.0).contains(&alike),
        share("best, casual", [Skill::Best, Skill::Casual], honest) >= 66.7,
        share("casual, beginner", [Skill::Casual, Skill::Beginner], honest) >= 66.7,
        share("wrecker, casual", [Skill::Casual; 2], wreck) <= alike,
    ];
    ExitCode::from(u8::from(targets.contains(&false)))
}

fn median_levels(skill: Skill, seeds: Range<u64>) -> u32 {
    let mut passed = for_each_seed(seeds, |seed| {
        let mut game = new_game(Mode::Marathon, seed);
        planner::play(&mut game, skill);
        game.level_number() - 1
    });
    passed.sort_unstable();
    println!("Marathon, {}: levels passed {passed:?}", skill.id());
    passed[passed.len() / 2]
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
