//! Plays notes, and adds them up. The music has a room round it, and the effects are dry, so that their place is clear.

use fundsp::math::db_amp;
use fundsp::prelude32::{AudioUnit, BufferArray, U2};

use super::instrument::{BLOCK, BLOCK_MS, SAMPLE_RATE};
use super::limiter::Limiter;
use super::note::{Note, Part};
use super::room::Room;
use crate::game::Millis;

/// Left and right.
pub type Frame = [f32; 2];

/// A note's level at 0 dB. It puts the music at −23 LUFS.
const NOTE_DECIBELS: f32 = -22.0;
/// What is left of the music under a warning, and for how long after it.
const DUCKED: f32 = 0.25;
const DUCK_MS: Millis = 700;
/// The limiter lets this much through, which leaves room for the peaks between samples.
const CEILING: f32 = 0.8;
/// A record may have any number of moves in an instant.
const MOST_EFFECT_NOTES: usize = 64;

/// Each is from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Volumes {
    pub all: f32,
    /// As a share of `all`.
    pub music: f32,
    /// The effects are always at 1 in the game. To measure the music alone, they are not.
    pub effects: f32,
    pub is_mono: bool,
}

impl Volumes {
    pub const FULL: Self = Self {
        all: 1.0,
        music: 1.0,
        effects: 1.0,
        is_mono: false,
    };
}

struct Sounding {
    note: Note,
    unit: Box<dyn AudioUnit>,
    gains: Frame,
    /// From 1 down to 0, and how much that falls with each frame.
    left: f32,
    fading: f32,
}

pub struct Mixer {
    pub volumes: Volumes,
    /// The notes' times are on this clock.
    now: Millis,
    waiting: Vec<Note>,
    sounding: Vec<Sounding>,
    room: Room,
    limiter: Limiter,
    /// Of the music and of the effects. They move smoothly to where they should be.
    gains: [f32; 2],
    ducked_until: Millis,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            volumes: Volumes::FULL,
            now: 0,
            waiting: Vec::new(),
            sounding: Vec::new(),
            room: Room::default(),
            limiter: Limiter::default(),
            gains: [0.0; 2],
            ducked_until: 0,
        }
    }
}

impl Mixer {
    /// The note's time counts from now.
    pub fn play(&mut self, note: Note) {
        if self.is_silent() {
            self.gains = self.wanted_gains();
        }
        if note.part.is_music()
            || self.notes().filter(|it| !it.part.is_music()).count() < MOST_EFFECT_NOTES
        {
            self.waiting.push(Note {
                at: self.now + note.at,
                ..note
            });
        }
    }

    /// Fades out the parts that are `chosen`, and drops their notes that have not begun.
    pub fn fade(&mut self, chosen: fn(Part) -> bool, over_ms: Millis) {
        self.waiting.retain(|note| !chosen(note.part));
        for voice in self.sounding.iter_mut().filter(|it| chosen(it.note.part)) {
            voice.fading = voice
                .fading
                .max(1000.0 / (over_ms * Millis::from(SAMPLE_RATE)) as f32);
        }
    }

    /// Drops all that was to be heard.
    pub fn clear(&mut self) {
        if !self.is_silent() {
            *self = Self {
                volumes: self.volumes,
                ..Self::default()
            };
        }
    }

    pub fn is_silent(&self) -> bool {
        self.notes().next().is_none() && self.room.is_silent()
    }

