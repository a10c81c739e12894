//! What the player's keys, buttons and switch mean. Nothing here touches a widget.
//!
//! Every press goes through the [`Router`], which looks it up in the one table of [`Control`]s.

mod active_bindings;
mod bindings;
mod control;
mod event;
pub mod gamepad;
mod guard;
mod keys;
mod long_press;
mod party;
mod presses;
mod route;
mod router;
pub mod scan;
mod scope;

#[cfg(test)]
mod tests;

pub use active_bindings::ActiveBindings;
pub use bindings::{Choices, DeviceKind};
pub use control::Control;
pub use event::{Hit, Input, Pad, PadButton};
pub use gamepad::PadFamily;
pub use keys::{KeyPress, latin_key, number_row_key};
pub use long_press::LONG_PRESS_SECONDS;
pub use party::{Device, Party};
pub use route::{Context, Focus, Moment, Route};
pub use router::Router;
pub use scope::Scope;
