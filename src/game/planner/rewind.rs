//! Finds where a lost round could still have been won, and what went wrong there.
//!
//! It goes back through the round, move by move, and has the built-in player play on from each.

use super::{Skill, hint};
use crate::game::records::{Move, Rerun};
use crate::game::{Command, Game, Millis, Seat};

/// A person's time between moves.
pub const PERSONS_PACE_MS: Millis = Skill::Beginner.pace_ms();
/// A wait is searched until the last moment that wins is known so nearly.
const PRECISION_MS: Millis = 500;
/// In moves times Needs, which is roughly what planning costs. So much takes under a second.
const MOST_WORK: usize = 24_000;

/// What lost the round.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blame {
    /// The move that the player made next.
    Move(Seat, Command),
    /// The player made no move until it was too late.
    Time,
}

/// What a game that has been rewound knows of the moment that it starts from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Review {
    pub blame: Blame,
    /// The moves that win from there, if none is made later than it says.
    pub winning_moves: Vec<Move>,
}

/// The lost round as practice, from the last moment at which it could be won at a person's pace.
///
/// `None` if no such moment is found within the budget, or once `is_wanted` says no.
pub fn rewind(lost: &Game, is_wanted: &dyn Fn() -> bool) -> Option<Game> {
    let record = lost.record();
    let round = record.rounds.last()?;
    let mut start = Rerun::new(&record)?;
    start.skip_to_round(&record, record.rounds.len() - 1);
    let mut tester = Tester {
        moves_left: MOST_WORK / round.terms.needs.max(10) as usize,
        is_wanted,
    };

    for made in (0..=round.moves.len()).rev() {
        let mut rerun = start.clone();
        rerun.play_moves(round, made, &mut Vec::new());
        let game = rerun.game.into_practice();
        let since = game.round().clock();
        let next = round.moves.get(made);
        let until = next.map_or(lost.round().clock(), |next| next.at);

        if let Some(win) = next.and_then(|_| tester.win_from(&game, until)) {
            return Some(win.blaming_one_of(&round.moves[made..]));
        }
        // After a move, nobody makes the next at once.
        let earliest = if made == 0 {
            0
        } else {
            since + PERSONS_PACE_MS
        };
        if earliest < until
            && let Some(win) = tester.last_win_between(&game, earliest, until)
        {
            return Some(win.blaming(Blame::Time));
        }
    }
    None
}

/// A moment, and the moves that win from it.
struct Win {
    moment: Game,
    moves: Vec<Move>,
}

impl Win {
    /// Passes over any of the player's moves that the built-in player makes too.
    fn blaming_one_of(mut self, players_moves: &[Move]) -> Game {
        for made in players_moves {
            let [own, next, ..] = self.moves[..] else {
                return self.blaming(Blame::Move(made.seat, made.command));
            };
            if (own.seat, own.command) != (made.seat, made.command) {
                return self.blaming(Blame::Move(made.seat, made.command));
            }
            self.moment.apply_as(own.seat, own.command, &mut Vec::new());
            self.moment.advance(next.at - own.at, &mut Vec::new());
            self.moves.remove(0);
        }
        self.blaming(Blame::Time)
    }

    fn blaming(self, blame: Blame) -> Game {
        self.moment.into_rewound(Review {
            blame,
            winning_moves: self.moves,
        })
    }
}

struct Tester<'a> {
    moves_left: usize,
    is_wanted: &'a dyn Fn() -> bool,
}

impl Tester<'_> {
    /// Waits until the round's clock reads `time`, and then follows the hints at a person's pace.
    fn win_from(&mut self, game: &Game, time: Millis) -> Option<Win> {
        let events = &mut Vec::new();
        let mut moment = game.clone();
        moment.advance(time.saturating_sub(moment.round().clock()), events);
        let mut trial = moment.clone();
        let mut moves = Vec::new();
        while self.moves_left > 0
            && (self.is_wanted)()
            && let Some((seat, command)) = hint(&trial.scene())
        {
            self.moves_left -= 1;
            let at = trial.round().clock();
            moves.push(Move { at, seat, command });
            trial.apply_as(seat, command, events);
            trial.advance(PERSONS_PACE_MS, events);
        }
        trial.play_out(events);
        (trial.round().is_passed() && !moves.is_empty()).then_some(Win { moment, moves })
    }

    /// The last moment of a wait that still wins, given that its end does not.
    fn last_win_between(
        &mut self,
        game: &Game,
        mut early: Millis,
        mut late: Millis,
    ) -> Option<Win> {
        let mut win = self.win_from(game, early)?;
        while late - early > PRECISION_MS {
            let middle = early.midpoint(late);
            match self.win_from(game, middle) {
                Some(later) => (win, early) = (later, middle),
                None => late = middle,
            }
        }
        Some(win)
    }
}
