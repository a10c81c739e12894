//! The order of things: which phrase comes next, over which harmony, and what the tune does in each bar.

use std::collections::{HashSet, VecDeque};

use super::harmony::Chord;
use super::melody::{Tracer, inverted, ornamented, thinned, transposed};
use super::notation::{Tone, read_bar, read_bars};
use super::styles::Style;
use crate::game::{Dice, Round};

/// What the tune does in one bar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// This bar of the written tune, a little varied.
    Written(usize),
    /// This bar of the motif on another chord, perhaps upside down.
    Moved(usize),
    /// The pipe asks, and then answers.
    Opening,
    Closing,
    /// The last opening again, on another chord.
    Echo,
    /// The pipe comes to rest at home.
    Cadence,
    /// The tune rests, and the others play on.
    Tacet,
    /// All rest.
    Silence,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phrase {
    Tune,
    /// The motif, and the pipe's answer to it.
    Answered,
    Developed,
    Pipe,
    Rest,
}

/// Each is sixteen bars. Each has the motif as written, and ends in a rest.
const SECTIONS: [[Phrase; 4]; 5] = {
    use Phrase::*;
    [
        [Tune, Pipe, Developed, Rest],
        [Answered, Pipe, Tune, Rest],
        [Answered, Developed, Pipe, Rest],
        [Pipe, Answered, Developed, Rest],
        [Pipe, Tune, Pipe, Rest],
    ]
};

/// So many bars of tune are not to recur in a round. With their rests, they are eight bars at most.
const UNREPEATED_BARS: usize = 5;
/// The same for the bars before a rest. The motif may follow it, and that has few forms.
const UNREPEATED_BEFORE_A_REST: usize = 3;
const TRIES: usize = 12;

impl Phrase {
    fn roles(self) -> [Role; 4] {
        use Role::*;
        match self {
            Self::Tune => [0, 1, 2, 3].map(Written),
            Self::Answered => [Written(0), Written(1), Opening, Closing],
            Self::Developed => [Moved(0), Moved(1), Opening, Closing],
            Self::Pipe => [Opening, Closing, Echo, Closing],
            Self::Rest => [Cadence, Tacet, Silence, Silence],
        }
    }
}

/// Bars of tune, as each note's start and degree.
type Stretch = VecDeque<Vec<(u32, i32)>>;

pub struct Composer {
    style: &'static Style,
    tune: Vec<Vec<Tone>>,
    section: usize,
    phrases: VecDeque<Phrase>,
    bars: VecDeque<(Role, Chord)>,
    /// Which harmony the phrases that have no written tune are on. It is never the first.
    harmony: usize,
    has_begun: bool,
    is_inverted: bool,
    /// Whether the tune has passed to another instrument for this phrase.
    pub is_handed_over: bool,
    opening: Vec<Tone>,
    /// The last few bars that had a tune, latest first, and every such stretch so far.
    recent: Stretch,
    heard: HashSet<Stretch>,
    tracer: Tracer,
}

impl Composer {
    pub fn new(style: &'static Style, dice: &mut Dice) -> Self {
        let mut composer = Self {
            style,
            tune: read_bars(style.tune),
            section: dice.below(SECTIONS.len()),
            phrases: VecDeque::new(),
            bars: VecDeque::new(),
            harmony: 1 + dice.below(style.harmonies.len() - 1),
            has_begun: false,
            is_inverted: false,
            is_handed_over: false,
            opening: Vec::new(),
            recent: VecDeque::new(),
            heard: HashSet::new(),
            tracer: Tracer::new(dice),
        };
        composer.phrases.extend(SECTIONS[composer.section]);
        composer
    }

