//! The thread that performs, and that holds the audio device only while it is needed.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::device::{Appetite, LONG_PERIOD, PERIOD, Playback};
use super::mixer::Volumes;
use super::performer::{Order, Performer};

/// How long the device stays open after a move, so that the next one’s sound is not late.
const LINGER: Duration = Duration::from_secs(4);
/// Lets the last samples leave the device's buffer before it closes.
const TAIL: Duration = Duration::from_millis(400);
/// Sound servers put a device to sleep after five idle seconds.
const SLEEPS_AFTER: Duration = Duration::from_secs(4);
/// How long to wait before looking again for a device that was not there.
const RETRY: Duration = Duration::from_secs(1);
/// Effects that queued up behind a hung server are dropped, or they would all come at once.
const STALE: Duration = Duration::from_millis(500);
/// Muting has reached the speakers after this.
const LAST_FADE: Duration = Duration::from_millis(220);

/// Starts nothing until the first order. With no audio device it is silent and says nothing.
#[derive(Default)]
pub struct Speaker {
    orders: OnceCell<Sender<(Order, Instant)>>,
    is_sounding: Arc<AtomicBool>,
}

impl Speaker {
    pub fn take(&self, order: Order) {
        let orders = self.orders.get_or_init(|| {
            let is_sounding = self.is_sounding.clone();
            let (sender, receiver) = mpsc::channel();
            let _ = thread::Builder::new()
                .name("sound".into())
                .spawn(move || serve(&receiver, &is_sounding));
            sender
        });
        let _ = orders.send((order, Instant::now()));
    }

    /// Fades out any sound, and waits for that. Ending the program in the middle of a note would click.
    pub fn finish(&self) {
        if self.is_sounding.load(Ordering::Relaxed) {
            self.take(Order::Set(Volumes {
                all: 0.0,
                ..Volumes::FULL
            }));
            thread::sleep(LAST_FADE);
        }
    }
}

fn serve(orders: &Receiver<(Order, Instant)>, is_sounding: &AtomicBool) {
    let mut output = Output::new();
    loop {
        let order = match &output.device {
            Some(device) => orders.recv_timeout(device.period()),
            None => orders.recv().map_err(RecvTimeoutError::from),
        };
        if matches!(order, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        for (order, given_at) in order.into_iter().chain(orders.try_iter()) {
            output.take(order, given_at);
        }
        output.work();
        is_sounding.store(
            !output.performer.is_done() && output.device.is_some(),
            Ordering::Relaxed,
        );
    }
}

struct Output {
    device: Option<Playback>,
    appetite: Appetite,
    performer: Performer,
    /// When the device was last fed, and when that was last with more than silence.
    fed_at: Option<Instant>,
    sounded_at: Instant,
    linger_until: Instant,
    retry_at: Instant,
}

impl Output {
    fn new() -> Self {
        let now = Instant::now();
        Self {
            device: None,
            appetite: Appetite::default(),
            performer: Performer::default(),
            fed_at: None,
            sounded_at: now,
            linger_until: now,
            retry_at: now,
        }
    }

    fn take(&mut self, order: Order, given_at: Instant) {
        match order {
            Order::Play(..) if given_at.elapsed() > STALE => return,
            Order::Play(sound, _) if sound.answers_input() => self.linger_until = given_at + LINGER,
            Order::Stir => self.linger_until = given_at + LINGER,
            Order::Hush => self.linger_until = given_at,
            _ => {}
        }
        self.performer.take(order);
    }

    fn work(&mut self) {
        let now = Instant::now();
        if !self.performer.is_done() {
            self.sounded_at = now;
        } else if now >= self.linger_until
            && (self.device.is_none() || now >= self.sounded_at + TAIL)
        {
            self.device = None;
            return;
        }
        let period = if now < self.linger_until {
            PERIOD
        } else {
            LONG_PERIOD
        };
        let may_sleep = self.fed_at.is_none_or(|at| now > at + SLEEPS_AFTER);
        let mut feed = |mut device: Playback| {
            let fed = device.feed(&mut self.appetite, period, || self.performer.render());
            fed.ok().map(|()| device)
        };
        let may_open = now >= self.retry_at;
        // A server that has restarted is only missed now, and may be back already.
        self.device = (self.device.take().and_then(&mut feed))
            .or_else(|| feed(may_open.then(|| Playback::open(may_sleep))?.ok()?));
        if self.device.is_some() {
            self.fed_at = Some(now);
        } else {
            self.performer.discard();
            if may_open {
                self.retry_at = Instant::now() + RETRY;
            }
        }
    }
}
