//! What the built-in players make of a level, at its own timing.

use std::ops::RangeInclusive;

use super::Skill;
use super::play::play_round_while;
use crate::game::{Fitting, Game, GameSettings, Level, Millis, Round, Tile};

/// In moves times Needs, which is roughly what planning costs. An ordinary try takes about 1,000.
const MOST_WORK: usize = 40_000;
/// Water that is no slower than this is never thought too slow.
const SLOW_TILE_MS: Millis = 6000;

/// One player's tries.
#[derive(Debug, Clone)]
pub struct Trial {
    pub tries: usize,
    /// The rounds that it won, from the lowest score to the highest.
    pub won: Vec<Round>,
}

impl Trial {
    /// Plays once on each seed, or on fewer if the level takes very long to play.
    pub fn run(level: &Level, skill: Skill, seeds: impl Iterator<Item = u64>) -> Self {
        Self::run_while(level, skill, seeds, || true)
    }

    /// The same, but it gives up before its next move once `is_wanted` says no.
    pub fn run_while(
        level: &Level,
        skill: Skill,
        seeds: impl Iterator<Item = u64>,
        is_wanted: impl Fn() -> bool,
    ) -> Self {
        let mut won = Vec::new();
        let mut work = 0;
        for seed in seeds {
            let mut game = Game::on_level(level, seed, GameSettings::DEFAULT, 0);
            if !play_round_while(&mut game, skill, &is_wanted) {
                break;
            }
            won.push(game.round().clone());
            work += game.scene().queue().placed * level.terms.needs as usize;
            if work > MOST_WORK {
                break;
            }
        }
        let tries = won.len();
        won.retain(Round::is_passed);
        won.sort_by_key(|round| round.tally().total());
        Self { tries, won }
    }
}

/// The trials of a level, in the order of [`Skill::ALL`].
#[derive(Debug, Clone)]
pub struct Trials(pub [Trial; 3]);

impl Trials {
    pub fn of(&self, skill: Skill) -> &Trial {
        &self.0[skill as usize]
    }

    /// The shortest pipe that won.
    pub fn route(&self) -> Option<&Round> {
        self.0
            .iter()
            .flat_map(|trial| &trial.won)
            .min_by_key(|round| round.path().len())
    }

    /// `level` with the timing and the stars that suit it.
    pub fn suggested(&self, level: &Level) -> Level {
        let mut suggested = level.clone();
        let percent = self.percent_of_time(level);
        let scaled = |ms: Millis, step: Millis, range: RangeInclusive<Millis>| {
            (ms * percent / 100)
                .next_multiple_of(step)
                .clamp(*range.start(), *range.end())
        };
        let terms = &mut suggested.terms;
        if percent != 100 {
            terms.delay_ms = terms.delay_ms.map(|ms| scaled(ms, 1000, Level::DELAY_MS));
            terms.tile_ms = scaled(terms.tile_ms, 100, Level::TILE_MS);
        }
        // No star is out of the players' reach.
        let scores = self.0.iter().flat_map(|trial| &trial.won);
        if let Some(most) = scores.map(|round| round.tally().total()).max() {
            let most = (most / 100 * 100).max(200);
            let [two, three] = usual_star_scores(level);
            terms.star_scores = Some([two.min(most - 100), three.min(most)]);
        }
        suggested
    }

    /// A few tries tell only a clear case, so the times change for no other.
    fn percent_of_time(&self, level: &Level) -> Millis {
        let beginner = self.of(Skill::Beginner);
        let casual = self.of(Skill::Casual);
        if 3 * casual.won.len() < casual.tries {
            140
        } else if beginner.won.len() == beginner.tries && level.terms.tile_ms > SLOW_TILE_MS {
            80
        } else {
            100
        }
    }
}

/// The scores for a second and a third star that the campaign has on levels like this one.
///
/// They follow from what is on the level. Scores from a few tries would leap about with every rock.
pub fn usual_star_scores(level: &Level) -> [i64; 2] {
    let count = |is_it: fn(Tile) -> bool, most: usize| {
        let cells = level.board.cells().filter(|(_, tile)| is_it(*tile));
        cells.count().min(most) as i64
    };
    let is_prize = |tile| matches!(tile, Tile::Fitting(Fitting::Reservoir | Fitting::Bonus, _));
    let two = 100 * i64::from(level.terms.needs)
        + 2500 * count(|tile| tile == Tile::Outlet, 1)
        + 600 * count(is_prize, 3)
        + 1200 * count(|tile| matches!(tile, Tile::Fitting(Fitting::Pump, _)), 2);
    [two, two + 1500]
}
