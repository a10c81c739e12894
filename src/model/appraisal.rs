//! The workshop's check of a level. It can take seconds, and so belongs in the background.

use std::time::{Duration, Instant};

use crate::game::planner::{Skill, Trial, Trials};
use crate::game::puzzles::{self, Solutions};
use crate::game::{Level, Obstacle, Supply};

/// Few enough for an answer within a second.
const TRIES: u64 = 6;
/// On a slow machine, the solver gives up after this long even if its budget is not spent.
const SOLVER_PATIENCE: Duration = Duration::from_millis(1800);

/// `Race` is whatever is found out about a race.
#[derive(Debug, Clone)]
pub enum Appraisal<Race = Result<Trials, Obstacle>> {
    Race(Race),
    Puzzle(Solutions),
}

impl Appraisal {
    /// It takes no time if the level has an obstacle.
    pub fn of(level: &Level, is_wanted: &dyn Fn() -> bool) -> Self {
        let trial = |skill| Trial::run_while(level, skill, 1..=TRIES, is_wanted);
        let race = || (level.obstacle()).map_or_else(|| Ok(Trials(Skill::ALL.map(trial))), Err);
        Self::by(level, &within_patience(is_wanted), race)
    }
}

impl<Race> Appraisal<Race> {
    pub fn by(level: &Level, is_wanted: &dyn Fn() -> bool, race: impl FnOnce() -> Race) -> Self {
        match level.terms.supply {
            Supply::Queues(_) | Supply::Stock(_) => Self::Race(race()),
            Supply::Tray(_) => Self::Puzzle(match level.obstacle() {
                Some(_) => Solutions::NONE,
                None => puzzles::solve(&level.unplayed(), is_wanted),
            }),
        }
    }
}

/// Says what `is_wanted` says, until the solver has had its time from now.
pub(super) fn within_patience(is_wanted: &dyn Fn() -> bool) -> impl Fn() -> bool {
    let deadline = Instant::now() + SOLVER_PATIENCE;
    move || is_wanted() && Instant::now() < deadline
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn each_player_stops_before_its_next_move_once_the_check_is_not_wanted() {
        const MOVES: usize = 3;
        let mut slow = Level::blank();
        slow.resize(16, 12);
        slow.terms.needs = 150;
        let asked = Cell::new(0);
        let Appraisal::Race(trials) =
            Appraisal::of(&slow, &|| asked.replace(asked.get() + 1) < MOVES)
        else {
            panic!("it is no puzzle");
        };
        assert_eq!(trials.unwrap().0.map(|trial| trial.tries), [0; 3]);
        assert_eq!(asked.get(), MOVES + Skill::ALL.len());
    }
}
