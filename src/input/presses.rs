//! One press is one move: tells a new press from a bounce, and from a key that is held down.
//!
//! Times are those of input events, in milliseconds. They wrap round.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

/// A worn switch or a touchpad bounces within this, and no deliberate second click is as quick.
pub const BOUNCE_MS: i32 = 100;
/// A held key repeats sooner than this. After it, the release must have gone to another window.
const LONGEST_REPEAT_DELAY_MS: u32 = 2000;

/// Drops a press that follows one on the same target too closely.
pub struct Debouncer<T>(Cell<Option<(T, u32)>>);

impl<T> Default for Debouncer<T> {
    fn default() -> Self {
        Self(Cell::new(None))
    }
}

impl<T: Copy + PartialEq> Debouncer<T> {
    /// `guard_ms` is how closely: [`BOUNCE_MS`], unless the player has raised it.
    pub fn accepts(&self, target: T, time: u32, guard_ms: i32) -> bool {
        let is_bounce = |(last, at): (T, u32)| {
            last == target && time.wrapping_sub(at) < guard_ms.unsigned_abs()
        };
        let accepted = !self.0.get().is_some_and(is_bounce);
        if accepted {
            self.0.set(Some((target, time)));
        }
        accepted
    }
}

/// The keys that are down, by key code, each with the time that it was last heard from.
#[derive(Default)]
pub struct HeldKeys(RefCell<HashMap<u32, u32>>);

impl HeldKeys {
    /// Notes a key press, and says whether it is only the repeat of a key that is held.
    pub fn is_repeat(&self, code: u32, time: u32) -> bool {
        let last = self.0.borrow_mut().insert(code, time);
        last.is_some_and(|last| time.wrapping_sub(last) < LONGEST_REPEAT_DELAY_MS)
    }

    pub fn release(&self, code: u32) {
        self.0.borrow_mut().remove(&code);
    }

    pub fn release_all(&self) {
        self.0.borrow_mut().clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bounce_is_dropped_but_a_quick_click_and_one_elsewhere_count() {
        let clicks = Debouncer::default();
        let presses = [
            ('a', u32::MAX - 9),
            ('a', 30),
            ('a', 140),
            ('b', 150),
            ('b', 190),
        ];
        let counted = presses.map(|(cell, time)| clicks.accepts(cell, time, BOUNCE_MS));
        assert_eq!(counted, [true, false, true, true, false]);
    }

    #[test]
    fn a_key_stays_held_when_another_is_released() {
        let (keys, right, space) = (HeldKeys::default(), 114, 65);
        assert!(!keys.is_repeat(right, 0) && !keys.is_repeat(space, 50));
        keys.release(right);
        assert!(
            (700..9000)
                .step_by(40)
                .all(|time| keys.is_repeat(space, time))
        );
        keys.release(space);
        assert!(!keys.is_repeat(space, 9010));
        assert!(!keys.is_repeat(space, 20_000), "its release was missed");
    }
}
