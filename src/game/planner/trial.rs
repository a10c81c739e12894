//! What the built-in players make of a level, at its own timing.

use super::bot::play_round_while;
use super::{Skill, fair_star_scores};
use crate::game::{Game, GameSettings, Level, Millis, Round};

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

    /// `level` with the timing and the stars that these trials suggest.
    pub fn suggested(&self, level: &Level) -> Level {
        let (delay_ms, tile_ms) = self.suggested_timing(level);
        let mut suggested = level.clone();
        suggested.terms.delay_ms = Some(delay_ms);
        suggested.terms.tile_ms = tile_ms;
        suggested.terms.star_scores = self.suggested_stars().or(level.terms.star_scores);
        suggested
    }

    /// By the casual player's wins, or by the best's if it has none.
    fn suggested_stars(&self) -> Option<[i64; 2]> {
        [Skill::Casual, Skill::Best].into_iter().find_map(|skill| {
            fair_star_scores(&Vec::from_iter(
                self.of(skill).won.iter().map(|round| round.tally().total()),
            ))
        })
    }

    /// A delay and a tile time: a step slower if the casual player mostly loses, and a step
    /// faster if even the beginner always wins.
    fn suggested_timing(&self, level: &Level) -> (Millis, Millis) {
        let beginner = self.of(Skill::Beginner);
        let casual = self.of(Skill::Casual);
        let percent = if 2 * casual.won.len() < casual.tries {
            140
        } else if beginner.won.len() == beginner.tries {
            80
        } else {
            return (level.terms.delay_ms.unwrap_or(0), level.terms.tile_ms);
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
