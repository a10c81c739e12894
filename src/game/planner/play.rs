//! Lets the built-in players play whole rounds and games, with no clock.

use super::{Bot, Skill, best_choice};
use crate::game::puzzles::{self, Hint};
use crate::game::{Command, Game, Millis, Scene, Seat, Setup, Supply, TrayMove};

/// Ends an untimed round that a player cannot finish.
const MOST_PIECES_PER_ROUND: usize = 500;

/// Turning a piece takes one more press, and no more thought.
const TURN_MS: Millis = 200;

/// Plays `game` until it is over.
pub fn play(game: &mut Game, skill: Skill) {
    while !game.is_over() {
        play_round(game, skill);
        game.choose(best_choice(game, &game.choices()));
    }
}

/// Plays a game of each setup, and gives those that end in a lost round.
pub fn losses(setups: impl Iterator<Item = Setup>, skill: Skill) -> impl Iterator<Item = Game> {
    setups.filter_map(move |setup| {
        let mut game = Game::new(setup, 0);
        play(&mut game, skill);
        (!game.round().is_passed()).then_some(game)
    })
}

/// Whether a player who makes each hinted move, with so long between them, wins the present round.
pub fn wins_by_hints(game: &Game, pace_ms: Millis) -> bool {
    let events = &mut Vec::new();
    let mut game = game.clone();
    while let Some((seat, command)) = game.hint() {
        game.apply_as(seat, command, events);
        game.advance(pace_ms, events);
    }
    game.advance(Millis::MAX, events);
    game.round().is_passed()
}

/// Plays the present round of `game` to its end.
pub fn play_round(game: &mut Game, skill: Skill) {
    match game.round().supply() {
        Supply::Tray(_) => solve_puzzle(game, skill),
        _ if game.mode().seating().has_two_players() => play_round_with(game, [skill; 2]),
        _ => _ = play_round_while(game, skill, || true),
    }
}

/// Lays the solver's pieces at the player's pace, or gives up if it has none.
fn solve_puzzle(game: &mut Game, skill: Skill) {
    let events = &mut Vec::new();
    while !game.round().is_fast()
        && let Hint::Right(pos, piece) = puzzles::hint(game.round(), &|| true)
    {
        game.advance(skill.pace_ms(), events);
        game.apply(Command::Tray(TrayMove::Lay(pos, piece)), events);
    }
    game.give_up(events);
}

/// Plays the present round of a game for one. It asks `is_wanted` before each move, and says
/// whether it got to the end.
pub(super) fn play_round_while(
    game: &mut Game,
    skill: Skill,
    is_wanted: impl Fn() -> bool,
) -> bool {
    let mut bot = Bot::new(skill, Seat::First, game);
    let events = &mut Vec::new();
    game.advance(skill.first_wait_ms(), events);
    for _ in 0..MOST_PIECES_PER_ROUND {
        if !is_wanted() {
            return false;
        }
        if let Some((_, left)) = game.round().replacement() {
            game.advance(left, events);
        }
        let (seat, command, wait_ms) = match bot.choose(&game.scene()) {
            Some((seat, command @ Command::Place(_))) => (seat, command, skill.pace_ms()),
            Some((seat, command @ Command::Turn)) => (seat, command, TURN_MS),
            _ => break,
        };
        game.apply_as(seat, command, events);
        game.advance(wait_ms, events);
    }
    game.apply(Command::FastFlow, events);
    game.advance(Millis::MAX, events);
    true
}

/// Whoever has a seat in a game for two that is played with no screen.
pub trait Contestant {
    /// The time from the start of a round to its first turn.
    fn first_wait_ms(&mut self) -> Millis;

    /// Its move, if it makes one, and the time until its next turn.
    fn take_turn(&mut self, scene: &Scene) -> (Option<Command>, Millis);
}

impl Contestant for Bot {
    fn first_wait_ms(&mut self) -> Millis {
        self.skill.first_wait_ms() + self.next_wait_ms()
    }

    fn take_turn(&mut self, scene: &Scene) -> (Option<Command>, Millis) {
        let command = self.choose(scene).map(|(_, command)| command);
        (command, self.next_wait_ms())
    }
}

/// Plays the present round of a game for two.
pub fn play_round_with(game: &mut Game, skills: [Skill; 2]) {
    let [mut first, mut second] = Seat::BOTH.map(|seat| Bot::new(skills[seat], seat, game));
    play_round_between(game, [&mut first, &mut second], MOST_PIECES_PER_ROUND);
}

pub fn play_round_between(
    game: &mut Game,
    mut seated: [&mut dyn Contestant; 2],
    most_turns: usize,
) {
    let events = &mut Vec::new();
    let mut due = seated
        .each_mut()
        .map(|contestant| contestant.first_wait_ms());
    for _ in 0..most_turns {
        let seat = if due[Seat::First] <= due[Seat::Second] {
            Seat::First
        } else {
            Seat::Second
        };
        game.advance(due[seat].saturating_sub(game.round().clock()), events);
        let round = game.round();
        if round.is_over() || round.is_fast() || round.is_draining() {
            break;
        }
        let (command, wait_ms) = seated[seat].take_turn(&game.scene().for_seat(seat));
        if let Some(command) = command {
            game.apply_as(seat, command, events);
        }
        due[seat] += wait_ms;
    }
    for seat in Seat::BOTH {
        game.apply_as(seat, Command::FastFlow, events);
    }
    game.advance(Millis::MAX, events);
}
