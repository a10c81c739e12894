//! Bars of tune: the written ones varied, and new ones that follow the pipe.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::harmony::Chord;
use super::notation::{Metre, Tone};
use crate::game::{Dice, Round, Side, Step};

/// The degrees that a tune keeps to.
const RANGE: RangeInclusive<i32> = -1..=7;

/// `bar` moved along the scale to where it suits `chord`, and starts near to the degree `near`.
pub fn transposed(bar: &[Tone], chord: Chord, metre: &Metre, near: i32) -> Vec<Tone> {
    let moved = |by: i32| {
        bar.iter().map(move |tone| Tone {
            degree: tone.degree + by,
            ..*tone
        })
    };
    let jars = |tone: &Tone| metre.is_weighty(*tone) && !chord.has(tone.degree);
    let awkwardness = |by: &i32| {
        let outside = moved(*by).filter(|tone| !RANGE.contains(&tone.degree));
        let leap = moved(*by)
            .next()
            .map_or(0, |first| first.degree.abs_diff(near));
        let doubles_bass = moved(*by).any(|it| it.start == 0 && chord.is_bass(it.degree));
        8 * moved(*by).filter(jars).count()
            + 3 * outside.count()
            + 3 * usize::from(doubles_bass)
            + leap as usize
    };
    let mend = |tone: Tone| Tone {
        degree: if jars(&tone) {
            chord.nearest(tone.degree)
        } else {
            tone.degree
        },
        ..tone
    };
    moved((-7..=7).min_by_key(awkwardness).unwrap_or(0))
        .map(mend)
        .collect()
}

/// `bar` upside down.
pub fn inverted(bar: &[Tone]) -> Vec<Tone> {
    let mirror = |tone: &Tone| Tone {
        degree: 4 - tone.degree,
        ..*tone
    };
    bar.iter().map(mirror).collect()
}

/// `bar` with an ornament on each note that `is_chosen` and has room: a turn in a long note, or an
/// eighth that is a step short of the next note.
pub fn ornamented(bar: &[Tone], metre: &Metre, mut is_chosen: impl FnMut() -> bool) -> Vec<Tone> {
    let mut tones = Vec::new();
    let eighth = |start, degree| Tone {
        start,
        length: 1,
        degree,
    };
    for (index, &tone) in bar.iter().enumerate() {
        let is_weak = |start: u32| start > tone.start && !metre.strong.contains(&start);
        if let Some(next) = bar.get(index + 1)
            && is_weak(next.start - 1)
            && is_chosen()
        {
            let degree = next.degree + if next.degree > tone.degree { -1 } else { 1 };
            tones.push(Tone {
                length: next.start - 1 - tone.start,
                ..tone
            });
            tones.push(eighth(next.start - 1, degree));
        } else if tone.length > 2 && is_weak(tone.start + 1) && is_chosen() {
            let rest = Tone {
                start: tone.start + 2,
                length: tone.length - 2,
                ..tone
            };
            tones.extend([
                eighth(tone.start, tone.degree),
                eighth(tone.start + 1, tone.degree + 1),
                rest,
            ]);
        } else {
            tones.push(tone);
        }
    }
    tones
}

/// `bar` with each weak eighth that `is_chosen` left out. Its first and last notes stay.
pub fn thinned(bar: &[Tone], metre: &Metre, mut is_chosen: impl FnMut() -> bool) -> Vec<Tone> {
    let stays = |tone: &&Tone| {
        let is_outer = [bar.first(), bar.last()].contains(&Some(*tone));
        is_outer || tone.length > 1 || metre.is_weighty(**tone) || !is_chosen()
    };
    bar.iter().filter(stays).copied().collect()
}

/// Reads a pipe as a tune, a piece to each note, and starts again when it comes to the open end.
///
/// The tune rises where the pipe goes up, and falls where it goes down. Going across, it keeps its
/// direction along a straight, and turns at a bend. It goes a third at least before it turns.
/// The open end may go either way, which keeps the tunes of short pipes apart.
#[derive(Debug, Default)]
pub struct Tracer {
    /// How many steps of the pipe it has read.
    place: usize,
    pub degree: i32,
    is_falling: bool,
    /// How many degrees it has gone that way.
    streak: u32,
    /// The last note was outside its chord, and so must be left by step.
    is_passing: bool,
    /// The last bar began on the bass's note. A second would make octaves with it.
    has_doubled_bass: bool,
}

