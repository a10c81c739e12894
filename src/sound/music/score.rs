//! The music of one round: a pure function of its scenes and its seed.
//!
//! All its times are on the round's clock. It looks at the round only on its own eighths, so it does not
//! matter how often it is told of the water. That is why a replay sounds as the game did.

use std::collections::VecDeque;

use super::arrangement::{Bar, Passage, Texture};
use super::composer::{Composer, Role};
use super::finale;
use super::harmony::Chord;
use super::pulse::Pulse;
use super::styles::Style;
use crate::game::{Board, Dice, Millis, Outlook, Scene, Side, Stream};
use crate::sound::note::Note;

/// The music follows the round as it was this long ago, so that word of a move has time to arrive.
pub const LAG_MS: Millis = 250;
/// Music that is overdue by more than this was not heard, and is not written.
const OVERDUE_MS: Millis = 10_000;
/// With so little time before a spill the music tightens, and then holds its breath.
const TIGHT_MS: Millis = 12_000;
const BREATHLESS_MS: Millis = 5000;
/// How many pieces the pipe needs for each part to join in.
const CHORDS_FROM: usize = 2;
const FIGURE_FROM: usize = 6;
const DESCANT_FROM: usize = 12;
const LONGEST_REPLY: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Movement {
    Bars,
    /// Fast flow's phrase, which ends at this time.
    Run(Millis),
    Over,
}

pub struct Score {
    style: &'static Style,
    pulse: Pulse,
    dice: Dice,
    composer: Composer,
    movement: Movement,
    /// As far as the music has got, and those that it has yet to come to.
    scene: Scene,
    coming: VecDeque<Scene>,
    /// The next eighth, and the one on which the next bar may begin.
    eighth: u64,
    bar_line: u64,
    /// Those of the last bar.
    chord: Chord,
    notes: Vec<Note>,
    was_in_danger: bool,
    /// The board on the last eighth, and the length of its pipe.
    seen: (Board, usize),
    /// Whether there has been a move since the last pair of bars began.
    has_moved: bool,
}

impl Score {
    pub fn new(scene: Scene) -> Self {
        let round = &scene.round;
        let style = Style::of(round.board().scenery);
        let pulse = Pulse::new(style, round.terms());
        let mut dice = Dice::new(scene.setup.seed, scene.round_number, Stream::Music);
        // A replay may first show a round a moment after its start.
        let eighth = pulse.first_from(round.clock() / 1000 * 1000 + LAG_MS);
        let movement = match (round.is_over(), round.is_fast()) {
            (true, _) => Movement::Over,
            (false, true) => Movement::Run(0),
            (false, false) => Movement::Bars,
        };
        Self {
            style,
            pulse,
            composer: Composer::new(style, &mut dice),
            dice,
            movement,
            eighth,
            bar_line: eighth,
            chord: Chord::default(),
            notes: Vec::new(),
            was_in_danger: false,
            seen: (round.board().clone(), round.joined()),
            has_moved: true,
            coming: VecDeque::new(),
            scene,
        }
    }

    /// It must be told of the scene after each move, and of the last. Any others change nothing.
    pub fn follow(&mut self, scene: Scene) {
        self.coming.push_back(scene);
    }

    /// Whether more will come of letting time pass.
    pub fn goes_on(&self) -> bool {
        let is_changed =
            |scene: &Scene| scene.round.board() != &self.seen.0 || scene.round.is_fast();
        match self.movement {
            Movement::Bars => {
                self.wants_a_bar() || self.coming.iter().chain([&self.scene]).any(is_changed)
            }
            Movement::Run(_) => true,
            Movement::Over => false,
        }
    }

    /// The passages that are due by `time`, and have not been given yet.
    pub fn write_until(&mut self, time: Millis) -> Vec<Passage> {
        let mut passages = Vec::new();
        self.eighth = self
            .eighth
            .max(self.pulse.first_from(time.saturating_sub(OVERDUE_MS)));
        loop {
            let due = self.pulse.time_of(self.eighth);
            let has_come = |scene: &Scene| scene.round.clock() + LAG_MS <= due.min(time);
            if self.coming.front().is_some_and(has_come)
                && let Some(scene) = self.coming.pop_front()
            {
                self.scene = scene;
                passages.extend(self.finale());
            } else if due <= time {
                if self.movement == Movement::Bars {
                    self.write_eighth(due, &mut passages);
                }
                self.eighth += 1;
            } else {
                return passages;
            }
        }
    }

    fn finale(&mut self) -> Vec<Passage> {
        let round = &self.scene.round;
        let at = round.clock() + LAG_MS + Passage::CUT_MS;
        let mut passages = Vec::new();
        if self.movement == Movement::Bars && round.is_fast() {
            let end;
            (passages, end) = finale::run(self.style, round, at, &mut self.dice);
            self.movement = Movement::Run(end);
        }
        if self.movement != Movement::Over && round.is_over() {
            let (at, interrupts) = match self.movement {
                Movement::Run(end) => (at.max(end), false),
                _ => (at, true),
            };
            let close = finale::close(self.style, self.scene.verdict(), at, &mut self.dice);
            passages.push(Passage {
                interrupts,
                ..close
            });
            self.movement = Movement::Over;
        }
        passages
    }

