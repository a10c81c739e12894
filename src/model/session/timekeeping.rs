//! When to wake, and how much of the time that passed counts as play.

use crate::game::{Millis, Outlook, Round, Seat};

/// One frame at 60 Hz. Nothing is gained by waking more often.
const FRAME_MS: Millis = 16;
/// How often the dial of a rival who waits moves on.
const WAIT_STEP_MS: Millis = 125;
/// How late a wake-up may be before the rest of the wait is taken for a stall.
const LATENESS_MS: Millis = 250;
/// The longest sleep, which is also about the most that a stall can cost.
const LONGEST_SLEEP_MS: Millis = 1000;
/// The longest sleep in a replay, whose moves and seek bar do not wait for the water.
const LONGEST_REPLAY_SLEEP_MS: Millis = 100;

/// How long to sleep in a replay at `speed`, given how long the water would at normal speed.
pub fn in_replay(water: Option<Millis>, speed: u32) -> Millis {
    let sleep = water.unwrap_or(Millis::MAX) / Millis::from(speed.max(1));
    sleep.clamp(FRAME_MS, LONGEST_REPLAY_SLEEP_MS)
}

/// How long until something visible changes, if the water is drawn in `steps` steps a cell.
pub fn until_next_change(round: &Round, outlook: &Outlook, steps: u32) -> Option<Millis> {
    let water = round.water_progress().map(|(elapsed, total)| {
        let steps = u64::from(steps.max(1));
        let next_step = ((elapsed * steps / total.max(1) + 1) * total).div_ceil(steps);
        (next_step - elapsed)
            .clamp(FRAME_MS, LONGEST_SLEEP_MS)
            .min(total - elapsed)
    });
    let countdown = round
        .countdown()
        .map(|left| left.saturating_sub(1) % 1000 + 1);
    let replacement = round
        .replacement()
        .filter(|_| !round.is_over())
        .map(|(_, left)| left.min(FRAME_MS));
    let waits = Seat::BOTH
        .into_iter()
        .filter_map(|seat| round.wait_of(seat));
    let wait = waits.map(|left| (left - 1) % WAIT_STEP_MS + 1).min();
    [
        water,
        countdown,
        replacement,
        wait,
        outlook.until_next_change(),
    ]
    .into_iter()
    .flatten()
    .min()
}

/// Turns readings of the monotonic clock, in microseconds, into milliseconds of play.
#[derive(Debug, Clone, Copy)]
pub struct Stopwatch {
    counted_to: i64,
    /// The sleep that is under way. `None` when nothing is moving.
    pub expected: Option<Millis>,
}

impl Stopwatch {
    pub fn start(now: i64) -> Self {
        Self {
            counted_to: now,
            expected: None,
        }
    }

    /// The play time since the last lap. Fractions of a millisecond carry over.
    pub fn lap(&mut self, now: i64) -> Millis {
        let whole = (now - self.counted_to).max(0) / 1000;
        self.counted_to += whole * 1000;
        let limit = self
            .expected
            .map_or(Millis::MAX, |sleep| sleep + LATENESS_MS);
        whole.unsigned_abs().min(limit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{TERMS, laid, scene_with};
    use crate::game::{Mode, Piece, Terms};
    use crate::paint::Flow;

    fn sleep_in(round: &Round) -> Option<Millis> {
        let outlook = Outlook::of(&scene_with(round.clone(), Piece::Cross));
        until_next_change(round, &outlook, 8)
    }

    #[test]
    fn a_stall_does_not_count_as_play() {
        let mut stopwatch = Stopwatch::start(0);
        stopwatch.expected = Some(50);
        assert_eq!(stopwatch.lap(3_600_000_000), 300);
        assert_eq!(stopwatch.lap(3_600_050_000), 50);
    }

    #[test]
    fn fractions_of_a_millisecond_are_not_lost() {
        let mut stopwatch = Stopwatch::start(0);
        let total: Millis = (1..=1000).map(|lap| stopwatch.lap(lap * 16_667)).sum();
        assert_eq!(total, 16_667);
    }

    #[test]
    fn each_wake_up_in_flow_moves_the_water_one_step() {
        let mut round = laid(Mode::Arcade.rules(), TERMS, &[">──."]);
        round.advance(5000, &mut Vec::new());
        let mut wake_ups = 0;
        while let Some(sleep) = sleep_in(&round) {
            let before = Flow::of_round(&round, 8);
            round.advance(sleep - 1, &mut Vec::new());
            assert_eq!(Flow::of_round(&round, 8), before);
            round.advance(1, &mut Vec::new());
            assert_ne!(Flow::of_round(&round, 8), before);
            wake_ups += 1;
        }
        assert_eq!((wake_ups, round.is_over()), (3 * 8, true));
    }

    #[test]
    fn untimed_water_needs_no_timer() {
        let terms = Terms {
            delay_ms: None,
            ..TERMS
        };
        assert_eq!(sleep_in(&laid(Mode::Arcade.rules(), terms, &[">."])), None);
    }
}
