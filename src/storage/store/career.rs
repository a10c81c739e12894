//! Counting each finished game once, and what earlier releases have left to be counted.

use super::Store;
use crate::calendar;
use crate::game::{Item, Mode, daily};
use crate::storage::saves::Save;
use crate::storage::{Career, Folder, Scores};

impl Store {
    /// With the games that are yet to be written.
    pub fn career(&self) -> Career {
        let mut career = self.career_in(&self.scores);
        for save in &self.unrecorded_games {
            add_unless_counted(&mut career, save, &self.scores);
        }
        career
    }

    /// Call it before `scores` hears that the game is finished.
    pub(super) fn count_into(&self, scores: &mut Scores, save: &Save) {
        let mut career = self.career_in(scores);
        add_unless_counted(&mut career, save, scores);
        scores.career = career;
    }

    fn career_in(&self, scores: &Scores) -> Career {
        let earlier = (self.earlier_career.as_ref()).filter(|_| scores.career.games == 0);
        earlier.unwrap_or(&scores.career).clone()
    }

    /// Whether there are results from before careers were kept, which are yet to be looked at.
    pub fn has_uncounted_results(&self) -> bool {
        let has_results = self.scores.ids().next().is_some() || self.progress.has_results();
        has_results && self.scores.career.games == 0 && self.earlier_career.is_none()
    }

    /// Those releases kept the high scores with their records, and one result for each level, day and puzzle.
    ///
    /// It is written with the next result, so until then a folder stays as its release left it.
    pub(super) fn count_earlier_results(&mut self, folder: &Folder) {
        let (scores, progress) = (&self.scores, &self.progress);
        let mut career = Career::default();
        let mut results = Vec::new();
        for entry in scores.ids().filter_map(|id| scores.entry(id)) {
            career.count_game();
            folder
                .replay(entry.id)
                .iter()
                .for_each(|it| career.add_pipes(it));
            let day = calendar::day_of(&entry.date);
            if !entry.hinted && entry.score > 0 && calendar::date(day).is_some() {
                results.push((day, entry.mode, entry.score));
            }
        }
        let is_earlier = |id: Option<u64>| id.is_none_or(|id| self.unwritten_result(id).is_none());
        for (day, best) in progress.days().filter(|(_, best)| is_earlier(best.id)) {
            career.count_game();
            if let Some(round) = daily::won_with(day, best.pipe()) {
                let crossings = round.tally().count(Item::Crossing);
                career.add_pipe(best.pipe().count(), round.filled(), crossings);
            }
            results.extend((best.won && !best.hinted).then_some((day, Mode::Daily, best.score)));
        }
        let levels = progress.levels().filter(|(_, best)| is_earlier(best.id));
        levels.for_each(|_| career.count_game());
        let is_puzzle = |save: &&Save| save.game.setup().puzzle_id().is_some();
        let just_solved = self.unrecorded_games.iter().filter(is_puzzle).count() as u32;
        career.games += progress.puzzles().count().saturating_sub(just_solved);
        results.sort();
        for (day, mode, result) in results {
            career.add_result(mode, day, result);
        }
        self.earlier_career = Some(career);
    }
}

fn add_unless_counted(career: &mut Career, Save { game, date }: &Save, scores: &Scores) {
    if !scores.has_finished(game.id()) {
        career.add_game(game, calendar::day_of(date.as_deref().unwrap_or_default()));
    }
}
