//! Follows how the player is getting on, and decides what help to offer.

mod aims;
mod form;
mod tips;

use std::cell::RefCell;

use gtk::prelude::*;

use self::aims::EarlierAims;
use self::form::Form;
use self::tips::Tips;
use super::{Cause, FeatNews, Profile, Summary};
use crate::game::{
    Check, Event, Game, Millis, Outlook, Race, RaceNews, Rival, Scene, Standing, Target, watershed,
};
use crate::preferences::Preferences;

pub struct Coach {
    profile: Profile,
    preferences: Preferences,
    pub(super) tips: Tips,
    aims: EarlierAims,
    form: Form,
    race: RefCell<Option<Race>>,
}

impl Coach {
    pub fn new(profile: &Profile, preferences: &Preferences) -> Self {
        Self {
            profile: profile.clone(),
            preferences: preferences.clone(),
            tips: Tips::new(profile, preferences),
            aims: EarlierAims::default(),
            form: Form::new(preferences),
            race: RefCell::default(),
        }
    }

    /// `game` is `None` in a replay.
    pub fn note_change(&self, cause: Cause, scene: &Scene, events: &[Event], game: Option<&Game>) {
        self.tips.note_change(cause, scene, events, game.is_some());
        self.aims.note_change(cause, scene, game, &self.profile);
        if cause == Cause::Opened {
            self.race.replace(game.and_then(Race::of));
        }
    }

    /// Brings the ghost of the game in view up to it.
    pub fn follow_race(
        &self,
        game: &Game,
        outlook: &Outlook,
    ) -> Option<(Standing, Option<RaceNews>)> {
        let is_wanted =
            game.ghost()?.rival != Rival::BestOfDay || self.preferences.boolean("daily-ghost");
        let mut race = self.race.borrow_mut();
        Some(race.as_mut().filter(|_| is_wanted)?.follow(game, outlook))
    }

    pub fn until_ghost_moves(&self, game: &Game) -> Option<Millis> {
        self.race.borrow().as_ref()?.until_next_move(game)
    }

    /// How far the pipe has got with the feat, if one is on offer.
    pub fn feat(&self, scene: &Scene) -> Option<Check> {
        Some(scene.round.check_feat(self.aims.get().feat?))
    }

    pub fn note_finished(&self, game: &Game) {
        if game.is_scored() {
            self.aims.note_finished(game);
            // The pace of a race is not the player's choice.
            if game.pacemaker().is_none() {
                self.form.note_finished(game);
            }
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
    pub fn targets(&self, scene: &Scene, standing: Option<Standing>) -> Vec<Target> {
        let ghost = standing.and_then(|it| it.scores?.to_beat);
        Target::all_in(scene, self.aims.get().best, ghost)
    }

    pub fn summary(&self, game: &Game) -> Summary {
        let (setup, progress) = (game.setup(), self.profile.progress());
        let has_next_level =
            self.profile.own_level_after(game).is_some() || progress.puzzle_after(setup).is_some();
        let is_won = game.round().is_passed();
        let opens_puzzles = is_won && self.aims.get().opens_puzzles;
        if !game.is_over() || !game.is_scored() {
            return Summary {
                opens_puzzles,
                has_next_level,
                ..Summary::default()
            };
        }
        // Skipping a locked level must not unlock another.
        let is_locked = progress.is_locked(setup);
        let day = setup.day().filter(|_| !setup.chosen_seed);
        let is_at_own_pace = game.pacemaker().is_none();
        let runs = progress.runs();
        Summary {
            high_score: self.profile.high_score_of(game),
            solved: None,
            opened_grade: (game.grade_won().map(|won| won + 1))
                .filter(|next| *next == runs.open_grade()),
            opened_upgrades: watershed::upgrades_in(runs.pool())
                .filter(|it| it.pool > runs.pool_without(game.id()))
                .collect(),
            streak: day.map_or(0, |day| progress.streak(day)),
            is_new_best: is_won && self.aims.get().best.is_some_and(|best| game.score() > best),
            opens_puzzles,
            is_stuck: !is_locked && is_at_own_pace && self.form.is_stuck_on(game),
            offers_brisker_pace: is_at_own_pace && self.form.offers_brisker_pace_after(game),
            has_next_level,
            standing: None,
            is_locked,
            has_best_to_race: self.profile.best_record_for(game).is_some(),
            feat: self.feat_news(game).filter(|_| is_won),
        }
    }

    fn feat_news(&self, game: &Game) -> Option<FeatNews> {
        match (self.aims.get().feat, game.feat_done()) {
            (Some(_), Some(feat)) => Some(FeatNews::Done(feat)),
            (Some(feat), None) if game.round().check_feat(feat).is_met() => Some(FeatNews::Hinted),
            (Some(feat), None) => Some(FeatNews::Missed(feat)),
            (None, _) => self.profile.feat_for(game).map(FeatNews::Opened),
        }
    }
}
