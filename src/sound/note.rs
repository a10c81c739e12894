//! One note of the music, or one ingredient of an effect.

use super::instrument::Instrument;
use crate::game::Millis;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Note {
    pub part: Part,
    pub instrument: &'static Instrument,
    pub at: Millis,
    pub length: Millis,
    /// How long it takes to die away after that.
    pub release: Millis,
    /// A MIDI number.
    pub pitch: i32,
    pub decibels: f32,
    /// From 0 for a soft and dull stroke to 1 for a hard and bright one.
    pub touch: f32,
    /// From 0 on the left to 1 on the right.
    pub across: f32,
}

impl Note {
    /// When it has died away.
    pub fn end(&self) -> Millis {
        self.at + self.length + self.release
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Tune,
    Bass,
    Chords,
    /// A broken chord.
    Figure,
    Descant,
    Pulse,
    /// The answer to a piece that joins the pipe.
    Reply,
    Effect,
    /// An effect that the music gives way to.
    Warning,
}

impl Part {
    pub fn is_music(self) -> bool {
        !matches!(self, Self::Effect | Self::Warning)
    }
}
