//! Playing a record again. Scoring, resuming and watching all give its moves to a [`Game`].

use super::Record;
use crate::game::log::RoundLog;
use crate::game::{Command, Event, Game, Millis, Origin};

/// A game that follows a record, and the place in the record that it has got to.
#[derive(Debug, Clone)]
pub struct Rerun {
    pub game: Game,
    /// Counted from 0.
    pub round: usize,
    /// How many of this round's moves have been made.
    pub next_move: usize,
    /// The first move of this round that the rules allowed when no piece was left.
    pub move_without_piece: Option<usize>,
}

impl Rerun {
    /// `None` if the record has no round.
    pub fn new(record: &Record, origin: Origin) -> Option<Self> {
        let first = record.rounds.first()?.without_moves();
        let game = Game::starting_with(first, record.setup(), record.notes.id.unwrap_or(0))
            .with_level_name(&record.notes.level_name)
            .with_hints(record.hints())
            .with_origin(origin);
        Some(Self {
            game,
            round: 0,
            next_move: 0,
            move_without_piece: None,
        })
    }

    /// Plays the whole record, and looks at each round once its water has run out.
    pub fn map_rounds<T>(record: &Record, mut look: impl FnMut(&Self) -> T) -> Vec<T> {
        let Some(mut rerun) = Self::new(record, Origin::default()) else {
            return Vec::new();
        };
        let finish = |round| {
            rerun.skip_to_round(record, round);
            rerun.finish_round(&record.rounds[round]);
            look(&rerun)
        };
        (0..record.rounds.len()).map(finish).collect()
    }

    /// Plays on to the start of a later round.
    pub fn skip_to_round(&mut self, record: &Record, round: usize) {
        while self.round < round
            && let Some([present, next]) = record.rounds.get(self.round..self.round + 2)
        {
            self.finish_round(present);
            self.game.open_round(next.without_moves());
            self.round += 1;
            self.next_move = 0;
            self.move_without_piece = None;
        }
    }

    /// Plays on until the present round's clock reads `time`.
    pub fn play_until(&mut self, round: &RoundLog, time: Millis, events: &mut Vec<Event>) {
        self.play_moves(
            round,
            round.moves.partition_point(|made| made.at <= time),
            events,
        );
        self.advance_to(time, events);
    }

    /// Plays on until so many of the present round's moves are made.
    pub fn play_moves(&mut self, round: &RoundLog, count: usize, events: &mut Vec<Event>) {
        while let Some(next) = round
            .moves
            .get(self.next_move)
            .filter(|_| self.next_move < count)
        {
            self.advance_to(next.at, events);
            match next.command {
                Command::Place(pos) if self.game.round().refusal_for(next.seat, pos).is_some() => {}
                Command::Place(_) if self.game.next_piece_of(next.seat).is_none() => {
                    self.move_without_piece.get_or_insert(self.next_move);
                }
                command => self.game.apply_as(next.seat, command, events),
            }
            self.next_move += 1;
        }
    }

    pub fn finish_round(&mut self, round: &RoundLog) {
        let events = &mut Vec::new();
        self.play_until(round, round.last_move_at(), events);
        self.game.play_out(events);
    }

    fn advance_to(&mut self, time: Millis, events: &mut Vec<Event>) {
        let elapsed = time.saturating_sub(self.game.round().clock());
        self.game.advance(elapsed, events);
    }
}
