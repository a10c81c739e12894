//! What there is to say of a game that is over, besides its score.

use crate::game::{Feat, Modifier, Standing};
use crate::storage::{Entry, Solved};

#[derive(Debug, Clone, Default)]
pub struct Summary {
    /// The place that it has earned in the high scores.
    pub high_score: Option<Entry>,
    pub solved: Option<Solved>,
    /// The streak, after a daily game that counts for it.
    pub streak: u32,
    /// Its board has been lost twice running, so the player is offered an easier way.
    pub is_stuck: bool,
    /// It is the third easy win running, so the player is offered a brisker pace.
    pub offers_brisker_pace: bool,
    /// It is a win that has beaten the player's best.
    pub is_new_best: bool,
    /// It is a win on an own level or a named puzzle, and another follows.
    pub has_next_level: bool,
    /// It is the first win on the level that opens a chapter's puzzles.
    pub opens_puzzles: bool,
    /// The grade of Watershed that this win is the way to.
    pub opened_grade: Option<u32>,
    /// Those that its boards have opened.
    pub opened_upgrades: Vec<&'static Modifier>,
    /// Its level or puzzle is not open yet, so its result is not kept.
    pub is_locked: bool,
    /// How it stands against its ghost.
    pub standing: Option<Standing>,
    /// The record of the best result on its level is kept.
    pub has_best_to_race: bool,
    pub feat: Option<FeatNews>,
}

/// What a win has done for its level's feat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FeatNews {
    /// It has earned the third star, after which the level offers this.
    Opened(Feat),
    Done(Feat),
    Missed(Feat),
    /// It would be done but for a hint.
    Hinted,
}
