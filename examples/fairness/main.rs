//! Measures the levels by the built-in players: `cargo run --release --example fairness`.
//!
//! It prints its tables, and fails if a level has become unfair or Rewind unreliable. Arguments choose
//! among its parts. `fit` and `fit-watershed` play on the seeds that were used for tuning instead.

mod records;
mod watershed;

use std::ops::Range;
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use spillway::internals::game::planner::{self, PERSONS_PACE_MS, Skill};
use spillway::internals::game::{
    Blame, Day, Game, GameSettings, Level, Mode, Pace, Setup, campaign,
};

const TUNING_SEEDS: Range<u64> = 1..201;
const REPORT_SEEDS: Range<u64> = 1001..1051;
const ARCADE_SEEDS: Range<u64> = 1..21;
const RUN_SEEDS: Range<u64> = 2001..2201;
const LOSSES_IN_EACH_MODE: usize = 40;
const DAILY_DATES: Range<u64> = 20261225..20320101;

/// The targets that have been missed.
#[derive(Default)]
struct Misses(Vec<String>);

impl Misses {
    fn check(&mut self, is_met: bool, target: impl Into<String>) {
        if !is_met {
            self.0.push(target.into());
        }
    }
}

fn main() -> ExitCode {
    let chosen = Vec::from_iter(std::env::args().skip(1));
    let mut misses = Misses::default();
    if chosen == ["fit"] {
        report_campaign(&mut misses, TUNING_SEEDS);
    }
    if chosen == ["fit-watershed"] {
        watershed::report(&mut misses, TUNING_SEEDS);
    }
    let parts: [(_, fn(&mut Misses)); 6] = [
        ("campaign", |misses| report_campaign(misses, REPORT_SEEDS)),
        ("arcade", report_arcade),
        ("daily", report_daily),
        ("rewind", report_rewind),
        ("records", records::report),
        ("watershed", |misses| watershed::report(misses, RUN_SEEDS)),
    ];
    for (name, report) in parts {
        if chosen.is_empty() || chosen.iter().any(|wanted| wanted == name) {
            report(&mut misses);
        }
    }
    for target in &misses.0 {
        eprintln!("Missed: {target}");
    }
    ExitCode::from(u8::from(!misses.0.is_empty()))
}

/// One player's games on one level.
struct Tries {
    count: usize,
    /// From the lowest to the highest.
    winning_scores: Vec<i64>,
    /// The pieces laid while the water ran, and all that were laid.
    pieces: [usize; 2],
}

impl Tries {
    fn play(level: &Level, skill: Skill, pace: Pace, seeds: Range<u64>) -> Self {
        let setup = |seed| paced(Mode::Campaign, seed, pace).at_level(level.number);
        let games = Vec::from_iter(seeds.map(|seed| play(setup(seed), skill)));
        let won = games.iter().filter(|game| game.round().is_passed());
        let mut winning_scores = Vec::from_iter(won.map(Game::score));
        winning_scores.sort_unstable();
        Self {
            count: games.len(),
            winning_scores,
            pieces: sums(games.iter().map(|game| game.record().pieces_laid_in_flow())),
        }
    }

    fn wins(&self) -> [usize; 2] {
        [self.winning_scores.len(), self.count]
    }
}

