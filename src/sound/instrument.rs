//! The instruments, and the things that the effects are made of. Each is a row, which fundsp plays.

use fundsp::math::db_amp;
use fundsp::prelude32::{
    AudioUnit, bandpass_q, envelope, highpass_hz, lowpass_hz, midi_hz, noise, pluck, poly_pulse,
    sine, sine_hz, smooth3, zero,
};

use crate::game::Millis;

/// These instruments have little above 12 kHz, and this rate takes about half the work of a CD's.
pub const SAMPLE_RATE: u32 = 24_000;
/// Sound is made in blocks, and a note starts with one.
pub const BLOCK_MS: Millis = 2;
pub const BLOCK: usize = BLOCK_MS as usize * SAMPLE_RATE as usize / 1000;

#[derive(Debug, PartialEq)]
pub struct Instrument {
    pub name: &'static str,
    timbre: Timbre,
    attack_ms: Millis,
    pub release_ms: Millis,
    /// Makes it as loud as the others, in decibels.
    trim: f32,
}

/// Times are in seconds. A *decay* is the time in which a sound falls to about a third.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Timbre {
    /// A bar, a tine or a tube: its decay, and the ratio, strength and decay of two overtones.
    Struck(f32, [(f32, f32, f32); 2]),
    /// A string: its decay, and how many overtones come through.
    Plucked(f32, f32),
    /// A reed, a pipe or a bow: a pulse wave's width, how many overtones come through, and the vibrato's depth.
    Held {
        width: f32,
        brightness: f32,
        vibrato: f32,
    },
    /// A sine wave that bends: its decay, and its first and last pitch as multiples of the note's.
    Bent(f32, [f32; 2]),
    /// A band of noise: its decay, its first and last centre in hertz, and how much it gurgles.
    Noise(f32, [f32; 2], f32),
}

use Timbre::{Bent, Held, Noise, Plucked, Struck};

const fn row(
    name: &'static str,
    timbre: Timbre,
    attack_ms: Millis,
    release_ms: Millis,
    trim: f32,
) -> Instrument {
    Instrument {
        name,
        timbre,
        attack_ms,
        release_ms,
        trim,
    }
}

pub use self::rows::*;

#[rustfmt::skip]
mod rows {
    use super::*;

    pub const TINE_PIANO: Instrument = row("tine piano", Struck(1.1, [(2.0, 0.35, 0.5), (7.0, 0.07, 0.06)]), 4, 260, 0.0);
    pub const MARIMBA: Instrument = row("marimba", Struck(0.36, [(4.0, 0.3, 0.07), (9.2, 0.08, 0.02)]), 3, 380, 2.0);
    pub const KALIMBA: Instrument = row("kalimba", Struck(0.55, [(2.0, 0.12, 0.25), (5.9, 0.18, 0.04)]), 3, 340, 1.5);
    pub const VIBRAPHONE: Instrument = row("vibraphone", Struck(1.7, [(4.0, 0.16, 0.35), (10.0, 0.03, 0.07)]), 5, 420, 0.0);
    pub const GLASS: Instrument = row("glass", Struck(1.2, [(2.0, 0.12, 0.8), (3.0, 0.07, 0.4)]), 22, 480, 0.0);
    pub const MUSIC_BOX: Instrument = row("music box", Struck(0.5, [(3.0, 0.2, 0.2), (6.27, 0.2, 0.06)]), 3, 300, 2.0);
    pub const STEEL_PAN: Instrument = row("steel pan", Struck(0.6, [(2.0, 0.6, 0.45), (3.01, 0.22, 0.18)]), 7, 280, 0.0);
    pub const HARP: Instrument = row("harp", Plucked(0.8, 3.0), 4, 420, 0.5);
    pub const GUITAR: Instrument = row("guitar", Plucked(1.0, 5.0), 3, 220, 1.0);
    pub const FLUTE: Instrument = row("flute", Held { width: 0.38, brightness: 1.3, vibrato: 0.005 }, 55, 130, 0.0);
    pub const CLARINET: Instrument = row("clarinet", Held { width: 0.5, brightness: 2.6, vibrato: 0.002 }, 35, 90, -2.5);
    pub const STRINGS: Instrument = row("strings", Held { width: 0.22, brightness: 3.0, vibrato: 0.004 }, 420, 380, 0.0);
    pub const HUM: Instrument = row("hum", Held { width: 0.4, brightness: 1.4, vibrato: 0.003 }, 520, 420, 0.0);
    pub const REED_ORGAN: Instrument = row("reed organ", Held { width: 0.3, brightness: 3.6, vibrato: 0.0 }, 160, 200, -2.5);
    // Small speakers cannot play a bass's own pitch, so each has strong overtones.
    pub const ROUND_BASS: Instrument = row("round bass", Struck(1.8, [(2.0, 0.5, 1.2), (3.0, 0.22, 0.7)]), 14, 90, 0.0);
    pub const WOOD_BASS: Instrument = row("wood bass", Struck(0.6, [(2.0, 0.4, 0.4), (4.0, 0.4, 0.14)]), 8, 80, 1.0);
    pub const PLUCKED_BASS: Instrument = row("plucked bass", Plucked(0.9, 4.5), 9, 80, 0.0);
    pub const SHAKER: Instrument = row("shaker", Noise(0.035, [5200.0, 4200.0], 0.0), 12, 20, 15.0);

