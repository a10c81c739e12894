//! Days as dates.

use crate::game::{Day, Week};

/// Its noon in UTC, or `None` for a number that is no date.
pub fn date(Day(number): Day) -> Option<glib::DateTime> {
    let year = i32::try_from(number / 10_000).ok()?;
    let [month, day] = [number / 100 % 100, number % 100].map(|part| part as i32);
    glib::DateTime::from_utc(year, month, day, 12, 0, 0.0).ok()
}

pub fn day(time: glib::DateTime) -> Day {
    let (year, month, day) = time.ymd();
    Day((year * 10_000 + month * 100 + day) as u64)
}

pub fn day_before(later: Day) -> Option<Day> {
    date(later)?
        .add(glib::TimeSpan::from_days(-1))
        .ok()
        .map(day)
}

pub fn day_after(earlier: Day) -> Option<Day> {
    date(earlier)?
        .add(glib::TimeSpan::from_days(1))
        .ok()
        .map(day)
}

/// The ISO week that a day is in.
pub fn week_of(day: Day) -> Week {
    let number = |noon: glib::DateTime| noon.week_numbering_year() * 100 + noon.week_of_year();
    Week(date(day).map_or(0, number).unsigned_abs().into())
}

/// The date in the codes of strftime, or `None` for a number that is no date.
pub fn format(day: Day, codes: &str) -> Option<String> {
    Some(date(day)?.format(codes).ok()?.into())
}

/// How many days after the first of its week a day is, in the player's locale.
pub fn place_in_week(day: Day) -> i32 {
    (weekday(day) - first_weekday()).rem_euclid(7)
}

/// From 0 for Monday.
fn weekday(day: Day) -> i32 {
    date(day).map_or(0, |noon| noon.day_of_week() - 1)
}

/// The locale gives a date, and which day of the week from then on comes first, counted from 1.
#[cfg(target_env = "gnu")]
fn first_weekday() -> i32 {
    const WEEK_1STDAY: libc::nl_item = 0x20066;
    const FIRST_WEEKDAY: libc::nl_item = 0x20068;
    // SAFETY: glibc answers the first with a number in the pointer's place, which is not followed,
    // and the second with a pointer to one byte. Neither item has a safe binding.
    #[expect(unsafe_code)]
    let (origin, first) = unsafe {
        (
            libc::nl_langinfo(WEEK_1STDAY).addr(),
            *libc::nl_langinfo(FIRST_WEEKDAY),
        )
    };
    // The number is the first four bytes of the pointer.
    let origin = origin
        .to_ne_bytes()
        .first_chunk()
        .map_or(0, |bytes| u32::from_ne_bytes(*bytes));
    weekday(Day(origin.into())) + i32::from(first) - 1
}

/// No other C library on Linux knows.
#[cfg(not(target_env = "gnu"))]
fn first_weekday() -> i32 {
    0
}

/// The first day of the month that is so many after that of `within`.
pub fn first_of_month(within: Day, later: i32) -> Day {
    let first = Day(within.0 / 100 * 100 + 1);
    let moved = date(first).and_then(|noon| noon.add_months(later).ok());
    moved.map_or(first, day)
}

pub fn days_of_month(first: Day) -> Vec<Day> {
    (first.0..)
        .map(Day)
        .take_while(|day| date(*day).is_some())
        .collect()
}

/// The day of a local time in ISO 8601.
pub fn day_of(timestamp: &str) -> Day {
    let digits: String = timestamp
        .chars()
        .filter(char::is_ascii_digit)
        .take(8)
        .collect();
    Day(digits.parse().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_run_back_over_months_years_and_leap_days() {
        let before = |number| day_before(Day(number)).map(|day| day.0);
        assert_eq!(
            [20280301, 21000301, 20270101, 20270230, 10101, 7, u64::MAX].map(before),
            [
                Some(20280229),
                Some(21000228),
                Some(20261231),
                None,
                None,
                None,
                None
            ]
        );
    }
}
