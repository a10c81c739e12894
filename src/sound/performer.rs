//! Turns orders into frames of sound. It has no device, and no clock but the frames that it has made.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

use super::effect::Sound;
use super::foley;
use super::instrument::{BLOCK, BLOCK_MS};
use super::mixer::{Frame, Mixer, Volumes};
use super::music::{Chord, Key, Passage, Score, Theme};
use super::note::{Note, Part};
use crate::game::{Dice, Millis, Scene, Scenery, Stream};

const FADE_MS: Millis = 600;
/// A note that is later than this is left out, unless it is held and has so long to go.
const LATE_MS: Millis = 60;
const HELD_MS: Millis = 300;
/// Within this of the round's clock, the music drifts towards it. Beyond, it jumps.
const DRIFT_MS: i64 = 300;

#[derive(Debug, Clone)]
pub enum Order {
    Set(Volumes),
    /// A board has come into view. Its music waits to be told to follow.
    Begin(Box<Scene>),
    /// The round's clock is running. The last of these scenes is the present one.
    Follow(Vec<Scene>),
    /// So many bars of a theme at most.
    Recite(Theme, usize),
    /// An effect, and its place from 0 on the left to 1 on the right.
    Play(Sound, f32),
    /// The music fades out.
    Hush,
    /// An effect is likely soon, so the device should be ready.
    Stir,
}

pub struct Performer {
    mixer: Mixer,
    score: Option<Score>,
    /// The round's time at the next frame, while the music follows it.
    time: Option<Millis>,
    /// What the round's clock last read.
    clock: Millis,
    key: Key,
    /// The music's chord, and those to come, each with its time.
    chords: Vec<(Millis, Chord)>,
    /// The round's notes that are not over, so that the music can go on in the middle of a bar.
    unfinished: Vec<Note>,
    seed: u64,
    /// Each kind of effect varies by itself, as a replay lacks some kinds.
    counts: HashMap<Discriminant<Sound>, u32>,
    /// Every passage that has been played, for whoever has asked by putting a list here.
    pub log: Option<Vec<Passage>>,
}

impl Default for Performer {
    fn default() -> Self {
        Self {
            mixer: Mixer::default(),
            score: None,
            time: None,
            clock: 0,
            key: Theme::Of(Scenery::Plain).style().key,
            chords: Vec::new(),
            unfinished: Vec::new(),
            seed: 0,
            counts: HashMap::new(),
            log: None,
        }
    }
}

impl Performer {
    pub fn take(&mut self, order: Order) {
        match order {
            Order::Set(volumes) => {
                self.mixer.volumes = volumes;
                if volumes.all == 0.0 {
                    self.mixer.fade(|_| true, Passage::CUT_MS);
                }
            }
            Order::Begin(scene) => {
                self.mixer.fade(|_| true, FADE_MS);
                self.key = Theme::Of(scene.round.board().scenery).style().key;
                self.seed = scene.setup.seed.wrapping_add(scene.round_number.into());
                self.counts.clear();
                self.unfinished.clear();
                self.chords.clear();
                self.time = None;
                self.score = Some(Score::new(*scene));
            }
            Order::Follow(scenes) => self.follow(scenes),
            Order::Recite(theme, bars) => {
                self.time = None;
                self.mixer.fade(Part::is_music, Passage::CUT_MS);
                for bar in theme.bars().into_iter().take(bars) {
                    self.perform(bar, 0);
                }
            }
            Order::Play(sound, across) => {
                let sounding = self.chords.iter().rfind(|(at, _)| Some(*at) <= self.time);
                let chord = sounding.map_or(Chord::default(), |(_, chord)| *chord);
                let count = self.counts.entry(discriminant(&sound)).or_default();
                *count += 1;
                let dice = &mut Dice::new(self.seed, *count, Stream::Effects);
                for note in foley::notes(sound, self.key, chord, across, dice) {
                    self.mixer.play(note);
                }
            }
            Order::Hush => {
                self.time = None;
                self.mixer.fade(Part::is_music, FADE_MS);
            }
            Order::Stir => {}
        }
    }

    /// Whether there will be nothing but silence until another order comes.
    pub fn is_done(&self) -> bool {
        self.mixer.is_silent()
            && !(self.time.is_some() && self.score.as_ref().is_some_and(Score::goes_on))
    }

    /// Drops what it had ready, as there is nowhere to play it.
    pub fn discard(&mut self) {
        self.mixer.clear();
    }

    pub fn render(&mut self) -> [Frame; BLOCK] {
        self.write_music();
        self.time = self.time.map(|time| time + BLOCK_MS);
        self.mixer.render()
    }

    fn follow(&mut self, scenes: Vec<Scene>) {
        let (Some(score), Some(present)) = (&mut self.score, scenes.last()) else {
            return;
        };
        let clock = present.round.clock();
        let is_over = present.round.is_over();
        let has_stopped = is_over && clock == self.clock;
        scenes.into_iter().for_each(|scene| score.follow(scene));
        if self.time.is_none() {
            // A theme may be playing.
            self.mixer.fade(Part::is_music, FADE_MS);
            if !is_over {
                play_from(clock, &self.unfinished, &mut self.mixer);
            }
        }
        // The device's clock and the game's differ a little, and either may stall.
        self.time = Some(
            match self.time.map(|time| (time, clock as i64 - time as i64)) {
                Some((time, _)) if has_stopped => time,
                Some((time, behind)) if behind.abs() < DRIFT_MS => {
                    time.saturating_add_signed(behind / 6)
                }
                _ => clock,
            },
        );
        self.clock = clock;
        self.write_music();
    }

    fn write_music(&mut self) {
        if let (Some(score), Some(time)) = (&mut self.score, self.time) {
            for passage in score.write_until(time) {
                if passage.at <= time {
                    self.chords.clear();
                }
                self.chords.push((passage.at, passage.chord));
                self.unfinished
                    .retain(|note| note.end() > time && !passage.interrupts);
                self.unfinished.extend(&passage.notes);
                self.perform(passage, time);
            }
        }
    }

    fn perform(&mut self, passage: Passage, now: Millis) {
        if passage.interrupts {
            self.mixer.fade(Part::is_music, Passage::CUT_MS);
        }
        play_from(now, &passage.notes, &mut self.mixer);
        if let Some(log) = &mut self.log {
            log.push(passage);
        }
    }
}

fn play_from(now: Millis, notes: &[Note], mixer: &mut Mixer) {
    for &note in notes {
        let late = now.saturating_sub(note.at);
        let is_held =
            matches!(note.part, Part::Chords | Part::Bass) && note.length >= late + HELD_MS;
        if late <= LATE_MS || is_held {
            mixer.play(Note {
                at: note.at.saturating_sub(now),
                length: note.length.saturating_sub(late),
                ..note
            });
        }
    }
}
