//! The game's name and icon in the desktop's sound mixer.
//!
//! ALSA has no call for these. Its PulseAudio and PipeWire plug-ins read them from the environment.

use crate::config::{APP_ID, NAME};

/// Not `PIPEWIRE_PROPS`: that names the stream but not the client, whose name some mixers show.
pub const VARIABLES: [&str; 2] = ["PULSE_PROP_OVERRIDE", "PIPEWIRE_ALSA"];

/// Call it before there are threads.
pub fn declare() {
    let named = format!("application.name={NAME} application.id={APP_ID}");
    let values = [
        format!("{named} application.icon_name={APP_ID}"),
        format!("{{ {named} application.icon-name={APP_ID} }}"),
    ];
    for (variable, value) in VARIABLES.into_iter().zip(values) {
        // A failure only leaves the plug-in's own name.
        let _ = glib::setenv(variable, value, false);
    }
}
