//! ALSA's default device, which is how PipeWire and PulseAudio are reached too.

use std::time::{Duration, Instant};

use alsa::pcm::{Access, Format, Frames, HwParams, PCM};
use alsa::{Direction, Error, Result, ValueOr};

use super::effect::SAMPLE_RATE;
use super::mixer::Mixer;

pub const PERIOD_FRAMES: usize = 1024;
/// How often the device wants feeding: about 23 ms.
pub const PERIOD: Duration =
    Duration::from_micros(1_000_000 * PERIOD_FRAMES as u64 / SAMPLE_RATE.get() as u64);
/// A sound that joins another waits behind these. One that breaks a silence does not.
const PERIODS: usize = 3;
/// A device that takes nothing for this long is as good as gone.
const STALL: Duration = Duration::from_secs(1);

pub struct Playback {
    pcm: PCM,
    full_since: Option<Instant>,
}

impl Playback {
    pub fn open() -> Result<Self> {
        // Replaces the last log. Without one, ALSA complains on standard error.
        alsa::Output::local_error_handler()?;
        let open = |name| PCM::new(name, Direction::Playback, true);
        // `plug` converts for a bare card that cannot take our format.
        let configured = configure(open("default")?);
        let pcm = configured.or_else(|_| configure(open("plug:default")?))?;
        Ok(Self {
            pcm,
            full_since: None,
        })
    }

    /// Writes what there is room for, without waiting. After an error the device is of no use.
    pub fn feed(&mut self, mixer: &mut Mixer) -> Result<()> {
        let written = self.write(mixer).or_else(|error| {
            // Nothing is written between sounds, so running dry is the usual case.
            if ![libc::EPIPE, libc::ESTRPIPE].contains(&error.errno()) {
                return Err(error);
            }
            self.pcm.prepare()?;
            self.write(mixer)
        })?;
        mixer.advance(written);
        if written > 0 {
            self.full_since = None;
        } else if self.full_since.get_or_insert_with(Instant::now).elapsed() > STALL {
            return Err(Error::new("snd_pcm_writei", libc::ETIMEDOUT));
        }
        Ok(())
    }

    fn write(&self, mixer: &Mixer) -> Result<usize> {
        let frames = mixer.peek(self.pcm.avail()? as usize);
        if frames.is_empty() {
            return Ok(0);
        }
        match self.pcm.io_i16()?.writei(frames.as_flattened()) {
            Err(error) if error.errno() == libc::EAGAIN => Ok(0),
            written => written,
        }
    }
}

fn configure(pcm: PCM) -> Result<PCM> {
    let wanted = HwParams::any(&pcm)?;
    wanted.set_access(Access::RWInterleaved)?;
    wanted.set_format(Format::s16())?;
    wanted.set_channels(2)?;
    wanted.set_rate(SAMPLE_RATE.get(), ValueOr::Nearest)?;
    wanted.set_period_size_near(PERIOD_FRAMES as Frames, ValueOr::Nearest)?;
    wanted.set_buffer_size_near((PERIODS * PERIOD_FRAMES) as Frames)?;
    pcm.hw_params(&wanted)?;
    drop(wanted);
    Ok(pcm)
}
