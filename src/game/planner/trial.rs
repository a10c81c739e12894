//! What the built-in players make of a level, at its own timing.

use super::{Skill, fair_star_scores, play};
use crate::game::{Game, Level, Millis, Round, Settings};

/// In moves times Needs, which is roughly what planning costs. An ordinary try takes about 1,000.
const MOST_WORK: usize = 40_000;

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
        let (mut won, mut work) = (Vec::new(), 0);
        for seed in seeds {
            let mut game = Game::on_level(level, seed, Settings::DEFAULT, 0);
            play(&mut game, skill);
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

    /// By the casual player's wins, or by the best's if it has none.
    pub fn suggested_stars(&self) -> Option<[i64; 2]> {
        [Skill::Casual, Skill::Best].into_iter().find_map(|skill| {
            fair_star_scores(&Vec::from_iter(
                self.of(skill).won.iter().map(|round| round.tally().total()),
            ))
        })
    }

    /// A delay and a tile time: a step slower if the casual player mostly loses, and a step
    /// faster if even the beginner always wins.
    pub fn suggested_timing(&self, level: &Level) -> (Millis, Millis) {
        let (beginner, casual) = (self.of(Skill::Beginner), self.of(Skill::Casual));
        let percent = match () {
            () if 2 * casual.won.len() < casual.tries => 140,
            () if beginner.won.len() == beginner.tries => 80,
            () => return (level.terms.delay_ms.unwrap_or(0), level.terms.tile_ms),
        };
        let scaled = |ms: Millis, step: Millis, range: std::ops::RangeInclusive<Millis>| {
            (ms * percent / 100)
                .next_multiple_of(step)
                .clamp(*range.start(), *range.end())
        };
        (
            scaled(level.terms.delay_ms.unwrap_or(0), 1000, Level::DELAY_MS),
            scaled(level.terms.tile_ms, 100, Level::TILE_MS),
        )
    }
}
