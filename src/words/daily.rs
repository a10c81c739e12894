//! The daily board.

use super::{hinted, named_value};
use crate::calendar;
use crate::game::{Day, Game};
use crate::i18n::{counted, fill, gettext, ngettext, number};
use crate::storage::Progress;

pub fn streak(days: u32) -> String {
    counted(
        ngettext("{count}-day streak", "{count}-day streak", days),
        days,
    )
}

/// A daily board's date in ISO 8601, which reads the same to everyone it is shared with.
pub fn daily_date(day: Day) -> String {
    let Day(seed) = day;
    match calendar::date(day) {
        Some(_) => format!(
            "{:04}-{:02}-{:02}",
            seed / 10_000,
            seed / 100 % 100,
            seed % 100
        ),
        // Translators: names a daily board that was dealt from a number that is no date.
        None => fill(gettext("Board {number}"), &[("number", &seed.to_string())]),
    }
}

/// A daily game's result in one line, to paste anywhere.
pub fn daily_result(game: &Game, day: Day, progress: &Progress) -> String {
    let (setup, won) = (game.setup(), game.round().is_passed());

    let (date, streak_days) = (daily_date(day), progress.streak(day));
    let title = match won {
        true => gettext("Spillway {date}: won"),
        false => gettext("Spillway {date}: spilled"),
    };
    super::list([
        Some(fill(title, &[("date", &date)])),
        Some(named_value(&gettext("Score"), &number(game.score()))),
        (streak_days > 0 && !setup.chosen_seed).then(|| streak(streak_days)),
        setup.settings.is_untimed().then(|| gettext("Untimed")),
        game.is_hinted().then(hinted),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_that_is_no_date_is_not_shown_as_one() {
        assert_eq!(
            [20270101, 7, 20270231].map(|number| daily_date(Day(number))),
            ["2027-01-01", "Board 7", "Board 20270231"]
        );
    }
}
