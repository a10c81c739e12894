//! The effects, made from sine waves. Their notes are from one pentatonic scale, so any two agree.

use std::f32::consts::TAU;
use std::num::NonZero;

use crate::game::{Danger, Event, News, Refusal, Scene, Verdict};

pub const SAMPLE_RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

/// With this many cells or more ahead of it, the water has its lowest pitch.
const FAR_FROM_THE_END: usize = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Place,
    Replace,
    Refuse,
    Countdown,
    /// The water entered a cell, with so many more before the open end. Fewer sound higher.
    Fill(usize),
    Crossing,
    Warning,
    /// The pipe has just been led into something that it cannot pass.
    DeadEnd,
    /// One beat of the build-up to a spill. Each is higher and louder than the last.
    Beat(Danger),
    /// One more goal is ticked off.
    GoalMet,
    /// The pipe has just come to win as it lies.
    Complete,
    RoundWon,
    /// The arrival of a star, counted from 1.
    Star(u32),
    Spill,
}

impl Sound {
    /// The sound of an event in `scene`, which is as the event left it.
    pub fn of(event: &Event, scene: &Scene) -> Option<Self> {
        let round = &scene.round;
        Some(match event {
            Event::Placed { .. } | Event::Pocketed | Event::Turned => Self::Place,
            Event::Replaced { .. } | Event::TakenBack { .. } => Self::Replace,
            Event::Refused { why, .. } if *why != Refusal::RoundOver => Self::Refuse,
            Event::Misfit { .. } => Self::Refuse,
            Event::Refused { .. } | Event::FastFlowAsked(_) | Event::FastFlow => return None,
            Event::WaterStarted => Self::Fill(round.ahead().count()),
            Event::Entered { pos, item, .. } if round.is_special_entry(*pos, *item) => {
                Self::Crossing
            }
            Event::Entered { .. } => Self::Fill(round.ahead().count()),
            // Once the pipe wins, a spill is only the way to the next level.
            Event::NearSpill if round.wins_as_it_lies() => return None,
            Event::NearSpill => Self::Warning,
            Event::Ended => match scene.verdict()? {
                Verdict::Won => Self::RoundWon,
                Verdict::Lost => Self::Spill,
            },
        })
    }

    pub fn of_news(news: News) -> Option<Self> {
        Some(match news {
            News::GoalMet(_) => Self::GoalMet,
            News::Complete => Self::Complete,
            News::DeadEnd => Self::DeadEnd,
            News::DangerBegins => return None,
            News::Beat(danger) => Self::Beat(danger),
            News::CountdownTick => Self::Countdown,
        })
    }

    pub fn answers_input(self) -> bool {
        matches!(self, Self::Place | Self::Replace | Self::Refuse)
    }

    pub fn samples(self) -> Vec<f32> {
        let mut samples = Vec::new();
        for tone in self.tones() {
            tone.add_to(&mut samples);
        }
        samples
    }

    fn tones(self) -> Vec<Tone> {
        let chime = |degrees: &[i32], gap: f32, length| {
            let starts = (0_u8..).map(|index| f32::from(index) * gap);
            let bell = |(start, degree): (f32, &i32)| Tone::bell(start, note(*degree), length);
            starts.zip(degrees).flat_map(bell).collect()
        };
        match self {
            Self::Place => vec![
                Tone::knock(0.0, 210.0),
                Tone::new(0.0, 0.05, 1568.0, 1.0, 0.05),
            ],
            Self::Replace => vec![
                Tone::new(0.0, 0.09, 1245.0, 0.9, 0.09),
                Tone::new(0.04, 0.11, 880.0, 0.9, 0.09),
                Tone::knock(0.09, 150.0),
            ],
            Self::Refuse => vec![Tone::knock(0.0, 165.0), Tone::knock(0.11, 131.0)],
            Self::Countdown => vec![Tone::new(0.0, 0.09, note(8), 1.0, 0.13)],
            Self::Fill(ahead) => vec![Tone::bubble(
                0.0,
                note(FAR_FROM_THE_END.saturating_sub(ahead) as i32),
            )],
            Self::Crossing => chime(&[8, 10, 13], 0.055, 0.3),
            Self::Warning => chime(&[9, 7, 9, 7], 0.12, 0.14),
            Self::DeadEnd => chime(&[2, -1], 0.14, 0.3),
            Self::Beat(danger) => {
                let pitch = note(i32::from(danger.0) - 1);
                let volume = 0.12 + 0.16 * danger.share() as f32;
                vec![
                    Tone::new(0.0, 0.16, pitch, 0.8, volume),
                    Tone::new(0.0, 0.08, 2.0 * pitch, 0.8, volume / 3.0),
                    Tone::new(0.14, 0.16, pitch, 0.7, 0.7 * volume),
                ]
            }
            Self::GoalMet => chime(&[5, 8], 0.09, 0.3),
            Self::Complete => chime(&[5, 8, 10], 0.09, 0.5),
            Self::Star(count) => chime(&[[10, 12, 13, 15][count.min(3) as usize]], 0.0, 0.7),
            Self::RoundWon => chime(&[0, 3, 5, 7, 8, 10], 0.085, 0.55),
            Self::Spill => {
                // A scatter of falling bubbles over a low gulp.
                let drop = |index: u8| {
                    let scatter = f32::from(index * 7 % 5);
                    Tone::bubble(
                        f32::from(index) * 0.04,
                        700.0 + 90.0 * scatter - 45.0 * f32::from(index),
                    )
                };
                let gulp = Tone::new(0.0, 0.55, 240.0, 0.4, 0.2);
                (0..10).map(drop).chain([gulp]).collect()
            }
        }
    }
}

