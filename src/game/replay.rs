//! A record as something to watch: its rounds end to end on one timeline.

use super::record::Playback;
use super::{Event, Millis, Phase, Record, Scene, Settings};

/// How long each round's last moment stays in view.
const HOLD_MS: Millis = 3000;

#[derive(Debug, Clone, Copy)]
struct Span {
    starts: Millis,
    earlier_score: i64,
}

#[derive(Debug, Clone)]
pub struct Replay {
    record: Record,
    spans: Vec<Span>,
    length: Millis,
    time: Millis,
    round: usize,
    playback: Playback,
}

impl Replay {
    /// `None` if the record has no round.
    pub fn new(record: Record) -> Option<Self> {
        let (mut spans, mut starts, mut earlier_score) = (Vec::new(), 0, 0);
        for round in &record.rounds {
            spans.push(Span {
                starts,
                earlier_score,
            });
            let played = round.play(record.mode).round;
            starts += played.clock() + HOLD_MS;
            earlier_score += played.tally().total();
        }
        Some(Self {
            playback: Playback::new(record.rounds.first()?, record.mode),
            record,
            spans,
            length: starts,
            time: 0,
            round: 0,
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

    /// Goes to any time. The events are those on the way there in the round that it lands in.
    pub fn seek(&mut self, time: Millis, events: &mut Vec<Event>) {
        let time = time.min(self.length);
        let round = self.spans.partition_point(|span| span.starts <= time) - 1;
        let record = &self.record.rounds[round];
        if round != self.round || time < self.time {
            self.playback = Playback::new(record, self.record.mode);
        }
        (self.time, self.round) = (time, round);
        (self.playback).play_until(record, time - self.spans[round].starts, events);
    }

    pub fn scene(&self) -> Scene {
        let Playback { round, placed, .. } = &self.playback;
        let is_last = self.round + 1 == self.spans.len();
        let queue_length = (self.record.queue_length()).unwrap_or(Settings::DEFAULT.queue_length);
        let coming = self.record.rounds[self.round].pieces.iter().skip(*placed);
        Scene {
            mode: self.record.mode,
            phase: match round.is_over() {
                false => Phase::Playing,
                true if is_last && !round.is_passed() => Phase::GameOver,
                true => Phase::LevelWon,
            },
            level: self.record.first_level() + self.round as u32,
            score: self.spans[self.round].earlier_score + round.tally().total(),
            round: round.clone(),
            queue: coming.take(queue_length).copied().collect(),
            queue_length,
            reserve: None,
            placed: *placed,
        }
    }
}
