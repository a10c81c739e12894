//! What the player's keys, buttons and switch mean. Nothing here touches a widget.
//!
//! Every press goes through the [`Router`], which looks it up in the one table of [`Control`]s.

mod active_bindings;
mod bindings;
mod control;
pub mod gamepad;
mod guard;
mod keys;
mod long_press;
mod party;
mod presses;
mod route;
mod router;
pub mod scan;

#[cfg(test)]
mod tests;

pub use active_bindings::ActiveBindings;
pub use bindings::{Choices, DeviceKind};
pub use control::Control;
pub use gamepad::{Pad, PadFamily};
pub use keys::{KeyPress, latin_key, number_row_key};
pub use long_press::LONG_PRESS_SECONDS;
pub use party::{Device, Party};
pub use route::{Context, Focus, Input, Moment, Route, Scope, Target};
pub use router::Router;

/// A gamepad's button, by its id: a D-pad direction, or a name as on an Xbox pad.
pub type PadButton = &'static str;
