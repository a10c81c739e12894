//! Finds where a lost round could still have been won, and what went wrong there.
//!
//! It goes back through the round, move by move, and has the built-in player play on from each.

use super::{Planner, Skill};
use crate::game::log::Move;
use crate::game::records::Rerun;
use crate::game::{Blame, Command, Game, Leak, Millis, Review, Seat};

/// A person's time between moves.
pub const PERSONS_PACE_MS: Millis = Skill::Beginner.pace_ms();
/// After a loss to time, the player gets this much more than the built-in player needed.
const TIME_TO_LOOK_MS: Millis = Skill::Beginner.first_wait_ms();
/// A wait is searched until the last moment that wins is known so nearly.
const PRECISION_MS: Millis = 500;
/// In moves times Needs, which is roughly what planning costs. So much takes under a second.
const MOST_WORK: usize = 12_000;

/// The lost round as practice, from the last moment at which it could be won at a person's pace.
///
/// `None` if no such moment is found within the budget, or once `is_wanted` says no.
pub fn rewind(lost: &Game, is_wanted: &dyn Fn() -> bool) -> Option<Game> {
    Some(last_chance(lost, is_wanted)?.rewound_from(lost))
}

fn last_chance(lost: &Game, is_wanted: &dyn Fn() -> bool) -> Option<Game> {
    let record = lost.record();
    let round = record.rounds.last()?;
    let mut start = Rerun::new(&record, lost.origin().clone())?;
    start.skip_to_round(&record, record.rounds.len() - 1);
    let mut tester = Tester {
        moves_left: MOST_WORK / round.terms.needs.max(10) as usize,
        is_wanted,
    };

    let mut ends_in_dead_end = true;
    for made in (0..=round.moves.len()).rev() {
        let mut rerun = start.clone();
        rerun.play_moves(round, made, &mut Vec::new());
        let mut game = rerun.game;
        // A dead end that was never mended lost the round, however long it could have been.
        ends_in_dead_end &= game.round().is_over() || Leak::at_dead_end(game.round()).is_some();
        if ends_in_dead_end {
            continue;
        }

        game.start_dealing();
        let next = round.moves.get(made);
        let until = next.map_or(lost.round().clock(), |next| next.at);
        if next.is_some()
            && let Some(moves) = tester.moves_that_win(&game, until)
        {
            return Some(blaming_one_of(
                &round.moves[made..],
                at_time(&game, until),
                moves,
            ));
        }
        // After a move, nobody makes the next at once.
        let earliest = game.round().clock() + if made == 0 { 0 } else { PERSONS_PACE_MS };
        if earliest < until
            && let Some((last, winning_moves)) = tester.last_win_between(&game, earliest, until)
        {
            let blame = Blame::Time;
            let moment = at_time(&game, last.saturating_sub(TIME_TO_LOOK_MS).max(earliest));
            return Some(moment.into_practice(Some(Review {
                blame,
                winning_moves,
            })));
        }
    }
    None
}

/// The game once its clock reads `time`, with no more moves made.
fn at_time(game: &Game, time: Millis) -> Game {
    let mut later = game.clone();
    later.advance(time.saturating_sub(game.round().clock()), &mut Vec::new());
    later
}

/// Passes over any of the player's moves that the built-in player makes too.
fn blaming_one_of(
    players_moves: &[Move],
    mut moment: Game,
    mut winning_moves: Vec<(Seat, Command)>,
) -> Game {
    let mut blame = Blame::Time;
    for &Move { seat, command, .. } in players_moves {
        if winning_moves.len() < 2 || winning_moves[0] != (seat, command) {
            blame = Blame::Move(seat, command);
            break;
        }
        winning_moves.remove(0);
        moment.apply_as(seat, command, &mut Vec::new());
        moment.advance(PERSONS_PACE_MS, &mut Vec::new());
    }
    moment.into_practice(Some(Review {
        blame,
        winning_moves,
    }))
}

struct Tester<'a> {
    moves_left: usize,
    is_wanted: &'a dyn Fn() -> bool,
}

impl Tester<'_> {
    /// Waits until the clock reads `time`, and then plays for the win alone, at a person's pace.
    fn moves_that_win(&mut self, game: &Game, time: Millis) -> Option<Vec<(Seat, Command)>> {
        let events = &mut Vec::new();
        let mut trial = at_time(game, time);
        let mut planner = Planner::new(PERSONS_PACE_MS);
        let mut moves = Vec::new();
        while self.moves_left > 0
            && (self.is_wanted)()
            && let Some((seat, mut command)) = planner.advise(&trial.scene())
        {
            self.moves_left -= 1;
            if trial.round().wins_as_it_lies() {
                command = Command::FastFlow;
            }
            moves.push((seat, command));
            trial.apply_as(seat, command, events);
            trial.advance(PERSONS_PACE_MS, events);
        }
        trial.play_out(events);
        (trial.round().is_passed() && !moves.is_empty()).then_some(moves)
    }

    /// The last moment of a wait that still wins, given that its end does not, and the moves from there.
    fn last_win_between(
        &mut self,
        game: &Game,
        mut early: Millis,
        mut late: Millis,
    ) -> Option<(Millis, Vec<(Seat, Command)>)> {
        let mut moves = self.moves_that_win(game, early)?;
        while late - early > PRECISION_MS {
            let middle = early.midpoint(late);
            match self.moves_that_win(game, middle) {
                Some(later) => (early, moves) = (middle, later),
                None => late = middle,
            }
        }
        Some((early, moves))
    }
}
