//! The daily board.

use super::{hinted, list, mode_name, named_value, timed_pace_name};
use crate::config;
use crate::game::daily::{self, Feature};
use crate::game::{Day, Mode, Rules};
use crate::i18n::{counted, fill, gettext, ngettext, number};
use crate::storage::Best;

pub fn streak(days: u32) -> String {
    counted(
        ngettext("{count}-day streak", "{count}-day streak", days),
        days,
    )
}

pub fn tries(count: u32) -> String {
    counted(ngettext("{count} try", "{count} tries", count), count)
}

pub fn par(day: Day) -> String {
    // Translators: the score to aim for, as in golf.
    named_value(&gettext("Par"), &number(daily::par(day)))
}

/// A feature's name, and what it does.
pub fn feature(feature: Feature) -> (String, String) {
    match feature {
        Feature::FixedCrosses => (
            gettext("Bolted crosses"),
            gettext("They count towards the pipe for free, and can be crossed for extra points"),
        ),
        Feature::Outlet => (gettext("Outlet"), super::chapter(1).1),
        Feature::Prizes => (gettext("A reservoir and a bonus pipe"), super::chapter(2).1),
        Feature::OneWay => (gettext("One-way pipes"), super::chapter(3).1),
        Feature::Gaps => (gettext("Gaps in the edge"), super::chapter(4).1),
        Feature::Pump => (
            gettext("A pump"),
            counted(
                ngettext(
                    "It hurries the water through {count} cell, so build beyond it first",
                    "It hurries the water through {count} cells, so build beyond it first",
                    Rules::PUMPED_CELLS,
                ),
                Rules::PUMPED_CELLS,
            ),
        ),
    }
}

pub fn feature_in_a_line(kind: Feature) -> String {
    let (name, does) = feature(kind);
    named_value(&name, &does)
}

/// An attempt at a day's board, to paste anywhere. It is words alone, and says nothing of the route.
pub fn daily_result(day: Day, attempt: &Best, try_count: u32, streak_days: u32) -> String {
    let title = [
        config::NAME.to_owned(),
        mode_name(Mode::Daily),
        super::date(day),
    ];
    let outcome = if attempt.won {
        // Translators: a daily result to share. Par is the score to aim for, as in golf.
        gettext("Won with {score}, against a par of {par}")
    } else {
        // Translators: a daily result to share. Par is the score to aim for, as in golf.
        gettext("Spilled with {score}, against a par of {par}")
    };
    let [score, par] = [attempt.score, daily::par(day)].map(number);
    let details = [
        (try_count > 0).then(|| tries(try_count)),
        Some(timed_pace_name(attempt.pace)),
        attempt.hinted.then(hinted),
        (streak_days > 0).then(|| streak(streak_days)),
    ];
    [
        list(title.map(Some)),
        fill(outcome, &[("score", &score), ("par", &par)]),
        list(details),
    ]
    .join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::planner;
    use crate::game::tests::new_game;

    #[test]
    fn a_number_that_is_no_date_is_not_shown_as_one() {
        assert_eq!(
            [20270102, 7, 20270231].map(|number| crate::words::date(Day(number))),
            ["01/02/27", "Board 7", "Board 20270231"]
        );
    }

    #[test]
    fn a_shared_result_is_three_lines_of_words() {
        let day = Day(20261225);
        let mut game = new_game(Mode::Daily, day.0);
        planner::play(&mut game, planner::Skill::Best);
        assert_eq!(
            daily_result(day, &Best::of(&game), 2, 3),
            format!(
                "Spillway · Daily · 12/25/26\nWon with {}, against a par of {}\n2 tries · Steady · 3-day streak",
                game.score(),
                daily::par(day)
            )
        );
    }
}
