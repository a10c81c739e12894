//! The reverb round the music. It is the dearest part of the sound, so it runs at a third of the rate, and only while it rings.

use fundsp::prelude32::{AudioUnit, BufferArray, U2, lerp, lowpass_hz, lowpole_hz, reverb3_stereo};

use super::instrument::{BLOCK, SAMPLE_RATE};

/// It takes one sample for so many of the music's.
const STRIDE: usize = 3;
const SECONDS: f32 = 1.7;
const STRENGTH: f32 = 0.3;
/// An echo that is fainter than this has died away.
const SILENT: f32 = 3e-4;
/// The first echo comes within so many blocks.
const FIRST_ECHO: u32 = 100;

pub struct Room {
    reverb: Box<dyn AudioUnit>,
    last_echo: [f32; 2],
    /// Takes out the high tones that come of filling in between the echo's samples.
    smoother: Box<dyn AudioUnit>,
    /// How many more blocks it will ring for, at least.
    ringing: u32,
}

impl Default for Room {
    fn default() -> Self {
        let mut reverb = Box::new(reverb3_stereo(SECONDS, 0.5, lowpole_hz(3500.0)));
        reverb.set_sample_rate(f64::from(SAMPLE_RATE) / STRIDE as f64);
        let mut smoother = Box::new(lowpass_hz(2800.0, 0.7) | lowpass_hz(2800.0, 0.7));
        smoother.set_sample_rate(SAMPLE_RATE.into());
        Self {
            reverb,
            smoother,
            last_echo: [0.0; 2],
            ringing: 0,
        }
    }
}

impl Room {
    pub fn is_silent(&self) -> bool {
        self.ringing == 0
    }

    pub fn add_to(&mut self, music: &mut BufferArray<U2>, is_playing: bool) {
        if !is_playing && self.is_silent() {
            return;
        }
        let [mut thinned, mut echo, mut filled] = [(); 3].map(|()| BufferArray::<U2>::new());
        for channel in 0..2 {
            let groups = music.channel_f32(channel).chunks_exact(STRIDE);
            for (sample, group) in thinned.channel_f32_mut(channel).iter_mut().zip(groups) {
                *sample = STRENGTH * group.iter().sum::<f32>() / STRIDE as f32;
            }
        }
        self.reverb.process(
            BLOCK / STRIDE,
            &thinned.buffer_ref(),
            &mut echo.buffer_mut(),
        );
        for (channel, last) in self.last_echo.iter_mut().enumerate() {
            let groups = filled.channel_f32_mut(channel)[..BLOCK].chunks_exact_mut(STRIDE);
            for (group, &next) in groups.zip(echo.channel_f32(channel)) {
                for (index, sample) in group.iter_mut().enumerate() {
                    *sample = lerp(*last, next, (index + 1) as f32 / STRIDE as f32);
                }
                *last = next;
            }
        }
        self.smoother
            .process(BLOCK, &filled.buffer_ref(), &mut echo.buffer_mut());
        for channel in 0..2 {
            for (sum, sample) in music
                .channel_f32_mut(channel)
                .iter_mut()
                .zip(echo.channel_f32(channel))
            {
                *sum += sample;
            }
        }
        let rings = is_playing || self.last_echo.iter().any(|echo| echo.abs() > SILENT);
        self.ringing = if rings { FIRST_ECHO } else { self.ringing - 1 };
    }
}
