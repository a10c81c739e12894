//! Follows how the player is getting on, and decides what help to offer.

mod bests;
mod form;
mod tips;

use self::bests::ScoreToBeat;
use self::form::Form;
use self::tips::Tips;
use super::{Cause, Profile, Summary};
use crate::game::{Event, Game, Scene, Target, campaign, puzzle, watershed};
use crate::preferences::Preferences;

pub struct Coach {
    profile: Profile,
    preferences: Preferences,
    pub(super) tips: Tips,
    best: ScoreToBeat,
    form: Form,
}

impl Coach {
    pub fn new(profile: &Profile, preferences: &Preferences) -> Self {
        Self {
            profile: profile.clone(),
            preferences: preferences.clone(),
            tips: Tips::new(profile, preferences),
            best: ScoreToBeat::default(),
            form: Form::new(preferences),
        }
    }

    /// `game` is `None` in a replay.
    pub fn note_change(&self, cause: Cause, scene: &Scene, events: &[Event], game: Option<&Game>) {
        self.tips.note_change(cause, scene, events, game.is_some());
        self.best.note_change(cause, scene, game, &self.profile);
    }

    pub fn note_finished(&self, game: &Game) {
        if game.is_scored() {
            self.best.note_finished(game);
            self.form.note_finished(game);
            self.choose_opened_grade(game);
        }
    }

    /// A grade that has just opened is the one to try next. The progress has yet to hear of `game`.
    fn choose_opened_grade(&self, game: &Game) {
        let open = self.profile.progress().runs().open_grade();
        if game.grade_won() == Some(open) {
            self.preferences.remember("grade", open as i32 + 1);
        }
    }

    /// The scores to aim for in the game or replay in view.
    pub fn targets(&self, scene: &Scene) -> Vec<Target> {
        Target::all_in(scene, self.best.get())
    }

    pub fn summary(&self, game: &Game) -> Summary {
        let (setup, progress) = (game.setup(), self.profile.progress());
        let has_next_level =
            self.profile.own_level_after(game).is_some() || progress.puzzle_after(setup).is_some();
        if !game.is_over() || !game.is_scored() {
            return Summary {
                has_next_level,
                ..Summary::default()
            };
        }
        // A replay can deal a level that is still locked, and skipping must not unlock another.
        let is_locked = setup.campaign_level() > Some(progress.frontier());
        let day = setup.day().filter(|_| !setup.chosen_seed);
        let is_won = game.round().is_passed();
        let runs = progress.runs();

        let is_first_of_chapter = |level| puzzle::opened_by(campaign::chapter(level)) == level;
        Summary {
            high_score: self.profile.high_score_of(game),
            solved: None,
            opened_grade: (game.grade_won().map(|won| won + 1))
                .filter(|next| *next == runs.open_grade()),
            opened_upgrades: watershed::upgrades_in(runs.pool())
                .filter(|it| it.pool > runs.pool_without(game.id()))
                .collect(),
            streak: day.map_or(0, |day| progress.streak(day)),
            is_new_best: is_won && self.best.get().is_some_and(|best| game.score() > best),
            opens_puzzles: is_won
                && self.best.get().is_none()
                && !is_locked
                && setup.campaign_level().is_some_and(is_first_of_chapter),
            is_stuck: !is_locked && self.form.is_stuck_on(game),
            offers_brisker_pace: self.form.offers_brisker_pace_after(game),
            has_next_level,
        }
    }
}
