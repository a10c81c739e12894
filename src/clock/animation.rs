//! The one clock that every animation runs on.
//!
//! It is a timer and not GTK's frame clock, which would wake the process for every frame of the screen.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::time::Duration;

use super::{Clock, SystemClock, Timer};

/// When an animation runs, in milliseconds.
#[derive(Debug, Clone, Copy)]
pub struct Span {
    pub delay: u64,
    pub length: u64,
    /// The time between its steps.
    pub frame: u64,
}

impl Span {
    /// From now, with a step for each frame at 60 Hz.
    pub const fn of(length: u64) -> Self {
        Self {
            delay: 0,
            length,
            frame: 16,
        }
    }

    pub const fn after(self, delay: u64) -> Self {
        Self { delay, ..self }
    }

    pub const fn every(self, frame: u64) -> Self {
        Self { frame, ..self }
    }
}

/// An animation that is under way. Dropping it stops it.
#[must_use]
pub struct Animation {
    _step: Rc<dyn Fn(f64)>,
}

#[derive(Clone)]
struct Running {
    /// On the monotonic clock, in milliseconds.
    starts: u64,
    span: Span,
    step: Weak<dyn Fn(f64)>,
}

/// It sleeps until the next step is due, and for good once nothing runs.
pub struct AnimationClock {
    timer: Timer,
    running: RefCell<Vec<Running>>,
}

impl AnimationClock {
    pub fn on(clock: Rc<dyn Clock>) -> Rc<Self> {
        Rc::new(Self {
            timer: Timer::on(clock),
            running: RefCell::default(),
        })
    }

    /// The one that the widgets share.
    pub fn shared() -> Rc<Self> {
        thread_local! {
            static SHARED: Rc<AnimationClock> = AnimationClock::on(Rc::new(SystemClock));
        }
        SHARED.with(Rc::clone)
    }

    /// Calls `step` with the share of `span` that has passed, at each frame. The last call gives 1.
    pub fn play(self: &Rc<Self>, span: Span, step: impl Fn(f64) + 'static) -> Animation {
        let step: Rc<dyn Fn(f64)> = Rc::new(step);
        self.running.borrow_mut().push(Running {
            starts: self.now() + span.delay,
            span,
            step: Rc::downgrade(&step),
        });
        self.sleep();
        Animation { _step: step }
    }

    fn tick(self: &Rc<Self>) {
        let now = self.now();
        // A step may start or stop other animations.
        let all = self.running.borrow().clone();
        (self.running.borrow_mut()).retain(|it| now < it.starts + it.span.length);
        for Running { starts, span, step } in all {
            if let Some((passed, step)) = now.checked_sub(starts).zip(step.upgrade()) {
                let is_over = passed >= span.length;
                step(if is_over {
                    1.0
                } else {
                    passed as f64 / span.length as f64
                });
            }
        }
        self.sleep();
    }

    fn sleep(self: &Rc<Self>) {
        let now = self.now();
        (self.running.borrow_mut()).retain(|it| it.step.strong_count() > 0);
        let wait = |it: &Running| match now.checked_sub(it.starts) {
            Some(passed) => {
                (it.span.frame - passed % it.span.frame).min(it.span.length.saturating_sub(passed))
            }
            None => it.starts - now,
        };
        match self.running.borrow().iter().map(wait).min() {
            Some(wait) => (self.timer).start(Duration::from_millis(wait), self, Self::tick),
            None => self.timer.stop(),
        }
    }

    fn now(&self) -> u64 {
        self.timer.clock().monotonic().unsigned_abs() / 1000
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clock::test_clock::TestClock;

    type Steps = Rc<RefCell<Vec<f64>>>;

    fn recorded(animations: &Rc<AnimationClock>, span: Span) -> (Animation, Steps) {
        let steps = Steps::default();
        let noted = steps.clone();
        let animation = animations.play(span, move |share| noted.borrow_mut().push(share));
        (animation, steps)
    }

    #[test]
    fn an_animation_waits_then_steps_to_its_end_and_the_clock_sleeps() {
        let clock = Rc::new(TestClock::default());
        let animations = AnimationClock::on(clock.clone());
        assert!(clock.is_asleep());
        let (_slow, slow) = recorded(&animations, Span::of(100).every(40).after(1000));
        let (_cue, cue) = recorded(&animations, Span::of(0).after(500));
        clock.pass(999);
        assert_eq!((slow.take(), cue.take()), (vec![], vec![1.0]));
        clock.pass(1000);
        assert_eq!(
            (slow.take(), cue.take()),
            (vec![0.0, 0.4, 0.8, 1.0], vec![])
        );
        assert!(clock.is_asleep());
    }

    #[test]
    fn one_that_is_dropped_stops_and_one_that_is_late_still_ends() {
        let clock = Rc::new(TestClock::default());
        let animations = AnimationClock::on(clock.clone());
        let (dropped, none) = recorded(&animations, Span::of(60_000));
        let (_late, late) = recorded(&animations, Span::of(100));
        drop(dropped);
        clock.pass_without_ringing(5000);
        clock.pass(0);
        assert_eq!((none.take(), late.take()), (vec![], vec![1.0]));
        assert!(clock.is_asleep());
    }
}
