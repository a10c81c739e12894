//! The paces and the flow speeds.

use crate::game::{FlowSpeed, Pace};
use crate::i18n::{gettext, pgettext};

pub fn pace_name(pace: Pace) -> String {
    match pace {
        // Translators: how much time a level gives. Keep these short.
        Pace::Gentle => pgettext("pace", "Gentle"),
        Pace::Steady => pgettext("pace", "Steady"),
        Pace::Brisk => pgettext("pace", "Brisk"),
    }
}

/// Untimed is the fourth pace.
pub fn timed_pace_name(pace: Option<Pace>) -> String {
    pace.map_or_else(|| gettext("Untimed"), pace_name)
}

pub fn pace_summary(pace: Option<Pace>) -> String {
    match pace {
        Some(Pace::Gentle) => gettext("The water is much slower"),
        Some(Pace::Steady) => gettext("The water runs at its usual pace"),
        Some(Pace::Brisk) => {
            gettext("The water is much faster. A level won at this pace is marked on the map")
        }
        None => gettext("The water waits until you start fast flow"),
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
