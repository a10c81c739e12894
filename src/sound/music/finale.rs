//! How a round's music ends: fast flow plays the whole pipe as one phrase, and a win resolves it.

use super::arrangement::{Bar, Passage, Texture};
use super::harmony::Chord;
use super::melody::is_bend;
use super::notation::Tone;
use super::styles::Style;
use crate::game::{Dice, Millis, Round, Rules, Step, Verdict};

/// A long pipe is hurried to fit this, unless the water itself takes longer.
const RUN_MS: Millis = 3200;
const QUICKEST_NOTE_MS: Millis = 60;
/// The tonic that the run climbs to.
const TOP: i32 = 7;
/// The run climbs in waves of so many notes.
const WAVE: usize = 8;
/// The chord of a loss waits this long, or the splash would cover it.
const SPLASH_MS: Millis = 1600;

/// A note for each step of the pipe, over chords that lead to the cadence. Also gives the time of its end.
pub fn run(
    style: &'static Style,
    round: &Round,
    from: Millis,
    dice: &mut Dice,
) -> (Vec<Passage>, Millis) {
    let degrees = climb(round, style.cadence());
    let steps = degrees.len() as Millis;
    let time = round.time_left().unwrap_or(0).max(RUN_MS);
    let note_ms = (time / steps.max(1)).clamp(QUICKEST_NOTE_MS, Rules::FAST_TILE_MS);
    // A chord lasts two bars, as these are over in a moment. The last takes what is left over too.
    let span = 2 * style.metre.bar as usize;
    let count = (degrees.len() / span).max(1);
    let approach = Chord::read_all(style.harmonies[1])
        .into_iter()
        .rev()
        .cycle()
        .skip(1);
    let chords = Vec::from_iter([style.cadence()].into_iter().chain(approach).take(count));
    let write = |(index, chord): (usize, Chord)| {
        let first = index * span;
        let degrees = &degrees[first..if index + 1 == count {
            degrees.len()
        } else {
            first + span
        }];
        let tone = |(start, &degree): (u32, &i32)| {
            let is_strong = style.metre.strong.contains(&(start % style.metre.bar));
            let beside = |by| degrees.get((start as usize).wrapping_add_signed(by));
            let is_repeat = |degree: &i32| [-1, 1].map(beside).contains(&Some(degree));
            let in_chord = [1, -1].map(|direction| chord.reach(degree, direction));
            let in_chord = in_chord.into_iter().min_by_key(is_repeat);
            Tone {
                start,
                length: 1,
                degree: in_chord.filter(|_| is_strong).unwrap_or(degree),
            }
        };
        let tune = Vec::from_iter((0..).zip(degrees).map(tone));
        let bar = Bar::new(
            style,
            from + first as Millis * note_ms,
            note_ms as f64,
            chord,
            dice,
        );
        Passage {
            interrupts: index == 0,
            ..bar.lasting(tune.len() as u32).arrange(&tune, Texture::BARE)
        }
    };
    (
        chords.into_iter().rev().enumerate().map(write).collect(),
        from + steps * note_ms,
    )
}

/// Straights make a scale, a bend dips below it, and a crossing leaps out of it. The last
/// three notes lead to the tonic by step: from below, unless `cadence` lacks that note.
fn climb(round: &Round, cadence: Chord) -> Vec<i32> {
    let route = Vec::from_iter(round.route());
    let side = if cadence.has(TOP - 1) { -1 } else { 1 };
    let degree = |(index, step): (usize, &Step)| match route.len() - index {
        left @ ..=3 => TOP + side * left as i32,
        left => {
            let wave = ((left - 1) / WAVE % 3) as i32;
            let on_scale = TOP + side - ((left - 1) % WAVE) as i32 - wave;
            let is_crossing = route[..index].iter().any(|it| it.pos == step.pos);
            on_scale
                + if is_crossing {
                    4
                } else {
                    -2 * i32::from(is_bend(*step))
                }
        }
    };
    route.iter().enumerate().map(degree).collect()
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
        Bar::new(style, at, style.eighth_ms(), style.home(), dice).rolled(&[home])
    } else {
        let bar = Bar::new(
            style,
            at + SPLASH_MS,
            style.eighth_ms(),
            style.cadence(),
            dice,
        );
        Passage {
            at,
            ..bar.rolled(&[])
        }
    }
}
