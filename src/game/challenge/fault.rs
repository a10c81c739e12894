//! Why a challenge is refused.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChallengeFault {
    /// The text has no code.
    Missing,
    CutShort,
    /// Its sum does not match, or it is no game that could have been played.
    Altered,
    NewerFormat(u64),
    /// It unpacks to more than a ghost may be.
    TooLong,
    /// Its seed or level deals another board or other pieces than it was played on.
    OtherBoard,
    /// The text has two, and neither is quoted more than the other.
    Several,
}