    /// Where the water waits for the player, so does the music. Each move is worth a pair of bars.
    fn waits(&self) -> bool {
        self.scene.round.terms().delay_ms.is_none()
    }

    fn wants_a_bar(&self) -> bool {
        !self.waits() || self.has_moved || !self.composer.can_stop()
    }

    fn write_eighth(&mut self, at: Millis, passages: &mut Vec<Passage>) {
        let round = &mut self.scene.round;
        round.advance(at.saturating_sub(LAG_MS + round.clock()), &mut Vec::new());
        let length_before = self.seen.1;
        if *round.board() != self.seen.0 {
            self.seen = (round.board().clone(), round.joined());
            self.has_moved = true;
        }
        let bar = u64::from(self.style.metre.bar);
        let is_on_line = self.waits() || self.eighth.is_multiple_of(bar);
        if self.eighth >= self.bar_line && is_on_line && self.wants_a_bar() {
            self.bar_line = self.eighth + bar;
            let bar = self.write_bar(at);
            self.notes.clone_from(&bar.notes);
            passages.push(bar);
        } else if self.eighth == self.bar_line && !is_on_line {
            passages.extend(self.write_upbeat(at, (bar - self.eighth % bar) as u32));
        } else if self.seen.1 != length_before {
            passages.push(self.write_reply(at, length_before));
        }
    }

    fn write_bar(&mut self, at: Millis) -> Passage {
        let outlook = Outlook::of(&self.scene);
        let spills_within =
            |ms| !outlook.is_safe && outlook.time_left.is_some_and(|left| left <= ms);
        let (round, length) = (&self.scene.round, self.seen.1);
        let is_in_danger = spills_within(TIGHT_MS);
        let mut texture = Texture {
            pulse: round.terms().delay_ms.is_some_and(|delay| at >= delay),
            chords: length >= CHORDS_FROM,
            figure: length >= FIGURE_FROM,
            descant: length >= DESCANT_FROM && self.dice.below(3) > 0,
            // It takes a bar to relax.
            is_tight: std::mem::replace(&mut self.was_in_danger, is_in_danger) || is_in_danger,
            ..Texture::BARE
        };
        texture.pulse |= texture.is_tight;
        let mut tune = Vec::new();
        if spills_within(BREATHLESS_MS) {
            self.chord = self.style.cadence();
            (texture.figure, texture.descant) = (false, false);
        } else {
            if self.waits() || texture.is_tight {
                self.composer.skip_silence();
            }
            let begins_pair = self.composer.can_stop();
            let role;
            (role, self.chord) = self.composer.next_bar(self.has_moved, &mut self.dice);
            self.has_moved &= !begins_pair;
            tune = self.composer.tune(role, self.chord, round, &mut self.dice);
            texture.is_handed_over = self.composer.is_handed_over;
            match role {
                Role::Tacet => (texture.chords, texture.descant) = (false, false),
                Role::Silence => texture = Texture::default(),
                _ => {}
            }
        }
        self.bar(at).arrange(&tune, texture)
    }

    /// The water decides where the first bar falls. The home chord fills the `eighths` until then.
    fn write_upbeat(&mut self, at: Millis, eighths: u32) -> Option<Passage> {
        self.chord = self.style.home();
        (eighths > 1).then(|| Passage {
            eighth_ms: None,
            ..self.bar(at).lasting(eighths).arrange(&[], Texture::BARE)
        })
    }

    /// Each piece that has joined the pipe is a note. They are as high as the open end is on the board,
    /// and go the way that the pieces do. A pipe that has shrunk has one low note.
    fn write_reply(&mut self, at: Millis, length_before: usize) -> Passage {
        let round = &self.scene.round;
        let rows = round.board().rows();
        let mut place = (3 * (rows - 1 - round.open_end().pos.row) / rows) as i32;
        let to_bar_line = self.bar_line.saturating_sub(self.eighth).max(1) as usize;
        let joined = self.seen.1.saturating_sub(length_before);
        let route = Vec::from_iter(round.route());
        let mut places = Vec::new();
        for step in route
            .iter()
            .rev()
            .take(joined.min(LONGEST_REPLY).min(2 * to_bar_line))
        {
            places.insert(0, place.clamp(-1, 3));
            place += if matches!(step.exit, Side::Down | Side::Left) {
                1
            } else {
                -1
            };
        }
        places.extend((joined == 0).then_some(-2));
        let notes = self.notes.clone();
        self.bar(at).reply(places.into_iter(), &notes)
    }

    fn bar(&mut self, at: Millis) -> Bar<'_> {
        let eighth_ms = self.pulse.eighth_ms;
        Bar::new(self.style, at, eighth_ms, self.chord, &mut self.dice)
    }
}
