//! What the build decides.

pub const APP_ID: &str = "io.github.spillway_game.Spillway";
pub const NAME: &str = "Spillway";
pub const GETTEXT_DOMAIN: &str = env!("CARGO_PKG_NAME");
/// Under the user's data directory.
pub const DATA_FOLDER: &str = "spillway";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
pub const HOMEPAGE: &str = env!("CARGO_PKG_HOMEPAGE");

/// Where meson installs the catalogues. Plain cargo installs none.
pub const LOCALE_DIR: Option<&str> = option_env!("SPILLWAY_LOCALE_DIR");
