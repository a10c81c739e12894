//! Whether the player is new, and so gets tips.

use std::cell::Cell;

use gtk::gio::prelude::*;

use crate::game::daily::{self, Feature};
use crate::game::{Day, Event, Mode, Scene, campaign, lesson};
use crate::model::{Cause, Profile};
use crate::preferences::Preferences;

/// A run teaches itself until earlier runs have won so many boards.
const BOARDS_TO_LEARN: u32 = 3;

pub struct Tips {
    profile: Profile,
    preferences: Preferences,
    are_on: Cell<bool>,
    new_feature: Cell<Option<Feature>>,
}

impl Tips {
    pub fn new(profile: &Profile, preferences: &Preferences) -> Self {
        Self {
            profile: profile.clone(),
            preferences: preferences.clone(),
            are_on: Cell::default(),
            new_feature: Cell::default(),
        }
    }

    /// Whether the board in view has tips. That is decided once for each board.
    pub fn are_on(&self) -> bool {
        self.are_on.get()
    }

    pub fn new_feature(&self) -> Option<Feature> {
        self.new_feature.get()
    }

    /// What the board of `day` has that neither the campaign nor another day has taught.
    fn first_untaught(&self, day: Day) -> Option<Feature> {
        let progress = self.profile.progress();
        let reached = campaign::chapter(progress.frontier());
        let mut untaught =
            Vec::from_iter(Feature::ALL.into_iter().filter(|it| it.chapter() > reached));
        let first_on = |day, untaught: &[Feature]| {
            let features = daily::features(day);
            untaught.iter().rposition(|it| features.contains(it))
        };
        for earlier in progress.days_tried().filter(|it| *it != day) {
            if untaught.is_empty() {
                break;
            }
            first_on(earlier, &untaught).map(|index| untaught.remove(index));
        }
        first_on(day, &untaught).map(|index| untaught[index])
    }

    /// Whether the player has yet to win a round. Their files may know of a win that the preferences do not.
    pub fn is_new_player(&self) -> bool {
        !self.preferences.boolean("has-won")
            && self.profile.progress().frontier() == 1
            && !self.profile.scores().has_won_a_level()
    }

    pub fn note_change(&self, cause: Cause, scene: &Scene, events: &[Event], is_live: bool) {
        let is_played_for_points = is_live && scene.round.rules().keeps_score();
        let terms = scene.round.terms();
        let has_goal = terms.needs > 0 || terms.target.is_some();
        if cause.is_new_board() {
            let wants_tips = || match scene.setup.mode {
                Mode::Lesson => true,
                Mode::Watershed => self.profile.progress().runs().boards_won() < BOARDS_TO_LEARN,
                _ => self.is_new_player(),
            };
            // A tip could point elsewhere than the moves that Rewind has found.
            let is_rewound = scene.rewind_advice.is_some();
            (self.are_on).set(is_played_for_points && has_goal && !is_rewound && wants_tips());
            let day = scene.setup.day().filter(|_| is_live && !is_rewound);
            self.new_feature
                .set(day.and_then(|day| self.first_untaught(day)));
        }

        let counts = is_played_for_points && !scene.is_practice && scene.setup.mode.is_listed();
        let has_placed = events.iter().any(|it| matches!(it, Event::Placed { .. }));
        let has_passed = is_live && events.contains(&Event::Ended) && scene.round.is_passed();
        if counts && has_placed || has_passed && scene.setup.lesson_level() == Some(lesson::RACE) {
            self.preferences.remember("has-played", true);
        }
        if counts && has_passed && has_goal {
            self.preferences.remember("has-won", true);
        }
    }
}
