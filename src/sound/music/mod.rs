//! Which notes are played, and when. Nothing here makes a sound. `docs/sound.md` describes the music.

mod arrangement;
mod composer;
mod finale;
mod harmony;
mod melody;
mod notation;
mod pulse;
mod score;
mod styles;
mod theme;

pub use self::arrangement::Passage;
pub use self::harmony::{Chord, Key};
pub use self::notation::{Tone, read_bars};
pub use self::score::{LAG_MS, Score};
pub use self::styles::Style;
pub use self::theme::Theme;
