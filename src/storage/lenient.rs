//! Reading JSON that a person may have edited, or a crash may have cut short.

use serde_json::Value;

use super::folder::Parsed;

/// The largest whole number that any JSON reader keeps exact.
const EXACT: f64 = (1_u64 << 53) as f64;
/// No entry of ours is longer, even with every letter of its name escaped.
const LONGEST_ENTRY: usize = 4096;

/// Reads a file whose `format` is at most `newest`.
///
/// `read` makes what it can of the JSON, and says if it had to leave anything out. If the text is
/// not JSON at all, `salvage` first puts together what it can.
pub fn parse<T>(
    text: &str,
    newest: i64,
    salvage: fn(&str) -> Value,
    read: fn(&Value, &mut Damage) -> T,
) -> Parsed<T> {
    let json = serde_json::from_str(text).ok().filter(Value::is_object);
    let mut damage = Damage(json.is_none());
    let json = json.unwrap_or_else(|| salvage(text));
    if integer(&json["format"]).is_some_and(|format| format > newest) {
        return Parsed::Newer;
    }
    let document = read(&json, &mut damage);
    if damage.0 {
        Parsed::Damaged(document)
    } else {
        Parsed::Whole(document)
    }
}

/// Whether anything in a file had to be left out.
pub struct Damage(bool);

impl Damage {
    pub fn note(&mut self) {
        self.0 = true;
    }

    /// Reads a value that may be missing. One that is there and makes no sense is damage.
    pub fn optional<'a, T>(
        &mut self,
        value: &'a Value,
        read: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Option<T> {
        let found = read(value);
        self.0 |= found.is_none() && !value.is_null();
        found
    }

    /// Reads text, and cuts it short at `most` letters.
    pub fn text(&mut self, value: &Value, most: usize) -> String {
        let read = |value: &Value| {
            value
                .as_str()
                .map(String::from)
                .or(value.as_number().map(ToString::to_string))
        };
        let text = self.optional(value, read).unwrap_or_default();
        self.0 |= text.chars().count() > most;
        text.chars().take(most).collect()
    }
}

/// A whole number, also when it is quoted or written as in `300.0`.
pub fn integer(value: &Value) -> Option<i64> {
    let number = value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())?;
    (number.fract() == 0.0 && number.abs() <= EXACT).then_some(number as i64)
}

pub fn natural<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    integer(value)
        .filter(|number| *number >= 0)?
        .try_into()
        .ok()
}

pub fn flag(value: &Value) -> Option<bool> {
    let quoted = || value.as_str()?.trim().to_lowercase().parse().ok();
    value
        .as_bool()
        .or_else(quoted)
        .or_else(|| Some(integer(value)? != 0))
}

/// The whole objects with a `score` in broken JSON, each with the text since the one before.
pub fn scored_objects(text: &str) -> Vec<(&str, Value)> {
    let mut found = Vec::new();
    let mut done = 0;
    for (start, _) in text.match_indices('{') {
        if start < done {
            continue;
        }
        let bytes = &text.as_bytes()[start..text.len().min(start + LONGEST_ENTRY)];
        let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<Value>();
        if let Some(Ok(object)) = values.next()
            && object.get("score").is_some()
        {
            found.push((&text[done..start], object));
            done = start + values.byte_offset();
        }
    }
    found
}

/// The value after `"key":` in broken JSON, or null.
pub fn value_of(text: &str, key: &str) -> Value {
    let read = || {
        let (_, after) = text.split_once(&format!("\"{key}\""))?;
        let after = after.trim_start().strip_prefix(':')?;
        serde_json::Deserializer::from_str(after)
            .into_iter()
            .next()?
            .ok()
    };
    read().unwrap_or_default()
}
