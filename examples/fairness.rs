//! Measures the planner, and the levels by it: `cargo run --release --example fairness`.
//!
//! Prints its tables, and fails if a target of `docs/planner.md` is missed.

use std::ops::RangeInclusive;
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

use spillway::internals::game::planner::{self, PACE_MS};
use spillway::internals::game::{
    Game, GameKind, Level, Millis, Mode, Phase, Scene, Settings, Setup, campaign,
};

const CAMPAIGN_SEEDS: u64 = 50;
/// A level is fair at a pace if the planner loses no more seeds than this.
const MOST_LOSSES: usize = 10;
const PACE_STEP_MS: Millis = 100;
/// Too slow for any level.
const HOPELESS_PACE_MS: Millis = 7400;
const STAR_STEP: i64 = 100;

const ARCADE_SEEDS: u64 = 20;
const ARCADE_MEDIAN: u32 = 11;
const ARCADE_FEWEST: u32 = 8;
const MEAN_THINKING: Duration = Duration::from_millis(2);

const DAILY_DATES: RangeInclusive<u64> = 20261225..=20311231;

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
    let mut misses = Misses::default();
    report_campaign(&mut misses);
    report_half_pace(&mut misses);
    report_arcade(&mut misses);
    report_hints();
    report_daily(&mut misses);
    for target in &misses.0 {
        eprintln!("Missed: {target}");
    }
    ExitCode::from(u8::from(!misses.0.is_empty()))
}

fn report_campaign(misses: &mut Misses) {
    println!("### Campaign\n");
    println!("| Level | Wins of {CAMPAIGN_SEEDS} | Slowest pace | Median score | Stars |");
    println!("|--:|--:|--:|--:|--:|");
    let measure = |level: &Level| (winning_scores(level, PACE_MS), slowest_pace(level));
    let results = in_parallel(campaign::levels(), measure);

    let mut pace_before = Millis::MAX;
    for (level, (scores, pace)) in campaign::levels().iter().zip(results) {
        let (number, [two, three]) = (level.number, level.star_scores.unwrap_or_default());
        let (wins, score, seconds) = (scores.len(), median(scores), pace as f64 / 1000.0);
        println!("| {number} | {wins} | {seconds:.1} s | {score} | {two}, {three} |");

        let stars = [score / 2, score].map(|s| (s + STAR_STEP / 2) / STAR_STEP * STAR_STEP);
        misses.check(is_enough(wins), format!("wins on level {number}"));
        misses.check(pace <= pace_before, format!("the order at level {number}"));
        misses.check(
            [two, three] == stars && two < three,
            format!("stars {} {} on level {number}", stars[0], stars[1]),
        );
        pace_before = pace;
    }
}

fn report_half_pace(misses: &mut Misses) {
    let first_chapter = (campaign::levels().iter()).take(campaign::LEVELS_PER_CHAPTER as usize);
    let wins: Vec<_> = first_chapter
        .map(|level| winning_scores(level, 2 * PACE_MS).len())
        .collect();
    println!("\nChapter 1 at half pace, wins of {CAMPAIGN_SEEDS}: {wins:?}.");
    misses.check(wins.into_iter().all(is_enough), "chapter 1 at half pace");
}

fn report_arcade(misses: &mut Misses) {
    let started = Instant::now();
    let games: Vec<_> = (1..=ARCADE_SEEDS)
        .map(|seed| play(Mode::Arcade, 1, seed, PACE_MS))
        .collect();
    let thinking = started.elapsed();
    let rounds = games.iter().flat_map(|game| game.record().rounds);
    let mean = thinking / rounds.map(|round| round.moves.len() as u32).sum();

    let passed: Vec<_> = games.iter().map(|game| game.level() - 1).collect();
    let fewest = passed.iter().copied().min().unwrap_or(0);
    let middle = median(passed.clone());
    println!("\n### Arcade\n");
    println!("Levels passed on seeds 1 to {ARCADE_SEEDS}: {passed:?}.");
    println!("The median is {middle} and the fewest {fewest}. A move takes {mean:.0?} on average.");
    misses.check(middle >= ARCADE_MEDIAN, "the median of Arcade levels");
    misses.check(fewest >= ARCADE_FEWEST, "the fewest Arcade levels");
    misses.check(mean < MEAN_THINKING, "the mean thinking time");
}

