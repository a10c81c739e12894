//! Translation, and numbers in the player's locale.

pub use gettextrs::{gettext, ngettext, pgettext};

use crate::assets;
use crate::config::GETTEXT_DOMAIN;

pub fn init() {
    // SAFETY: this runs before any other thread exists.
    #[expect(unsafe_code)]
    unsafe {
        gettextrs::setlocale(gettextrs::LocaleCategory::LcAll, "");
    }
    // A failure here only leaves the game in English.
    let _ = assets::with_catalogues(|folder| {
        let _ = gettextrs::bindtextdomain(GETTEXT_DOMAIN, folder);
        let _ = gettextrs::bind_textdomain_codeset(GETTEXT_DOMAIN, "UTF-8");
        let _ = gettextrs::textdomain(GETTEXT_DOMAIN);
        // No catalogue has this, so gettext loads each that the player's languages name, for good.
        gettextrs::dgettext(GETTEXT_DOMAIN, GETTEXT_DOMAIN);
    });
}

/// Fills each `{name}` in a translated string. Values are never searched for placeholders.
pub fn fill(template: String, values: &[(&str, &str)]) -> String {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let filled = part.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(known, _)| *known == name)?;
            Some([*value, rest])
        });
        text.extend(filled.unwrap_or(["{", part]));
    }
    text
}

/// Fills the `{count}` of a string that `ngettext` chose.
pub fn counted(template: String, count: u32) -> String {
    fill(template, &[("count", &number(count))])
}

/// A whole number, grouped as the locale groups them.
pub fn number(value: impl Into<i64>) -> String {
    let value: libc::c_longlong = value.into();
    let mut buffer = [0_u8; 64];
    // SAFETY: the format takes one long long, and snprintf stays within the given length.
    // Only the C library knows the locale's grouping, and it has no safe binding.
    #[expect(unsafe_code)]
    let length = unsafe {
        libc::snprintf(
            buffer.as_mut_ptr().cast(),
            buffer.len(),
            c"%'lld".as_ptr(),
            value,
        )
    };
    let written = usize::try_from(length)
        .ok()
        .and_then(|end| buffer.get(..end));
    let text = written.and_then(|bytes| str::from_utf8(bytes).ok());
    let text = text.map_or_else(|| value.to_string(), String::from);
    // The left-to-right mark keeps the sign before its digits.
    let needs_mark = value < 0 && is_right_to_left();
    text.replace('-', if needs_mark { "\u{200e}−" } else { "−" })
}

pub fn is_right_to_left() -> bool {
    // Translators: “rtl” if your language is written from right to left, otherwise “ltr”.
    pgettext("text direction", "ltr") == "rtl"
}

/// A change in score, with its sign.
pub fn signed(points: i64) -> String {
    let sign = if points > 0 { "+" } else { "" };
    format!("{sign}{}", number(points))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_can_be_reordered_and_values_stay_text() {
        let values = [("name", "{score} <b>&%s"), ("score", "7")];
        let filled = fill("{score}: {name} {other} {".to_owned(), &values);
        assert_eq!(filled, "7: {score} <b>&%s {other} {");
    }

    #[test]
    fn changes_carry_their_sign() {
        assert_eq!([50, 0, -75].map(signed), ["+50", "0", "−75"]);
    }
}
