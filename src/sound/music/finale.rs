//! How a round's music ends: fast flow plays the whole pipe as one phrase, and a win resolves it.

use super::arrangement::{Bar, Passage, Texture};
use super::harmony::Chord;
use super::melody::Tracer;
use super::notation::Tone;
use super::styles::Style;
use crate::game::{Dice, Millis, Round, Rules, Verdict};

/// A long pipe is hurried to fit this, unless the water itself takes longer.
const RUN_MS: Millis = 3200;
const QUICKEST_NOTE_MS: Millis = 60;
/// The degree that the run climbs to, and from how far below.
const TOP: i32 = 7;
const HIGHEST_CLIMB: i32 = 11;

/// A note for each step of the pipe, over chords that lead to the cadence. It climbs as it goes.
/// Also gives the time of its end.
pub fn run(
    style: &'static Style,
    round: &Round,
    from: Millis,
    dice: &mut Dice,
) -> (Vec<Passage>, Millis) {
    let steps = round.route().count().max(1) as Millis;
    let time = round.time_left().unwrap_or(0).max(RUN_MS);
    let note_ms = (time / steps).clamp(QUICKEST_NOTE_MS, Rules::FAST_TILE_MS);
    // A chord lasts two bars, as these are over in a moment.
    let span = 2 * Millis::from(style.metre.bar);
    let count = (steps / span).max(1);
    let approach = Chord::read_all(style.harmonies[1])
        .into_iter()
        .rev()
        .cycle()
        .skip(1);
    let chords = Vec::from_iter(
        [style.cadence()]
            .into_iter()
            .chain(approach)
            .take(count as usize),
    );
    let climb = (steps as i32 * 2 / 3).min(HIGHEST_CLIMB);
    let spine = |step: Millis| TOP - climb + (climb as Millis * (step + 1) / steps) as i32;
    let mut tracer = Tracer::from_degree(TOP - climb);
    let write = |(index, chord): (Millis, Chord)| {
        let is_last = index + 1 == count;
        let length = if is_last { steps - index * span } else { span } as u32;
        let sing = |start: u32| {
            let step = index * span + Millis::from(start);
            tracer.spine = Some(spine(step));
            let tone = Tone {
                start: start % style.metre.bar,
                length: 1,
                degree: 0,
            };
            Tone {
                start,
                ..tracer.trace(round, &[tone], chord, style.metre, step + 1 == steps)[0]
            }
        };
        let tune = Vec::from_iter((0..length).map(sing));
        let bar = Bar::new(
            style,
            from + index * span * note_ms,
            note_ms as f64,
            chord,
            dice,
        );
        Passage {
            interrupts: index == 0,
            ..bar.lasting(length).arrange(&tune, Texture::BARE)
        }
    };
    (
        (0..).zip(chords.into_iter().rev()).map(write).collect(),
        from + steps * note_ms,
    )
}

/// A win comes home, to the tonic that the run has climbed to. Anything else is left hanging.
pub fn close(
    style: &'static Style,
    verdict: Option<Verdict>,
    at: Millis,
    dice: &mut Dice,
) -> Passage {
    if verdict == Some(Verdict::Won) {
        let home = Tone {
            start: 0,
            length: style.metre.bar,
            degree: TOP,
        };
        let chord = Chord::read_all(style.harmonies[0])[0];
        Bar::new(style, at, style.eighth_ms(), chord, dice).rolled(&[home])
    } else {
        Bar::new(style, at, style.eighth_ms(), style.cadence(), dice)
            .lasting(4)
            .arrange(&[], Texture::BARE)
    }
}
