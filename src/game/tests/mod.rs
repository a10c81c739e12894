//! Tests of the rules, and what they share.

mod dealing;
mod examples;
mod feats;
mod fixtures;
mod ghosts;
mod levels;
mod outlook;
mod properties;
mod puzzles;
mod readability;
mod records;
mod rewind;
mod seats;
mod sets;
mod tariff;
mod watershed;
mod workshop;
mod worth;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Quick, and the same on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1989),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub const TERMS: Terms = Terms::new(2, Some(5000), 1000);

/// A round at time 0, with the pieces in the drawing already laid.
pub fn laid(rules: &'static Rules, terms: Terms, drawing: &[&str]) -> Round {
    sketch(rules, terms, drawing).unwrap()
}

/// The drawn round after the water has run out.
pub fn flood(rules: &'static Rules, drawing: &[&str]) -> Round {
    let mut round = laid(rules, TERMS, drawing);
    round.play_out(&mut Vec::new());
    round
}

fn setup_with(mode: Mode, seed: u64, settings: GameSettings) -> Setup {
    let level = (seed % u64::from(campaign::LAST_LEVEL)) as u32 + 1;
    Setup::new(mode, seed, settings).at_level(level)
}

fn game_with(mode: Mode, seed: u64, settings: GameSettings) -> Game {
    Game::new(setup_with(mode, seed, settings), 0)
}

/// What the round of this number starts from, under the default settings.
pub fn level_of(mode: Mode, seed: u64, round: u32) -> Level {
    Setup::new(mode, seed, GameSettings::DEFAULT)
        .level(round)
        .unwrap()
}

/// The default settings at another pace.
pub fn at_pace(pace: Pace) -> GameSettings {
    GameSettings {
        pace,
        ..GameSettings::DEFAULT
    }
}

/// A scene of the campaign with this round and only this piece in the queue.
pub fn scene_with(round: Round, piece: Piece) -> Scene {
    let mut scene = new_game(Mode::Campaign, 0).scene();
    scene.score = round.tally().total();
    scene.awaits_start = false;
    scene.round = round;
    scene.queues[Seat::First].pieces = vec![piece];
    scene
}

pub fn new_game(mode: Mode, seed: u64) -> Game {
    game_with(mode, seed, GameSettings::DEFAULT)
}

pub fn untimed_game(mode: Mode, seed: u64) -> Game {
    let settings = GameSettings {
        delay_ms: None,
        ..GameSettings::DEFAULT
    };
    game_with(mode, seed, settings)
}

/// Something that a player or the clock does to a game.
#[derive(Debug, Clone, Copy)]
pub enum Turn {
    Wait(Millis),
    Place(Pos),
    /// Places at the open end, so that random games grow real pipes.
    Extend,
    ExtendFromSecondSeat,
    SecondAsksForFastFlow,
    /// Asked for from every seat.
    FastFlow,
    NextLevel,
    /// Makes the choice of this number, counting round, where there is an offer.
    Choose(usize),
    Use(Command),
    GiveUp,
}

impl Turn {
    pub fn apply(self, game: &mut Game, events: &mut Vec<Event>) {
        match self {
            Self::Wait(ms) => game.advance(ms, events),
            Self::Place(pos) => game.apply(Command::Place(pos), events),
            Self::SecondAsksForFastFlow => game.apply_as(Seat::Second, Command::FastFlow, events),
            Self::Extend | Self::ExtendFromSecondSeat => {
                let seat = if matches!(self, Self::Extend) {
                    Seat::First
                } else {
                    Seat::Second
                };
                let end = game.round().open_end();
                let next = game.round().board().neighbour(end.pos, end.exit);
                game.apply_as(seat, Command::Place(next.unwrap_or_default()), events);
            }
            Self::FastFlow => Seat::BOTH
                .into_iter()
                .for_each(|seat| game.apply_as(seat, Command::FastFlow, events)),
            Self::NextLevel => game.next_round(),
            Self::Choose(index) => game.choose(game.choices()[index % game.choices().len()]),
            Self::Use(command) => game.apply(command, events),
            Self::GiveUp => game.give_up(events),
        }
    }
}

