//! The date of a daily board, and the week of a weekly run.

use serde::{Deserialize, Serialize};

/// A date, as in 20261225. A number that is no date still has its board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u64);

/// An ISO year and week, as in 202652.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Week(pub u64);
