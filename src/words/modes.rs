//! Modes and settings.

use crate::game::{FlowSpeed, Mode};
use crate::i18n::{gettext, pgettext};

pub fn mode_name(mode: Mode) -> String {
    match mode {
        Mode::Classic => pgettext("game mode", "Classic"),
        Mode::Arcade => pgettext("game mode", "Arcade"),
        Mode::Campaign => pgettext("game mode", "Campaign"),
        Mode::Daily => pgettext("game mode", "Daily"),
    }
}

pub fn mode_summary(mode: Mode) -> String {
    match mode {
        Mode::Classic => gettext("A steady goal, and spare pieces cost nothing"),
        Mode::Arcade => gettext("A rising goal, and every dry piece costs you"),
        Mode::Campaign => gettext("Designed levels, with something new in each chapter"),
        Mode::Daily => gettext("One board a day, the same for everyone"),
    }
}

pub fn speed_name(speed: FlowSpeed) -> String {
    match speed {
        FlowSpeed::Slow => pgettext("flow speed", "Slow"),
        FlowSpeed::Normal => pgettext("flow speed", "Normal"),
        FlowSpeed::Fast => pgettext("flow speed", "Fast"),
        FlowSpeed::VeryFast => pgettext("flow speed", "Very Fast"),
    }
}
