//! The campaign and the daily board.

use super::{best_score, named_value};
use crate::calendar;
use crate::game::{Day, Game, GameKind, Scene, campaign};
use crate::i18n::{counted, fill, gettext, ngettext, number, pgettext};
use crate::storage::{Best, Progress};

/// The name of a chapter, counted from 0, and the one thing that it teaches.
pub fn chapter(index: u32) -> (String, String) {
    match index {
        0 => (
            pgettext("chapter", "The Quarry"),
            gettext("Rocks and bolted pipes stay put, so build round them or through them"),
        ),
        1 => (
            pgettext("chapter", "The Meadows"),
            gettext("Meet Needs first, then lead the water into the outlet"),
        ),
        2 => (
            pgettext("chapter", "The Lakes"),
            gettext("Reservoirs fill slowly and buy you time, and bonus pipes pay well"),
        ),
        3 => (
            pgettext("chapter", "The Old Town"),
            gettext("A one-way pipe takes water only the way that its arrow points"),
        ),
        4 => (
            pgettext("chapter", "The Canyons"),
            gettext("Water that leaves through a gap comes back on the far side"),
        ),
        _ => (
            pgettext("chapter", "The Waterworks"),
            gettext("A pump hurries the water for a few cells, so build beyond it first"),
        ),
    }
}

/// The lesson that goes with a chapter's first level.
pub fn lesson(scene: &Scene) -> Option<String> {
    let opened = scene
        .chapter()
        .filter(|_| scene.level % campaign::LEVELS_PER_CHAPTER == 1);
    opened.map(|index| chapter(index).1)
}

pub fn game_title(kind: GameKind, today: Day) -> String {
    match kind {
        GameKind::Campaign { level, .. } => chapter(campaign::chapter(level)).0,
        GameKind::Daily(day) if day != today => daily_date(day),
        GameKind::Classic { .. } | GameKind::Arcade { .. } | GameKind::Daily(_) => {
            super::mode_name(kind.mode())
        }
    }
}

pub fn level_name(level: u32) -> String {
    fill(gettext("Level {level}"), &[("level", &number(level))])
}

/// Filled and hollow stars, three in all.
pub fn star_row(stars: u32) -> String {
    (1..=3)
        .map(|star| if star <= stars { '★' } else { '☆' })
        .collect()
}

pub fn star_count(stars: u32) -> String {
    counted(ngettext("{count} star", "{count} stars", stars), stars)
}

pub fn streak(days: u32) -> String {
    counted(
        ngettext("{count}-day streak", "{count}-day streak", days),
        days,
    )
}

pub fn hinted() -> String {
    // Translators: marks a score from a game in which the player asked for a hint.
    gettext("With hints")
}

pub fn best_attempt(best: Best) -> String {
    let parts = [
        (best.score > 0).then(|| best_score(best.score)),
        best.hinted.then(hinted),
    ];
    super::list(parts)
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
pub fn daily_result(game: &Game, progress: &Progress) -> String {
    let (setup, won) = (game.setup(), game.round().is_passed());
    let day = Day(setup.kind.seed());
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
