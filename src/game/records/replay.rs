//! A record as something to watch: its rounds end to end on one timeline.

use super::Rerun;
use crate::game::{Event, Game, Millis, Origin, Phase, Record, Scene, lesson};

/// How long each round's last moment stays in view.
const HOLD_MS: Millis = 3000;

#[derive(Debug, Clone)]
pub struct Replay {
    record: Record,
    /// When each round starts on the timeline.
    starts: Vec<Millis>,
    length: Millis,
    time: Millis,
    /// The game before its first move, to go back to.
    beginning: Rerun,
    rerun: Rerun,
}

impl Replay {
    /// `None` if the record has no round.
    pub fn new(record: Record) -> Option<Self> {
        Self::from_origin(record, Origin::default())
    }

    /// The replay of a game, from which a practice can lead back to the same level.
    pub fn of(game: &Game) -> Option<Self> {
        Self::from_origin(game.record(), game.origin().clone())
    }

    fn from_origin(record: Record, origin: Origin) -> Option<Self> {
        let beginning = Rerun::new(&record, origin)?;
        let mut starts = Vec::new();
        let mut length = 0;
        for duration in Rerun::map_rounds(&record, |rerun| rerun.game.round().clock()) {
            starts.push(length);
            length += duration + HOLD_MS;
        }
        Some(Self {
            record,
            starts,
            length,
            time: 0,
            rerun: beginning.clone(),
            beginning,
        })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn time(&self) -> Millis {
        self.time
    }

    pub fn length(&self) -> Millis {
        self.length
    }

    pub fn round_number(&self) -> u32 {
        self.rerun.game.round_number()
    }

    pub fn has_ended(&self) -> bool {
        self.time == self.length
    }

    /// Goes to any time. The events are those on the way there in the round that it lands in.
    pub fn seek(&mut self, time: Millis, events: &mut Vec<Event>) {
        let time = time.min(self.length);
        if time < self.time {
            self.rerun = self.beginning.clone();
        }
        self.time = time;
        let round = self.round_at(time);
        self.rerun.skip_to_round(&self.record, round);
        let time_in_round = time - self.starts[round];
        self.rerun
            .play_until(&self.record.rounds[round], time_in_round, events);
        // A player may have ended the game on a won level, or before the water ran.
        if self.record.is_finished() && time + HOLD_MS >= self.length {
            self.rerun.game.give_up(events);
        }
    }

    /// Goes on to a later time, and gives the scene after each of the last `most` moves on the way.
    pub fn play_on(&mut self, time: Millis, most: usize, events: &mut Vec<Event>) -> Vec<Scene> {
        let round = self.round_at(time);
        let (start, moves) = (self.starts[round], &self.record.rounds[round].moves);
        let made = if round == self.rerun.round {
            self.rerun.next_move
        } else {
            0
        };
        let due = &moves[..moves.partition_point(|it| start + it.at <= time)];
        let last_few = due.iter().skip(made.max(due.len().saturating_sub(most)));
        let times = Vec::from_iter(last_few.map(|it| start + it.at));
        let stop_at = |time| {
            self.seek(time, events);
            self.scene()
        };
        let scenes = times.into_iter().map(stop_at).collect();
        self.seek(time, events);
        scenes
    }

    fn round_at(&self, time: Millis) -> usize {
        self.starts.partition_point(|start| *start <= time) - 1
    }

    /// Goes to the start of a round, counted from 0, with so many of its moves made.
    pub fn go_to(&mut self, round: usize, moves: usize) {
        let Some(record) = self.record.rounds.get(round) else {
            return;
        };
        self.rerun = self.beginning.clone();
        self.rerun.skip_to_round(&self.record, round);
        self.rerun.play_moves(record, moves, &mut Vec::new());
        self.time = self.starts[round] + self.rerun.game.round().clock();
    }

    /// Goes to just after the next move.
    pub fn step_forward(&mut self) {
        let round = self.rerun.round;
        let made = self.rerun.next_move;
        if made < self.record.rounds[round].moves.len() {
            self.go_to(round, made + 1);
        } else if round + 1 < self.record.rounds.len() {
            self.go_to(round + 1, 0);
        } else {
            self.seek(self.length, &mut Vec::new());
        }
    }

    /// Goes to just before the last move made.
    pub fn step_back(&mut self) {
        let round = self.rerun.round;
        let made = self.rerun.next_move;
        if made > 0 || round == 0 {
            self.go_to(round, made.saturating_sub(1));
        } else {
            self.go_to(round - 1, usize::MAX);
        }
    }

    pub fn can_take_over(&self) -> bool {
        let game = &self.rerun.game;
        let is_guided = game.setup().lesson_level() == Some(lesson::GUIDED);
        game.phase() == Phase::Playing && !game.round().is_fast() && !is_guided
    }

    /// The game at this moment, to be played on as practice.
    pub fn take_over(&self) -> Game {
        self.rerun.game.clone().into_practice(None)
    }

    pub fn scene(&self) -> Scene {
        self.rerun.game.scene()
    }
}
