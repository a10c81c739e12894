//! High scores.

use super::{hinted, list, mode_name, stage_name};
use crate::calendar;
use crate::game::{FlowSpeed, GameSettings};
use crate::i18n::{counted, fill, gettext, ngettext};
use crate::storage::{Entry, League, Table};

pub fn table_name(table: Table) -> String {
    let league = match table.league {
        League::Standard => "{mode}".to_owned(),
        // Translators: a list of high scores for games with a long delay or a chosen seed, as in “Custom Arcade”.
        League::Custom => gettext("Custom {mode}"),
        // Translators: a list of high scores, as in “Untimed Arcade”.
        League::Untimed => gettext("Untimed {mode}"),
    };
    let water = match table.speed {
        // Translators: a list of high scores, as in “Arcade with slow water”.
        FlowSpeed::Slow => gettext("{list} with slow water"),
        FlowSpeed::Normal => "{list}".to_owned(),
        FlowSpeed::Fast => gettext("{list} with fast water"),
        FlowSpeed::VeryFast => gettext("{list} with very fast water"),
    };
    let name = fill(
        water,
        &[("list", &fill(league, &[("mode", &mode_name(table.mode))]))],
    );
    let stakes = if table.is_weekly {
        // Translators: the run of Watershed that is the same for everyone for a week.
        Some(gettext("Weekly Run"))
    } else {
        table.grade.map(super::grade_name)
    };
    list([Some(name), stakes, table.pace.map(super::pace_name)])
}

pub fn player_name(name: &str) -> String {
    match name.trim() {
        "" => gettext("Anonymous"),
        _ => name.to_owned(),
    }
}

/// The particulars of a score, as a list. Settings that are the defaults go without saying.
pub fn entry_details(entry: &Entry) -> String {
    let date = Some(calendar::day_of(&entry.date)).filter(|day| calendar::date(*day).is_some());
    let default = GameSettings::DEFAULT;
    let delay = entry
        .delay_ms
        .filter(|ms| Some(*ms) != default.delay_ms)
        .map(|ms| {
            let seconds = u32::try_from(ms / 1000).unwrap_or(u32::MAX);
            counted(
                ngettext("{count} second’s delay", "{count} seconds’ delay", seconds),
                seconds,
            )
        });
    let queue = u32::try_from(entry.queue_length).unwrap_or(u32::MAX);
    list([
        Some(if entry.won {
            gettext("Run Complete")
        } else {
            stage_name(entry.mode, entry.level)
        }),
        entry.week.map(super::week_name),
        date.map(super::date),
        delay,
        (entry.queue_length != default.queue_length).then(|| {
            counted(
                ngettext("Queue of {count}", "Queue of {count}", queue),
                queue,
            )
        }),
        entry.hinted.then(hinted),
    ])
}