    /// The next bar's role and chord. A new phrase has a new harmony only if the player `has_moved`.
    pub fn next_bar(&mut self, has_moved: bool, dice: &mut Dice) -> (Role, Chord) {
        if self.phrases.is_empty() {
            self.section = (self.section + 1 + dice.below(SECTIONS.len() - 1)) % SECTIONS.len();
            self.phrases.extend(SECTIONS[self.section]);
        }
        if self.bars.is_empty()
            && let Some(phrase) = self.phrases.pop_front()
        {
            let harmonies = self.style.harmonies;
            let mut chords = Chord::read_all(harmonies[0]);
            match phrase {
                Phrase::Tune | Phrase::Answered => {}
                // A round begins at home.
                _ if !self.has_begun => {}
                Phrase::Rest => chords = vec![chords[0]; 4],
                Phrase::Developed | Phrase::Pipe => {
                    if has_moved {
                        self.harmony = 1 + self.harmony % (harmonies.len() - 1);
                    }
                    chords = Chord::read_all(harmonies[self.harmony]);
                }
            }
            self.has_begun = true;
            self.is_inverted = dice.below(3) == 0;
            if phrase != Phrase::Rest {
                self.is_handed_over = !self.is_handed_over && dice.below(3) == 0;
            }
            self.bars.extend(phrase.roles().into_iter().zip(chords));
        }
        self.bars
            .pop_front()
            .unwrap_or((Role::Silence, Chord::default()))
    }

    /// Whether the bars so far make whole pairs, so that the music may stop.
    pub fn can_stop(&self) -> bool {
        self.bars.len().is_multiple_of(2)
    }

    /// Leaves out the silence that comes next, if any does.
    pub fn skip_silence(&mut self) {
        if self.bars.iter().all(|(role, _)| *role == Role::Silence) {
            self.bars.clear();
        }
    }

    /// It is drafted again while it would repeat a stretch. In the end the pipe stands in, except for the motif.
    pub fn tune(&mut self, role: Role, chord: Chord, round: &Round, dice: &mut Dice) -> Vec<Tone> {
        let stand_in = match role {
            Role::Tacet | Role::Silence => return Vec::new(),
            Role::Written(0 | 1) | Role::Cadence => role,
            _ if self.can_stop() => Role::Closing,
            _ => Role::Opening,
        };
        let length = match role {
            Role::Cadence => UNREPEATED_BEFORE_A_REST,
            _ => UNREPEATED_BARS,
        };
        let outline = |bar: &[Tone]| Vec::from_iter(bar.iter().map(|it| (it.start, it.degree)));
        let mut bar = Vec::new();
        for role in [role, stand_in].into_iter().flat_map(|it| [it; TRIES]) {
            bar = self.draft(role, chord, round, dice);
            let before = self.recent.iter().take(length - 1).cloned();
            if self.heard.insert(before.chain([outline(&bar)]).collect()) {
                break;
            }
        }
        self.recent.push_front(outline(&bar));
        self.recent.truncate(UNREPEATED_BARS);
        bar
    }

    fn draft(&mut self, role: Role, chord: Chord, round: &Round, dice: &mut Dice) -> Vec<Tone> {
        let (metre, near) = (self.style.metre, self.tracer.degree);
        let bar = match role {
            Role::Opening | Role::Closing | Role::Cadence => {
                return self.traced(role, chord, round, dice);
            }
            Role::Written(bar) => self.tune[bar].clone(),
            Role::Moved(bar) if self.is_inverted => {
                transposed(&inverted(&self.tune[bar]), chord, metre, near)
            }
            Role::Moved(bar) => transposed(&self.tune[bar], chord, metre, near),
            Role::Echo => transposed(&self.opening, chord, metre, near),
            Role::Tacet | Role::Silence => Vec::new(),
        };
        // The motif keeps all its notes.
        let may_thin = !matches!(role, Role::Written(0 | 1));
        let bar = thinned(&bar, metre, || may_thin && dice.below(4) == 0);
        let bar = ornamented(&bar, metre, || dice.below(3) == 0);
        self.tracer.go_on_from(&bar, chord);
        bar
    }

    /// Now and then it has a rhythm of the written tune, which keeps the two related.
    fn traced(&mut self, role: Role, chord: Chord, round: &Round, dice: &mut Dice) -> Vec<Tone> {
        let (metre, closes) = (self.style.metre, role != Role::Opening);
        let others = if closes {
            metre.closings
        } else {
            metre.openings
        };
        let rhythm = match others.get(dice.below(others.len() + 1)) {
            Some(other) => read_bar(other),
            None => self.tune[2 * dice.below(2) + usize::from(closes)].clone(),
        };
        let bar = self
            .tracer
            .trace(round, &rhythm, chord, metre, closes, dice);
        if !closes {
            self.opening.clone_from(&bar);
        }
        bar
    }
}
