//! What all of a player's games add up to: the `career` key of `scores.json`. It stays small for good.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::{loose, score};
use crate::game::{Command, Day, Game, Item, Mode, Record, Seat, TrayMove};

/// With more, neighbours are put together.
const MOST_SAMPLES: usize = 64;

/// The results of some games that followed each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sample {
    /// That of the first.
    #[serde(deserialize_with = "loose")]
    pub day: Day,
    #[serde(deserialize_with = "loose")]
    pub games: u32,
    #[serde(deserialize_with = "score")]
    sum: i64,
}

impl Sample {
    pub fn mean(self) -> i64 {
        self.sum / i64::from(self.games.max(1))
    }

    /// The two as one.
    pub fn and(self, later: Self) -> Self {
        Self {
            day: self.day,
            games: self.games.saturating_add(later.games),
            sum: self.sum.saturating_add(later.sum),
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    #[serde(deserialize_with = "loose")]
    pub games: u32,
    #[serde(deserialize_with = "loose")]
    pub pieces_laid: u32,
    #[serde(deserialize_with = "loose")]
    pub crossings: u32,
    #[serde(deserialize_with = "loose")]
    pub longest_pipe: u32,
    /// Earliest first. All but the last have the same number of games.
    results: BTreeMap<Mode, Vec<Sample>>,
}

impl Career {
    pub fn results_in(&self, mode: Mode) -> &[Sample] {
        self.results.get(&mode).map_or(&[], Vec::as_slice)
    }

    pub(super) fn add_game(&mut self, game: &Game, day: Day) {
        if game.is_untouched() {
            return;
        }
        self.count_game();
        self.add_pipes(&game.record());
        if let Some(result) = game.charted_result() {
            self.add_result(game.mode(), day, result);
        }
    }

    pub(super) fn count_game(&mut self) {
        self.games = self.games.saturating_add(1);
    }

    pub(super) fn add_pipes(&mut self, record: &Record) {
        let is_ours = |seat| {
            record.notes.companion.is_none() || record.mode.seating().player_of(seat) == Seat::First
        };
        for (log, round) in record.rounds.iter().zip(record.finished_rounds()) {
            let ours = log.moves.iter().filter(|made| is_ours(made.seat));
            let laid = ours.filter(|made| lays_a_piece(made.command)).count();
            self.add_pipe(laid, round.filled(), round.tally().count(Item::Crossing));
        }
    }

    pub(super) fn add_pipe(&mut self, laid: usize, length: usize, crossings: u32) {
        self.pieces_laid = self.pieces_laid.saturating_add(laid as u32);
        self.crossings = self.crossings.saturating_add(crossings);
        self.longest_pipe = self.longest_pipe.max(length as u32);
    }

    pub(super) fn add_result(&mut self, mode: Mode, day: Day, sum: i64) {
        let new = Sample { day, games: 1, sum };
        let samples = self.results.entry(mode).or_default();
        match &mut samples[..] {
            [first, .., last] if last.games < first.games => *last = last.and(new),
            _ => samples.push(new),
        }
        if samples.len() > MOST_SAMPLES {
            let pairs = samples.chunks(2).map(|pair| pair.iter().copied());
            *samples = pairs.filter_map(|it| it.reduce(Sample::and)).collect();
        }
    }
}

fn lays_a_piece(command: Command) -> bool {
    matches!(
        command,
        Command::Place(_) | Command::Tray(TrayMove::Lay(..) | TrayMove::Draw(_, Some(_)))
    )
}
