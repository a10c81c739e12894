//! High scores.

use super::{hinted, level_name, list, mode_name, speed_name};
use crate::i18n::{counted, fill, gettext, ngettext, number};
use crate::storage::{Entry, League, Section, Table};

pub fn table_name(table: Table) -> String {
    let template = match table.league {
        // Translators: a list of high scores, such as “Arcade, Very Fast”.
        League::Standard => gettext("{mode}, {speed}"),
        League::Custom => gettext("{mode}, {speed}, long delay or chosen seed"),
        League::Untimed => gettext("{mode}, {speed}, untimed"),
    };
    fill(
        template,
        &[
            ("mode", &mode_name(table.mode)),
            ("speed", &speed_name(table.speed)),
        ],
    )
}

pub fn best_score(score: i64) -> String {
    fill(gettext("Best: {score}"), &[("score", &number(score))])
}

pub fn player_name(name: &str) -> String {
    match name.trim() {
        "" => gettext("Anonymous"),
        _ => name.to_owned(),
    }
}

/// The particulars of a score, as a list.
pub fn entry_details(entry: &Entry) -> String {
    let date = glib::DateTime::from_iso8601(&entry.date, None).and_then(|date| date.format("%x"));
    let delay = entry.delay_ms.map_or_else(
        || gettext("Untimed"),
        |ms| {
            let seconds = u32::try_from(ms / 1000).unwrap_or(u32::MAX);
            counted(
                ngettext("{count} second’s delay", "{count} seconds’ delay", seconds),
                seconds,
            )
        },
    );
    let queue = u32::try_from(entry.queue_length).unwrap_or(u32::MAX);
    list([
        Some(level_name(entry.level)),
        date.ok().map(String::from),
        Some(delay),
        Some(counted(
            ngettext("Queue of {count}", "Queue of {count}", queue),
            queue,
        )),
        entry.hinted.then(hinted),
    ])
}

pub fn was_reset(section: Section) -> String {
    match section {
        Section::Campaign => gettext("The campaign has been reset"),
        Section::Scores => gettext("The scores have been reset"),
    }
}
