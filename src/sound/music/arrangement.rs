//! Gives a bar of tune its accompaniment, and turns all of it into notes.

use super::harmony::Chord;
use super::notation::{Tone, read_bar};
use super::styles::Style;
use crate::game::{Dice, Millis};
use crate::sound::instrument::{Instrument, SHAKER};
use crate::sound::note::{Note, Part};

/// The lowest pitch of each part's octave. The bass has a fifth to itself, as close notes are muddy down there.
const BASS_FROM: i32 = 36;
const CHORDS_FROM: i32 = 55;
const DESCANT_FROM: i32 = 77;
const REPLIES_FROM: i32 = 67;

/// The notes of the music that begin together.
#[derive(Debug, Clone, PartialEq)]
pub struct Passage {
    pub at: Millis,
    /// The length of an eighth, if it is a bar.
    pub eighth_ms: Option<f64>,
    pub chord: Chord,
    /// Whether all that came before it must stop. It is given in time for that.
    pub interrupts: bool,
    pub notes: Vec<Note>,
}

impl Passage {
    /// How long music takes to stop for other music.
    pub const CUT_MS: Millis = 100;
}

/// Who plays, and how.
#[derive(Debug, Clone, Copy, Default)]
pub struct Texture {
    /// The instrument of the figure has the tune.
    pub is_handed_over: bool,
    pub chords: bool,
    pub bass: bool,
    pub pulse: bool,
    pub figure: bool,
    pub descant: bool,
    /// The notes are short, the bass is restless, and the pulse is on every eighth.
    pub is_tight: bool,
}

impl Texture {
    pub const BARE: Self = Self {
        is_handed_over: false,
        chords: true,
        bass: true,
        pulse: false,
        figure: false,
        descant: false,
        is_tight: false,
    };
}

/// One bar, as it is being written.
pub struct Bar<'a> {
    style: &'static Style,
    dice: &'a mut Dice,
    eighth_ms: f64,
    /// In eighths.
    length: u32,
    passage: Passage,
}

impl<'a> Bar<'a> {
    pub fn new(
        style: &'static Style,
        at: Millis,
        eighth_ms: f64,
        chord: Chord,
        dice: &'a mut Dice,
    ) -> Self {
        let passage = Passage {
            at,
            eighth_ms: Some(eighth_ms),
            chord,
            interrupts: false,
            notes: Vec::new(),
        };
        Self {
            style,
            dice,
            eighth_ms,
            length: style.metre.bar,
            passage,
        }
    }

    pub fn lasting(self, length: u32) -> Self {
        Self { length, ..self }
    }

    pub fn arrange(mut self, tune: &[Tone], texture: Texture) -> Passage {
        let Style { key, band, .. } = self.style;
        let soloist = if texture.is_handed_over {
            band.figure
        } else {
            band.tune
        };
        for &tone in tune {
            let length = if texture.is_tight {
                tone.length.div_ceil(2)
            } else {
                tone.length
            };
            self.add(
                Part::Tune,
                soloist,
                Tone { length, ..tone },
                key.pitch(tone.degree),
            );
        }
        if texture.chords {
            for pitch in self.passage.chord.voicing(*key, CHORDS_FROM) {
                let note = self.add(Part::Chords, band.chords, self.whole(), pitch);
                // It is nearly gone when the next chord comes.
                note.length = note.length.saturating_sub(note.release * 2 / 3);
            }
        }
        if texture.bass {
            self.add_bass(texture);
        }
        if texture.pulse {
            let every = if texture.is_tight {
                1
            } else {
                self.style.metre.beat
            };
            for tone in self.every(every) {
                self.add(Part::Pulse, &SHAKER, tone, key.tonic);
            }
        }
        if texture.figure {
            let figure = read_bar(self.style.figures[self.dice.below(2)]);
            for tone in figure {
                self.add(
                    Part::Figure,
                    band.figure,
                    tone,
                    self.broken(CHORDS_FROM, tone.degree),
                );
            }
        }
        if texture.descant {
            self.add_descant(tune);
        }
        let bar = self.passage.notes.clone();
        self.clear_of(&bar)
    }

    /// The chord from the bottom up, as a harp would play it, with `tune` above.
    pub fn rolled(mut self, tune: &[Tone]) -> Passage {
        for place in 0..6 {
            let tone = Tone {
                length: 4,
                ..self.whole()
            };
            let pitch = self.broken(CHORDS_FROM, place);
            self.add(Part::Figure, self.style.band.figure, tone, pitch)
                .at += 70 * place as Millis;
        }
        self.arrange(tune, Texture::BARE)
    }

