//! Days as dates.

use glib::DateMonth;

use crate::game::Day;

const MONTHS: [DateMonth; 12] = [
    DateMonth::January,
    DateMonth::February,
    DateMonth::March,
    DateMonth::April,
    DateMonth::May,
    DateMonth::June,
    DateMonth::July,
    DateMonth::August,
    DateMonth::September,
    DateMonth::October,
    DateMonth::November,
    DateMonth::December,
];

/// `None` for a number that is no date.
pub fn date(Day(number): Day) -> Option<glib::Date> {
    let month = MONTHS.get(((number / 100 % 100) as usize).checked_sub(1)?)?;
    let year = u16::try_from(number / 10_000)
        .ok()
        .filter(|year| *year <= 9999)?;
    glib::Date::from_dmy((number % 100) as u8, *month, year).ok()
}

pub fn day(date: glib::Date) -> Day {
    let month = MONTHS
        .iter()
        .position(|month| *month == date.month())
        .unwrap_or(0) as u64
        + 1;
    Day(u64::from(date.year()) * 10_000 + month * 100 + u64::from(date.day()))
}

pub fn day_before(later: Day) -> Option<Day> {
    // GLib has no day before its first, and complains when asked for it.
    let mut date = date(later).filter(|date| date.julian() > 1)?;
    date.subtract_days(1).ok()?;
    Some(day(date))
}

pub fn day_after(earlier: Day) -> Option<Day> {
    let mut date = date(earlier)?;
    date.add_days(1).ok()?;
    Some(day(date))
}

/// The date in the codes of strftime, or `None` for a number that is no date.
pub fn format(day: Day, codes: &str) -> Option<String> {
    Some(noon(day)?.format(codes).ok()?.into())
}

/// How many days after the first of its week a day is, in the player's locale.
pub fn place_in_week(day: Day) -> i32 {
    (weekday(day) - first_weekday()).rem_euclid(7)
}

/// From 0 for Monday.
fn weekday(day: Day) -> i32 {
    noon(day).map_or(0, |noon| noon.day_of_week() - 1)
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
    let moved = noon(first).and_then(|noon| noon.add_months(later).ok());
    moved.map_or(first, |moved| {
        Day(moved.year() as u64 * 10_000 + moved.month() as u64 * 100 + 1)
    })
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

fn noon(day: Day) -> Option<glib::DateTime> {
    date(day)?;
    let [year, month, day] =
        [day.0 / 10_000, day.0 / 100 % 100, day.0 % 100].map(|part| part as i32);
    glib::DateTime::from_utc(year, month, day, 12, 0, 0.0).ok()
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
