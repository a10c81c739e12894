//! The daily board.

use super::{chapter, hinted, list, named_value, pace_name};
use crate::calendar;
use crate::game::daily::{self, Feature};
use crate::game::{Day, Game, Round, Tile};
use crate::i18n::{counted, fill, gettext, ngettext, number};

pub fn streak(days: u32) -> String {
    counted(
        ngettext("{count}-day streak", "{count}-day streak", days),
        days,
    )
}

/// A daily board's date in ISO 8601, which reads the same to everyone it is shared with.
pub fn daily_date(day: Day) -> String {
    calendar::format(day, "%F").unwrap_or_else(|| {
        // Translators: names a daily board that was dealt from a number that is no date.
        fill(gettext("Board {number}"), &[("number", &day.0.to_string())])
    })
}

/// The date as a person would write it.
pub fn long_date(day: Day) -> String {
    // Translators: a date, in the codes of strftime: “25 December 2026”.
    calendar::format(day, &gettext("%-d %B %Y")).unwrap_or_else(|| daily_date(day))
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
        Feature::Outlet => (gettext("Outlet"), chapter(1).1),
        Feature::Prizes => (gettext("A reservoir and a bonus pipe"), chapter(2).1),
        Feature::OneWay => (gettext("One-way pipes"), chapter(3).1),
        Feature::Gaps => (gettext("Gaps in the edge"), chapter(4).1),
        Feature::Pump => (
            gettext("A pump"),
            gettext("It hurries the water through four cells, so build beyond it first"),
        ),
    }
}

/// A daily game's result, and a picture of its pipe, to paste anywhere.
pub fn daily_result(game: &Game, day: Day, streak_days: u32) -> String {
    let settings = game.setup().settings;
    let title = if game.round().is_passed() {
        gettext("Spillway {date}: won")
    } else {
        gettext("Spillway {date}: spilled")
    };
    let summary = list([
        Some(fill(title, &[("date", &daily_date(day))])),
        Some(named_value(&gettext("Score"), &number(game.score()))),
        (streak_days > 0).then(|| streak(streak_days)),
        Some(if settings.is_untimed() {
            gettext("Untimed")
        } else {
            pace_name(settings.pace)
        }),
        game.is_hinted().then(hinted),
    ]);
    format!("{summary}\n{}", pipe_picture(game.round()))
}

/// The filled pipe, cut down to the rows and columns that it is in.
fn pipe_picture(round: &Round) -> String {
    let span = |of: fn(crate::game::Pos) -> usize| {
        let places = round.path().iter().map(|step| of(step.pos));
        places.clone().min().unwrap_or(1)..=places.max().unwrap_or(0)
    };
    let symbol = |pos| match round.board().get(pos).filter(|_| round.is_wet(pos)) {
        Some(Tile::Source(_)) => '●',
        Some(Tile::Outlet) => '◎',
        // The filler is of the same block as the pipes, so that any font gives it their width.
        tile => tile
            .and_then(Tile::piece)
            .map_or('░', |piece| piece.symbol()),
    };
    let line = |row| {
        span(|pos| pos.column)
            .map(|column| symbol(crate::game::Pos::new(column, row)))
            .collect()
    };
    span(|pos| pos.row)
        .map(line)
        .collect::<Vec<String>>()
        .join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::game::tests::flood;

    #[test]
    fn a_number_that_is_no_date_is_not_shown_as_one() {
        assert_eq!(
            [20270101, 7, 20270231].map(|number| daily_date(Day(number))),
            ["2027-01-01", "Board 7", "Board 20270231"]
        );
    }

    #[test]
    fn the_picture_has_the_filled_pipe_and_nothing_else() {
        let round = flood(Mode::Campaign.rules(), &["..┼..", ".>═┐.", "#│O┘."]);
        assert_eq!(pipe_picture(&round), "●─┐\n░◎┘");
    }
}