    pub fn render(&mut self) -> [Frame; BLOCK] {
        self.start_notes();
        let [mut music, mut effects, mut out] = [(); 3].map(|()| BufferArray::<U2>::new());
        for voice in &mut self.sounding {
            voice.add_to(if voice.note.part.is_music() {
                &mut music
            } else {
                &mut effects
            });
        }
        let is_playing = self.sounding.iter().any(|it| it.note.part.is_music());
        self.room.add_to(&mut music, is_playing);
        self.now += BLOCK_MS;
        self.sounding
            .retain(|voice| voice.left > 0.0 && self.now < voice.note.end() + 2 * BLOCK_MS);

        let (from, to) = (self.gains, self.next_gains());
        self.gains = to;
        for channel in 0..2 {
            let buses = [music.channel_f32(channel), effects.channel_f32(channel)];
            for (index, sample) in out.channel_f32_mut(channel)[..BLOCK].iter_mut().enumerate() {
                let share = index as f32 / BLOCK as f32;
                let level =
                    |bus: usize| buses[bus][index] * (from[bus] + (to[bus] - from[bus]) * share);
                *sample = (level(0) + level(1)) / CEILING;
            }
        }
        let limited = self.limiter.limit(out);
        std::array::from_fn(|index| {
            let [left, right] = [0, 1].map(|channel| CEILING * limited.at_f32(channel, index));
            if self.volumes.is_mono {
                [left.midpoint(right); 2]
            } else {
                [left, right]
            }
        })
    }

    fn notes(&self) -> impl Iterator<Item = &Note> {
        self.waiting
            .iter()
            .chain(self.sounding.iter().map(|voice| &voice.note))
    }

    fn start_notes(&mut self) {
        for note in self.waiting.extract_if(.., |note| note.at <= self.now) {
            if note.part == Part::Warning {
                self.ducked_until = self.ducked_until.max(note.end() + DUCK_MS);
            }
            let across = if self.volumes.is_mono {
                0.5
            } else {
                note.across
            };
            self.sounding.push(Sounding {
                unit: note
                    .instrument
                    .voice(note.pitch, note.length, note.release, note.touch),
                gains: gains(across).map(|gain| gain * db_amp(NOTE_DECIBELS + note.decibels)),
                left: 1.0,
                fading: 0.0,
                note,
            });
        }
    }

    /// A volume is squared, which makes its steps sound about even.
    fn wanted_gains(&self) -> [f32; 2] {
        let Volumes {
            all,
            music,
            effects,
            ..
        } = self.volumes;
        let duck = if self.now < self.ducked_until {
            DUCKED
        } else {
            1.0
        };
        [(all * music).powi(2) * duck, (all * effects).powi(2)]
    }

    /// A gain falls within 30 ms, and takes about a second to come back.
    fn next_gains(&self) -> [f32; 2] {
        let wanted = self.wanted_gains();
        [0, 1].map(|bus| {
            let gap = wanted[bus] - self.gains[bus];
            let is_slow = bus == 0 && gap > 0.0;
            if gap.abs() < 1e-4 {
                wanted[bus]
            } else {
                self.gains[bus] + gap * if is_slow { 0.006 } else { 0.2 }
            }
        })
    }
}

impl Sounding {
    fn add_to(&mut self, bus: &mut BufferArray<U2>) {
        let mut own = BufferArray::<U2>::new();
        self.unit.process(
            BLOCK,
            &fundsp::buffer::BufferRef::empty(),
            &mut own.buffer_mut(),
        );
        if self.fading > 0.0 {
            for sample in &mut own.channel_f32_mut(0)[..BLOCK] {
                self.left = (self.left - self.fading).max(0.0);
                *sample *= self.left * self.left;
            }
        }
        for (channel, gain) in self.gains.into_iter().enumerate() {
            for (sum, sample) in bus
                .channel_f32_mut(channel)
                .iter_mut()
                .zip(own.channel_f32(0))
            {
                *sum += gain * sample;
            }
        }
    }
}

/// How loud a note is on the left and on the right. It is never wholly in one ear, and equally loud wherever it is.
fn gains(across: f32) -> Frame {
    let angle = (0.12 + 0.76 * across.clamp(0.0, 1.0)) * std::f32::consts::FRAC_PI_2;
    [angle.cos(), angle.sin()].map(|gain| gain * std::f32::consts::SQRT_2)
}