impl Tracer {
    pub fn new(dice: &mut Dice) -> Self {
        Self {
            degree: dice.below(*RANGE.end() as usize) as i32,
            is_falling: dice.below(2) == 0,
            ..Self::default()
        }
    }

    /// Takes note of a bar that came from elsewhere, so as to go on from it.
    pub fn go_on_from(&mut self, bar: &[Tone], chord: Chord) {
        bar.iter().for_each(|tone| self.arrive(*tone, chord));
    }

    /// Gives each note of `rhythm` a degree. A bar that `closes` a thought comes to rest. One that
    /// opens it has one leap, to its longest note.
    pub fn trace(
        &mut self,
        round: &Round,
        rhythm: &[Tone],
        chord: Chord,
        metre: &Metre,
        closes: bool,
        dice: &mut Dice,
    ) -> Vec<Tone> {
        let route = Vec::from_iter(round.route());
        let peak = rhythm
            .iter()
            .skip(1)
            .max_by_key(|tone| (tone.length, Reverse(tone.start)));
        let sing = |tone: &Tone| {
            self.place %= route.len() + 1;
            let step = route.get(self.place).copied();
            self.place += 1;
            let leaps = !closes && Some(tone) == peak && !self.is_passing;
            let rests = metre.is_weighty(*tone) || closes && rhythm.last() == Some(tone);
            let towards = |direction: i32| {
                let next = self.degree + direction;
                let degree = match (leaps, (rests || self.is_passing) && !chord.has(next)) {
                    (true, _) => chord.reach(next + 2 * direction, direction),
                    (false, true) => chord.reach(next, direction),
                    (false, false) => next,
                };
                Tone { degree, ..*tone }
            };
            // The pipe's way is taken, unless the other is less awkward.
            let direction = self.direction_at(step, dice);
            let [first, second] = [direction, -direction].map(towards);
            let tone = std::cmp::min_by_key(first, second, |it| self.awkwardness(*it, chord));
            self.arrive(tone, chord);
            tone
        };
        rhythm.iter().map(sing).collect()
    }

    fn direction_at(&self, step: Option<Step>, dice: &mut Dice) -> i32 {
        let falls = match step.map(|it| (it.exit, is_bend(it))) {
            _ if self.streak < 2 => self.is_falling,
            None => dice.below(2) == 0,
            Some((Side::Up, _)) => false,
            Some((Side::Down, _)) => true,
            Some((Side::Left | Side::Right, bends)) => {
                self.is_falling != (bends && self.streak > 2)
            }
        };
        if falls { -1 } else { 1 }
    }

    fn awkwardness(&self, tone: Tone, chord: Chord) -> impl Ord + use<> {
        let outside = tone
            .degree
            .abs_diff(tone.degree.clamp(*RANGE.start(), *RANGE.end()));
        let is_unresolved = self.is_passing && tone.degree.abs_diff(self.degree) > 1;
        let makes_octaves = self.has_doubled_bass && tone.start == 0 && chord.is_bass(tone.degree);
        (outside > 1, is_unresolved, outside, makes_octaves)
    }

    fn arrive(&mut self, tone: Tone, chord: Chord) {
        let falls = tone.degree < self.degree;
        let size = tone.degree.abs_diff(self.degree);
        self.streak = size
            + if falls == self.is_falling {
                self.streak
            } else {
                0
            };
        (self.degree, self.is_falling) = (tone.degree, falls);
        self.is_passing = !chord.has(tone.degree);
        if tone.start == 0 {
            self.has_doubled_bass = chord.is_bass(tone.degree);
        }
    }
}

pub fn is_bend(step: Step) -> bool {
    step.entry
        .is_some_and(|entry| entry.opposite() != step.exit)
}
