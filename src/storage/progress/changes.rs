//! How progress changes: by a result, a skip, a reset, or what another copy has stored.

use super::Progress;
use super::attempt::{Best, Bests, keep_best};
use super::puzzles::BestSolution;
use crate::calendar;
use crate::game::{Day, Game, PuzzleId, Setup, campaign};
use crate::storage::resets::Resettable;

impl Progress {
    pub(in crate::storage) fn skip(&mut self, level: u32) {
        self.skipped = self
            .skipped
            .max(level.min(self.frontier()).min(campaign::LAST_LEVEL - 1));
    }

    pub(in crate::storage) fn clear_campaign(&mut self) {
        self.skipped = 0;
        self.timed.levels.clear();
        self.untimed.levels.clear();
        self.resets = self.resets.saturating_add(1);
    }

    fn merge_campaign(&mut self, other: &Self) {
        self.skipped = self.skipped.max(other.skipped);
        for (ours, theirs) in [
            (&mut self.timed, &other.timed),
            (&mut self.untimed, &other.untimed),
        ] {
            for (&level, best) in &theirs.levels {
                keep_best(&mut ours.levels, level, best);
            }
        }
    }

    /// Keeps a finished game's result if it is the best so far.
    pub(in crate::storage) fn note(&mut self, game: &Game, today: Day) {
        let setup = game.setup();
        // Solving a locked puzzle would open its chapter.
        if !self.is_locked(setup)
            && let Some(PuzzleId::Named(number)) = self.puzzles.note(game)
        {
            self.keep_solution(number, BestSolution::of(game));
        }
        self.runs.note(game);
        self.note_level(game);
        let attempt = &Best::of(game);
        let bests = self.bests_mut(setup);
        // A friend’s replay can deal the board of a day to come.
        if let Some(day) = setup.day()
            && !game.is_untouched()
            && calendar::date(day).is_some()
            && (!setup.chosen_seed || day <= today)
        {
            let days = if setup.chosen_seed {
                &mut bests.late_days
            } else {
                &mut bests.days
            };
            keep_best(days, day, attempt);
            self.tries.entry(day).or_default().insert(game.id());
        }
    }

    /// The same for a level of the campaign alone. A friend’s replay can deal one that is locked.
    pub(in crate::storage) fn note_level(&mut self, game: &Game) {
        let is_won = |level: &u32| game.round().is_passed() && *level <= self.frontier();
        if let Some(level) = game.setup().campaign_level().filter(is_won) {
            let mut attempt = Best::of(game);
            attempt.feat = self
                .feat_on(level)
                .is_some_and(|it| game.feat_done() == Some(it));
            keep_best(&mut self.bests_mut(game.setup()).levels, level, &attempt);
        }
    }

    fn keep_solution(&mut self, number: u32, solution: BestSolution) {
        let best = self.solutions.entry(number).or_insert(solution);
        if (solution.hints, solution.moves) < (best.hints, best.moves) {
            *best = solution;
        }
    }

    fn bests_mut(&mut self, setup: Setup) -> &mut Bests {
        if setup.settings.is_untimed() {
            &mut self.untimed
        } else {
            &mut self.timed
        }
    }
}

impl Resettable for Progress {
    const STEM: &str = "progress";

    fn resets(&self) -> u32 {
        self.resets
    }

    fn has_something_to_clear(&self) -> bool {
        self.passed() > 0
    }

    fn merge(&mut self, other: &Self) {
        if other.resets > self.resets {
            self.clear_campaign();
            self.resets = other.resets;
        }
        if other.resets == self.resets {
            self.merge_campaign(other);
        }
        self.puzzles.merge(&other.puzzles);
        for (number, solution) in other.solutions() {
            self.keep_solution(number, solution);
        }
        self.exchanges.merge(&other.exchanges);
        self.runs.merge(&other.runs);
        for (&day, ids) in &other.tries {
            self.tries.entry(day).or_default().extend(ids);
        }
        for (ours, theirs) in [
            (&mut self.timed, &other.timed),
            (&mut self.untimed, &other.untimed),
        ] {
            for (&day, best) in &theirs.days {
                keep_best(&mut ours.days, day, best);
            }
            for (&day, best) in &theirs.late_days {
                keep_best(&mut ours.late_days, day, best);
            }
        }
    }

    fn bring_back(&mut self, cleared: &Self) {
        self.merge_campaign(cleared);
    }
}
