//! Sound effects, played from a thread that holds the audio device only while it is needed.

mod device;
mod effect;
pub mod identity;
mod mixer;

use std::cell::OnceCell;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use self::device::{PERIOD, PERIOD_FRAMES, Playback};
pub use self::effect::Sound;
use self::mixer::Mixer;
pub use self::mixer::gains;

/// How long the device stays open after a move, so that the next one’s sound is not late.
const LINGER: Duration = Duration::from_secs(3);
/// Lets the last samples leave the device's buffer before it closes.
const TAIL: Duration = Duration::from_millis(250);
/// How long to wait before looking again for a device that was not there.
const RETRY: Duration = Duration::from_secs(1);
/// Sounds that queued up behind a hung server are dropped, or they would all come at once.
const STALE: Duration = Duration::from_millis(500);

enum Order {
    Play(Sound, [f32; 2], Instant),
    Rest,
}

/// Starts nothing until the first sound. With no audio device it is silent and says nothing.
#[derive(Default)]
pub struct Speaker(OnceCell<Sender<Order>>);

impl Speaker {
    pub fn play(&self, effect: Sound, gains: [f32; 2]) {
        let orders = self.0.get_or_init(|| {
            let (sender, receiver) = mpsc::channel();
            let _ = thread::Builder::new()
                .name("sound".into())
                .spawn(move || serve(&receiver));
            sender
        });
        let _ = orders.send(Order::Play(effect, gains, Instant::now()));
    }

    /// Closes the device once what is playing has ended. An open one wakes the process.
    pub fn rest(&self) {
        if let Some(orders) = self.0.get() {
            let _ = orders.send(Order::Rest);
        }
    }
}

fn serve(orders: &Receiver<Order>) {
    let mut output = Output::new();
    loop {
        let order = match output.patience() {
            Some(patience) => orders.recv_timeout(patience),
            None => orders.recv().map_err(RecvTimeoutError::from),
        };
        if matches!(order, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        for order in order.into_iter().chain(orders.try_iter()) {
            output.take(order);
        }
        output.work();
    }
}

struct Output {
    device: Option<Playback>,
    mixer: Mixer,
    fed_at: Instant,
    linger_until: Instant,
    retry_at: Instant,
}

impl Output {
    fn new() -> Self {
        let now = Instant::now();
        Self {
            device: None,
            mixer: Mixer::default(),
            fed_at: now,
            linger_until: now,
            retry_at: now,
        }
    }

    fn take(&mut self, order: Order) {
        let now = Instant::now();
        match order {
            Order::Play(_, _, asked_at) if now < self.retry_at || now > asked_at + STALE => {}
            Order::Play(effect, gains, _) => {
                let mut samples = effect.samples();
                // A device that runs dry may drop its last, partial period.
                samples.resize(samples.len() + PERIOD_FRAMES, 0.0);
                self.mixer
                    .add(samples.iter().map(|sample| gains.map(|gain| gain * sample)));
                if effect.answers_input() {
                    self.linger_until = now + LINGER;
                }
            }
            Order::Rest => self.linger_until = now,
        }
    }

    /// How long until there is work to do, if there will be any without an order.
    fn patience(&self) -> Option<Duration> {
        self.device.as_ref()?;
        Some(if self.mixer.is_empty() {
            self.close_at().saturating_duration_since(Instant::now())
        } else {
            PERIOD
        })
    }

    fn close_at(&self) -> Instant {
        self.linger_until.max(self.fed_at + TAIL)
    }

    fn work(&mut self) {
        if self.mixer.is_empty() {
            if Instant::now() >= self.close_at() {
                self.device = None;
            }
            return;
        }
        let mut feed = |mut device: Playback| device.feed(&mut self.mixer).ok().map(|()| device);
        // A server that restarted between two sounds is only missed now, and may be back already.
        self.device = self
            .device
            .take()
            .and_then(&mut feed)
            .or_else(|| feed(Playback::open().ok()?));
        self.fed_at = Instant::now();
        if self.device.is_none() {
            self.mixer = Mixer::default();
            self.retry_at = self.fed_at + RETRY;
        }
    }
}
