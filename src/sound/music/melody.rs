//! Bars of tune: the written ones varied, and new ones that follow the pipe.

use std::ops::RangeInclusive;

use super::harmony::Chord;
use super::notation::{Metre, Tone};
use crate::game::{Round, Side, Step};

/// The degrees that a tune keeps to.
const RANGE: RangeInclusive<i32> = -2..=7;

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
        8 * moved(*by).filter(jars).count() + 3 * outside.count() + leap as usize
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

/// `bar` with a passing note or a neighbour at the end of each longer note that `is_chosen`.
pub fn ornamented(bar: &[Tone], metre: &Metre, mut is_chosen: impl FnMut() -> bool) -> Vec<Tone> {
    let mut tones = Vec::new();
    for (index, &tone) in bar.iter().enumerate() {
        let start = tone.start + tone.length - 1;
        let has_room = tone.length > 1 && !metre.strong.contains(&start);
        match bar.get(index + 1).filter(|_| has_room && is_chosen()) {
            Some(next) => {
                // It leads to the next note by step.
                let degree = match next.degree - tone.degree {
                    2.. => next.degree - 1,
                    -1 => next.degree - 1,
                    _ => next.degree + 1,
                };
                tones.push(Tone {
                    length: tone.length - 1,
                    ..tone
                });
                tones.push(Tone {
                    start,
                    length: 1,
                    degree,
                });
            }
            None => tones.push(tone),
        }
    }
    tones
}

/// Reads a pipe as a tune, a piece to each note, and starts again when it comes to the open end.
///
/// The tune rises where the pipe goes up, and falls where it goes down. Going across, it keeps its
/// direction along a straight and turns at a bend. A crossing or a fixture is a leap.
#[derive(Debug, Default)]
pub struct Tracer {
    /// How many steps of the pipe it has read.
    place: usize,
    /// The last three degrees, the latest first.
    recent: [i32; 3],
    is_falling: bool,
    /// The degree that it must stay close to, if any.
    pub spine: Option<i32>,
    /// The last note was outside its chord, and so must be left by step.
    is_passing: bool,
}

impl Tracer {
    pub fn degree(&self) -> i32 {
        self.recent[0]
    }

    /// Takes note of a bar that came from elsewhere, so as to go on from it.
    pub fn go_on_from(&mut self, bar: &[Tone], chord: Chord) {
        bar.iter().for_each(|tone| self.arrive(tone.degree, chord));
    }

    /// One that starts from the source, on this degree.
    pub fn from_degree(degree: i32) -> Self {
        Self {
            recent: [degree; 3],
            ..Self::default()
        }
    }

    /// Gives each note of `rhythm` a degree. If the bar `closes` a thought, its last note is at rest.
    pub fn trace(
        &mut self,
        round: &Round,
        rhythm: &[Tone],
        chord: Chord,
        metre: &Metre,
        closes: bool,
    ) -> Vec<Tone> {
        let route = Vec::from_iter(round.route());
        let sing = |tone: &Tone| {
            self.place %= route.len().max(1);
            let step = route
                .get(self.place)
                .copied()
                .unwrap_or(round.source_step());
            let is_crossing = route[..self.place].iter().any(|it| it.pos == step.pos);
            let leaps = is_crossing
                || round
                    .board()
                    .get(step.pos)
                    .is_some_and(|it| it.is_fixture());
            let is_weighty = metre.is_weighty(*tone) || closes && rhythm.last() == Some(tone);
            let degree = self.next_degree(step, leaps, chord, is_weighty);
            self.place += 1;
            self.arrive(degree, chord);
            Tone { degree, ..*tone }
        };
        rhythm.iter().map(sing).collect()
    }

    fn next_degree(&self, step: Step, leaps: bool, chord: Chord, is_weighty: bool) -> i32 {
        let is_bend = step
            .entry
            .is_some_and(|entry| entry.opposite() != step.exit);
        let falls = match step.exit {
            Side::Up => false,
            Side::Down => true,
            Side::Left | Side::Right => self.is_falling != is_bend,
        };
        let [last, before, earlier] = self.recent;
        let towards =
            |direction: i32| match (leaps && !self.is_passing, is_weighty || self.is_passing) {
                (true, _) => chord.reach(last + 3 * direction, direction),
                (false, true) if !chord.has(last + direction) => {
                    chord.reach(last + direction, direction)
                }
                (false, _) => last + direction,
            };
        let range = self.spine.map_or(RANGE, |spine| spine - 2..=spine + 2);
        // The pipe's way is taken, unless the other is less awkward.
        let awkwardness = |degree: &i32| {
            let is_trill = *degree == before && last == earlier;
            let is_unresolved = self.is_passing && degree.abs_diff(last) > 1;
            (
                degree.abs_diff(*degree.clamp(range.start(), range.end())),
                is_unresolved,
                is_trill,
            )
        };
        let directions = if falls { [-1, 1] } else { [1, -1] };
        directions
            .map(towards)
            .into_iter()
            .min_by_key(awkwardness)
            .unwrap_or(last)
    }

    fn arrive(&mut self, degree: i32, chord: Chord) {
        self.is_falling = degree < self.degree();
        self.is_passing = !chord.has(degree);
        self.recent = [degree, self.recent[0], self.recent[1]];
    }
}
