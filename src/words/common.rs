//! Phrases that many others are made of.

use crate::calendar;
use crate::game::{Day, Goal};
use crate::i18n::{counted, fill, gettext, ngettext, number, pgettext, signed};

pub fn named_value(name: &str, value: &str) -> String {
    // Translators: something and what is said of it, such as “Score: 500”.
    let template = gettext("{name}: {value}");
    fill(template, &[("name", name), ("value", value)])
}

/// Separate particulars on one line.
pub fn list(items: impl IntoIterator<Item = Option<String>>) -> String {
    items.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Makes one message of several whole statements.
pub fn sentences(statements: impl IntoIterator<Item = String>) -> String {
    // Translators: goes between spoken statements, which have no full stops of their own.
    let separator = pgettext("sentence separator", ". ");
    let said = statements.into_iter().filter(|text| !text.is_empty());
    Vec::from_iter(said).join(&separator)
}

/// As in “2 of 5”.
pub fn place_among(place: usize, count: usize) -> String {
    let [place, count] = [place, count].map(|value| number(value as u32));
    fill(
        // Translators: a place in a list, or said after a goal, as in “Join 12 pieces: 7 of 12”.
        gettext("{done} of {wanted}"),
        &[("done", &place), ("wanted", &count)],
    )
}

pub fn level_name(level: u32) -> String {
    fill(gettext("Level {level}"), &[("level", &number(level))])
}

pub fn goal(goal: Goal) -> String {
    match goal {
        Goal::FixedPipes => gettext("Fill every bolted pipe"),
        Goal::Reservoirs => gettext("Fill every reservoir"),
        Goal::BonusPipes => gettext("Fill every bonus pipe"),
        Goal::Pumps => gettext("Fill every pump"),
    }
}

pub fn star_count(stars: u32) -> String {
    counted(ngettext("{count} star", "{count} stars", stars), stars)
}

pub fn hinted() -> String {
    // Translators: marks a score from a game in which the player asked for a hint.
    gettext("With hints")
}

pub fn best_score(score: i64) -> String {
    fill(gettext("Best: {score}"), &[("score", &number(score))])
}

/// Every date is written this one way, which is the locale's own.
pub fn date(day: Day) -> String {
    calendar::format(day, "%x").unwrap_or_else(|| {
        // Translators: names a daily board that was dealt from a number that is no date.
        fill(gettext("Board {number}"), &[("number", &day.0.to_string())])
    })
}

/// `build-aux/update-translations` takes these names from the files in `data`.
pub fn name_from_file(context: &str, level: &crate::game::Level) -> String {
    gettextrs::pgettext(context, &level.name)
}

/// Points with their sign. The left-to-right mark keeps that before the digits in every language.
pub fn gain(points: i64) -> String {
    format!("\u{200e}{}", signed(points))
}
