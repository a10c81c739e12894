//! The board of the day.
//!
//! Everyone must get the same board on a day in every release, so test vectors pin this module.

use std::cell::Cell;

use super::{Levels, ModeSpec, ResultKind, Timing};
use crate::game::dice::{Dice, Stream};
pub use crate::game::levels::scatter::Feature;
use crate::game::levels::scatter::scattered;
use crate::game::{
    Day, Game, GameSettings, Level, Mode, Pace, Piece, Round, Rules, Setup, Terms, planner,
};

pub const SPEC: ModeSpec = ModeSpec {
    id: "daily",
    is_listed: true,
    rules: &[Rules::STANDARD],
    levels: Levels::Daily(level),
    timing: Timing::Pace,
    // The same for everyone, so that scores compare.
    queue_length: Some(GameSettings::DEFAULT.queue_length),
    result_kind: ResultKind::Calendar,
};

pub const FEATURES_PER_DAY: usize = 3;

fn choose_features(dice: &mut Dice) -> [Feature; FEATURES_PER_DAY] {
    let mut features = Feature::ALL;
    dice.shuffle(&mut features);
    std::array::from_fn(|index| features[index])
}

pub fn features(Day(seed): Day) -> [Feature; FEATURES_PER_DAY] {
    choose_features(&mut Dice::new(seed, 0, Stream::Board))
}

/// The score to aim for: what the best built-in player makes of the day, at the Brisk pace.
pub fn par(day: Day) -> i64 {
    thread_local! {
        /// Working it out means playing the board, and the same day is asked for again and again.
        static LAST: Cell<Option<(Day, i64)>> = const { Cell::new(None) };
    }
    let known = LAST.get().filter(|(known, _)| *known == day);
    let par = known.map_or_else(|| score_of_best_player(day), |(_, par)| par);
    LAST.set(Some((day, par)));
    par
}

fn score_of_best_player(day: Day) -> i64 {
    let settings = GameSettings {
        pace: Pace::Brisk,
        ..GameSettings::DEFAULT
    };
    let mut game = Game::new(Setup::new(Mode::Daily, day.0, settings), 0);
    planner::play(&mut game, planner::Skill::Best);
    game.score()
}

pub fn level(Day(seed): Day) -> Level {
    let mut dice = Dice::new(seed, 0, Stream::Board);
    let features = choose_features(&mut dice);

    let (board, bag) = scattered(&features, &mut dice);
    Level {
        number: 1,
        board,
        terms: Terms::new(16 + dice.below(5) as u32, Some(40_000), 6000).dealing_from(bag),
        rules: &Rules::STANDARD,
        name: String::new(),
    }
}

/// The day's board after the water has run through `pipe`, if that wins it.
pub fn won_with(day: Day, pipe: impl Iterator<Item = Piece>) -> Option<Round> {
    let mut round = level(day).unplayed();
    for piece in pipe {
        round.place(round.cell_to_build_on()?, piece, &mut Vec::new());
    }
    Some(round.after_fast_flow()).filter(Round::is_passed)
}