    // A free tube's overtones are at 2.76 and 5.4 times its pitch.
    pub const CLINK: Instrument = row("clink", Struck(0.05, [(2.76, 0.7, 0.035), (5.4, 0.4, 0.018)]), 2, 60, 0.0);
    pub const CLANK: Instrument = row("clank", Struck(0.07, [(2.76, 0.6, 0.04), (5.4, 0.3, 0.02)]), 2, 60, 0.0);
    pub const CHIME: Instrument = row("chime", Struck(0.24, [(2.0, 0.25, 0.15), (5.4, 0.12, 0.04)]), 3, 260, 0.0);
    pub const THUD: Instrument = row("thud", Bent(0.04, [1.5, 0.9]), 3, 40, 0.0);
    pub const BUBBLE: Instrument = row("bubble", Bent(0.06, [0.88, 1.2]), 4, 40, 0.0);
    pub const GULP: Instrument = row("gulp", Bent(0.2, [1.3, 0.55]), 8, 120, 0.0);
    pub const WHISTLE: Instrument = row("whistle", Held { width: 0.42, brightness: 2.2, vibrato: 0.0 }, 8, 30, 0.0);
    pub const SCRAPE: Instrument = row("scrape", Noise(0.08, [1800.0, 3600.0], 0.3), 6, 30, 8.0);
    pub const TRICKLE: Instrument = row("trickle", Noise(0.12, [2200.0, 3000.0], 0.9), 10, 80, 9.0);
    pub const RUSH: Instrument = row("rush", Noise(4.0, [600.0, 1700.0], 0.5), 140, 280, 8.0);
    pub const SPLASH: Instrument = row("splash", Noise(0.4, [3200.0, 700.0], 0.6), 10, 300, 0.0);
}

impl Instrument {
    /// The `render` example lists and checks only such notes.
    pub fn is_pitched(&self) -> bool {
        !matches!(self.timbre, Noise(..))
    }

    /// One note, which starts and ends in silence. It has no input and one output.
    pub fn voice(
        &self,
        pitch: i32,
        length_ms: Millis,
        release_ms: Millis,
        touch: f32,
    ) -> Box<dyn AudioUnit> {
        let hertz = midi_hz(pitch as f32);
        let seconds = |ms: Millis| ms as f32 / 1000.0;
        let (attack, release) = (seconds(self.attack_ms), seconds(release_ms));
        let end = seconds(length_ms) + release;
        let gain = db_amp(self.trim);
        let gate = move |t: f32| gain * ease(t / attack) * ease((end - t) / release);
        // It stops short of the tiny numbers that a processor is slow at.
        let dying = move |decay: f32| move |t: f32| gate(t) * (-t / decay).max(-20.0).exp();
        let between = move |[first, last]: [f32; 2], t: f32| first * (last / first).powf(t / end);
        let edge = 0.7 + 0.6 * touch;
        let highest = 0.45 * SAMPLE_RATE as f32;
        let mut unit: Box<dyn AudioUnit> = match self.timbre {
            Struck(decay, overtones) => {
                let partial = |ratio: f32, strength: f32, decay: f32| {
                    let strength = if ratio * hertz < highest {
                        strength
                    } else {
                        0.0
                    };
                    sine_hz(ratio * hertz).phase(0.0)
                        * envelope(move |t| strength * dying(decay)(t))
                };
                let [second, third] = overtones
                    .map(|(ratio, strength, decay)| partial(ratio, strength * edge, decay));
                Box::new(partial(1.0, 1.0, decay) + second + third)
            }
            Plucked(decay, brightness) => {
                // The string is set off by noise, which leaves its own pitch to chance. A sine wave has that.
                let string = zero()
                    >> pluck(hertz, (-1.0 / decay).exp(), 0.3)
                    >> highpass_hz(1.8 * hertz, 0.7)
                    >> lowpass_hz((brightness * edge * hertz).min(highest), 0.6);
                let strength = 0.22 * (SAMPLE_RATE as f32 / hertz).sqrt();
                Box::new(
                    string * envelope(move |t| strength * gate(t))
                        + sine_hz(hertz).phase(0.0) * envelope(dying(decay)),
                )
            }
            Held {
                width,
                brightness,
                vibrato,
            } => {
                let rate = std::f32::consts::TAU * (4.6 + touch);
                let pitch = envelope(move |t| {
                    (
                        hertz * (1.0 + vibrato * ease(t / 0.5) * (rate * t).sin()),
                        width,
                    )
                });
                let centred = poly_pulse() - (2.0 * width - 1.0);
                let wave =
                    pitch >> centred >> lowpass_hz((brightness * edge * hertz).min(highest), 0.6);
                Box::new(wave * envelope(dying(5.0)))
            }
            Bent(decay, bend) => {
                let pitch = envelope(move |t| hertz * between(bend, t));
                Box::new((pitch >> sine().phase(0.0)) * envelope(dying(decay * edge)))
            }
            Noise(decay, centres, gurgle) => {
                let seed = touch.to_bits().into();
                let wander =
                    move |t: f32, rate: f32| gurgle * fundsp::math::spline_noise(seed, rate * t);
                let centre =
                    envelope(move |t| between(centres, t) * (0.7 * wander(t, 31.0)).exp2());
                let band = (noise().seed(seed) | centre) >> bandpass_q(1.2 + 3.0 * gurgle);
                Box::new(band * envelope(move |t| dying(decay)(t) * (1.0 + 0.6 * wander(t, 17.0))))
            }
        };
        unit.set_sample_rate(SAMPLE_RATE.into());
        unit
    }
}

/// From 0 to 1, with no corner at either end.
fn ease(share: f32) -> f32 {
    smooth3(share.clamp(0.0, 1.0))
}
