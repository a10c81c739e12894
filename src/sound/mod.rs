//! Sound effects, played from a thread that holds the audio device only while it is needed.

mod effect;

use std::cell::OnceCell;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

pub use self::effect::Sound;

/// How long the device stays open after a move, so that the next one’s sound is not late.
const LINGER: Duration = Duration::from_secs(3);
/// Lets the last samples leave the device's buffer before it closes.
const TAIL: Duration = Duration::from_millis(150);
/// How long to wait before looking again for a device that was not there.
const RETRY: Duration = Duration::from_secs(30);
/// About 23 ms.
const BUFFER_FRAMES: u32 = 1024;

enum Order {
    Play(Sound),
    Rest,
}

/// Starts nothing until the first sound. With no audio device it is silent and says nothing.
#[derive(Default)]
pub struct Speaker(OnceCell<Sender<Order>>);

impl Speaker {
    pub fn play(&self, effect: Sound) {
        let orders = self.0.get_or_init(|| {
            let (sender, receiver) = mpsc::channel();
            let _ = thread::Builder::new()
                .name("sound".into())
                .spawn(move || serve(&receiver));
            sender
        });
        let _ = orders.send(Order::Play(effect));
    }

    /// Closes the device once what is playing has ended. An open one wakes the process.
    pub fn rest(&self) {
        if let Some(orders) = self.0.get() {
            let _ = orders.send(Order::Rest);
        }
    }
}

fn serve(orders: &Receiver<Order>) {
    let mut failed_at: Option<Instant> = None;
    while let Ok(order) = orders.recv() {
        if matches!(order, Order::Rest) || failed_at.is_some_and(|at| at.elapsed() < RETRY) {
            continue;
        }
        // ALSA would print its search for a device on standard error.
        let _complaints = alsa::Output::local_error_handler();
        match open_device() {
            Some(device) => play_until_idle(&device, order, orders),
            None => failed_at = Some(Instant::now()),
        }
    }
}

fn open_device() -> Option<MixerDeviceSink> {
    let builder = (DeviceSinkBuilder::from_default_device().ok()?)
        .with_sample_rate(effect::SAMPLE_RATE)
        .with_buffer_size(rodio::cpal::BufferSize::Fixed(BUFFER_FRAMES))
        .with_error_callback(|_| {});
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}

fn play_until_idle(device: &MixerDeviceSink, first: Order, orders: &Receiver<Order>) {
    let (mut silent_at, mut linger_until) = (Instant::now(), Instant::now());
    let mut next: Result<_, RecvTimeoutError> = Ok(first);
    while let Ok(order) = next {
        match order {
            Order::Play(effect) => {
                let samples = effect.samples();
                let length = samples.len() as f32 / effect::SAMPLE_RATE.get() as f32;
                silent_at = silent_at.max(Instant::now() + Duration::from_secs_f32(length));
                let mono = NonZero::<u16>::MIN;
                device
                    .mixer()
                    .add(SamplesBuffer::new(mono, effect::SAMPLE_RATE, samples));
                if effect.answers_input() {
                    linger_until = Instant::now() + LINGER;
                }
            }
            Order::Rest => linger_until = silent_at,
        }
        let close_at = linger_until.max(silent_at + TAIL);
        next = orders.recv_timeout(close_at.saturating_duration_since(Instant::now()));
    }
}