fn any_turn() -> impl Strategy<Value = Turn> {
    prop_oneof![
        60 => (0..2500_u64).prop_map(Turn::Wait),
        10 => (0..11_usize, 0..8_usize).prop_map(|(c, r)| Turn::Place(Pos::new(c, r))),
        80 => Just(Turn::Extend), 40 => Just(Turn::ExtendFromSecondSeat), 1 => Just(Turn::SecondAsksForFastFlow),
        1 => Just(Turn::FastFlow),
        2 => Just(Turn::NextLevel),
        3 => (0..16_usize).prop_map(Turn::Choose),
        4 => prop::sample::select(&[Command::Pocket, Command::Turn]).prop_map(Turn::Use),
    ]
}

/// The listed modes that have a queue and a clock.
pub fn racing_modes() -> impl Iterator<Item = Mode> {
    Mode::listed().filter(|mode| *mode != Mode::Puzzle)
}

/// A race somewhere along its way, with all that it has said.
pub fn any_game() -> impl Strategy<Value = (Game, Vec<Event>)> {
    let settings = (
        prop::option::weighted(0.8, 0..40_000_u64),
        prop::sample::select(&FlowSpeed::ALL),
        GameSettings::QUEUE_LENGTHS,
    );
    let turns = prop::collection::vec(any_turn(), 0..150);
    let mode = prop::sample::select(Vec::from_iter(racing_modes()));
    (mode, any::<u64>(), settings, turns).prop_map(|(mode, seed, settings, turns)| {
        let (delay_ms, speed, queue_length) = settings;
        let mut game = game_with(
            mode,
            seed,
            GameSettings {
                delay_ms,
                speed,
                queue_length,
                pace: Pace::ALL[seed as usize % 3],
                companion: planner::Skill::ALL.get(seed as usize % 4).copied(),
                long_countdowns: false,
            },
        );
        let mut events = Vec::new();
        for turn in turns {
            turn.apply(&mut game, &mut events);
        }
        (game, events)
    })
}

/// Wins the round of an untimed game, by replacing pieces until each cell of a snake fits.
pub fn win_round(game: &mut Game) {
    let events = &mut Vec::new();
    let board = game.round().board().clone();
    let (source, heading) = board.source();
    let mut route = vec![source, board.neighbour(source, heading).unwrap()];
    assert!(grow(
        &board,
        &mut route,
        game.round().needs_left() as usize + 2
    ));
    for trio in route.windows(3) {
        let side_of = |other| {
            let mut sides = Side::ALL.into_iter();
            sides
                .find(|side| board.neighbour(trio[1], *side) == Some(other))
                .unwrap()
        };
        let exit = |game: &Game| {
            let piece = game.round().board().get(trio[1])?.piece()?;
            piece.exit(side_of(trio[0]))
        };
        while exit(game) != Some(side_of(trio[2])) {
            game.apply(Command::Place(trio[1]), events);
            game.advance(600, events);
        }
    }
    game.apply(Command::FastFlow, events);
    game.advance(60_000, events);
}

/// Extends `route` over free cells, hugging what is taken so as not to wall itself in.
fn grow(board: &Board, route: &mut Vec<Pos>, length: usize) -> bool {
    let free = |route: &[Pos], pos| -> Vec<Pos> {
        let around = Side::ALL
            .into_iter()
            .filter_map(|s| board.neighbour(pos, s));
        around.filter(|next| !route.contains(next)).collect()
    };
    let mut choices = free(route, route[route.len() - 1]);
    choices.sort_by_key(|next| free(route, *next).len());
    if route.len() == length {
        return true;
    }
    for next in choices {
        route.push(next);
        if grow(board, route, length) {
            return true;
        }
        route.pop();
    }
    false
}
