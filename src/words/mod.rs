//! The game's things in the player's language, for labels, speech and messages.

mod advice;
mod board;
mod campaign;
mod daily;
mod errors;
mod modes;
mod outlook;
mod puzzles;
mod result;
mod rewind;
mod scores;
mod seats;
mod speech;
mod tally;
mod undo;
mod workshop;

pub use advice::*;
pub use board::*;
pub use campaign::*;
pub use daily::*;
pub use errors::*;
pub use modes::*;
pub use outlook::*;
pub use puzzles::*;
pub use result::*;
pub use rewind::*;
pub use scores::*;
pub use seats::*;
pub use speech::*;
pub use tally::*;
pub use undo::*;
pub use workshop::*;

use crate::i18n::{fill, gettext};

pub fn named_value(name: &str, value: &str) -> String {
    // Translators: something and what is said of it, such as “Score: 500”.
    let template = gettext("{name}: {value}");
    fill(template, &[("name", name), ("value", value)])
}

/// Separate particulars on one line.
pub fn list(items: impl IntoIterator<Item = Option<String>>) -> String {
    items.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