fn report_campaign(misses: &mut Misses, seeds: Range<u64>) {
    println!("### Campaign, percent of seeds {seeds:?} won\n");
    println!(
        "| Level | beginner, Gentle | casual, Steady | best, Brisk | casual, three stars | Stars by casual's scores | casual's pieces laid in flow |"
    );
    println!("|--:|--:|--:|--:|--:|--:|--:|");
    let players = [
        (Skill::Beginner, Pace::Gentle),
        (Skill::Casual, Pace::Steady),
        (Skill::Best, Pace::Brisk),
    ];
    let results = in_parallel(campaign::levels(), |level| {
        players.map(|(skill, pace)| Tries::play(level, skill, pace, seeds.clone()))
    });
    for (level, tries) in campaign::levels().iter().zip(&results) {
        report_level(misses, level, tries);
    }

    println!();
    for (chapter, levels) in (1..).zip(results.chunks(campaign::LEVELS_PER_CHAPTER as usize)) {
        let casual = levels.iter().map(|[_, casual, _]| casual);
        let won = percent(sums(casual.clone().map(Tries::wins)));
        let in_flow = percent(sums(casual.map(|tries| tries.pieces)));
        println!(
            "Chapter {chapter}: casual wins {won}%, and lays {in_flow}% of its pieces while the water runs."
        );
        misses.check(
            in_flow >= if chapter == 1 { 40 } else { 60 },
            format!("the water in chapter {chapter}"),
        );
        misses.check(
            chapter < campaign::CHAPTERS || won <= 75,
            "chapter 6 is too easy",
        );
    }

    let first = Tries::play(&campaign::levels()[0], Skill::Beginner, Pace::Steady, seeds);
    let first = percent(first.wins());
    println!("beginner wins {first}% of level 1 at Steady.");
    misses.check(first >= 80, "beginner on level 1 at Steady");
}

fn report_level(misses: &mut Misses, level: &Level, tries: &[Tries; 3]) {
    let number = level.number;
    let [beginner, casual, best] = tries.each_ref().map(|tries| percent(tries.wins()));
    let scores = &tries[1].winning_scores;
    let with_three_stars = scores
        .iter()
        .filter(|score| level.terms.stars(**score) == Some(3));
    let three_stars = percent([with_three_stars.count(), tries[1].count]);
    let [two, three] = fair_star_scores(scores).unwrap_or_default();
    let in_flow = percent(tries[1].pieces);
    println!(
        "| {number} | {beginner} | {casual} | {best} | {three_stars} | {two} {three} | {in_flow} |"
    );

    let is_first_chapter = campaign::chapter(number) == 0;
    let (for_beginner, for_casual) = if is_first_chapter { (90, 95) } else { (50, 40) };
    misses.check(
        beginner >= for_beginner,
        format!("beginner on level {number}"),
    );
    misses.check(casual >= for_casual, format!("casual on level {number}"));
    misses.check(best >= 90, format!("best on level {number}"));
    misses.check(three_stars > 0, format!("three stars on level {number}"));
}

/// Adds up parts, and the wholes that they are of.
fn sums<const N: usize>(shares: impl Iterator<Item = [usize; N]>) -> [usize; N] {
    shares.fold([0; N], |sum, share| {
        std::array::from_fn(|index| sum[index] + share[index])
    })
}

fn percent([part, whole]: [usize; 2]) -> usize {
    100 * part / whole
}

fn report_arcade(misses: &mut Misses) {
    let started = Instant::now();
    let games: Vec<_> = ARCADE_SEEDS
        .map(|seed| play(paced(Mode::Arcade, seed, Pace::Steady), Skill::Best))
        .collect();
    let rounds = games.iter().flat_map(|game| game.record().rounds);
    let mean = started.elapsed() / rounds.map(|round| round.moves.len() as u32).sum();
    let (fewest, middle) =
        fewest_and_median(games.iter().map(|game| game.level_number() - 1).collect());
    println!(
        "\n### Arcade\n\nbest passes a median of {middle} levels and at least {fewest}, at {mean:.0?} a move."
    );
    misses.check(middle >= 11 && fewest >= 8, "the Arcade levels passed");
    misses.check(mean < Duration::from_millis(2), "the mean thinking time");
}

