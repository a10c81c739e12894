//! ALSA's default device, which is how PipeWire and PulseAudio are reached too.
//!
//! An effect waits behind all that is in the device's buffer. So the buffer is large, but is filled
//! only as far as the device needs.

use std::time::{Duration, Instant};

use alsa::pcm::{Access, Format, Frames, HwParams, PCM};
use alsa::{Direction, Error, Result, ValueOr};

use super::instrument::{BLOCK, SAMPLE_RATE};
use super::mixer::Frame;

/// How often the device is fed.
pub const PERIOD: Duration = Duration::from_millis(32);
/// The same while no move is likely. Waking up costs more than making the sound does.
pub const LONG_PERIOD: Duration = Duration::from_millis(80);
/// A device is taken to want this much at a time, at least.
const LEAST_APPETITE: Duration = Duration::from_millis(48);
const BUFFER: Duration = Duration::from_millis(384);
/// A device that has just woken may swallow this much, so it is given silence first.
const LEAD_IN: Duration = Duration::from_millis(200);
/// A device that takes nothing for this long is as good as gone.
const STALL: Duration = Duration::from_secs(2);

const fn frames(time: Duration) -> usize {
    time.as_millis() as usize * SAMPLE_RATE as usize / 1000
}

/// The most frames that the device has lately taken between two feeds. A sound server may take 170 ms at a gulp.
#[derive(Default)]
pub struct Appetite(usize);

impl Appetite {
    /// It halves in some 400 feeds, so that one stall does not delay the effects for good.
    /// A long period hides the size of the gulps, and so never lowers it.
    fn note(&mut self, taken: usize, period: Duration) {
        let kept = self.0 - if period > PERIOD { 0 } else { self.0 / 600 };
        let gulp = taken.saturating_sub(frames(period.saturating_sub(PERIOD)));
        self.0 = gulp.max(kept).min(frames(BUFFER));
    }

    /// How many frames should be waiting, if the next feed is a `period` away.
    fn wanted(&self, period: Duration) -> usize {
        self.0.max(frames(LEAST_APPETITE)) + frames(period)
    }
}

pub struct Playback {
    pcm: PCM,
    size: usize,
    /// How many frames were waiting after the last feed.
    waiting: usize,
    /// How long those were to last.
    period: Duration,
    /// How long they took to make. On a slow computer, the device drains meanwhile.
    effort: Duration,
    /// How many frames of silence are yet to be written.
    lead_in: usize,
    /// When the device last took any frames, or was opened.
    taken_at: Instant,
}

impl Playback {
    pub fn open(may_sleep: bool) -> Result<Self> {
        // Replaces the last log. Without one, ALSA complains on standard error.
        alsa::Output::local_error_handler()?;
        let open = |name| PCM::new(name, Direction::Playback, true);
        // `plug` converts for a bare card that cannot take our format.
        let configured = configure(open("default")?);
        let pcm = configured.or_else(|_| configure(open("plug:default")?))?;
        Ok(Self {
            size: pcm.get_params()?.0 as usize,
            pcm,
            waiting: 0,
            period: PERIOD,
            effort: Duration::ZERO,
            lead_in: if may_sleep { frames(LEAD_IN) } else { 0 },
            taken_at: Instant::now(),
        })
    }

    /// How long after the last feed it must be fed again.
    pub fn period(&self) -> Duration {
        self.period
    }

    /// Writes enough blocks for a `period`, without waiting. After an error the device is of no use.
    pub fn feed(
        &mut self,
        appetite: &mut Appetite,
        period: Duration,
        mut render: impl FnMut() -> [Frame; BLOCK],
    ) -> Result<()> {
        self.write(appetite, period, &mut render).or_else(|error| {
            if ![libc::EPIPE, libc::ESTRPIPE].contains(&error.errno()) {
                return Err(error);
            }
            // It ran dry, so it wanted more than there was.
            appetite.note(2 * std::mem::take(&mut self.waiting), self.period);
            if self.lead_in > 0 {
                self.lead_in = frames(LEAD_IN).max(appetite.wanted(period) + BLOCK);
            }
            self.taken_at = Instant::now();
            self.pcm.prepare()?;
            self.write(appetite, period, &mut render)
        })?;
        if self.taken_at.elapsed() > STALL {
            return Err(Error::new("snd_pcm_writei", libc::ETIMEDOUT));
        }
        Ok(())
    }

    fn write(
        &mut self,
        appetite: &mut Appetite,
        period: Duration,
        render: &mut impl FnMut() -> [Frame; BLOCK],
    ) -> Result<()> {
        let waiting = self.size.saturating_sub(self.pcm.avail()? as usize);
        let taken = self.waiting.saturating_sub(waiting);
        appetite.note(taken, std::mem::replace(&mut self.period, period));
        if taken > 0 {
            self.taken_at = Instant::now();
        }
        // A server takes nothing until it can have a whole gulp, so it is offered more and more.
        let wanted = appetite
            .wanted(period + 2 * self.effort)
            .max(frames(self.taken_at.elapsed()));
        let blocks = wanted.min(self.size).saturating_sub(waiting) / BLOCK;
        let mut next_block = || match self.lead_in.checked_sub(BLOCK) {
            Some(left) => {
                self.lead_in = left;
                [[0.0; 2]; BLOCK]
            }
            None => render(),
        };
        let began = Instant::now();
        let mut samples = Vec::with_capacity(2 * BLOCK * blocks);
        for _ in 0..blocks {
            samples.extend(
                next_block()
                    .as_flattened()
                    .iter()
                    .map(|sample| (sample * 32767.0) as i16),
            );
        }
        self.effort = began.elapsed();
        let written = match (blocks > 0).then(|| self.pcm.io_i16()?.writei(&samples)) {
            Some(Err(error)) if error.errno() == libc::EAGAIN => 0,
            written => written.transpose()?.unwrap_or(0),
        };
        self.waiting = waiting + written;
        Ok(())
    }
}

fn configure(pcm: PCM) -> Result<PCM> {
    let wanted = HwParams::any(&pcm)?;
    wanted.set_access(Access::RWInterleaved)?;
    wanted.set_format(Format::s16())?;
    wanted.set_channels(2)?;
    wanted.set_rate(SAMPLE_RATE, ValueOr::Nearest)?;
    wanted.set_period_size_near(frames(PERIOD) as Frames, ValueOr::Nearest)?;
    wanted.set_buffer_size_near(frames(BUFFER) as Frames)?;
    pcm.hw_params(&wanted)?;
    drop(wanted);
    Ok(pcm)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_still_spell_neither_delays_the_next_effect_nor_forgets_a_large_gulp() {
        let after_a_spell = |gulp: usize| {
            let mut appetite = Appetite::default();
            appetite.note(gulp, PERIOD);
            (0..2000).for_each(|_| appetite.note(gulp.max(frames(LONG_PERIOD)), LONG_PERIOD));
            appetite.wanted(PERIOD)
        };
        assert_eq!(after_a_spell(512), Appetite::default().wanted(PERIOD));
        assert_eq!(after_a_spell(4096), 4096 + frames(PERIOD));
    }

    #[test]
    fn one_stall_is_forgotten() {
        let mut appetite = Appetite::default();
        appetite.note(frames(BUFFER), PERIOD);
        (0..2000).for_each(|_| appetite.note(frames(PERIOD), PERIOD));
        assert_eq!(appetite.wanted(PERIOD), Appetite::default().wanted(PERIOD));
    }
}
