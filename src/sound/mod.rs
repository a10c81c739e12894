//! Music and effects, all synthesised. `docs/sound.md` describes what is heard.
//!
//! The model gives [`Order`]s to a [`Speaker`]. On its thread a [`Performer`] takes notes from the
//! [`Score`] and from `foley`, and has the mixer play them. Only `speaker` and `device` know of ALSA or the time.

mod device;
mod effect;
pub mod foley;
pub mod identity;
mod instrument;
mod limiter;
mod mixer;
mod music;
mod note;
mod performer;
mod room;
mod speaker;

pub use self::effect::{Sound, star_delay_ms};
pub use self::instrument::{BLOCK_MS, SAMPLE_RATE};
pub use self::mixer::{Frame, Mixer, Volumes};
pub use self::music::{Chord, Key, LAG_MS, Passage, Score, Style, Theme, Tone, read_bars};
pub use self::note::{Note, Part};
pub use self::performer::{Order, Performer};
pub use self::speaker::Speaker;
