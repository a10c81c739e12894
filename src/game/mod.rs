//! The game itself. Nothing here knows of GTK, clocks, files or languages.
//!
//! A [`Level`] is a board and what it asks. A [`Round`] is one level in play: pieces and elapsed
//! milliseconds go in, and [`Event`]s come out. A [`Game`] takes [`Command`]s, deals the pieces
//! and strings rounds together, as its [`Mode`] says. A [`Record`] is a game written down, a
//! [`Ghost`] one to race against, and a [`Challenge`] a ghost as a short code.

mod challenge;
mod dealer;
mod dice;
mod fault;
mod feats;
#[expect(clippy::module_inception, reason = "it is where one looks for `Game`")]
mod game;
mod ghost;
mod held;
mod id;
pub mod json;
mod levels;
mod log;
mod modes;
mod outlook;
pub mod planner;
pub mod puzzles;
mod race;
mod records;
mod review;
mod rules;
mod scene;
mod slot;
mod stroke;
mod target;
mod worth;

#[cfg(test)]
pub(crate) mod tests;

pub use challenge::{Challenge, ChallengeFault};
pub use dice::{Dice, Stream};
pub use fault::{Fault, Invalid, Location};
pub use game::{Game, Origin, ROUNDS_TO_WIN, Stage};
pub use ghost::{Contest, Finish, Ghost, Rival};
pub use held::Held;
pub use levels::{
    Bag, Brush, Draft, Leftovers, Level, LevelError, LevelFault, LevelId, Obstacle, Tool,
    set as level_set,
};
pub use modes::puzzle::PuzzleId;
pub use modes::{
    Day, FlowSpeed, GameSettings, Mode, Pace, ResultKind, Setup, Stakes, Week, campaign, daily,
    lesson, marathon, puzzle, versus, watershed,
};
pub use outlook::{Check, Danger, News, Outlook, Requirement};
pub use planner::Tip;
pub use race::{GhostScores, Race, RaceNews, Standing};
pub use records::{Outcome, Record, Replay, star_scores_of_release_0_1};
pub use review::{Advice, Blame, Review};
pub use rules::{
    Board, Choice, Clause, Command, Cue, Event, Family, Feat, FeatKind, Fitting, Gain, Gaps, Goal,
    Goals, Item, Leak, LeakCause, Loadout, Meter, Modifier, Payment, Piece, Pos, Prices, Quantity,
    Reason, Refusal, Rhythm, Round, Rules, Scenery, Seat, Seating, Side, Step, Supply, Tally,
    Tariff, Terms, Tile, Tray, TrayMove, WaterTiming, sketch,
};
pub use scene::{MOST_STARS_WITH_HINTS, Phase, Queue, Scene, Stock, Verdict};
pub use slot::Slot;
pub use stroke::Stroke;
pub use target::{Prize, Target};
pub use worth::{Joint, Worth};

/// Whole milliseconds of play.
pub type Millis = u64;
