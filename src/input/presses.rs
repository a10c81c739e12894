//! One press is one move: tells a new press from a bounce and from a held key, and repeats steps.

use std::collections::HashMap;

use super::{Hit, Pad, PadButton, Route};
use crate::game::{Millis, Seat};

/// A worn switch or a touchpad bounces within this, and no deliberate second click is as quick.
pub const BOUNCE_MS: u32 = 100;
/// A held key repeats sooner than this. After it, the release must have gone to another window.
const LONGEST_REPEAT_DELAY_MS: u32 = 2000;
/// How long a direction is held before it repeats, and how often it then does.
const REPEAT_DELAY_MS: Millis = 380;
const REPEAT_INTERVAL_MS: Millis = 110;

/// What was pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// By key code.
    Key(u32),
    Button(Pad, PadButton),
    /// By mouse button.
    Click(u32, Hit),
    Switch,
}

impl Source {
    pub fn is_click(self) -> bool {
        matches!(self, Self::Click(..))
    }
}

/// Drops a press that follows the same seat's last press too closely, if it is of the same thing.
#[derive(Default)]
pub struct Debouncer([Option<(Source, u32)>; 2]);

impl Debouncer {
    /// `time` is that of the input event, in milliseconds that wrap round.
    pub fn accepts(&mut self, seat: Seat, source: Source, time: u32, guard_ms: u32) -> bool {
        let is_bounce =
            |(last, at): (Source, u32)| last == source && time.wrapping_sub(at) < guard_ms;
        let accepted = !self.0[seat].is_some_and(is_bounce);
        if accepted {
            self.0[seat] = Some((source, time));
        }
        accepted
    }
}

/// The keys that are down, by key code, each with the time that it was last heard from.
#[derive(Default)]
pub struct HeldKeys(HashMap<u32, u32>);

impl HeldKeys {
    /// Notes a key press, and says whether it is only the desktop's repeat of a key that is held.
    pub fn is_repeat(&mut self, code: u32, time: u32) -> bool {
        let last = self.0.insert(code, time);
        last.is_some_and(|last| time.wrapping_sub(last) < LONGEST_REPEAT_DELAY_MS)
    }

    pub fn release(&mut self, code: u32) {
        self.0.remove(&code);
    }
}

struct HeldStep {
    source: Source,
    route: Route,
    due: Millis,
}

/// Repeats the step that each seat holds.
///
/// A pad has no repeat of its own, and the desktop repeats only the last key that was pressed.
#[derive(Default)]
pub struct Repeater([Option<HeldStep>; 2]);

impl Repeater {
    pub fn hold(&mut self, seat: Seat, source: Source, route: Route, now: Millis) {
        self.0[seat] = Some(HeldStep {
            source,
            route,
            due: now + REPEAT_DELAY_MS,
        });
    }

    pub fn release(&mut self, is_released: impl Fn(Source, &Route) -> bool) {
        for held in &mut self.0 {
            held.take_if(|held| is_released(held.source, &held.route));
        }
    }

    pub fn next_due(&self) -> Option<Millis> {
        self.0.iter().flatten().map(|held| held.due).min()
    }

    /// The steps that are due.
    pub fn repeat(&mut self, now: Millis) -> Vec<Route> {
        let mut routes = Vec::new();
        for held in self.0.iter_mut().flatten().filter(|held| held.due <= now) {
            held.due = now + REPEAT_INTERVAL_MS;
            routes.push(held.route.clone());
        }
        routes
    }
}
