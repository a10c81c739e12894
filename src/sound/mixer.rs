//! Adds up the sounds that are playing.

use std::collections::VecDeque;

/// Left and right.
pub type Frame = [i16; 2];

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