fn report_daily(misses: &mut Misses) {
    let days: Vec<_> = DAILY_DATES.filter(|date| is_date(*date)).map(Day).collect();
    let wins = |days: &[Day], skill, pace| {
        let won = in_parallel(days, |day| {
            play(paced(Mode::Daily, day.0, pace), skill)
                .round()
                .is_passed()
        });
        won.into_iter().filter(|won| *won).count()
    };
    let won = wins(&days, Skill::Best, Pace::Brisk);
    let all = days.len();
    println!("\n### Daily\n\nAt Brisk, best wins {won} of {all} boards.");
    let [casual, beginner] = [
        (Skill::Casual, Pace::Steady),
        (Skill::Beginner, Pace::Gentle),
    ]
    .map(|(skill, pace)| wins(&days[..100], skill, pace));
    println!(
        "Of the first 100, casual wins {casual} at Steady, and beginner {beginner} at Gentle."
    );
    misses.check(won == all, "the daily boards");
}

fn report_rewind(misses: &mut Misses) {
    let modes = [
        Mode::Campaign,
        Mode::Daily,
        Mode::Classic,
        Mode::Arcade,
        Mode::Marathon,
    ];
    let losses_in = |mode| {
        let setup = move |seed| {
            paced(mode, seed, Pace::Steady).at_level(seed as u32 % campaign::LAST_LEVEL + 1)
        };
        planner::losses((REPORT_SEEDS.start..).map(setup), Skill::Beginner)
            .take(LOSSES_IN_EACH_MODE)
    };
    let losses = Vec::from_iter(modes.into_iter().flat_map(losses_in));
    let answers = in_parallel(&losses, |lost| planner::rewind(lost, &|| true));
    let rewound = Vec::from_iter(answers.iter().flatten());
    let blames_time = |game: &&&Game| {
        game.scene()
            .rewind_advice
            .is_some_and(|advice| advice.blame == Blame::Time)
    };
    println!(
        "\n### Rewind\n\nIt finds a moment in {} of {} losses of beginner's, and blames time in {}.",
        rewound.len(),
        losses.len(),
        rewound.iter().filter(blames_time).count()
    );
    misses.check(10 * rewound.len() >= 9 * losses.len(), "the moments found");
    for pace_ms in [PERSONS_PACE_MS, 1500, 500] {
        let won = rewound
            .iter()
            .filter(|game| planner::wins_by_hints(game, pace_ms))
            .count();
        println!("From there, the hints win {won} at a move every {pace_ms} ms.");
        misses.check(won == rewound.len(), "Rewind's claim");
    }
}

fn paced(mode: Mode, seed: u64, pace: Pace) -> Setup {
    let settings = GameSettings {
        pace,
        ..GameSettings::DEFAULT
    };
    Setup::new(mode, seed, settings)
}

fn play(setup: Setup, skill: Skill) -> Game {
    let mut game = Game::new(setup, 0);
    planner::play(&mut game, skill);
    game
}

fn is_date(number: u64) -> bool {
    let [year, month, day] =
        [number / 10_000, number / 100 % 100, number % 100].map(|part| part as i32);
    glib::DateTime::from_utc(year, month, day, 0, 0, 0.0).is_ok()
}

fn fewest_and_median(mut values: Vec<u32>) -> (u32, u32) {
    values.sort_unstable();
    (values[0], values[(values.len() - 1) / 2])
}

/// Maps `items` in their order, with a share for each core.
fn in_parallel<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let shares = items.chunks(items.len().div_ceil(cores).max(1));
        let workers: Vec<_> = shares
            .map(|share| scope.spawn(|| share.iter().map(&work).collect::<Vec<_>>()))
            .collect();
        let results = workers.into_iter().map(|worker| worker.join());
        results
            .flat_map(|result| result.expect("a worker panicked"))
            .collect()
    })
}

/// The scores for a second and a third star, given the casual player's winning scores in order.
///
/// About two wins in three earn the second, and one in four the third.
fn fair_star_scores(scores: &[i64]) -> Option<[i64; 2]> {
    let at = |percent: usize| Some(scores.get(scores.len() * percent / 100)? / 100 * 100);
    let two = at(33)?.max(100);
    Some([two, at(75)?.max(two + 100)])
}
