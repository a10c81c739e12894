//! The built-in players' mean results, which the chart on the Records page shows.

use spillway::internals::game::planner::{self, Skill};
use spillway::internals::game::{Game, GameSettings, Mode, Setup, campaign};

use super::Misses;

/// Five for each level of the campaign.
const GAMES: u64 = 5 * campaign::LAST_LEVEL as u64;
const FIRST_SEED: u64 = 3001;

pub fn report(misses: &mut Misses) {
    println!("\n| Mean result | Beginner | Casual | Best |\n|---|---|---|---|");
    for (mode, shown) in planner::yardsticks() {
        let measured = std::thread::scope(|scope| {
            let threads = Skill::ALL.map(|skill| scope.spawn(move || mean(mode, skill)));
            threads.map(|thread| thread.join().unwrap())
        });
        let [beginner, casual, best] = measured;
        println!("| {} | {beginner} | {casual} | {best} |", mode.id());
        misses.check(
            measured == shown,
            format!("the chart's lines for {}", mode.id()),
        );
    }
}

/// Of the games that the chart would count. A large one is rounded to tens.
fn mean(mode: Mode, skill: Skill) -> i64 {
    let result = |index: u64| {
        let level = index as u32 % campaign::LAST_LEVEL + 1;
        let setup = Setup::new(mode, FIRST_SEED + index, GameSettings::DEFAULT);
        let mut game = Game::new(setup.at_level(level), 0);
        planner::play(&mut game, skill);
        game.charted_result()
    };
    let results = Vec::from_iter((0..GAMES).filter_map(result));
    match results.iter().sum::<i64>() / results.len().max(1) as i64 {
        large @ 1000.. => (large + 5) / 10 * 10,
        small => small,
    }
}