    /// A note of the chord for each of `places` in it, a sixteenth apart, during the notes of a `bar`.
    pub fn reply(mut self, places: impl Iterator<Item = i32>, bar: &[Note]) -> Passage {
        for (index, place) in (0..).zip(places) {
            let tone = Tone {
                length: 1,
                ..self.whole()
            };
            let late = f64::from(index) * self.eighth_ms / 2.0;
            let pitch = self.broken(REPLIES_FROM, place);
            self.add(Part::Reply, self.style.band.figure, tone, pitch)
                .at += late as Millis;
        }
        Passage {
            eighth_ms: None,
            ..self.clear_of(bar)
        }
    }

    /// Leaves out what would rub against the tune of `bar`. A held chord may bear a passing eighth.
    fn clear_of(mut self, bar: &[Note]) -> Passage {
        let rubs = |note: &Note, tune: &Note| {
            let ends = (note.at + note.length).min(tune.at + tune.length);
            let together = ends.saturating_sub(note.at.max(tune.at)) as f64 / self.eighth_ms;
            match (note.part, note.pitch.abs_diff(tune.pitch)) {
                (Part::Chords, 1) | (Part::Descant, 0) => together > 1.5,
                (Part::Figure | Part::Descant | Part::Reply, 1) => together > 0.25,
                _ => false,
            }
        };
        let tune = bar.iter().filter(|it| it.part == Part::Tune);
        self.passage
            .notes
            .retain(|note| !tune.clone().any(|it| rubs(note, it)));
        self.passage
    }

    /// It moves only while the water does.
    fn add_bass(&mut self, texture: Texture) {
        let line = match (texture.pulse, texture.is_tight) {
            (_, true) => read_bar(self.style.tight_bass),
            (true, false) => read_bar(self.style.bass_lines[self.dice.below(2)]),
            (false, false) => vec![self.whole()],
        };
        let chord = self.passage.chord;
        for tone in line {
            // A tonic that is held under another chord stays put.
            let degree = chord.bass
                + if chord.bass == chord.root {
                    tone.degree
                } else {
                    0
                };
            let (bass, pitch) = (
                self.style.band.bass,
                self.style.key.pitch_from(BASS_FROM, degree),
            );
            let note = self.add(Part::Bass, bass, tone, pitch);
            // It has died away before the next begins.
            note.length = note.length.saturating_sub(note.release + 2);
        }
    }

    /// Two long notes, which fall if the tune rises, and rise if it falls.
    fn add_descant(&mut self, tune: &[Tone]) {
        let degree_of = |tone: Option<&Tone>| tone.map(|it| it.degree);
        let places = if degree_of(tune.first()) < degree_of(tune.last()) {
            [1, 0]
        } else {
            [0, 1]
        };
        let turn = self
            .style
            .metre
            .strong
            .get(1)
            .copied()
            .unwrap_or(self.length - self.style.metre.beat);
        for (place, (start, end)) in places.into_iter().zip([(0, turn), (turn, self.length)]) {
            let tone = Tone {
                start,
                length: end - start,
                degree: 0,
            };
            self.add(
                Part::Descant,
                self.style.band.descant,
                tone,
                self.broken(DESCANT_FROM, place),
            );
        }
    }

    fn broken(&self, lowest: i32, place: i32) -> i32 {
        self.passage.chord.pitch_of(place, self.style.key, lowest)
    }

    fn whole(&self) -> Tone {
        Tone {
            start: 0,
            length: self.length,
            degree: 0,
        }
    }

    fn every(&self, eighths: u32) -> Vec<Tone> {
        let starts = (0..self.length).step_by(eighths as usize);
        starts
            .map(|start| Tone {
                start,
                length: 1,
                degree: 0,
            })
            .collect()
    }

    fn add(
        &mut self,
        part: Part,
        instrument: &'static Instrument,
        tone: Tone,
        pitch: i32,
    ) -> &mut Note {
        let (decibels, across) = match part {
            Part::Tune => (0.0, 0.5),
            Part::Bass => (-3.0, 0.5),
            Part::Chords => (-14.0, 0.3 + (pitch - CHORDS_FROM) as f32 / 30.0),
            Part::Figure => (-8.0, 0.3),
            Part::Reply => (-6.0, 0.62),
            Part::Descant => (-13.0, 0.72),
            Part::Pulse | Part::Effect | Part::Warning => (-17.0, 0.66),
        };
        let accent = match tone.start {
            0 => 0.0,
            start if self.style.metre.strong.contains(&start) => -1.0,
            _ => -2.5,
        };
        let touch = self.dice.share();
        let ms = |eighths: u32| (f64::from(eighths) * self.eighth_ms).round() as Millis;
        let notes = &mut self.passage.notes;
        notes.push(Note {
            part,
            instrument,
            at: self.passage.at + ms(tone.start),
            length: ms(tone.length),
            // Quick notes would pile up.
            release: instrument.release_ms.min(ms(1) * 5 / 4),
            pitch,
            decibels: decibels + accent + 2.0 * touch,
            touch,
            across,
        });
        let last = notes.len() - 1;
        &mut notes[last]
    }
}
