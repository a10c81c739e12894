//! Measures Watershed: who wins its runs, with which upgrades, and whether a dull way does better.

use std::ops::Range;

use spillway::internals::game::planner::{self, PACE_MS, Planner, Skill, best_choice};
use spillway::internals::game::watershed::{POOLS, UPGRADES};
use spillway::internals::game::{
    Choice, Command, Dice, Family, Game, Loadout, Millis, Mode, Modifier, Pace, Pos, Round, Stakes,
    Step, Stream, Terms, Tile,
};

use crate::{Misses, in_parallel, paced, percent, sums};

/// A player who plays for a family takes its upgrades until it holds so many.
const FAMILY_SIZE: usize = 3;
/// From this board on, a pipe shows what its upgrades are.
const FIRST_LATE_BOARD: usize = 7;
/// Loops go straight through their crosses too, so only a long row tells of straights.
const LONG_ROW: usize = 5;

const EASIEST: Stakes = Stakes {
    pool: POOLS,
    ..Stakes::FIRST
};
const HARDEST: Stakes = Stakes {
    grade: Stakes::LAST_GRADE,
    ..EASIEST
};

#[derive(Clone, Copy)]
enum Chooser {
    Weighing,
    AtRandom,
    Nothing,
    For(Family),
}

#[derive(Clone, Copy)]
enum Builder {
    Player(Skill),
    /// As `best`, but for the plain score whatever it holds, which means as many small loops as can be.
    Looper,
    /// It lays what fits the open end, and throws all else on one cell.
    Binner,
}

pub fn report(misses: &mut Misses, seeds: Range<u64>) {
    use {Builder::*, Chooser::*, Skill::*};
    let seeds = Vec::from_iter(seeds);
    let play =
        |builder, chooser, stakes| in_parallel(&seeds, |seed| run(*seed, builder, chooser, stakes));
    println!(
        "\n### Watershed, {} runs from seed {}\n",
        seeds.len(),
        seeds[0]
    );
    println!("| Player | Percent won | Median score |\n|---|--:|--:|");
    let row = |name: &str, runs: Vec<Game>| {
        println!("| {name} | {} | {} |", wins(&runs), median_score(&runs));
        runs
    };
    let beginner = row("beginner", play(Player(Beginner), Weighing, EASIEST));
    let casual = row("casual", play(Player(Casual), Weighing, EASIEST));
    let best = row("best", play(Player(Best), Weighing, EASIEST));
    let random = row(
        "casual, choosing at random",
        play(Player(Casual), AtRandom, EASIEST),
    );
    let nothing = row(
        "casual, taking nothing",
        play(Player(Casual), Nothing, EASIEST),
    );
    let small_pool = row(
        "casual, first pool",
        play(Player(Casual), Weighing, Stakes::FIRST),
    );
    let plain = row("best, taking nothing", play(Player(Best), Nothing, EASIEST));
    let last = row("best, last grade", play(Player(Best), Weighing, HARDEST));
    let looper = row(
        "only loops, last grade",
        play(Looper, For(Family::Loops), HARDEST),
    );
    let binner = row("one cell as a bin", play(Binner, Weighing, EASIEST));
    for (is_met, target) in [
        (wins(&beginner) < 20, "beginner"),
        ((35..=55).contains(&wins(&casual)), "casual"),
        (wins(&best) >= 90, "best"),
        (2 * wins(&random) <= wins(&casual), "choosing at random"),
        (
            wins(&small_pool).abs_diff(wins(&casual)) <= 10,
            "what the pools add",
        ),
        (wins(&nothing) < 5, "taking nothing"),
        (
            plain.iter().all(|game| game.level_number() <= 9),
            "plain pipe",
        ),
        ((15..=40).contains(&wins(&last)), "the last grade"),
        (wins(&looper) <= wins(&last), "only loops"),
        (wins(&binner) < 5, "the bin"),
    ] {
        misses.check(is_met, format!("Watershed: {target}"));
    }

    let families = &Family::ALL[..Family::ALL.len() - 1];
    let for_each_family = |skill| {
        Vec::from_iter(
            families
                .iter()
                .map(|it| play(Player(skill), For(*it), EASIEST)),
        )
    };
    report_families(
        misses,
        families,
        &for_each_family(Best),
        &for_each_family(Casual),
    );
    report_upgrades(misses, &best, &casual);
}

