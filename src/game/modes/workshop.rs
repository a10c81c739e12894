//! A game on a player's own level.

use super::{Levels, ModeSpec, ResultKind, Timing};
use crate::game::{GameSettings, Rules};

pub const SPEC: ModeSpec = ModeSpec {
    id: "workshop",
    is_listed: false,
    rules: &[Rules::STANDARD, Rules::PUZZLE],
    levels: Levels::Own,
    timing: Timing::Pace,
    queue_length: Some(GameSettings::DEFAULT.queue_length),
    result_kind: ResultKind::OwnLevel,
};
