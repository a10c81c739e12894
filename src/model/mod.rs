//! The application without its widgets. All of it runs with no display, on any [`Clock`].
//!
//! The [`Session`] runs the game or replay in view. The [`Profile`] holds what outlasts it: saved
//! games, scores and progress. The [`Launcher`] decides which game a request starts.

mod checker;
mod companion;
mod launcher;
mod pace;
mod profile;
mod seats;
pub mod seed;
mod session;
mod synced_store;
mod update;

#[cfg(test)]
mod tests;

pub use crate::clock::{Clock, SystemClock, Timer};
pub use checker::Checker;
pub use launcher::Launcher;
pub use profile::Profile;
pub use seats::{Hands, Seats};
pub use session::{Pause, Session};
pub use update::{Abilities, Onward, Update};