fn report_families(
    misses: &mut Misses,
    families: &[Family],
    best: &[Vec<Game>],
    casual: &[Vec<Game>],
) {
    println!(
        "\n| Played for | best wins | casual wins | Crossings | Fifth straight or later | Bends | On the border | Fixtures |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let shapes = Vec::from_iter(best.iter().map(|runs| shape(runs)));
    for (index, family) in families.iter().enumerate() {
        let cells = shapes[index].map(|share| format!("{share:.1}")).join(" | ");
        println!(
            "| {family:?} | {} | {} | {cells} |",
            wins(&best[index]),
            wins(&casual[index])
        );
        let leads = shapes
            .iter()
            .all(|other| other[index] <= shapes[index][index]);
        misses.check(leads, format!("Watershed: the pipes of {family:?}"));
    }
    for runs in [best, casual] {
        let (fewest, most) = (
            runs.iter().map(|it| wins(it)).min(),
            runs.iter().map(|it| wins(it)).max(),
        );
        misses.check(
            most <= fewest.map(|fewest| fewest + 15),
            "Watershed: the families' wins",
        );
    }
    let seeds = best[0].len();
    let hopeless = (0..seeds)
        .filter(|seed| !best.iter().any(|runs| is_won(&runs[*seed])))
        .count();
    println!("\nNo family wins {hopeless} of the seeds for best.");
    misses.check(
        50 * hopeless <= seeds,
        "Watershed: seeds that no family wins",
    );
}

/// The percentage of the late pipes that is of each family's kind, in the order of the families.
fn shape(runs: &[Game]) -> [f64; 5] {
    let rounds = runs.iter().flat_map(|game| {
        game.record()
            .finished_rounds()
            .into_iter()
            .skip(FIRST_LATE_BOARD - 1)
    });
    let [all, kinds @ ..] = sums(rounds.flat_map(|round| {
        Vec::from_iter(
            (1..round.path().len()).map(|index| kinds_of(&round, index).map(usize::from)),
        )
    }));
    kinds.map(|count| 100.0 * count as f64 / all as f64)
}

fn kinds_of(round: &Round, index: usize) -> [bool; 6] {
    let (board, pos) = (round.board(), round.path()[index].pos);
    let is_crossing = round.path()[..index].iter().any(|step| step.pos == pos);
    let goes_straight = |step: &Step| step.entry == Some(step.exit.opposite());
    let row = round.path()[..=index]
        .iter()
        .rev()
        .take_while(|step| goes_straight(step))
        .count();
    let is_inside =
        (1..board.columns() - 1).contains(&pos.column) && (1..board.rows() - 1).contains(&pos.row);
    let is_fixture = !is_crossing && !matches!(board.get(pos), Some(Tile::Laid(_)));
    [
        true,
        is_crossing,
        row >= LONG_ROW,
        row == 0,
        !is_inside,
        is_fixture,
    ]
}

fn report_upgrades(misses: &mut Misses, best: &[Game], casual: &[Game]) {
    let held = |runs: &[Game]| {
        let ever = |game: &Game| {
            Vec::from_iter(
                game.record()
                    .rounds
                    .iter()
                    .flat_map(|it| it.terms.loadout.upgrades()),
            )
        };
        Vec::from_iter(runs.iter().filter(|game| is_won(game)).map(ever))
    };
    for (name, runs) in [("best", held(best)), ("casual", held(casual))] {
        let count = |upgrade: &Modifier| runs.iter().filter(|held| held.contains(&upgrade)).count();
        let mut counts =
            Vec::from_iter(UPGRADES.iter().map(|upgrade| (count(upgrade), upgrade.id)));
        counts.sort_unstable();
        let [(fewest, rarest), .., (most, commonest)] = counts[..] else {
            continue;
        };
        println!(
            "Of {} runs that {name} wins, {fewest} take {rarest}, the rarest, and {most} take {commonest}, the commonest.",
            runs.len()
        );
        misses.check(
            name != "best" || fewest > 0,
            format!("Watershed: {rarest} is never right"),
        );
        misses.check(
            2 * most <= runs.len(),
            format!("Watershed: {commonest} is in most of {name}'s wins"),
        );
    }
}

fn run(seed: u64, builder: Builder, chooser: Chooser, stakes: Stakes) -> Game {
    let mut game = Game::new(
        paced(Mode::Watershed, seed, Pace::Steady).for_stakes(stakes),
        0,
    );
    let mut dice = Dice::new(seed, 0, Stream::Slips);
    while !game.is_over() {
        match builder {
            Builder::Player(skill) => planner::play_round(&mut game, skill),
            Builder::Looper => lay_loops(&mut game),
            Builder::Binner => lay_with_a_bin(&mut game),
        }
        game.choose(choose(&game, chooser, &mut dice));
    }
    game
}

fn choose(game: &Game, chooser: Chooser, dice: &mut Dice) -> Choice {
    let mut choices = game.choices();
    match chooser {
        Chooser::Weighing => {}
        Chooser::Nothing => choices.truncate(1),
        Chooser::AtRandom => {
            dice.shuffle(&mut choices[1..]);
            choices.drain(..choices.len() - 1);
        }
        Chooser::For(family) => {
            let size = |held: Loadout| {
                held.upgrades()
                    .filter(|it| it.family == Some(family))
                    .count()
                    .min(FAMILY_SIZE)
            };
            let size_after = |choice: &Choice| game.loadout().after(*choice).map(size);
            let largest = choices.iter().map(size_after).max().flatten();
            choices.retain(|choice| size_after(choice) == largest);
        }
    }
    best_choice(game, &choices)
}

/// No time passes, which is to its advantage.
fn lay_loops(game: &mut Game) {
    let mut planner = Planner::new(PACE_MS);
    lay(game, |game| {
        let (mut scene, round) = (game.scene(), game.round());
        let terms = Terms {
            loadout: Loadout::NONE,
            ..round.terms()
        };
        scene.round = Round::new(round.rules(), round.board().clone(), terms);
        let command = planner.advise(&scene)?.1;
        command
            .cell()
            .is_none_or(|pos| round.refusal(pos).is_none())
            .then_some(command)
    });
}

fn lay_with_a_bin(game: &mut Game) {
    lay(game, |game| {
        let round = game.round();
        let is_free = |pos: &_| round.refusal(*pos).is_none() && !round.is_joined(*pos);
        let bin = round.board().cells().map(|(pos, _)| pos).find(is_free);
        let fits = |pos: &Pos| {
            let mut trial = game.clone();
            trial.apply(Command::Place(*pos), &mut Vec::new());
            trial.round().joined() > round.joined() && trial.round().cell_to_build_on().is_some()
        };
        round
            .cell_to_build_on()
            .filter(fits)
            .or(bin)
            .map(Command::Place)
    });
}

fn lay(game: &mut Game, mut next_move: impl FnMut(&Game) -> Option<Command>) {
    let events = &mut Vec::new();
    while !game.round().is_fast() {
        game.apply(next_move(game).unwrap_or(Command::FastFlow), events);
    }
    game.advance(Millis::MAX, events);
}

fn is_won(game: &Game) -> bool {
    game.scene().has_won_run()
}

fn wins(runs: &[Game]) -> usize {
    percent([runs.iter().filter(|game| is_won(game)).count(), runs.len()])
}

fn median_score(runs: &[Game]) -> i64 {
    let mut scores = Vec::from_iter(runs.iter().map(Game::score));
    scores.sort_unstable();
    scores[scores.len() / 2]
}