fn report_hints() {
    let arcade = (1..=ARCADE_SEEDS).map(|seed| new_game(Mode::Arcade, 1, seed));
    let campaign = (1..=campaign::LAST_LEVEL).map(|level| new_game(Mode::Campaign, level, 1));
    let in_arcade = arcade.map(slowest_hint).max().unwrap_or_default();
    let in_campaign = campaign.map(slowest_hint).max().unwrap_or_default();
    println!("\n### Hints\n");
    println!("The slowest takes {in_arcade:.1?} in Arcade and {in_campaign:.1?} in the campaign.");
}

fn report_daily(misses: &mut Misses) {
    let dates: Vec<_> = DAILY_DATES.filter(|date| is_date(*date)).collect();
    let is_lost = |date: &u64| !play(Mode::Daily, 1, *date, PACE_MS).round().is_passed();
    let lost = dates.iter().zip(in_parallel(&dates, is_lost));
    let lost: Vec<_> = lost
        .filter_map(|(date, lost)| lost.then_some(date))
        .collect();
    let (first, last) = DAILY_DATES.into_inner();
    let (won, all) = (dates.len() - lost.len(), dates.len());
    println!("\n### Daily\n\nIt wins {won} of the {all} boards from {first} to {last}.");
    misses.check(lost.is_empty(), format!("the daily boards {lost:?}"));
}

fn new_game(mode: Mode, level: u32, seed: u64) -> Game {
    Game::new(
        Setup::new(GameKind::new(mode, seed, level), Settings::DEFAULT),
        0,
    )
}

fn play(mode: Mode, level: u32, seed: u64, pace_ms: Millis) -> Game {
    let mut game = new_game(mode, level, seed);
    planner::play(&mut game, pace_ms);
    game
}

fn campaign_games(level: &Level, pace_ms: Millis) -> impl Iterator<Item = Game> {
    (1..=CAMPAIGN_SEEDS).map(move |seed| play(Mode::Campaign, level.number, seed, pace_ms))
}

fn winning_scores(level: &Level, pace_ms: Millis) -> Vec<i64> {
    let won = campaign_games(level, pace_ms).filter(|game| game.round().is_passed());
    won.map(|game| game.score()).collect()
}

fn is_enough(wins: usize) -> bool {
    wins + MOST_LOSSES >= CAMPAIGN_SEEDS as usize
}

/// The longest time between moves at which the level is fair, by bisection.
fn slowest_pace(level: &Level) -> Millis {
    let (mut fair, mut unfair) = (PACE_MS, HOPELESS_PACE_MS);
    while unfair - fair > PACE_STEP_MS {
        let pace_ms = fair.midpoint(unfair) / PACE_STEP_MS * PACE_STEP_MS;
        let mut lost = campaign_games(level, pace_ms).filter(|game| !game.round().is_passed());
        match lost.nth(MOST_LOSSES) {
            None => fair = pace_ms,
            Some(_) => unfair = pace_ms,
        }
    }
    fair
}

/// Plays a game by hints alone, and gives the longest that one took.
fn slowest_hint(mut game: Game) -> Duration {
    let events = &mut Vec::new();
    let mut slowest = Duration::ZERO;
    while game.phase() != Phase::GameOver {
        let scene = game.scene();
        slowest = slowest.max(hint_time(&scene));
        if let Some(command) = planner::hint(&scene) {
            game.apply(command, events);
        }
        game.advance(PACE_MS, events);
        game.next_level();
    }
    slowest
}

/// The quicker of two tries, so that other programs on the machine count for less.
fn hint_time(scene: &Scene) -> Duration {
    let time = || {
        let started = Instant::now();
        std::hint::black_box(planner::hint(scene));
        started.elapsed()
    };
    time().min(time())
}

/// Whether `number` is a date, as in 20261225. Leap years are right until 2100.
fn is_date(number: u64) -> bool {
    let (year, month, day) = (number / 10_000, number / 100 % 100, number % 100);
    let days = match month {
        2 if year % 4 == 0 => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    (1..=days).contains(&day)
}

/// The lower of the two middle values, if there are two.
fn median<T: Ord + Copy + Default>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    let middle = values.len().saturating_sub(1) / 2;
    values.get(middle).copied().unwrap_or_default()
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
