//! What each effect is made of: metal that clinks and seats, and water that trickles, rushes and spills.

use super::effect::{Sound, star_delay_ms};
use super::instrument::{
    BUBBLE, CHIME, CLANK, CLINK, GULP, Instrument, RUSH, SCRAPE, SPLASH, THUD, TRICKLE, WHISTLE,
};
use super::music::{Chord, Key};
use super::note::{Note, Part};
use crate::game::{Dice, Millis};

/// With this many cells or more ahead of it, the water has its lowest pitch.
pub const FAR_FROM_THE_END: usize = 9;

/// An instrument, with its note's start, length, pitch and decibels.
type Ingredient = (&'static Instrument, Millis, Millis, i32, f32);

/// The first note is the one that tells the player something. Where its pitch does, that never varies.
pub fn notes(sound: Sound, key: Key, chord: Chord, across: f32, dice: &mut Dice) -> Vec<Note> {
    let part = if sound.is_warning() {
        Part::Warning
    } else {
        Part::Effect
    };
    let mut roll = |limit: i32| dice.below(limit as usize) as i32;
    let rung = |number| key.rung(number);
    let nearness = |ahead: usize| FAR_FROM_THE_END.saturating_sub(ahead) as i32;
    let chimes = |pitches: &[i32], gap: Millis, decibels: f32| {
        Vec::from_iter(
            (0..)
                .zip(pitches)
                .map(|(index, pitch)| (&CHIME, index * gap, 220, *pitch, decibels)),
        )
    };
    // Good news rings with the music's chord. The stars come once that is home.
    let in_chord = |place| chord.pitch_of(place, key, 65);
    let rows: Vec<Ingredient> = match sound {
        Sound::Place => vec![
            (&CLINK, 0, 110, rung(9 + roll(3)), 5.0),
            (&THUD, 14 + roll(10) as Millis, 70, rung(-3), 9.0),
            (
                &CLINK,
                52 + roll(20) as Millis,
                50,
                rung(13 + roll(2)),
                -9.0,
            ),
        ],
        Sound::Replace => vec![
            (&SCRAPE, 0, 80, 0, 4.0),
            (&CLINK, 10, 90, rung(11 + roll(2)), 0.0),
            (&CLINK, 65 + roll(15) as Millis, 90, rung(8 + roll(2)), -1.0),
            (&THUD, 110, 80, rung(-4), 7.0),
        ],
        Sound::Refuse => vec![
            (&CLANK, 0, 60, rung(-3), 8.0),
            (&CLANK, 105 + roll(12) as Millis, 90, rung(-5), 8.0),
        ],
        Sound::Countdown => vec![(&CLINK, 0, 120, rung(8), 9.0)],
        Sound::Fill(ahead) => vec![
            (&BUBBLE, 0, 110, rung(nearness(ahead)), 13.0),
            (&TRICKLE, 20, 200, 0, -5.0),
            (
                &BUBBLE,
                130 + roll(90) as Millis,
                30,
                rung(12 + roll(4)),
                -8.0,
            ),
        ],
        Sound::Drip(ahead) => vec![(&BUBBLE, 0, 60, rung(nearness(ahead)), 2.0)],
        Sound::Rush(length) => vec![(&RUSH, 0, length.clamp(200, 15_000), 0, -4.0)],
        Sound::Crossing => [
            chimes(&[8, 10, 13].map(rung), 55, 0.0),
            vec![(&TRICKLE, 0, 240, 0, -6.0)],
        ]
        .concat(),
        Sound::Warning => Vec::from_iter((0..4).map(|index| {
            (
                &WHISTLE,
                120 * index,
                85,
                rung(9 - 2 * (index as i32 % 2)),
                7.0,
            )
        })),
        Sound::DeadEnd => vec![
            (&CLANK, 0, 160, rung(2), 14.0),
            (&CLANK, 140, 260, rung(-1), 15.0),
        ],
        // The knock of a pipe under pressure.
        Sound::Beat(danger) => {
            let (pitch, decibels) = (
                rung(i32::from(danger.0) - 1),
                12.0 + 3.0 * danger.share() as f32,
            );
            vec![
                (&CLANK, 0, 130, pitch, decibels),
                (&THUD, 0, 80, pitch - 12, decibels - 6.0),
                (&CLANK, 140, 150, pitch, decibels - 2.0),
            ]
        }
        Sound::GoalMet => chimes(&[1, 3].map(in_chord), 90, 2.0),
        Sound::Complete => chimes(&[1, 3, 4].map(in_chord), 90, 2.0),
        Sound::RoundWon => [
            chimes(&[-1, 1, 2, 3, 4].map(in_chord), 85, 1.0),
            vec![(&TRICKLE, 0, 500, 0, -2.0)],
        ]
        .concat(),
        Sound::Stars(count) => {
            let pitch = |star| Chord::default().pitch_of(star as i32, key, 76);
            Vec::from_iter(
                (1..=count).map(|star| (&CHIME, star_delay_ms(star), 420, pitch(star), 3.0)),
            )
        }
        Sound::Spill => {
            let drop = |index: i32| {
                (
                    &BUBBLE,
                    (60 * index + roll(50)) as Millis,
                    60,
                    rung(10 - index + roll(4)),
                    3.0 - index as f32,
                )
            };
            [(&SPLASH, 0, 700, 0, 10.0), (&GULP, 20, 380, rung(-2), 9.0)]
                .into_iter()
                .chain((1..11).map(drop))
                .collect()
        }
    };
    let note = |(instrument, at, length, pitch, decibels): Ingredient| Note {
        release: instrument.release_ms,
        part,
        instrument,
        at,
        length,
        pitch,
        decibels,
        touch: dice.share(),
        across,
    };
    rows.into_iter().map(note).collect()
}
