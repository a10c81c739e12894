//! A record as something to watch: its rounds end to end on one timeline.

use super::record::Rerun;
use super::{Event, Millis, Record, Scene};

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
        let beginning = Rerun::new(&record)?;
        let (mut starts, mut length) = (Vec::new(), 0);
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
        let round = self.starts.partition_point(|start| *start <= time) - 1;
        self.rerun.skip_to_round(&self.record, round);
        let time_in_round = time - self.starts[round];
        (self.rerun).play_until(&self.record.rounds[round], time_in_round, events);
        // A player may have ended the game on a won level, or before the water ran.
        if self.record.is_finished() && time + HOLD_MS >= self.length {
            self.rerun.game.give_up(events);
        }
    }

    pub fn scene(&self) -> Scene {
        self.rerun.game.scene()
    }
}
