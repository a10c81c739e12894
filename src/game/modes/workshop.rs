//! A game on a player's own level.

use super::{Levels, ModeSpec, ResultKind, Timing, campaign};
use crate::game::GameSettings;

pub const SPEC: ModeSpec = ModeSpec {
    id: "workshop",
    format: 2,
    is_listed: false,
    rules: campaign::RULES,
    levels: Levels::Own,
    timing: Timing::Pace,
    queue_length: Some(GameSettings::DEFAULT.queue_length),
    result_kind: ResultKind::OwnLevel,
};
