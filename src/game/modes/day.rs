//! The date of a daily board.

use serde::{Deserialize, Serialize};

/// A date, as in 20261225. A number that is no date still has its board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u64);