/// A note of the C major pentatonic scale, counted from middle C.
fn note(degree: i32) -> f32 {
    let semitones = [0, 2, 4, 7, 9][degree.rem_euclid(5) as usize] + 12 * degree.div_euclid(5);
    261.63 * (semitones as f32 / 12.0).exp2()
}

/// A sine wave that starts softly and dies away. Times are in seconds.
struct Tone {
    start: f32,
    length: f32,
    pitch: f32,
    /// The last pitch as a multiple of the first.
    glide: f32,
    volume: f32,
}

impl Tone {
    const ATTACK: f32 = 0.004;

    fn new(start: f32, length: f32, pitch: f32, glide: f32, volume: f32) -> Self {
        Self {
            start,
            length,
            pitch,
            glide,
            volume,
        }
    }

    fn knock(start: f32, pitch: f32) -> Self {
        Self::new(start, 0.1, pitch * 1.5, 0.55, 0.28)
    }

    fn bubble(start: f32, pitch: f32) -> Self {
        Self::new(start, 0.13, pitch, 1.6, 0.13)
    }

    fn bell(start: f32, pitch: f32, length: f32) -> [Self; 2] {
        [
            Self::new(start, length, pitch, 1.0, 0.13),
            Self::new(start, length / 2.0, pitch * 3.0, 1.0, 0.025),
        ]
    }

    fn add_to(&self, samples: &mut Vec<f32>) {
        let rate = SAMPLE_RATE.get() as f32;
        let first = (self.start * rate) as usize;
        let count = (self.length * rate) as usize;
        samples.resize(samples.len().max(first + count), 0.0);
        let mut phase = 0.0;
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let through = index as f32 / count as f32;
            let envelope = (index as f32 / rate / Self::ATTACK).min(1.0) * (1.0 - through).powi(3);
            *sample += self.volume * envelope * f32::sin(phase);
            phase = (phase + TAU * self.pitch * (1.0 + (self.glide - 1.0) * through) / rate) % TAU;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    #[test]
    fn every_effect_is_short_audible_and_free_of_clicks() {
        let all = [
            Place,
            Replace,
            Refuse,
            Countdown,
            Fill(0),
            Fill(999),
            Crossing,
            Warning,
            DeadEnd,
            Beat(Danger(1)),
            Beat(Danger::GREATEST),
            GoalMet,
            Complete,
            Star(1),
            Star(3),
            RoundWon,
            Spill,
        ];
        for effect in all {
            let samples = effect.samples();
            let peak = samples
                .iter()
                .fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.08..0.5).contains(&peak), "{effect:?} peaks at {peak}");
            assert!(samples.len() < SAMPLE_RATE.get() as usize, "{effect:?}");
            assert!(
                samples[0].abs() + samples[samples.len() - 1].abs() < 0.001,
                "{effect:?}"
            );
        }
    }

    #[test]
    fn each_beat_is_higher_and_louder_than_the_last_and_each_star_higher() {
        let first_tone = |sound: Sound| sound.tones().remove(0);
        for beat in 1..Danger::GREATEST.0 {
            let [this, next] = [beat, beat + 1].map(|beat| first_tone(Beat(Danger(beat))));
            assert!(next.pitch > this.pitch && next.volume > this.volume);
        }
        assert!(
            [1, 2, 3]
                .map(|star| first_tone(Star(star)).pitch)
                .is_sorted_by(|a, b| a < b)
        );
    }

    #[test]
    fn the_water_rises_in_pitch_as_it_nears_the_open_end() {
        let pitch = |ahead| Fill(ahead).tones()[0].pitch;
        assert!((0..FAR_FROM_THE_END).all(|ahead| pitch(ahead) > pitch(ahead + 1)));
    }
}
