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
