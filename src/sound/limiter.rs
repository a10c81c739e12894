//! Keeps the sum of all sounds from clipping. Few are that loud, so fundsp's limiter runs only after one that is.

use fundsp::prelude32::{AudioUnit, BufferArray, U2, limiter_stereo};

use super::instrument::{BLOCK, BLOCK_MS, SAMPLE_RATE};

/// The limiter leaves alone whatever is below this.
const THRESHOLD: f32 = 0.9;
const RELEASE_SECONDS: f32 = 0.15;
/// So many blocks after a peak, it has let go entirely.
const RECOVERY: u32 = 500;

pub struct Limiter {
    unit: Box<dyn AudioUnit>,
    /// It looks a block ahead, so the sound comes a block late, whether it runs or not.
    last: BufferArray<U2>,
    /// How many more blocks it will run for, at least.
    running: u32,
}

impl Default for Limiter {
    fn default() -> Self {
        let mut unit = Box::new(limiter_stereo(BLOCK_MS as f32 / 1000.0, RELEASE_SECONDS));
        unit.set_sample_rate(SAMPLE_RATE.into());
        Self {
            unit,
            last: BufferArray::new(),
            // It needs a moment to settle.
            running: RECOVERY,
        }
    }
}

impl Limiter {
    /// Gives the block before this one, with no sample above 1.
    pub fn limit(&mut self, mut block: BufferArray<U2>) -> BufferArray<U2> {
        let is_loud = (0..2).any(|channel| {
            let samples = &block.channel_f32(channel)[..BLOCK];
            samples.iter().any(|sample| sample.abs() > THRESHOLD)
        });
        let before = std::mem::replace(&mut self.last, block);
        if is_loud && std::mem::replace(&mut self.running, RECOVERY) == 0 {
            self.run(&before);
        }
        if self.running == 0 {
            return before;
        }
        self.running -= 1;
        self.run(&self.last.clone())
    }

    fn run(&mut self, block: &BufferArray<U2>) -> BufferArray<U2> {
        let mut limited = BufferArray::new();
        self.unit
            .process(BLOCK, &block.buffer_ref(), &mut limited.buffer_mut());
        limited
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_comes_through_with_no_jump_as_the_limiter_starts_and_stops() {
        let tone = |frame: usize| {
            // It swells to twice full scale once in 1,000 blocks, which is long enough for the limiter to stop.
            let from_peak = (frame % (1000 * BLOCK)).abs_diff(700 * BLOCK) as f32;
            let level = 0.5 + 1.5 * (1.0 - from_peak / (20 * BLOCK) as f32).max(0.0);
            level * (frame as f64 / 20.0).sin() as f32
        };
        let (mut limiter, mut heard, mut starts) = (Limiter::default(), Vec::new(), 0);
        for first in (0..2500 * BLOCK).step_by(BLOCK) {
            let mut block = BufferArray::new();
            (0..BLOCK).for_each(|index| block.set_f32(0, index, tone(first + index)));
            let was_still = limiter.running == 0;
            heard.extend(&limiter.limit(block).channel_f32(0)[..BLOCK]);
            starts += u32::from(was_still && limiter.running > 0);
        }
        assert_eq!((starts, limiter.running), (2, 0));
        let heard: &[f32] = &heard[10 * BLOCK..];
        assert!(heard.iter().all(|sample| sample.abs() <= 1.0));
        // The tone itself bends by 0.0025 from sample to sample at full scale.
        let bends = heard
            .windows(3)
            .map(|it| (it[0] - 2.0 * it[1] + it[2]).abs());
        let sharpest = bends.fold(0.0, f32::max);
        assert!(sharpest < 0.01, "{sharpest}");
    }
}
