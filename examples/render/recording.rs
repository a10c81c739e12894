//! A programme as it sounds, and the measures of that.

use std::path::Path;

use ebur128::{EbuR128, Mode};
use spillway::internals::game::Millis;
use spillway::internals::sound::{
    BLOCK_MS, Frame, Order, Passage, Performer, SAMPLE_RATE, Volumes,
};

use crate::programme::Programme;

const FRAMES_PER_MS: usize = SAMPLE_RATE as usize / 1000;

pub struct Recording {
    pub frames: Vec<Frame>,
    /// Each with the time at which its round or its theme began.
    pub passages: Vec<(Millis, Passage)>,
}

impl Recording {
    /// It goes on until the last sound has died away.
    pub fn of(programme: Programme, volumes: Volumes) -> Self {
        let mut performer = Performer::default();
        performer.take(Order::Set(volumes));
        let mut orders = programme.0.into_iter().peekable();
        let (mut frames, mut passages, mut began) = (Vec::new(), Vec::new(), 0);
        for now in (0..).step_by(BLOCK_MS as usize) {
            performer.log = Some(Vec::new());
            while let Some((_, order)) = orders.next_if(|(at, _)| *at <= now) {
                if matches!(order, Order::Begin(_) | Order::Recite(..)) {
                    began = now;
                }
                performer.take(order);
            }
            if orders.peek().is_none() && performer.is_done() {
                break;
            }
            frames.extend(performer.render());
            passages.extend(
                performer
                    .log
                    .take()
                    .into_iter()
                    .flatten()
                    .map(|it| (began, it)),
            );
        }
        Self { frames, passages }
    }

    pub fn length_ms(&self) -> Millis {
        (self.frames.len() / FRAMES_PER_MS) as Millis
    }

    /// In LUFS, over all of it.
    pub fn loudness(&self) -> f64 {
        meter(&self.frames, Mode::I).loudness_global().unwrap()
    }

    /// In LUFS, over the 400 ms from `time` on.
    #[cfg(test)]
    pub fn loudness_from(&self, time: Millis) -> f64 {
        meter(self.between(time, time + 400), Mode::M)
            .loudness_momentary()
            .unwrap()
    }

    #[cfg(test)]
    pub fn between(&self, from: Millis, to: Millis) -> &[Frame] {
        let index = |time| (time as usize * FRAMES_PER_MS).min(self.frames.len());
        &self.frames[index(from)..index(to)]
    }

    /// In decibels of full scale.
    pub fn true_peak(&self) -> f64 {
        let meter = meter(&self.frames, Mode::TRUE_PEAK);
        let [left, right] = [0, 1].map(|channel| meter.true_peak(channel).unwrap());
        20.0 * left.max(right).log10()
    }

    pub fn save(&self, path: &Path) -> hound::Result<()> {
        let format = hound::WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = hound::WavWriter::create(path, format)?;
        for sample in self.frames.as_flattened() {
            file.write_sample((sample * 32767.0) as i16)?;
        }
        file.finalize()
    }
}

fn meter(frames: &[Frame], mode: Mode) -> EbuR128 {
    let mut meter = EbuR128::new(2, SAMPLE_RATE, mode).unwrap();
    meter.add_frames_f32(frames.as_flattened()).unwrap();
    meter
}
