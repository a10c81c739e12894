//! Adds up the sounds that are playing.

use std::collections::VecDeque;

/// Left and right.
pub type Frame = [i16; 2];

/// How loud a sound is on the left and on the right.
///
/// `across` runs from 0 at the board's left edge to 1 at its right, and `volume` from 0 to 1.
pub fn gains(across: f32, volume: f32) -> [f32; 2] {
    // Never wholly in one ear, and equally loud wherever it is.
    let angle = (0.12 + 0.76 * across.clamp(0.0, 1.0)) * std::f32::consts::FRAC_PI_2;
    [angle.cos(), angle.sin()].map(|gain| gain * std::f32::consts::SQRT_2 * volume * volume)
}

/// The frames that are yet to be played.
#[derive(Default)]
pub struct Mixer(VecDeque<[f32; 2]>);

impl Mixer {
    /// Starts a sound at the next frame.
    pub fn add(&mut self, sound: impl ExactSizeIterator<Item = [f32; 2]>) {
        self.0.resize(self.0.len().max(sound.len()), [0.0; 2]);
        for (sum, [left, right]) in self.0.iter_mut().zip(sound) {
            *sum = [sum[0] + left, sum[1] + right];
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives up to `count` frames, which stay until `advance`.
    pub fn peek(&self, count: usize) -> Vec<Frame> {
        // The cast saturates, so a loud sum clips.
        let quantise = |frame: &[f32; 2]| frame.map(|sample| (sample * 32768.0) as i16);
        self.0.iter().take(count).map(quantise).collect()
    }

    pub fn advance(&mut self, count: usize) {
        self.0.drain(..count.min(self.0.len()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_is_louder_on_its_own_side_and_follows_the_volume() {
        let [left, middle, right] = [0.0, 0.5, 1.0].map(|across| gains(across, 1.0));
        assert!(left[0] > 4.0 * left[1] && right[1] > 4.0 * right[0] && left[1] > 0.0);
        assert!(middle.iter().all(|gain| (gain - 1.0).abs() < 1e-6));
        assert_eq!(gains(0.3, 0.0), [0.0; 2]);
    }

    #[test]
    fn sounds_overlap_on_each_side_and_clip() {
        let mut mixer = Mixer::default();
        mixer.add([[0.25, -0.75]; 3].into_iter());
        mixer.advance(1);
        mixer.add([[0.25, -0.75]].into_iter());
        assert_eq!(mixer.peek(9), [[16384, i16::MIN], [8192, -24576]]);
        mixer.advance(9);
        assert!(mixer.is_empty());
    }
}
