//! What the built-in players usually come to, for a player to set their own results beside.

use crate::game::{Game, Mode, ResultKind};

/// The mean result of each player, in the order of `Skill::ALL`, under the default preferences.
///
/// The `records` part of the fairness report measures them, and fails if they are no longer so.
const YARDSTICKS: [(Mode, [i64; 3]); 6] = [
    (Mode::Campaign, [60, 85, 106]),
    (Mode::Daily, [3820, 5240, 6430]),
    (Mode::Watershed, [40_420, 203_780, 1_203_180]),
    (Mode::Classic, [1020, 9800, 39_060]),
    (Mode::Arcade, [2240, 14_700, 75_710]),
    (Mode::Marathon, [11_340, 57_440, 167_380]),
];

/// The modes whose results can be set side by side, each with those of the three players.
pub fn yardsticks() -> impl Iterator<Item = (Mode, [i64; 3])> {
    YARDSTICKS.into_iter()
}

impl Game {
    /// What a finished game adds to its mode's chart. A game with hints and a lost board add nothing.
    ///
    /// The campaign's levels differ, so there it is the score in hundredths of what three stars take.
    pub fn charted_result(&self) -> Option<i64> {
        let counts = match self.mode().result_kind() {
            ResultKind::HighScores => self.score() > 0,
            _ => self.round().is_passed(),
        };
        let has_chart = yardsticks().any(|(mode, _)| mode == self.mode());
        let result = match self.round().terms().star_scores {
            Some([_, three]) => 100 * self.score() / three.max(1),
            None => self.score(),
        };
        (counts && has_chart && !self.is_hinted()).then_some(result)
    }
}
