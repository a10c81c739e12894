//! What the page in view means for input.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    Ordinary,
    MyLevels,
    Editor,
    /// A round whose pieces are picked from a tray.
    Tray,
    /// A board of a run, whose pieces are limited.
    Stock,
    /// Two people are choosing their devices.
    Joining,
    /// Two people are laying pieces.
    TwoPeoplePlaying,
    /// Any other moment of their game.
    TwoPeopleWaiting,
    WithBuiltInPlayer,
}
