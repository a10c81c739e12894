//! A game on a player's own level.

use super::{Levels, ModeSpec, Results, Timing, campaign};
use crate::game::Settings;

pub const SPEC: ModeSpec = ModeSpec {
    id: "workshop",
    format: 2,
    is_listed: false,
    rules: campaign::RULES,
    levels: Levels::Own,
    timing: Timing::Pace,
    queue_length: Some(Settings::DEFAULT.queue_length),
    results: Results::OwnLevel,
};
