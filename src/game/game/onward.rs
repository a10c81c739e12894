//! From one round to the next: lives, offers and choices.

use super::Game;
use crate::game::log::RoundLog;
use crate::game::{Choice, Level, Loadout, Modifier, Phase};

impl Game {
    pub(super) fn losses(&self) -> u32 {
        self.earlier_losses + u32::from(self.round.is_over() && !self.round.is_passed())
    }

    /// How many rounds may yet be lost. The last of them ends the game.
    pub fn lives(&self) -> u32 {
        self.setup.lives().saturating_sub(self.losses())
    }

    /// Whether passing this level wins the game.
    ///
    /// The practice of a run is one board, or it would give away the boards and offers to come.
    pub(super) fn is_last_level(&self) -> bool {
        self.level_number() == self.setup.level_of_round(self.setup.last_round())
            || self.is_practice() && self.setup.stakes.is_some()
    }

    /// How many rounds have been passed.
    pub fn rounds_passed(&self) -> u32 {
        self.earlier_rounds.len() as u32 - self.earlier_losses + u32::from(self.round.is_passed())
    }

    /// The grade of a run that has been won without hints.
    pub fn grade_won(&self) -> Option<u32> {
        let grade = self.setup.stakes?.grade;
        (self.scene().has_won_run() && !self.is_hinted()).then_some(grade)
    }

    pub fn loadout(&self) -> Loadout {
        self.log.terms.loadout
    }

    /// The upgrades that the player may take one of now.
    pub fn offers(&self) -> Vec<&'static Modifier> {
        if self.phase() != Phase::BetweenRounds {
            return Vec::new();
        }
        self.setup.offers(self.round_number(), self.loadout())
    }

    /// Every way to answer the offer.
    pub fn choices(&self) -> Vec<Choice> {
        let held = self.loadout();
        let take = |upgrade| {
            let drops = if held.needs_room_for(upgrade) {
                held.upgrades().map(Some).collect()
            } else {
                vec![None]
            };
            drops
                .into_iter()
                .map(move |dropped| Choice::Take { upgrade, dropped })
        };
        let takes = self.offers().into_iter().flat_map(take);
        [Choice::Pass].into_iter().chain(takes).collect()
    }

    /// The level that `choice` would lead to. `None` if it cannot be made now.
    pub fn level_after(&self, choice: Choice) -> Option<Level> {
        let is_offered = match choice {
            Choice::Pass => self.phase() == Phase::BetweenRounds,
            Choice::Take { upgrade, .. } => self.offers().contains(&upgrade),
        };
        let loadout = self.loadout().after(choice).filter(|_| is_offered)?;
        self.setup.level_with(self.round_number() + 1, loadout)
    }

    /// Goes on to the next round, if it is waiting. That passes over any offer.
    pub fn next_round(&mut self) {
        self.choose(Choice::Pass);
    }

    /// Makes a choice and goes on to the next round, unless it cannot be made now.
    pub fn choose(&mut self, choice: Choice) {
        if let Some(level) = self.level_after(choice) {
            self.open_round(RoundLog {
                choice: self.setup.stakes.and(Some(choice)),
                ..RoundLog::new(level)
            });
            self.start_dealing();
            self.practise_from_this_round();
        }
    }
}
