//! Reads `progress.json` in any of its formats.

use super::Progress;
use crate::calendar;
use crate::game::{Fault, Invalid, Location, Pace, campaign, star_scores_of_release_0_1};
use crate::storage::document::{Document, within};

impl Document for Progress {
    const FORMAT: u64 = 4;

    fn checked(mut self) -> Result<Self, Invalid> {
        let last_level = u64::from(campaign::LAST_LEVEL);
        within("skipped", self.skipped as usize, 0..=last_level - 1)?;
        for bests in [&mut self.timed, &mut self.untimed] {
            let mut days = bests.days.keys().chain(bests.late_days.keys());
            if let Some(day) = days.find(|day| calendar::date(**day).is_none()) {
                let (key, value) = ("days", day.0.to_string());
                return Err(Fault::UnknownValue { key, value }.at(Location::Whole));
            }
            for (&level, best) in &mut bests.levels {
                within("levels", level as usize, 1..=last_level)?;
                best.won = true;
                if best.stars == 0 {
                    let needed = star_scores_of_release_0_1(level).into_iter().flatten();
                    best.stars = 1 + needed.filter(|needed| best.score >= *needed).count() as u32;
                }
            }
            (bests.all_mut()).try_for_each(|best| within("stars", best.stars as usize, 0..=3))?;
        }
        // Format 1 has no paces, as there was only the one that is now called Brisk.
        for best in self.timed.all_mut() {
            best.pace.get_or_insert(Pace::Brisk);
        }
        for best in self.timed.levels.values_mut() {
            best.won_at_brisk |= best.pace == Some(Pace::Brisk);
        }
        for best in self.untimed.all_mut() {
            (best.pace, best.won_at_brisk) = (None, false);
        }
        Ok(self)
    }
}
