//! The reverb round the music. It is the dearest part of the sound, so it runs at half the rate, and only while it rings.

use fundsp::prelude32::{AudioUnit, BufferArray, U2, lowpole_hz, reverb3_stereo};

use super::instrument::{BLOCK, SAMPLE_RATE};

const SECONDS: f32 = 1.7;
const STRENGTH: f32 = 0.3;
/// An echo that is fainter than this has died away.
const SILENT: f32 = 3e-4;
/// The first echo comes within so many blocks.
const FIRST_ECHO: u32 = 100;

pub struct Room {
    reverb: Box<dyn AudioUnit>,
    last_echo: [f32; 2],
    /// How many more blocks it will ring for, at least.
    ringing: u32,
}

impl Default for Room {
    fn default() -> Self {
        let mut reverb = Box::new(reverb3_stereo(SECONDS, 0.5, lowpole_hz(4000.0)));
        reverb.set_sample_rate(f64::from(SAMPLE_RATE / 2));
        Self {
            reverb,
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
        let [mut halved, mut echo] = [(); 2].map(|()| BufferArray::<U2>::new());
        for channel in 0..2 {
            let (pairs, _) = music.channel_f32(channel).as_chunks();
            for (sample, [one, other]) in halved.channel_f32_mut(channel).iter_mut().zip(pairs) {
                *sample = STRENGTH * (one + other) / 2.0;
            }
        }
        self.reverb
            .process(BLOCK / 2, &halved.buffer_ref(), &mut echo.buffer_mut());
        for (channel, last) in self.last_echo.iter_mut().enumerate() {
            let (pairs, _) = music.channel_f32_mut(channel)[..BLOCK].as_chunks_mut();
            for ([one, other], &next) in pairs.iter_mut().zip(echo.channel_f32(channel)) {
                *one += (*last + next) / 2.0;
                *other += next;
                *last = next;
            }
        }
        let rings = is_playing || self.last_echo.iter().any(|echo| echo.abs() > SILENT);
        self.ringing = if rings { FIRST_ECHO } else { self.ringing - 1 };
    }
}
